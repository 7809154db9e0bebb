//! The boards that a beam has met. Unlike the table, it forgets none.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::fingerprint::Fingerprint;
use super::known::Known;
use super::pile::Pile;

/// It is in shards so that no single resize keeps a stop waiting.
pub struct Seen {
    shards: Vec<HashSet<u128, BuildHasherDefault<LowBits>>>,
    pub bytes: usize,
}

impl Default for Seen {
    fn default() -> Self {
        Self { shards: vec![HashSet::default(); 64], bytes: 0 }
    }
}

impl Known for Seen {
    fn sift(&mut self, pile: &mut Pile, _: bool) {
        let is_new =
            Vec::from_iter(pile.fingerprints().into_iter().map(|board| self.insert(board)));
        pile.retain(|index| is_new[index]);
    }
}

impl Seen {
    fn insert(&mut self, board: Fingerprint) -> bool {
        // A slot is 16 bytes and a tag, and an eighth of the slots stay empty.
        const BYTES_PER_BOARD: usize = 20;
        let count = self.shards.len();
        let shard = &mut self.shards[board.1 as usize % count];
        let before = shard.capacity();
        let new = shard.insert(u128::from(board.1) << 64 | u128::from(board.0));
        self.bytes += (shard.capacity() - before) * BYTES_PER_BOARD;
        new
    }
}

/// Fingerprints are already mixed, so their low bits serve as their hash.
#[derive(Default)]
struct LowBits(u64);

impl Hasher for LowBits {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().map_or(0, |&word| u64::from_ne_bytes(word));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
