//! 128-bit names for boards.
//!
//! Each half is an NH sum (the hash inside UMAC) over 64-bit words with keys of its own, then
//! mixed down to 64 bits.

use crate::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub u64, pub u64);

/// Pairs of `u64`s in a stored board, where each has ten cells or more.
const MAX_PAIRS: usize = (Board::MAX_SIDE * Board::MAX_SIDE).div_ceil(20);

static KEYS: [[u64; 4]; MAX_PAIRS] = {
    let mut keys = [[0; 4]; MAX_PAIRS];
    let mut index = 0;
    while index < 4 * MAX_PAIRS {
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
    pub fn of(board: &[u64]) -> Self {
        let product = |a: u64, b: u64| u128::from(a) * u128::from(b);
        let (mut first, mut second) = (0u128, 0u128);
        let mut add = |[a, b]: [u64; 2], key: &[u64; 4]| {
            first = first.wrapping_add(product(a.wrapping_add(key[0]), b.wrapping_add(key[1])));
            second = second.wrapping_add(product(a.wrapping_add(key[2]), b.wrapping_add(key[3])));
        };
        let (pairs, rest) = board.as_chunks();
        pairs.iter().zip(&KEYS).for_each(|(&pair, key)| add(pair, key));
        rest.iter().for_each(|&last| add([last, 0], &KEYS[pairs.len()]));
        let fold = |sum: u128| mix(mix(sum as u64) ^ (sum >> 64) as u64);
        Self(fold(first), fold(second))
    }
}
