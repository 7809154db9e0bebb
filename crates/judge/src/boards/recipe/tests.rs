use slide2048_engine::{Board, Direction};

use super::fair::is_fair;
use super::goals::goals;
use super::wins::{Step, Study};
use crate::{Family, Problem};

/// The goals for which no board was found.
const UNMET_5: &str = include_str!("unmet-5.txt");
const UNMET_10: &str = include_str!("unmet-10.txt");

/// The names of the goals that no board of the suite meets.
fn unmet_goals(problem: Problem) -> Vec<String> {
    let mut unmet = goals(problem.moves());
    // The smallest boards meet few goals, and the largest are slow.
    let mut suite = problem.chosen();
    suite.sort_by_key(|board| board.width().abs_diff(4));
    for board in suite {
        let study = Study::thorough(board, problem.moves());
        unmet.retain(|goal| !goal.is_met(&study));
    }
    unmet.into_iter().map(|goal| goal.name).collect()
}

#[test]
fn the_five_move_suite_meets_its_goals() {
    assert_eq!(unmet_goals(Problem::FiveMoves), Vec::from_iter(UNMET_5.lines()));
}

#[test]
fn the_ten_move_suite_meets_its_goals() {
    assert_eq!(unmet_goals(Problem::TenMoves), Vec::from_iter(UNMET_10.lines()));
}

/// The goals are read off the wins, so those are checked without the solver.
#[test]
fn the_wins_are_those_of_a_plain_search() {
    fn play(board: &Board, left: u16, moves: &str, ends: &mut Vec<(u64, String)>) {
        ends.push((board.largest(), moves.into()));
        for direction in Direction::ALL.into_iter().filter(|_| left > 0) {
            let after = board.slide(direction);
            if after != *board {
                play(&after, left - 1, &format!("{moves}{direction}"), ends);
            }
        }
    }
    for (problem, largest_side, every) in [(Problem::FiveMoves, 20, 1), (Problem::TenMoves, 4, 8)] {
        let suite = problem.chosen().into_iter().filter(|board| board.width() <= largest_side);
        for study in suite.step_by(every).map(|board| Study::thorough(board, problem.moves())) {
            let mut ends = Vec::new();
            play(&study.board, study.moves, "", &mut ends);
            assert_eq!(ends.iter().map(|end| end.0).max(), Some(study.answer));
            let plain = ends.into_iter().filter(|end| end.0 == study.answer).map(|end| end.1);
            let spell =
                |win: &Vec<Step>| String::from_iter(win.iter().map(|step| step.direction.letter()));
            assert!(study.wins.is_empty() || study.wins.iter().map(spell).eq(plain));
        }
    }
}

#[test]
fn a_solution_with_the_known_cuts_has_time_for_every_board() {
    assert!(Problem::TenMoves.suite().iter().all(|board| is_fair(board, 10)));
    let spike = Family::Spike.board(Problem::MAX_SIZE, 10, 1, 0).unwrap();
    assert!(!is_fair(&spike, 10));
}
