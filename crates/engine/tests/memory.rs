//! A search stays within its memory. The allocator counts for the whole process, so this file has
//! one test.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

mod common;

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use common::Dice;
use slide2048_engine::{Moves, Rule, Solver};

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_search_stays_within_its_memory() {
    let mut dice = Dice::new(14);
    for (side, moves, mebibytes) in [
        (64, Moves::AtMost(1000), 1),
        (64, Moves::AtMost(1000), 16),
        (64, Moves::AtMost(16), 32),
        (20, Moves::AtMost(22), 1),
        (20, Moves::AtMost(40), 8),
        (64, Moves::Unlimited, 1),
        (20, Moves::Unlimited, 4),
        (8, Moves::Unlimited, 2),
    ] {
        let board = dice.board(side, side, 0, 12);
        // Without the ceiling none of these searches can end before its time is up.
        let solver = Solver::new(moves).without(Rule::Ceiling).threads(16).memory(mebibytes << 20);
        let before = IN_USE.load(Relaxed);
        PEAK.store(before, Relaxed);
        let solution = solver.time_limit(Duration::from_millis(500)).solve(&board);
        let peak = PEAK.load(Relaxed) - before;
        // The stack cannot forget the moves that lead to its boards.
        let paths = if let Moves::AtMost(moves) = moves { 400 * usize::from(moves) } else { 0 };
        assert!(
            peak <= (mebibytes << 20) + paths,
            "{side}×{side}, {moves:?}: {peak} of {mebibytes} MiB"
        );
        assert_eq!(board.play(&solution.moves).largest(), solution.largest);
    }
}
