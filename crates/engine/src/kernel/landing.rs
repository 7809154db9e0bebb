//! Counts the strays that a move would leave for the move after it, without making either.
//!
//! Merging a line is cheap, and closing its gaps is costly. But to count strays it is enough to
//! know, for each line, which places would hold the rank and which would hold any tile. Those are
//! bit sets, of two bytes for the 15 places nearest to the wall. Strays further out go uncounted.

use fearless_simd::{prelude::*, u8x16, u8x32};

use super::batch::{Axis, Batch, Lanes};
use super::moves::{Pairing, equal};

const PLACES: u8 = 15;

/// A set of places on each board: places 0 to 7, and 8 to 14.
type Places<S> = [u8x32<S>; 2];

/// Look-up tables from the number of places still free to a set of places.
const fn table(filled: bool) -> [[u8; 16]; 2] {
    let mut table = [[0; 16]; 2];
    let mut free = 0;
    while free <= PLACES {
        let next = 1u16 << (PLACES - free);
        let set = if filled { next - 1 } else { next & !(1 << PLACES) };
        [table[0][free as usize], table[1][free as usize]] = set.to_le_bytes();
        free += 1;
    }
    table
}

const NEXT: [[u8; 16]; 2] = table(false);
const FILLED: [[u8; 16]; 2] = table(true);

#[inline(always)]
fn look_up<S: Simd>(table: &[[u8; 16]; 2], free: u8x32<S>) -> Places<S> {
    let low = u8x32::block_splat(u8x16::load_array_ref(free.simd, &table[0]));
    let high = u8x32::block_splat(u8x16::load_array_ref(free.simd, &table[1]));
    [low.swizzle_dyn_within_blocks(free), high.swizzle_dyn_within_blocks(free)]
}

/// See [`Kernel::dead_ends`](super::Kernel::dead_ends).
#[inline(always)]
pub fn dead_ends<S: Simd>(
    simd: S,
    batch: &Batch,
    axis: Axis,
    to_end: bool,
    ranks: &Lanes,
    enough: &Lanes,
) -> u32 {
    let zero = u8x32::splat(simd, 0);
    let (ranks, enough) = (u8x32::load_array_ref(simd, ranks), u8x32::load_array_ref(simd, enough));
    // Counts may wrap, which only makes them too low.
    let (mut along, mut across, mut waiting) = (zero, zero, [zero; 2]);
    let mut reached = 0;
    for (line, &used) in batch.used[axis as usize][..batch.lines(axis).count].iter().enumerate() {
        if used == 0 {
            continue;
        }
        let mut pairing = Pairing::new(simd, batch, axis, line, to_end);
        let (mut found, mut free) = ([zero; 2], u8x32::splat(simd, PLACES));
        for _ in 1..used {
            place(pairing.advance().0, ranks, &mut found, &mut free);
        }
        place(pairing.waiting, ranks, &mut found, &mut free);

        // Along the line, a tile with no equal neighbour is a stray. The last place has a
        // neighbour that is out of sight.
        let [low, high] = found;
        let beside = [low << 1 | low >> 1 | high << 7, high << 1 | high >> 1 | low >> 7 | 0x40];
        let filled = look_up(&FILLED, free);
        for half in 0..2 {
            along += (found[half] & !beside[half]).count_ones();
            // Across, each place is a line of its own: a tile waits, as in `Pairing`, and is a
            // stray when the next tile there is of another rank.
            across += (waiting[half] & filled[half] & !found[half]).count_ones();
            waiting[half] = (waiting[half] & !filled[half]) | (found[half] & !waiting[half]);
        }
        reached = along.min(across).simd_ge(enough).to_bitmask() as u32;
        if reached == u32::MAX {
            return reached;
        }
    }
    across += waiting[0].count_ones() + waiting[1].count_ones();
    reached | along.min(across).simd_ge(enough).to_bitmask() as u32
}

/// Gives the next place to a tile, if it is not a gap, and notes the place if it has the rank.
#[inline(always)]
fn place<S: Simd>(tile: u8x32<S>, ranks: u8x32<S>, found: &mut Places<S>, free: &mut u8x32<S>) {
    let [low, high] = look_up(&NEXT, *free & equal(tile, ranks));
    *found = [found[0] | low, found[1] | high];
    *free = free.saturating_sub(tile.min(1));
}
