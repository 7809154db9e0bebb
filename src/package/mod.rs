//! A problem package, in the `legacy` version of the ICPC's format, which both DOMjudge and Kattis
//! import.

mod statement;
mod submissions;

use std::path::Path;

use slide2048_engine::{Board, Solver};
use slide2048_judge::{Family, Problem};

use crate::cases;
use crate::files::Planned;

/// In the second a tile must be moved into line first. The third has another answer at ten moves.
const SAMPLES: [&str; 3] =
    ["4 4 8/0 2 0/0 0 2", "0 16 0/0 0 0/16 2 32", "2 2 4 8/0 0 0 16/0 0 0 32/512 256 128 64"];

/// Every file but the secret cases.
pub fn files(problem: Problem) -> Vec<Planned> {
    let mut files = vec![
        ("problem.yaml".to_owned(), metadata(problem)),
        // The format has no key for a time limit. Kattis works one out, and DOMjudge reads this.
        ("domjudge-problem.ini".to_owned(), "timelimit = 1\n".to_owned()),
        ("input_validators/validate.cpp".to_owned(), include_str!("validate.cpp").to_owned()),
    ];
    let samples = samples(problem);
    for (number, (board, answer)) in (1..).zip(&samples) {
        files.extend(cases::pair(&format!("data/sample/{number}"), "ans", board, *answer));
    }
    files.extend(statement::files(problem, &samples));
    files.extend(submissions::files(problem));
    files
}

/// Kattis takes the folder's name as the problem's id. DOMjudge takes the zip file's.
pub fn is_well_named(folder: &Path) -> bool {
    let real = folder.canonicalize().unwrap_or_default();
    let name = real.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

fn samples(problem: Problem) -> Vec<(Board, u64)> {
    let solver = Solver::new(problem.moves());
    let solved = |board: Board| {
        let answer = solver.solve(&board).largest;
        (board, answer)
    };
    // At ten moves, a search that leaves nothing out is too slow even for this one.
    let larger = Family::Half.board(10, problem.moves(), 1, 0);
    SAMPLES.into_iter().flat_map(str::parse).chain(larger).map(solved).collect()
}

fn metadata(problem: Problem) -> String {
    let (number, uuid) = match problem {
        Problem::FiveMoves => (12100, "91223dd5-955f-42f2-94e2-2cb64636c40e"),
        Problem::TenMoves => (12094, "69b9d1f5-8df1-4be4-bcd6-21bb4f5a857f"),
    };
    let name = statement::english_title(problem);
    format!(include_str!("problem.yaml"), name = name, uuid = uuid, number = number)
}
