//! The rows of a table, for programs that are functions.

use std::time::Duration;

use slide2048_engine::{Board, Solver};
use slide2048_judge::{Ending, Error, Limits, Problem, Run, Runner, Settings, judge};
use slide2048_report::{Locale, Summary};

/// From the side of a board and its right answer to what the program does.
struct Program(fn(usize, u64) -> (Ending, String));

impl Runner for Program {
    fn run(&self, board: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        let (ending, stdout) =
            self.0(board.width(), Solver::new(5).threads(1).solve(board).largest);
        Ok(Some(Run { ending, stdout, stderr: String::new(), cpu: Duration::from_millis(250) }))
    }

    fn limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(1), memory: 64 << 20 }
    }
}

fn summary(program: fn(usize, u64) -> (Ending, String)) -> Summary {
    let findings = judge(&Program(program), &Settings::new(Problem::FiveMoves), &|_| {}).unwrap();
    Summary::new(&findings, Locale::English)
}

fn row(program: fn(usize, u64) -> (Ending, String)) -> String {
    summary(program).texts().join("|")
}

fn prints(text: impl ToString) -> (Ending, String) {
    (Ending::Exited(0), text.to_string())
}

#[test]
fn a_fault_of_printing_is_not_called_a_wrong_number() {
    assert_eq!(row(|_, right| prints(right)), "AC|0.25 s|-|");
    assert!(row(|_, right| prints(format!("answer {right}"))).ends_with("other text too"));
    assert!(row(|_, right| prints(format!("{right}.0"))).ends_with("not as a plain integer"));
    assert!(row(|_, _| prints("")).ends_with("|prints no answer"));
    assert!(row(|_, _| prints(0)).ends_with("|the answer never changes"));
}

#[test]
fn a_run_that_was_stopped_shows_its_limit() {
    assert_eq!(
        row(|side, right| if side < 3 {
            prints(right)
        } else {
            (Ending::OutOfTime, String::new())
        }),
        "TLE|>1 s|-|runs out of time on a board of 3×3"
    );
    assert!(row(|_, _| (Ending::OutOfMemory, String::new())).starts_with("MLE|0.25 s|>64 MiB|"));
    assert!(row(|_, _| (Ending::Asleep, String::new())).starts_with("TLE|0.25 s|-|sleeps"));
}

#[test]
fn with_no_cause_known_it_says_only_what_happened() {
    let odd = row(|side, right| prints(right + u64::from(side == 2)));
    assert!(odd.ends_with("|prints 3 instead of 2 on a board of 2×2"), "{odd}");
}

#[test]
fn a_spreadsheet_gets_bare_numbers_and_is_told_of_a_stop() {
    let cells = |program| summary(program).spreadsheet_cells(Locale::English)[..4].join("|");
    assert_eq!(cells(|_, right| prints(right)), "AC|0.250||");
    assert_eq!(cells(|_, _| (Ending::OutOfTime, String::new())), "TLE|1.000||time");
    assert_eq!(cells(|_, _| (Ending::OutOfMemory, String::new())), "MLE|0.250|64|memory");
}
