use slide2048_engine::Direction::{self, Down, Left, Right, Up};

use super::*;
use crate::boards::{Dice, answer, square};
use crate::{Departure, Directions, Parting, Slip};

#[test]
fn without_mistakes_the_model_is_right() {
    let dice = &mut Dice::new(1, 0);
    for round in 0..300 {
        let mix = dice.mix();
        let board = square(&dice.cells(1 + round % 7, &mix));
        assert_eq!(modelled(&[], 5, &board), answer(&board, 5), "{board:?}");
    }
}

#[test]
fn each_slip_on_one_line() {
    for (slips, before, after) in [
        (&[][..], [2, 2, 4, 0], [4, 4, 0, 0]),
        (&[Slip::DoubleMerge], [2, 2, 4, 0], [8, 0, 0, 0]),
        (&[Slip::DoubleMerge], [4, 2, 2, 0], [4, 4, 0, 0]),
        (&[Slip::Cascade], [8, 4, 2, 2], [16, 0, 0, 0]),
        (&[Slip::WrongEnd], [2, 2, 2, 0], [2, 4, 0, 0]),
        (&[Slip::FarFirst], [0, 2, 4, 0], [2, 0, 4, 0]),
        (&[Slip::FarFirst], [4, 2, 2, 0], [4, 4, 0, 0]),
        (&[Slip::FarFirst, Slip::DoubleMerge], [4, 2, 2, 0], [8, 0, 0, 0]),
        (&[Slip::MergeBeforeSlide], [2, 0, 2, 2], [2, 4, 0, 0]),
        (&[Slip::NoSlide], [2, 0, 2, 2], [2, 0, 4, 0]),
        (&[Slip::FixedPairs], [2, 4, 4, 0], [2, 4, 4, 0]),
        (&[Slip::FixedPairs], [2, 4, 8, 8], [2, 4, 16, 0]),
        (&[Slip::ThroughBlocker], [2, 4, 2, 4], [4, 8, 0, 0]),
    ] {
        let mistakes: Vec<_> =
            slips.iter().map(|&slip| Mistake::InMove(slip, Directions::ALL)).collect();
        let mut line = before.map(|tile: u32| tile.max(1).ilog2() as u8);
        Model::with(&mistakes, 1).rules.slide(Left, &mut line);
        assert_eq!(line.map(|rank| (1 << rank) & !1), after, "{slips:?}");
    }
}

/// Boards on which real programs with each mistake are known to give these answers.
#[test]
fn each_mistake_on_a_known_board() {
    for (id, text, right, wrong) in [
        ("double-merge", "0 4 0 0/2 8 2 0/0 0 0 8/4 0 4 0", 16, 32),
        ("wrong-end", "8 2 4/16 16 2/8 8 8", 64, 32),
        ("merge-before-slide", "0 4 2/4 0 4/8 2 8", 32, 16),
        ("no-slide", "0 2/2 0", 4, 2),
        ("fixed-pairs", "0 4 2/2 0 0/2 4 2", 16, 8),
        ("through-blocker", "0 0 0/4 2 4/0 0 0", 4, 8),
        ("tile-cap", "1024 1024/0 0", 2048, 1024),
        ("no-chain", "0 2/2 0", 4, 2),
        ("no-restore", "0 4 2/2 0 0/0 0 0", 8, 4),
        ("shared-backup", "4 0 0/0 2 0/0 4 0", 8, 4),
        ("no-repeat", "0 8 4 8/2 8 4 2/4 0 8 16/16 8 4 2", 64, 32),
        ("no-reverse", "2 4 2 2/2 2 8 2/2 8 2 2/8 2 4 4", 32, 16),
        ("missing-direction", "2 4 0/4 0 0/0 2 0", 8, 4),
        ("too-few-moves", "0 2 4/2 0 16/8 0 0", 32, 16),
        ("too-many-moves", "0 2 0/0 8 4/0 0 2", 8, 16),
        ("max-at-leaves", "1/2", 2, 0),
        ("last-move-max", "1/2", 2, 0),
        ("last-leaf", "0 0/2 2", 4, 2),
        ("greedy", "0 4/2 2", 8, 4),
        ("bad-bound", "0 2/2 4", 8, 4),
        ("size-as-moves", "0 2/2 4", 8, 4),
        ("no-effect", "0 2/2 0", 4, 2),
    ] {
        assert_eq!(answer(&board(text), 5), right, "{id}");
        assert!(
            variants(id, 5).iter().any(|&variant| modelled(&[variant], 5, &board(text)) == wrong),
            "{id}"
        );
    }
}

/// The model skips repeated visits. These searches are written out as learners write them.
#[test]
fn searches_that_share_a_board_match_their_plain_forms() {
    const ORDER: [Direction; 4] = [Left, Right, Up, Down];
    fn search(board: &mut Board, backup: &mut Option<Board>, depth: u16) -> u64 {
        if depth == 5 {
            return board.largest();
        }
        backup.iter_mut().for_each(|backup| *backup = board.clone());
        let try_move = |direction| {
            *board = board.slide(direction);
            let best = search(board, backup, depth + 1);
            backup.iter().for_each(|backup| *board = backup.clone());
            best
        };
        ORDER.into_iter().map(try_move).max().unwrap()
    }
    for board in Problem::FiveMoves.chosen().iter().take(100) {
        assert_eq!(
            modelled(&[Mistake::NoRestore(ORDER, true)], 5, board),
            search(&mut board.clone(), &mut None, 0)
        );
        assert_eq!(
            modelled(&[Mistake::SharedBackup(ORDER)], 5, board),
            search(&mut board.clone(), &mut Some(board.clone()), 0)
        );
    }
}

#[test]
fn a_departure_is_the_first_move_that_differs() {
    let find = |mistake, limit, text, solution: &[Direction]| {
        let departure = Departure::find(&[mistake], limit, &board(text), solution).unwrap();
        (departure.moves, departure.agreed, departure.parting)
    };
    let (double, row) = (Mistake::InMove(Slip::DoubleMerge, Directions::ALL), "2 2 4/0 0 0/0 0 0");
    assert_eq!(find(double, 1, row, &[]), (vec![Left], 0, Parting::OtherBoard));
    assert_eq!(
        find(Mistake::TooFewMoves(1), 2, row, &[Left, Left]),
        (vec![Left, Left], 1, Parting::NeverMade)
    );
    assert_eq!(
        find(Mistake::NoChain, 5, "0 2/2 0", &[Up, Left]),
        (vec![Up, Left], 1, Parting::OtherBoard)
    );
    assert_eq!(
        find(Mistake::TooManyMoves(9), 1, "0 2/2 0", &[]),
        (vec![Up, Left], 1, Parting::BeyondLimit)
    );
    assert_eq!(
        find(Mistake::LastLeaf(Down), 5, "0 0/2 2", &[Left]),
        (vec![Left], 1, Parting::NotCounted)
    );
    for slip in Mistake::all(5).into_iter().filter(|mistake| matches!(mistake, Mistake::InMove(..)))
    {
        assert!(Departure::of_one_move(&[slip], 0).is_some(), "{slip:?}");
    }
}

#[test]
fn the_example_of_one_mistake_is_also_true_of_the_pair() {
    let pair =
        [Slip::DoubleMerge, Slip::FarFirst].map(|slip| Mistake::InMove(slip, Directions::ALL));
    let example = Departure::of_one_move(&pair, 0).unwrap();
    // Alone, the first turns 2 2 4 into 8. With the second, that row gives 4 0 4.
    assert_eq!(example.start.to_rows()[0], [4, 2, 2]);
    assert_eq!(example.boards[0].to_rows()[0], [8, 0, 0]);
}
