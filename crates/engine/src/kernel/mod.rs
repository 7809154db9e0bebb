//! Moves on vectors, 32 boards at a time. [`batch`] is the layout, [`moves`] and [`transpose`] are
//! the kernels, written once for every instruction set, and this file picks the instruction set.
//!
//! Kernels are inlined, to the last helper, into the caller that enables the instruction set.

mod batch;
#[cfg(feature = "bench")]
pub mod bench;
mod landing;
mod moves;
#[cfg(test)]
mod tests;
mod transpose;

use std::fmt;

use fearless_simd::{Level, dispatch};

pub(crate) use batch::{Axis, Batch, Block, LANES, Lanes, blocks_of};

/// An instruction set that the search can run on. All give the same answers.
///
/// The default is the fastest one that this CPU has.
#[derive(Clone, Copy)]
pub struct Kernel(Level);

impl Kernel {
    /// Every kernel that this CPU can run, fastest first. The last is the portable one.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let mut levels = vec![Some(best)];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        levels.extend([
            best.as_avx2().map(Level::Avx2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_sse2().map(Level::Sse2),
        ]);
        levels.push(Some(Level::fallback()));
        let mut kernels: Vec<_> = levels.into_iter().flatten().map(Self).collect();
        kernels.dedup_by_key(|kernel| kernel.name());
        kernels
    }

    /// `avx512`, `avx2`, `sse4.2`, `sse2`, `neon` or `portable`; `vector` on other targets.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            Level::Fallback(_) => "portable",
            _ => "vector",
        }
    }

    /// Spreads up to [`LANES`] stored boards over the lanes of `into`.
    pub(crate) fn gather(self, boards: &[Block], into: &mut Batch) {
        dispatch!(self.0, simd => {
            transpose::gather(simd, boards, into);
            moves::measure(simd, into);
        });
    }

    /// Stores the boards in all lanes of `from`, one after another.
    pub(crate) fn scatter(self, from: &Batch, boards: &mut [Block]) {
        dispatch!(self.0, simd => transpose::scatter(simd, from, boards));
    }

    /// Moves every board along `axis`, towards the start of the lines or towards their end. In
    /// the second case the result is mirrored, so that tiles always gather at the start.
    ///
    /// Returns for each board the highest rank made by a merge, or 0 if nothing merged.
    pub(crate) fn slide(self, from: &Batch, axis: Axis, to_end: bool, into: &mut Batch) -> Lanes {
        dispatch!(self.0, simd => moves::slide(simd, from, axis, to_end, into))
    }

    /// How many tiles of `rank` each board has.
    pub(crate) fn count(self, batch: &Batch, rank: u8) -> [u16; LANES] {
        dispatch!(self.0, simd => moves::count(simd, batch, rank))
    }

    /// For each axis and board, how many tiles of that board's rank in `ranks` a move would leave
    /// unmerged. The counts stop at 255.
    pub(crate) fn strays(self, batch: &Batch, ranks: &Lanes) -> [Lanes; 2] {
        dispatch!(self.0, simd => moves::strays(simd, batch, ranks))
    }

    /// A bit for each board that, after this move, is sure to have `enough` strays of its rank
    /// along both axes.
    pub(crate) fn dead_ends(
        self,
        batch: &Batch,
        axis: Axis,
        to_end: bool,
        ranks: &Lanes,
        enough: &Lanes,
    ) -> u32 {
        dispatch!(self.0, simd => landing::dead_ends(simd, batch, axis, to_end, ranks, enough))
    }
}

impl Default for Kernel {
    fn default() -> Self {
        Self(Level::new())
    }
}

impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
