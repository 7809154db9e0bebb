//! A problem package, in the `legacy` version of the ICPC's format, which both DOMjudge and Kattis
//! import.

mod statement;
mod submissions;

use std::path::Path;

use slide2048_judge::{Problem, usual_limits};
use slide2048_report::{Locale, Sample, Statement};

use crate::cases;
use crate::files::Planned;

/// Every file but the secret cases.
pub fn files(problem: Problem) -> Vec<Planned> {
    let Statement { title, samples, .. } = Statement::new(problem, Locale::English);
    let seconds = usual_limits(None).cpu.as_secs_f64();
    let mut files = vec![
        ("problem.yaml".to_owned(), metadata(problem, &title)),
        // The format has no key for a time limit. Kattis works one out, and DOMjudge reads this.
        ("domjudge-problem.ini".to_owned(), format!("timelimit = {seconds}\n")),
        ("input_validators/validate.cpp".to_owned(), include_str!("validate.cpp").to_owned()),
    ];
    for (number, Sample { board, answer, .. }) in (1..).zip(&samples) {
        files.extend(cases::pair(&format!("data/sample/{number}"), "ans", board, *answer));
    }
    files.extend(statement::files(problem));
    files.extend(submissions::files(problem));
    files
}

/// Kattis takes the folder's name as the problem's id. DOMjudge takes the zip file's.
pub fn is_well_named(folder: &Path) -> bool {
    let real = folder.canonicalize().unwrap_or_default();
    let name = real.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

fn metadata(problem: Problem, name: &str) -> String {
    let (number, uuid) = match problem {
        Problem::FiveMoves => (12100, "91223dd5-955f-42f2-94e2-2cb64636c40e"),
        Problem::TenMoves => (12094, "69b9d1f5-8df1-4be4-bcd6-21bb4f5a857f"),
    };
    let memory = usual_limits(None).memory >> 20;
    format!(
        include_str!("problem.yaml"),
        name = name,
        uuid = uuid,
        number = number,
        memory = memory
    )
}
