//! The time for one move on dense boards, beside the time merely to copy them.
#![allow(missing_docs, reason = "criterion's macros make an undocumented function")]

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::{Duration, Instant};

use criterion::{Bencher, Criterion, criterion_group, criterion_main};
use slide2048_engine::{Kernel, Workload};

/// Reports the time for one of the `count` things that `work` does.
fn each(bencher: &mut Bencher<'_>, count: usize, mut work: impl FnMut()) {
    bencher.iter_custom(|rounds| {
        let started = Instant::now();
        let calls = rounds.div_ceil(count as u64);
        (0..calls).for_each(|_| work());
        started.elapsed().mul_f64(rounds as f64 / (calls * count as u64) as f64)
    });
}

fn kernels(criterion: &mut Criterion) {
    let mut dice = common::Dice::new(1);
    for size in [4, 20, 64] {
        let boards = Vec::from_iter((0..Workload::LANES).map(|_| dice.board(size, size, 0, 10)));
        let mut group = criterion.benchmark_group(format!("{size}x{size}"));
        group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
        let expected = Workload::new(Kernel::default(), &boards).slide_four_ways();
        for kernel in Kernel::available() {
            let mut workload = Workload::new(kernel, &boards);
            group.bench_function(format!("move/{}", kernel.name()), |bencher| {
                each(bencher, 4 * Workload::LANES, || {
                    assert_eq!(workload.slide_four_ways(), expected)
                });
            });
        }
        let mut workload = Workload::new(Kernel::default(), &boards);
        group.bench_function("copy", |bencher| {
            each(bencher, 4 * Workload::LANES, || workload.copy_four_times())
        });
        group.bench_function("store and load", |bencher| {
            each(bencher, Workload::LANES, || workload.store_and_load())
        });
    }
}

criterion_group!(benches, kernels);
criterion_main!(benches);
