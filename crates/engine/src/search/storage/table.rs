//! The transposition table: which boards some thread has taken on, and with how many moves left.
//!
//! An entry is two words, which threads write without waiting for each other:
//!
//! ```text
//! claim = 48 bits of the fingerprint's second half | moves left (16 bits)
//! check = the fingerprint's first half ^ claim
//! ```
//!
//! A race can pair one board's `claim` with another's `check`. Such a pair fails the comparison
//! for both boards unless the two claims are equal, so a race can lose an entry but not forge one.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use super::fingerprint::Fingerprint;
use super::known::Known;
use super::pile::Pile;

const MOVES_MASK: u64 = u16::MAX as u64;

/// `[claim, check]`.
type Entry = [AtomicU64; 2];
/// One entry for the board with the most moves left, and one for the latest.
type Bucket = [Entry; 2];

const FIRST_BUCKETS: usize = 32;
/// The table is asked about this many boards before it may be judged as of little help.
const TRIAL: usize = 256;

pub struct Table {
    /// A power of two of them. Only a thread that adds buckets keeps the others out.
    buckets: RwLock<Vec<Bucket>>,
    most_buckets: usize,
    /// How many boards it was asked about, and how many of them it knew.
    asked: AtomicUsize,
    knew: AtomicUsize,
}

impl Table {
    /// A table that may grow to `bytes`. With none, it knows no board.
    pub fn new(bytes: usize) -> Self {
        let most_buckets = (bytes / size_of::<Bucket>()).checked_ilog2().map_or(0, |log| 1 << log);
        let (buckets, asked, knew) = Default::default();
        Self { buckets, most_buckets, asked, knew }
    }

    /// Takes on boards with `moves` left, and says which are new.
    fn claim_all(&self, boards: &[Fingerprint], moves: u32) -> Vec<bool> {
        let asked = self.asked.fetch_add(boards.len(), Relaxed) + boards.len();
        // Most repeats are close relatives, so a table that loses many entries still finds them.
        // And one that finds few should stay in the CPU's cache.
        let useful = (16 * self.knew.load(Relaxed)).clamp(asked / 64, asked / 2);
        let buckets = self.at_least(useful.max(FIRST_BUCKETS).next_power_of_two());
        let bucket = |board: Fingerprint| &buckets[board.0 as usize & (buckets.len() - 1)];
        // All buckets are touched first, so that the waits for the memory overlap.
        for &board in boards {
            std::hint::black_box(bucket(board)[0][0].load(Relaxed));
        }
        let is_new = Vec::from_iter(boards.iter().map(|&board| claim(bucket(board), board, moves)));
        self.knew.fetch_add(is_new.iter().filter(|&&is_new| !is_new).count(), Relaxed);
        is_new
    }

    /// The buckets, with more if there are fewer than `wanted` and the memory allows it. Entries
    /// that then belong in another bucket are lost, which costs only time.
    fn at_least(&self, wanted: usize) -> RwLockReadGuard<'_, Vec<Bucket>> {
        let read = || self.buckets.read().unwrap_or_else(PoisonError::into_inner);
        let wanted = wanted.min(self.most_buckets);
        if read().len() < wanted {
            let mut buckets = self.buckets.write().unwrap_or_else(PoisonError::into_inner);
            let missing = wanted.saturating_sub(buckets.len());
            if buckets.is_empty() || buckets.try_reserve_exact(missing).is_ok() {
                buckets.extend((0..missing).map(|_| Bucket::default()));
            }
        }
        read()
    }
}

impl Known for &Table {
    fn sift(&mut self, pile: &mut Pile, ends_soon: bool) {
        let (asked, knew) = (self.asked.load(Relaxed), self.knew.load(Relaxed));
        // To ask takes a tenth of the time of a visit, and near the end it saves few of them.
        let is_wasted = ends_soon && asked > TRIAL && knew < asked / 32;
        if self.most_buckets > 0 && !is_wasted {
            let is_new = self.claim_all(&pile.fingerprints(), pile.moves_left);
            pile.retain(|index| is_new[index]);
        }
    }
}

/// False if the board is already taken with at least as many moves left.
fn claim(bucket: &Bucket, board: Fingerprint, moves: u32) -> bool {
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

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Fingerprint = Fingerprint(0x1234_5678_9ABC_DEF0, 0x0FED_CBA9_8765_4321);

    #[test]
    fn a_board_is_new_only_with_more_moves_left() {
        let bucket = Bucket::default();
        assert_eq!(
            [5, 5, 4, 6, 6].map(|moves| claim(&bucket, BOARD, moves)),
            [true, false, false, true, false]
        );
    }

    #[test]
    fn each_of_112_bits_tells_boards_apart() {
        let first = (0..64).map(|bit| Fingerprint(BOARD.0 ^ 1 << bit, BOARD.1));
        let second = (16..64).map(|bit| Fingerprint(BOARD.0, BOARD.1 ^ 1 << bit));
        for other in first.chain(second) {
            let bucket = Bucket::default();
            assert!(claim(&bucket, BOARD, 5) && claim(&bucket, other, 5), "{other:x?}");
        }
    }

    #[test]
    fn a_torn_entry_matches_neither_board() {
        let other = Fingerprint(BOARD.0.rotate_left(9), BOARD.1.rotate_left(9));
        for probe in [BOARD, other] {
            let bucket = Bucket::default();
            claim(&bucket, BOARD, 5);
            bucket[0][0].store(other.1 & !MOVES_MASK | 9, Relaxed);
            assert!(claim(&bucket, probe, 5));
        }
    }

    fn boards(numbers: std::ops::Range<u64>) -> Vec<Fingerprint> {
        numbers.map(|number| Fingerprint::of(&[number])).collect()
    }

    fn buckets(table: &Table) -> usize {
        table.at_least(0).len()
    }

    #[test]
    fn it_grows_while_it_knows_boards_up_to_its_memory() {
        let table = Table::new(4096 * size_of::<Bucket>());
        for first in (0..64_000).step_by(16) {
            table.claim_all(&boards(first..first + 16), 5);
            table.claim_all(&boards(first..first + 16), 5);
        }
        assert_eq!(buckets(&table), 4096);
        assert!(table.claim_all(&boards(63_984..64_000), 5).iter().all(|&is_new| !is_new));
    }

    #[test]
    fn it_stays_small_if_all_boards_are_new() {
        let table = Table::new(usize::MAX);
        assert!(table.claim_all(&boards(0..64_000), 5).iter().all(|&is_new| is_new));
        assert_eq!(buckets(&table), 1024);
    }
}
