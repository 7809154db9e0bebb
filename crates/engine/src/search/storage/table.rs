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

use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::fingerprint::Fingerprint;

const MOVES_MASK: u64 = u16::MAX as u64;

/// `[claim, check]`.
type Entry = [AtomicU64; 2];
/// One entry for the board with the most moves left, and one for the latest.
type Bucket = [Entry; 2];

const FIRST_BUCKETS: usize = 256;
/// Most repeats are close relatives, so a table that loses many entries still finds them.
const NODES_PER_BUCKET: u64 = 2;

pub struct Table {
    /// The table doubles by adding a part as large as all before it.
    parts: [OnceLock<Vec<Bucket>>; usize::BITS as usize],
    /// The buckets in all parts, a power of two.
    buckets: AtomicUsize,
    first_buckets: usize,
    most_buckets: AtomicUsize,
}

impl Table {
    /// A table that may grow to `bytes`.
    pub fn new(bytes: usize) -> Self {
        let most_buckets = 1 << (bytes / size_of::<Bucket>()).max(1).ilog2();
        let first_buckets = FIRST_BUCKETS.min(most_buckets);
        let parts = std::array::from_fn(|part| match part {
            0 => Vec::from_iter((0..first_buckets).map(|_| Bucket::default())).into(),
            _ => OnceLock::new(),
        });
        Self {
            parts,
            buckets: first_buckets.into(),
            first_buckets,
            most_buckets: most_buckets.into(),
        }
    }

    /// Grows the table for a search that has reached `nodes`. Entries that now belong in another
    /// bucket are lost, which costs only time.
    pub fn grow_for(&self, nodes: u64) {
        let buckets = self.buckets.load(Acquire);
        if nodes / NODES_PER_BUCKET <= buckets as u64 || buckets >= self.most_buckets.load(Relaxed)
        {
            return;
        }
        let part = self.parts[self.part_of(buckets)].get_or_init(|| {
            let mut part = Vec::new();
            if part.try_reserve_exact(buckets).is_ok() {
                part.resize_with(buckets, Bucket::default);
            }
            part
        });
        if part.is_empty() {
            self.most_buckets.store(buckets, Relaxed);
        } else {
            self.buckets.fetch_max(2 * buckets, Release);
        }
    }

    fn part_of(&self, index: usize) -> usize {
        (self.first_buckets.leading_zeros() + 1).saturating_sub(index.leading_zeros()) as usize
    }

    fn bucket(&self, board: Fingerprint) -> &Bucket {
        let index = board.0 as usize & (self.buckets.load(Acquire) - 1);
        let part = self.parts[self.part_of(index)].wait();
        &part[index & (part.len() - 1)]
    }

    /// Takes on boards with `moves` left, and says which are new. It first touches all their
    /// buckets, so that the waits for the memory overlap.
    pub fn claim_all(&self, boards: &[Fingerprint], moves: u32) -> Vec<bool> {
        let buckets: Vec<_> = boards.iter().map(|&board| self.bucket(board)).collect();
        buckets.iter().for_each(|bucket| _ = std::hint::black_box(bucket[0][0].load(Relaxed)));
        buckets.iter().zip(boards).map(|(bucket, &board)| claim(bucket, board, moves)).collect()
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

    #[test]
    fn it_grows_with_the_search_up_to_its_memory() {
        let boards = Vec::from_iter((0..4096).map(|index| Fingerprint(index, index << 32)));
        let table = Table::new(4096 * size_of::<Bucket>());
        (0..20).for_each(|_| table.grow_for(u64::MAX));
        let held = table.parts.iter().filter_map(OnceLock::get).map(Vec::len);
        assert_eq!(held.sum::<usize>(), 4096);
        assert!(table.claim_all(&boards, 5).iter().all(|&new| new));
        assert!(table.claim_all(&boards, 5).iter().all(|&new| !new));
    }
}
