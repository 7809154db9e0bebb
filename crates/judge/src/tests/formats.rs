//! Programs for another number of moves, or for another input.

use super::*;
use crate::Format;
use crate::boards::answer;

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
        self.run_text(&format!("{board:#}"), Duration::ZERO, 0, &|| false)
    }

    fn run_text(
        &self,
        input: &str,
        _: Duration,
        _: usize,
        _: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        let numbers = Vec::from_iter(input.split_whitespace().map(|word| word.parse().unwrap()));
        let solve = || {
            let (head, cells) = numbers.split_at_checked(self.0)?;
            let size = head.last().map_or(4, |&size: &u64| size.max(1) as usize);
            let board = Board::from_rows(cells.get(..size * size)?.chunks(size)).ok()?;
            Some(answer(&board, 5).to_string())
        };
        let (ending, stdout) =
            solve().map_or((Ending::Exited(1), String::new()), |text| (Ending::Exited(0), text));
        Ok(Some(Run { ending, stdout, stderr: String::new(), cpu: Duration::ZERO }))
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
