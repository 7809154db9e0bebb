//! Moves on up to 512 boards at once. [`batch`] shows the layout. The kernels, in [`moves`],
//! [`count`], [`sketch`] and [`transpose`], are written once for every [`word`], and this file
//! picks the word.
//!
//! Kernels are inlined, to the last helper, into the caller that enables the instruction set.

mod batch;
#[cfg(feature = "bench")]
pub mod bench;
mod cell;
mod count;
mod format;
mod gaps;
mod lanes;
mod moves;
mod scratch;
mod sketch;
mod tally;
#[cfg(test)]
mod tests;
mod transpose;
mod word;

use std::fmt;

use fearless_simd::{Level, dispatch};

use crate::board::Rank;
use batch::Shape;
pub(crate) use batch::{Axis, Batch, Move};
pub(crate) use format::Format;
use format::{FEW_BITS, MANY_BITS};
pub(crate) use lanes::{Counts, LANES, Lanes};
use sketch::StraysAfter;
use transpose::Rows;
use word::Vector;

/// Calls a kernel with the word that suits `$batch`, and with the bits of its codes.
macro_rules! run {
    ($kernel:expr, $batch:expr, $module:ident::$name:ident($($arg:expr),*)) => {
        match ($batch.is_narrow(), $batch.shape.format.bits) {
            (true, FEW_BITS) => dispatch!($kernel.0, _simd => {
                $module::$name::<_, FEW_BITS>(0u64, $($arg),*)
            }),
            (true, _) => $module::$name::<_, MANY_BITS>(0u64, $($arg),*),
            (false, FEW_BITS) => dispatch!($kernel.0, simd => {
                $module::$name::<_, FEW_BITS>(Vector::zero(simd), $($arg),*)
            }),
            (false, _) => dispatch!($kernel.0, simd => {
                $module::$name::<_, MANY_BITS>(Vector::zero(simd), $($arg),*)
            }),
        }
    };
}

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

    /// Puts up to [`LANES`] stored boards into the first lanes of a batch. The other lanes may hold
    /// anything, and `room` loses its boards.
    pub(crate) fn load(self, stored: &[u64], into: &mut Batch, room: &mut Batch) {
        into.reshape(Shape::of(into.shape.format, stored));
        let mut rows = Rows::new(into, room);
        rows.fill(stored, into.shape.format.size());
        run!(self, into, transpose::to_batch(&rows, into));
    }

    /// Adds the boards of some lanes to `stored`, one after another. `room` loses its boards.
    pub(crate) fn store(
        self,
        from: &Batch,
        lanes: &[usize],
        stored: &mut Vec<u64>,
        room: &mut Batch,
    ) {
        let mut rows = Rows::new(from, room);
        run!(self, from, transpose::to_rows(from, &mut rows));
        rows.copy_to(lanes, stored);
    }

    /// Makes a move on every board, and says on which anything merged. After a move to the end of
    /// the lines the result is mirrored, so that tiles always gather at the start.
    ///
    /// A tile that grows too large for the format is lost.
    pub(crate) fn slide(self, from: &Batch, step: Move, into: &mut Batch) -> Lanes {
        run!(self, from, moves::slide(from, step, into))
    }

    /// How many tiles of `rank` each board has.
    pub(crate) fn count(self, batch: &Batch, rank: Rank) -> Counts {
        match batch.shape.format.code(rank) {
            0 => Counts::default(),
            code => run!(self, batch, count::tiles(batch, code)),
        }
    }

    /// How many tiles of `rank` a move along `axis` would leave unmerged on each board.
    pub(crate) fn strays(self, batch: &Batch, axis: Axis, rank: Rank) -> Counts {
        match batch.shape.format.code(rank) {
            0 => Counts::default(),
            code => run!(self, batch, count::strays(batch, axis, code)),
        }
    }

    /// The [`strays`](Self::strays) that the boards would have after each move along `axis`.
    pub(crate) fn strays_after(self, from: &Batch, axis: Axis, rank: Rank) -> [StraysAfter; 2] {
        match from.shape.format.code(rank) {
            0 => Default::default(),
            code => run!(self, from, sketch::strays_after(from, axis, code)),
        }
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
