//! What must hold on every board.

mod common;

use common::Dice;
use slide2048_engine::{Board, BoardError, Direction, Kernel, Rule, Solver};

fn boards() -> impl Iterator<Item = Board> {
    let mut dice = Dice::new(6);
    (0..100).map(move |_| dice.any_board(20))
}

#[test]
fn moves_conserve_mass() {
    for board in boards() {
        for direction in Direction::ALL {
            assert_eq!(board.slide(direction).sum(), board.sum());
        }
    }
}

#[test]
fn the_eight_symmetries_agree() {
    let solver = Solver::new(7).shortest(true);
    let answer = |rows: &Vec<Vec<u64>>| {
        let solution = solver.solve(&Board::from_rows(rows).unwrap());
        (solution.largest, solution.moves.len())
    };
    for board in boards() {
        let mut rows = board.to_rows();
        let expected = answer(&rows);
        for _ in 0..4 {
            rows.reverse();
            assert_eq!(answer(&rows), expected);
            rows = (0..rows[0].len()).map(|c| rows.iter().map(|row| row[c]).collect()).collect();
            assert_eq!(answer(&rows), expected);
        }
    }
}

#[test]
fn answers_never_fall_and_their_moves_replay() {
    for board in boards() {
        let mut previous = 0;
        for moves in 0..=9 {
            let solution = Solver::new(moves).solve(&board);
            assert!(solution.largest >= previous && solution.moves.len() <= moves.into());
            assert_eq!(board.play(&solution.moves).largest(), solution.largest);
            previous = solution.largest;
        }
    }
}

#[test]
fn any_number_of_threads_gives_the_same_moves() {
    let mut dice = Dice::new(7);
    for _ in 0..4 {
        let board = dice.board(20, 20, 2, 10);
        let [one, many] =
            [1, 6].map(|threads| Solver::new(16).shortest(true).threads(threads).solve(&board));
        assert!(one.stats.threads == 1 && (2..=6).contains(&many.stats.threads));
        assert_eq!((one.largest, one.moves), (many.largest, many.moves));
    }
}

#[test]
fn a_small_search_starts_no_thread() {
    assert_eq!(
        Solver::new(11).threads(8).solve(&Dice::new(8).board(20, 20, 0, 10)).stats.threads,
        1
    );
}

/// A change that is meant to alter the search updates these numbers. Any other must keep them.
#[test]
fn node_count_signature() {
    for kernel in Kernel::available() {
        // Only this kernel visits 512 boards at once.
        let expected = if kernel.name() == "avx512" {
            [75919, 277914, 1, 352, 3430, 139967, 25357, 163, 0, 10570, 45148]
        } else {
            [76332, 278349, 1, 352, 3432, 140778, 25627, 163, 0, 10393, 45481]
        };
        assert_eq!(signature(kernel), expected, "{kernel:?}");
    }
}

fn signature(kernel: Kernel) -> Vec<u64> {
    let mut dice = Dice::new(9);
    let mut signature = vec![0; 2 + Rule::ALL.len()];
    for (side, gaps, ranks, moves) in [
        (20, 0, 10, 10),
        (20, 0, 10, 13),
        (20, 0, 3, 10),
        (20, 5, 10, 13),
        (20, 9, 10, 10),
        (5, 1, 8, 30),
        (40, 0, 10, 8),
    ] {
        let stats = Solver::new(moves)
            .kernel(kernel)
            .threads(1)
            .shortest(true)
            .solve(&dice.board(side, side, gaps, ranks))
            .stats;
        let counts = [stats.nodes, stats.moves_made]
            .into_iter()
            .chain(Rule::ALL.iter().map(|&rule| stats.cuts(rule)));
        signature.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    }
    signature
}

#[test]
fn a_board_cannot_hold_an_illegal_value() {
    let error = |rows: Vec<Vec<u64>>| Board::from_rows(rows).unwrap_err();
    assert_eq!(error(vec![]), BoardError::Empty);
    assert_eq!(error(vec![vec![]]), BoardError::Empty);
    assert_eq!(error(vec![vec![2; 65]]), BoardError::TooLarge);
    assert_eq!(error(vec![vec![2]; 65]), BoardError::TooLarge);
    assert_eq!(error(vec![vec![2, 2], vec![2]]), BoardError::Ragged { row: 1 });
    assert_eq!(error(vec![vec![2, 6]]), BoardError::NotATile { row: 0, column: 1 });
    assert_eq!(error(vec![vec![1 << 52, 1]]), BoardError::TooHeavy);
    assert_eq!(error(vec![vec![1 << 63, 1 << 63]]), BoardError::TooHeavy);
}
