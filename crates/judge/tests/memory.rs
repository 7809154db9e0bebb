//! The memory that a program is said to use is its own.

use std::hint::black_box;

use slide2048_judge::{Problem, Settings, Submission, examine};

/// The peak, in MiB, of a program that fills so many and then waits.
fn peak(mebibytes: usize) -> u64 {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("main.rs");
    let source = format!(
        "fn main() {{
            let _held = std::hint::black_box(vec![1u8; {mebibytes} << 20]);
            std::thread::sleep(std::time::Duration::from_secs(60));
        }}"
    );
    std::fs::write(&path, source).unwrap();
    // It is stopped once it has too much, so that there is one short run.
    let memory_limit = Some(((mebibytes - 1) << 20) as u64);
    let settings = Settings { memory_limit, ..Settings::new(Problem::FiveMoves) };
    let findings = examine(&Submission::Source(path), &settings, &|_| {}).unwrap();
    findings.report.peak_memory.unwrap() >> 20
}

#[test]
fn a_peak_below_the_judges_own_is_not_raised_to_it() {
    let _held = black_box(vec![1u8; 200 << 20]);
    let peak = peak(40);
    assert!((39..60).contains(&peak), "{peak} MiB");
}
