//! Programs for another number of moves, or for another input.

use super::*;
use crate::boards::answer;
use crate::{Format, Job, Outcome};

#[test]
fn only_exactly_the_other_number_of_moves_is_the_other_problem() {
    use Problem::{FiveMoves, TenMoves};
    for (problem, moves, other) in [
        (FiveMoves, 10, Some(TenMoves)),
        (FiveMoves, 9, None),
        (FiveMoves, 11, None),
        (TenMoves, 5, Some(FiveMoves)),
        (TenMoves, 6, None),
    ] {
        let program = |board: &Board| (Ending::Exited(0), answer(board, moves).to_string());
        assert_eq!(findings(&Settings::new(problem), program).other_problem, other, "{moves}");
    }
}

/// It takes so many numbers before the cells, the last of them as the size, and crashes on too few.
struct Reader(usize);

impl Runner for Reader {
    fn run(&self, board: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        Ok(self.run_job(&Job::usual(board, self.limits()), 0, &|| false)?.map(|it| it.run))
    }

    fn run_job(&self, job: &Job, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Outcome>, Error> {
        let numbers =
            Vec::from_iter(job.input.split_whitespace().map_while(|word| word.parse().ok()));
        let solve = || {
            let (head, cells) = numbers.split_at_checked(self.0)?;
            let size = head.last().map_or(4, |&size: &u64| size.max(1) as usize);
            let board = Board::from_rows(cells.get(..size * size)?.chunks(size)).ok()?;
            Some(answer(&board, 5).to_string())
        };
        let (ending, stdout) =
            solve().map_or((Ending::Exited(1), String::new()), |text| (Ending::Exited(0), text));
        let run = Run { ending, stdout, stderr: String::new(), cpu: Duration::ZERO };
        Ok(Some(Outcome { run, trace: None }))
    }

    fn limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(1), memory: 0 }
    }
}

#[test]
fn a_format_is_named_only_if_the_program_answers_in_it() {
    let format = |before| judge(&Reader(before), &five_moves(), &|_| {}).unwrap().format;
    assert_eq!(
        [0, 1, 2, 3].map(format),
        [Some(Format::NoSize), None, Some(Format::CountFirst), None]
    );
}

/// It reads a count of boards, and a direction after the size. It prints the board after that move.
struct OneMove;

impl Runner for OneMove {
    fn run(&self, board: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        Ok(self.run_job(&Job::usual(board, self.limits()), 0, &|| false)?.map(|it| it.run))
    }

    fn run_job(&self, job: &Job, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Outcome>, Error> {
        let board =
            job.input.split_once(" left\n").and_then(|(_, rows)| rows.parse::<Board>().ok());
        let moved =
            board.map(|board| format!("#1\n{:#}", board.slide(slide2048_engine::Direction::Left)));
        let ending = Ending::Exited(i32::from(moved.is_none()));
        let run = Run {
            ending,
            stdout: moved.unwrap_or_default(),
            stderr: String::new(),
            cpu: Duration::ZERO,
        };
        Ok(Some(Outcome { run, trace: None }))
    }

    fn limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(1), memory: 0 }
    }
}

#[test]
fn a_program_that_plays_one_given_move_reads_another_problem() {
    for show in crate::Show::ALL {
        let findings = judge(&OneMove, &Settings { show, ..five_moves() }, &|_| {}).unwrap();
        assert_eq!(findings.format, Some(Format::OneMove), "{show:?}");
    }
}
