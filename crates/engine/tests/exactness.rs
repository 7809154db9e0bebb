//! The search against the plain rules and a search with no pruning.

mod common;
#[allow(dead_code, reason = "only one of its searches gives the moves")]
#[path = "../src/search/plain.rs"]
mod plain;

use common::Dice;
use slide2048_engine::{Board, Direction, Kernel, Moves, Rule, Solver};

/// The solver as it comes, on each kernel, without each rule, with each rule alone, and with none.
fn variants(moves: u16) -> Vec<Solver> {
    let solver = Solver::new(moves).shortest(true);
    let only = |kept: Option<Rule>| {
        let others = Rule::ALL.iter().filter(|&&rule| Some(rule) != kept);
        others.fold(solver.clone(), |solver, &rule| solver.without(rule))
    };
    let mut all = vec![only(None)];
    all.extend(Kernel::available().into_iter().map(|kernel| solver.clone().kernel(kernel)));
    all.extend(Rule::ALL.iter().flat_map(|&rule| [solver.clone().without(rule), only(Some(rule))]));
    all
}

fn assert_exact(board: &Board, moves: usize, solvers: &[Solver]) {
    let expected = plain::shortest_moves(board, moves);
    for solver in solvers {
        let solution = solver.solve(board);
        assert!(solution.proven && solution.shortest && solution.stopped.is_none());
        assert_eq!(solution.upper_bound, solution.largest);
        assert_eq!((solution.largest, solution.moves), expected, "{board:?}\n{solver:?}");
    }
}

#[test]
fn the_plain_rules() {
    for (before, direction, after) in [
        ("2 2 4 0", Direction::Left, "4 4 0 0"),
        ("2 2 2", Direction::Right, "0 2 4"),
        ("2 2 2 2", Direction::Left, "4 4 0 0"),
        ("4 2 4", Direction::Left, "4 2 4"),
        ("2 0/0 4/2 4", Direction::Up, "4 8/0 0/0 0"),
        ("1 8/1 0/1 0", Direction::Down, "0 0/1 0/2 8"),
    ] {
        assert_eq!(before.parse::<Board>().unwrap().slide(direction), after.parse().unwrap());
    }
}

#[test]
fn every_two_by_two_board() {
    for moves in 0..=4 {
        let solvers = variants(moves);
        for code in 0..6usize.pow(4) {
            let tile = |cell: u32| [0, 1, 2, 4, 8, 16][code / 6usize.pow(cell) % 6];
            let board = Board::from_rows([[tile(0), tile(1)], [tile(2), tile(3)]]).unwrap();
            assert_exact(&board, moves.into(), &solvers);
        }
    }
}

#[test]
fn every_short_line() {
    let solvers = [Solver::new(3).shortest(true)];
    for length in 1..=8 {
        for code in 0..1usize << (2 * length) {
            let row = Vec::from_iter((0..length).map(|cell| [0, 2, 4, 8][code >> (2 * cell) & 3]));
            assert_exact(&Board::from_rows([row]).unwrap(), 3, &solvers);
        }
    }
}

#[test]
fn random_rectangles_with_each_rule_on_and_off() {
    let mut dice = Dice::new(2);
    for (boards, longest_side, most_moves) in [(400, 6, 7), (60, 22, 6), (12, 64, 4)] {
        for _ in 0..boards {
            let moves = most_moves - dice.below(4) as u16;
            assert_exact(&dice.any_board(longest_side), moves.into(), &variants(moves));
        }
    }
}

/// These bounds are tried only on piles of many boards, which small searches do not have.
#[test]
fn looking_ahead_on_large_boards() {
    let (mut dice, rules) = (Dice::new(3), [Rule::GrandchildBound, Rule::ThreeMoveBound]);
    let mut cuts = [0; 2];
    for _ in 0..40 {
        let (height, width, gaps, ranks) =
            (10 + dice.below(14), 10 + dice.below(14), dice.below(4), 3 + dice.below(16));
        let (board, solver) =
            (dice.board(height, width, gaps, ranks), Solver::new(11).shortest(true));
        let with = solver.solve(&board);
        let without = rules.into_iter().fold(solver, Solver::without).solve(&board);
        cuts = [0, 1].map(|index| cuts[index] + with.stats.cuts(rules[index]));
        assert_eq!(board.play(&with.moves).largest(), with.largest);
        assert_eq!((with.largest, with.moves), (without.largest, without.moves), "{board:?}");
    }
    assert!(cuts.iter().all(|&cuts| cuts > 10_000), "{cuts:?}");
}

#[test]
fn boards_that_defeat_unsound_rules() {
    for (board, moves, largest) in [
        ("4 0 2/0 4 0/0 4 2", 10, 16),
        ("2 4 0/0 4 0/0 4 2", 10, 16),
        ("64 16 4 2/4 64 0 64/32 0 4 64/0 8 0 2", 10, 256),
        ("2 2 64 8/4 64 8 16", 2, 128),
        ("4 2 64 8/2 64 8 16", 2, 64),
    ] {
        assert_eq!(Solver::new(moves).solve(&board.parse().unwrap()).largest, largest, "{board}");
    }
}

/// Every bound that holds the mass bound is off too, so the search goes to its full depth.
fn without_bounds(solver: Solver) -> Solver {
    let kept = [Rule::SpentAxis, Rule::Reversal, Rule::Table];
    Rule::ALL.iter().copied().filter(|rule| !kept.contains(rule)).fold(solver, Solver::without)
}

#[test]
fn deep_searches_with_little_memory() {
    let mut dice = Dice::new(4);
    for round in 0..40 {
        let (height, ranks) = (4 + round % 2, 4 + dice.below(6));
        let solver = Solver::new(14).shortest(true);
        let solvers = [solver.clone(), solver.clone().memory(0), without_bounds(solver).memory(0)];
        assert_exact(&dice.board(height, 5, 1, ranks), 14, &solvers);
    }
}

#[test]
fn many_threads() {
    let mut dice = Dice::new(12);
    for (height, width, ranks) in [(30, 30, 6), (20, 50, 17)] {
        let board = dice.board(height, width, 1, ranks);
        let (solver, expected) = (Solver::new(9).shortest(true), plain::shortest_moves(&board, 9));
        for threads in [2, 7] {
            let solution = without_bounds(solver.clone()).threads(threads).solve(&board);
            assert!(solution.stats.threads > 1, "no helper started on {board:?}");
            assert_eq!(
                solution.stats.cuts(Rule::ChildBound) + solution.stats.cuts(Rule::MassBound),
                0
            );
            assert_eq!((solution.largest, solution.moves), expected, "{board:?}");
        }
    }
}

#[test]
fn unlimited_moves_and_a_thousand() {
    let (mut dice, mut below_ceiling) = (Dice::new(5), 0);
    for _ in 0..300 {
        let board = dice.any_board(4);
        let solver = Solver::new(Moves::Unlimited).shortest(true);
        let thousand = Solver::new(1000).shortest(true).threads(4);
        below_ceiling += usize::from(2 * solver.solve(&board).largest <= board.sum());
        assert_exact(&board, usize::MAX, &[solver.clone(), solver.without(Rule::Beam), thousand]);
    }
    assert!(below_ceiling > 20, "some answers must need the whole graph");
}

#[test]
fn the_largest_tiles_and_none() {
    let half = Board::MAX_SUM / 2;
    let heavy = Board::from_rows([[half, half / 2], [half / 2, 0]]).unwrap();
    assert_exact(&heavy, 5, &variants(5));
    assert_exact(&Board::from_rows([[half, half]]).unwrap(), 5, &variants(5));
    assert_exact(&"0 0/0 0".parse().unwrap(), 5, &variants(5));
    let ones = Board::from_rows([[1; 64]; 64]).unwrap();
    assert_eq!(
        [11, 12, 13].map(|moves| Solver::new(moves).solve(&ones).largest),
        [2048, 4096, 4096]
    );
}

/// The search writes a tile in four bits while 15 different ones are enough.
#[test]
fn tiles_at_the_edge_of_four_bits() {
    let mut dice = Dice::new(13);
    for round in 0..90 {
        let mut tile = || [0, 2, 4, 1 << 12, 1 << 13][dice.below(5)] << (round % 3 * dice.below(2));
        let mut rows = Vec::from_iter((0..4).map(|_| Vec::from_iter((0..5).map(|_| tile()))));
        rows[0][0] = 2;
        assert_exact(&Board::from_rows(rows).unwrap(), 7, &variants(7));
    }
}
