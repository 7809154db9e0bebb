//! Between stored boards and a batch: 16 cells of 32 boards at a time.

use fearless_simd::{prelude::*, u8x16, u8x32};

use super::batch::{BLOCK, Batch, Block, LANES};

/// Lanes beyond the last board repeat it.
#[inline(always)]
pub fn gather<S: Simd>(simd: S, boards: &[Block], into: &mut Batch) {
    let size = into.blocks();
    let last = boards.len() - size;
    let sources: [&[Block]; LANES] =
        std::array::from_fn(|lane| &boards[last.min(lane * size)..][..size]);
    for (block, cells) in into.cells.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let mut rows = [u8x32::splat(simd, 0); BLOCK];
        for lane in 0..BLOCK {
            let low = u8x16::load_array_ref(simd, &sources[lane][block]);
            rows[lane] = low.combine(u8x16::load_array_ref(simd, &sources[lane + BLOCK][block]));
        }
        rows = transpose(rows);
        for cell in 0..BLOCK {
            rows[cell].store_array(&mut cells[cell].0);
        }
    }
}

#[inline(always)]
pub fn scatter<S: Simd>(simd: S, from: &Batch, boards: &mut [Block]) {
    let size = from.blocks();
    let (low, high) = boards[..LANES * size].split_at_mut(BLOCK * size);
    for (block, cells) in from.cells.as_chunks::<BLOCK>().0.iter().enumerate() {
        let mut rows = [u8x32::splat(simd, 0); BLOCK];
        for cell in 0..BLOCK {
            rows[cell] = u8x32::load_array_ref(simd, &cells[cell].0);
        }
        rows = transpose(rows);
        for lane in 0..BLOCK {
            let halves = rows[lane].split();
            halves.0.store_array(&mut low[lane * size + block]);
            halves.1.store_array(&mut high[lane * size + block]);
        }
    }
}

/// Transposes the two 16×16 squares that lie side by side in `rows`. Each shuffle rotates the
/// eight bits of (row, column) by one, so four of them swap row and column.
#[inline(always)]
fn transpose<S: Simd>(rows: [u8x32<S>; BLOCK]) -> [u8x32<S>; BLOCK] {
    shuffle(shuffle(shuffle(shuffle(rows))))
}

#[inline(always)]
fn shuffle<S: Simd>(rows: [u8x32<S>; BLOCK]) -> [u8x32<S>; BLOCK] {
    let mut out = rows;
    for row in 0..BLOCK / 2 {
        (out[2 * row], out[2 * row + 1]) = interleave_halves(rows[row], rows[row + BLOCK / 2]);
    }
    out
}

/// Interleaves the bytes of `a` and `b`, each half by itself.
#[inline(always)]
fn interleave_halves<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> (u8x32<S>, u8x32<S>) {
    // AVX2 does both halves in one instruction, which the compiler does not find by itself.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        fearless_simd::kernel!(
            #[inline(always)]
            fn unpack(avx2: Avx2, a: [u8; 32], b: [u8; 32]) -> [[u8; 32]; 2] {
                use std::arch::x86_64::{_mm256_unpackhi_epi8, _mm256_unpacklo_epi8};
                let (a, b) = (bytemuck::cast(a), bytemuck::cast(b));
                bytemuck::cast([_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)])
            }
        );
        let [low, high] = unpack(avx2, a.to_array(), b.to_array());
        return (u8x32::load_array(a.simd, low), u8x32::load_array(a.simd, high));
    }
    let (a, b) = (a.split(), b.split());
    let (first, second) = (a.0.interleave(b.0), a.1.interleave(b.1));
    (first.0.combine(second.0), first.1.combine(second.1))
}
