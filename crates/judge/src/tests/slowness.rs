//! Ten-move searches whose time is their count of moves, so that no clock is needed.

use slide2048_engine::Direction::{self, Down, Left, Right, Up};

use super::*;
use crate::boards::{Hardest, TWINS, answer, swinging, twins};
use crate::{Job, Outcome, Presence, Runtime, Verdict};

const ORDERS: [[Direction; 4]; 3] =
    [[Up, Down, Left, Right], [Right, Down, Left, Up], [Down, Left, Up, Right]];

#[derive(Clone, Copy)]
struct Search {
    skips: bool,
    has_bound: bool,
    order: [Direction; 4],
    start: Duration,
    /// The time of a move, before that of its cells.
    each: Duration,
    /// The size from which it never ends.
    hangs_from: usize,
}

const BOTH: Search = Search {
    skips: true,
    has_bound: true,
    order: ORDERS[0],
    start: Duration::from_millis(20),
    each: Duration::from_micros(1),
    hangs_from: usize::MAX,
};

impl Search {
    /// The moves that it makes, counted to a little past `most`.
    fn moves(&self, board: &Board, most: u64) -> u64 {
        let (mut best, mut moves, mut stack) = (0, 0, vec![(board.clone(), 10)]);
        while let Some((board, left)) = stack.pop().filter(|_| moves <= most) {
            best = best.max(board.largest());
            if left > 0 && !(self.has_bound && board.largest() << left <= best) {
                let children = self.order.iter().rev().map(|&direction| board.slide(direction));
                let kept = children.filter(|child| !self.skips || *child != board);
                stack.extend(kept.map(|child| (child, left - 1)));
                moves += 4;
            }
        }
        moves
    }
}

impl Runner for Search {
    fn run(&self, board: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        Ok(self.run_job(&Job::usual(board, self.limits()), 0, &|| false)?.map(|it| it.run))
    }

    /// It is about as fast as CPython.
    fn run_job(&self, job: &Job, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Outcome>, Error> {
        let (board, limit) = (board(&job.input), job.limits.cpu);
        let each = self.each + Duration::from_nanos(250 * board.cells().len() as u64);
        let most = limit.div_duration_f64(each) as u64;
        let moves = if board.width() < self.hangs_from { self.moves(&board, most) } else { most };
        let cpu = self.start + each * moves as u32;
        let (ending, stdout, cpu) = match cpu <= limit {
            true => (Ending::Exited(0), answer(&board, 10).to_string(), cpu),
            // A system's count can be a little under the limit at which it stopped a run.
            false => (Ending::OutOfTime, String::new(), limit - each),
        };
        Ok(Some(Outcome { run: Run { ending, stdout, stderr: String::new(), cpu }, trace: None }))
    }

    fn runtime(&self) -> Runtime {
        Runtime { counts_cpu_time: true, ..Runtime::default() }
    }

    fn limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(10), memory: 0 }
    }
}

/// For each cut, whether it is said to be there, if anything is said.
fn cuts_of(search: Search) -> Vec<Option<bool>> {
    let found = judge(&search, &Settings::new(Problem::TenMoves), &|_| {}).unwrap();
    assert_eq!(found.report.verdict, Verdict::TimeLimit);
    let said = |(_, seen)| (seen != Presence::Unknown).then_some(seen == Presence::Present);
    found.slowness.unwrap().cuts.into_iter().map(said).collect()
}

#[test]
fn each_cut_is_told_by_itself() {
    let kinds = [(false, false), (false, true), (true, false), (true, true)];
    for ((skips, has_bound), order) in kinds.into_iter().zip(ORDERS.into_iter().cycle()) {
        let search = Search { skips, has_bound, order, ..BOTH };
        assert_eq!(cuts_of(search), [Some(skips), Some(has_bound)]);
    }
}

#[test]
fn both_cuts_are_missed_in_a_search_that_takes_seconds_at_one_by_one() {
    let each = Duration::from_micros(3);
    assert_eq!(cuts_of(Search { skips: false, has_bound: false, each, ..BOTH }), [Some(false); 2]);
}

#[test]
fn skipping_is_missed_in_a_search_that_is_out_of_time_at_one_by_one() {
    let search = Search { skips: false, each: Duration::from_micros(11), ..BOTH };
    assert_eq!(cuts_of(Search { has_bound: false, ..search })[0], Some(false));
}

#[test]
fn neither_a_slow_start_nor_an_endless_loop_is_taken_for_a_missing_cut() {
    assert!(!cuts_of(Search { start: Duration::from_secs(3), ..BOTH }).contains(&Some(false)));
    for hangs_from in [1, 2, 6] {
        assert_eq!(cuts_of(Search { hangs_from, ..BOTH }), [None, None], "{hangs_from}");
    }
}

#[test]
fn a_slow_program_gets_the_hardest_board_early_and_is_timed_past_the_limit() {
    let found = judge(&BOTH, &Settings::new(Problem::TenMoves), &|_| {}).unwrap();
    assert!(found.report.tests_run < 100, "{}", found.report.tests_run);
    let board = found.counterexample.unwrap().board;
    assert_eq!(board, Hardest::WithBothCuts.board());
    let slow = found.slowness.unwrap();
    assert_eq!((slow.size, slow.cpu.as_secs_f64().round(), slow.ended), (20, 30.0, false));
}

#[test]
fn twins_differ_only_in_what_the_bound_saves() {
    for (index, digits) in TWINS.into_iter().enumerate() {
        let [helped, other] = twins(digits);
        assert_eq!(helped.cells().filter(|&tile| tile == 2).count(), 1);
        assert!(answer(&helped, 10) < 1024 && answer(&other, 10) == 1024);
        let most = |order| Search { skips: index > 0, order, ..BOTH }.moves(&helped, u64::MAX);
        let thrice = 3 * ORDERS.into_iter().map(most).max().unwrap();
        assert!(Search { skips: index > 0, ..BOTH }.moves(&other, thrice) > thrice, "{index}");
    }
}

#[test]
fn only_skipping_helps_on_a_swinging_board() {
    for size in [3, 8, 20] {
        assert_eq!(Search { has_bound: false, ..BOTH }.moves(&swinging(size), u64::MAX), 40);
    }
    assert_eq!(Search { skips: false, ..BOTH }.moves(&swinging(3), u64::MAX), 1_398_100);
}

#[test]
fn the_suite_has_a_hardest_board_for_each_missing_cut() {
    let (stuck, low) = (&Hardest::WithoutSkipping.board(), &Hardest::WithoutTheBound.board());
    assert_eq!(BOTH.moves(stuck, u64::MAX), 4);
    assert!(Search { has_bound: false, ..BOTH }.moves(low, 1_000_000) > 1_000_000);
}
