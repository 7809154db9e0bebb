//! A guess at which boards lead to large tiles. It orders the search and never cuts it.

use crate::kernel::Block;

/// About the sum of tile^1.125, which grows with every merge and most with those of large tiles.
/// Only the order of the results means anything.
pub fn score(board: &[Block]) -> u32 {
    // Adding 128 to the top half of a float's bits doubles it, so this needs no table and no
    // power function, and it runs on vectors.
    const PER_RANK: u16 = 144;
    let mut sums = [0f32; size_of::<Block>()];
    for block in board {
        for (sum, &rank) in sums.iter_mut().zip(block) {
            *sum += f32::from_bits(u32::from(u16::from(rank) * PER_RANK) << 16);
        }
    }
    sums.iter().sum::<f32>().to_bits()
}
