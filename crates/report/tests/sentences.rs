//! What a learner is told, and is not told, about programs that are functions.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use slide2048_engine::{Board, Direction, Solver};
use slide2048_judge::{Ending, Error, Limits, Problem, Run, Runner, Settings, judge};
use slide2048_report::{Block, Locale, Report};

struct Function<F>(F);

impl<F: Fn(&Board) -> (Ending, String) + Sync> Runner for Function<F> {
    fn run(&self, board: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        let (ending, stdout) = self.0(board);
        Ok(Some(Run { ending, stdout, stderr: String::new(), cpu: Duration::ZERO }))
    }

    fn limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(1), memory: 1 << 20 }
    }
}

fn answer(board: &Board) -> u64 {
    Solver::new(5).threads(1).solve(board).largest
}

/// Asserts that the English report has all of `said` and none of `not_said`, and that the Korean
/// one has the same shape.
#[track_caller]
fn assert_report(
    program: impl Fn(&Board) -> (Ending, String) + Sync,
    said: &[&str],
    not_said: &[&str],
) {
    let findings = judge(&Function(program), &Settings::new(Problem::FiveMoves), &|_| {}).unwrap();
    let [english, korean] =
        [Locale::English, Locale::Korean].map(|one| Report::new(&findings, one));
    let text = format!("{english:?}");
    for words in said {
        assert!(text.contains(words), "no {words:?} in {english:#?}");
    }
    for words in not_said {
        assert!(!text.contains(words), "{words:?} in {english:#?}");
    }
    let shape = |report: &Report| {
        let blocks = report.sections.iter().flat_map(|section| &section.blocks);
        Vec::from_iter(blocks.map(std::mem::discriminant::<Block>))
    };
    assert_eq!(shape(&english), shape(&korean));
}

fn printing<T: ToString>(
    program: impl Fn(&Board) -> T + Sync,
) -> impl Fn(&Board) -> (Ending, String) + Sync {
    move |board| (Ending::Exited(0), program(board).to_string())
}

#[test]
fn a_constant_answer_is_called_that() {
    assert_report(printing(|_| 0), &["never changes", "It was 0 on all", "`global`"], &["mistake"]);
}

#[test]
fn silence_is_not_a_value() {
    assert_report(printing(|_| ""), &["printed nothing", "no answer"], &["no tile", "too high"]);
    let sometimes =
        |board: &Board| if board.width() == 3 { String::new() } else { answer(board).to_string() };
    assert_report(
        printing(sometimes),
        &["printed nothing", "could not read an answer"],
        &["no tile", "too high"],
    );
}

#[test]
fn output_that_cannot_be_read_is_shown() {
    let digits = |board: &Board| answer(board).to_string().repeat(40);
    assert_report(printing(digits), &["Your program printed", "2222222222"], &["whole number"]);
}

#[test]
fn a_fixed_size_of_four_is_hinted_at() {
    let fixed = |board: &Board| if board.width() > 4 { 0 } else { answer(board) };
    assert_report(printing(fixed), &["larger boards", "where N is meant"], &["Likely"]);
}

#[test]
fn a_float_is_not_debug_output() {
    let float = |board: &Board| format!("{}.0", answer(board));
    assert_report(printing(float), &["it wants 2, not 2.0"], &["debug", "could not tell"]);
}

#[test]
fn without_a_model_no_cause_is_given() {
    let corner = |board: &Board| answer(board) << u32::from(board.get(2, 2) == Some(4));
    assert_report(printing(corner), &["could not tell why"], &["index", "play", "Usual", "Likely"]);
}

#[test]
fn an_unsteady_answer_blames_no_board_and_no_move() {
    let runs = AtomicU64::new(0);
    let garbage = |board: &Board| {
        if board.width() < 3 { answer(board) } else { 9001 + runs.fetch_add(1, SeqCst) }
    };
    assert_report(
        printing(garbage),
        &["different results"],
        &["smallest failing", "Solution", "Likely"],
    );
}

#[test]
fn mistakes_that_give_the_same_answers_have_equal_standing() {
    let only_down = |board: &Board| board.play(&[Direction::Down; 5]).largest();
    let said = ["cannot tell which", "last-leaf: ", "missing-direction: ", "only your answers"];
    assert_report(printing(only_down), &said, &["Likely mistake"]);
}

#[test]
fn an_answer_that_no_move_changes_is_not_blamed_on_the_depth() {
    assert_report(
        printing(Board::largest),
        &["as if no move were made"],
        &["depth", "too-few", "Comparison"],
    );
}

#[test]
fn a_depth_of_n_is_not_blamed_on_a_cut_that_is_not_there() {
    let depth_n = |board: &Board| Solver::new(board.width().min(5) as u16).solve(board).largest;
    assert_report(
        printing(depth_n),
        &["N were the number of moves", "size-as-moves"],
        &["cut", "bad-bound"],
    );
}

#[test]
fn a_hang_on_a_tiny_board_is_not_blamed_on_the_computer() {
    let hang = |_: &Board| (Ending::OutOfTime, String::new());
    assert_report(hang, &["a loop or a recursion"], &["-t", "computer"]);
}

#[test]
fn the_moves_that_were_not_undone_are_named() {
    fn search(board: &mut Board, left: u16) -> u64 {
        let mut best = board.largest();
        for direction in Direction::ALL.into_iter().filter(|_| left > 0) {
            *board = board.slide(direction);
            best = best.max(search(&mut board.clone(), left - 1));
        }
        best
    }
    let said = ["no-restore", "not undone. It is as if", "then moving"];
    assert_report(printing(|board| search(&mut board.clone(), 5)), &said, &[]);
}

#[test]
fn a_browser_claims_no_time_that_it_cannot_measure() {
    let in_browser = |ending: Ending| {
        let program = Function(|board: &Board| match board.width() {
            20 => (ending, answer(board).to_string()),
            _ => (Ending::Exited(0), answer(board).to_string()),
        });
        let mut findings = judge(&program, &Settings::new(Problem::FiveMoves), &|_| {}).unwrap();
        findings.in_browser = true;
        format!("{:?}", Report::new(&findings, Locale::English))
    };
    let passed = in_browser(Ending::Exited(0));
    assert!(passed.contains("Right answers in all") && !passed.contains("slowest"));
    let slow = in_browser(Ending::OutOfTime);
    assert!(slow.contains("had not ended") && !slow.contains("CPU") && !slow.contains("-t"));
}
