//! The transposition table: which boards some thread has taken on, and with how many moves left.
//!
//! An entry is two words, written without a lock:
//!
//! ```text
//! claim = 48 bits of the fingerprint's second half | moves left (16 bits)
//! check = the fingerprint's first half ^ claim
//! ```
//!
//! A race can pair one board's `claim` with another's `check`. Such a pair fails the comparison
//! for both boards unless the two claims are equal, so a race can lose an entry but not forge one.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::search::storage::Fingerprint;

const MOVES_MASK: u64 = u16::MAX as u64;

/// `[claim, check]`.
type Entry = [AtomicU64; 2];
/// One entry for the board with the most moves left, and one for the latest.
type Bucket = [Entry; 2];

const FIRST_BUCKETS: usize = 256;
/// Most repeats are close relatives, so a small table finds them, and it misses the cache less.
const NODES_PER_BUCKET: u64 = 8;

pub struct Table {
    /// Zeroed by the system, which supplies a page only when it is first touched.
    buckets: Box<[Bucket]>,
    /// How many buckets are in use: a power of two, which doubles as the search grows.
    active: AtomicUsize,
}

impl Table {
    pub fn new(bytes: usize, moves: u32) -> Self {
        let wanted = (bytes / size_of::<Bucket>()).min(3usize.saturating_pow(moves));
        let mut count = 1 << wanted.max(1).ilog2();
        let buckets = loop {
            match bytemuck::try_zeroed_slice_box(count) {
                Ok(buckets) => break buckets,
                Err(()) => count = count.div_ceil(2),
            }
        };
        Self { buckets, active: AtomicUsize::new(count.min(FIRST_BUCKETS)) }
    }

    /// Uses more of the table for a search that has reached `nodes`. Entries that now belong in
    /// another bucket are lost, which costs only time.
    pub fn grow_for(&self, nodes: u64) {
        let wanted = (nodes / NODES_PER_BUCKET).min(self.buckets.len() as u64) as usize;
        if wanted >= 2 * self.active.load(Relaxed) {
            self.active.fetch_max(1 << wanted.ilog2(), Relaxed);
        }
    }

    /// Takes on a board. False if it is already taken with at least as many moves left.
    pub fn claim(&self, board: Fingerprint, moves: u32) -> bool {
        let bucket = &self.buckets[board.0 as usize & (self.active.load(Relaxed) - 1)];
        let claim = board.1 & !MOVES_MASK | u64::from(moves);
        let held = bucket.each_ref().map(|entry| entry.each_ref().map(|word| word.load(Relaxed)));
        let covers = |&[held, check]: &[u64; 2]| {
            held ^ check == board.0 && held ^ claim <= MOVES_MASK && held >= claim
        };
        if held.iter().any(covers) {
            return false;
        }
        let entry = &bucket[usize::from(held[0][0] & MOVES_MASK > u64::from(moves))];
        entry[0].store(claim, Relaxed);
        entry[1].store(claim ^ board.0, Relaxed);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Fingerprint = Fingerprint(0x1234_5678_9ABC_DEF0, 0x0FED_CBA9_8765_4321);

    #[test]
    fn a_board_is_new_only_with_more_moves_left() {
        let table = Table::new(1 << 20, 10);
        assert_eq!(
            [5, 5, 4, 6, 6].map(|moves| table.claim(BOARD, moves)),
            [true, false, false, true, false]
        );
    }

    #[test]
    fn each_of_112_bits_tells_boards_apart() {
        let first = (0..64).map(|bit| Fingerprint(BOARD.0 ^ 1 << bit, BOARD.1));
        let second = (16..64).map(|bit| Fingerprint(BOARD.0, BOARD.1 ^ 1 << bit));
        for other in first.chain(second) {
            let table = Table::new(0, 10);
            assert!(table.claim(BOARD, 5) && table.claim(other, 5), "{other:x?}");
        }
    }

    #[test]
    fn a_torn_entry_matches_neither_board() {
        let other = Fingerprint(BOARD.0.rotate_left(9), BOARD.1.rotate_left(9));
        for probe in [BOARD, other] {
            let table = Table::new(0, 10);
            table.claim(BOARD, 5);
            table.buckets[0][0][0].store(other.1 & !MOVES_MASK | 9, Relaxed);
            assert!(table.claim(probe, 5));
        }
    }
}
