//! 128-bit names for boards.
//!
//! Each half is an NH sum (the hash inside UMAC) over 64-bit words with keys of its own, then
//! mixed down to 64 bits.

use crate::Board;
use crate::kernel::Block;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub u64, pub u64);

const MAX_BLOCKS: usize = Board::MAX_SIDE * Board::MAX_SIDE / size_of::<Block>();

static KEYS: [[u64; 4]; MAX_BLOCKS] = {
    let mut keys = [[0; 4]; MAX_BLOCKS];
    let mut index = 0;
    while index < 4 * MAX_BLOCKS {
        keys[index / 4][index % 4] = mix((index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
        index += 1;
    }
    keys
};

/// The finaliser of SplitMix64: every input bit flips every output bit half of the time.
const fn mix(mut x: u64) -> u64 {
    x = (x ^ (x >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ (x >> 31)
}

impl Fingerprint {
    pub fn of(board: &[Block]) -> Self {
        let product = |a: u64, b: u64| u128::from(a) * u128::from(b);
        let (mut first, mut second) = (0u128, 0u128);
        for (&block, key) in board.iter().zip(&KEYS) {
            let [a, b]: [u64; 2] = bytemuck::cast(block);
            first = first.wrapping_add(product(a.wrapping_add(key[0]), b.wrapping_add(key[1])));
            second = second.wrapping_add(product(a.wrapping_add(key[2]), b.wrapping_add(key[3])));
        }
        let fold = |sum: u128| mix(mix(sum as u64) ^ (sum >> 64) as u64);
        Self(fold(first), fold(second))
    }
}
