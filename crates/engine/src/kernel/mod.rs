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
mod runs;
mod scratch;
mod sketch;
mod tally;
#[cfg(test)]
mod tests;
mod transpose;
mod turn;
mod word;

use std::fmt;

use fearless_simd::{Level, dispatch};

use crate::board::Rank;
use batch::Shape;
pub(crate) use batch::{Batch, MEDIUM, NARROW};
pub(crate) use format::Format;
use format::{FEW_BITS, MANY_BITS};
pub(crate) use lanes::{Counts, LANES, Lanes};
pub(crate) use runs::Runs;
pub(crate) use turn::{Axis, Move, Turn};

/// Calls a kernel with the word that suits `$batch`, and with the bits of its codes.
macro_rules! run {
    ($kernel:expr, $batch:expr, $module:ident::$name:ident($($arg:expr),*)) => {
        match ($batch.lanes(), $batch.shape.format.bits) {
            (NARROW, FEW_BITS) => dispatch!($kernel.narrow_level(), _simd => {
                $module::$name::<_, FEW_BITS>(0u64, $($arg),*)
            }),
            (NARROW, _) => $module::$name::<_, MANY_BITS>(0u64, $($arg),*),
            (_, FEW_BITS) => run!(@ $kernel, $batch, FEW_BITS, $module::$name($($arg),*)),
            _ => run!(@ $kernel, $batch, MANY_BITS, $module::$name($($arg),*)),
        }
    };
    (@ $kernel:expr, $batch:expr, $bits:ident, $module:ident::$name:ident($($arg:expr),*)) => {
        match $kernel.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(simd) if $batch.lanes() == MEDIUM => fearless_simd::Simd::vectorize(
                simd,
                #[inline(always)]
                || $module::$name::<_, $bits>(word::medium(simd), $($arg),*),
            ),
            level => dispatch!(level, simd => {
                $module::$name::<_, $bits>(word::widest(simd), $($arg),*)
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

    /// The instructions for a narrow batch. With AVX-512 the compiler would transpose it with gather
    /// and scatter instructions, which are slow on many CPUs.
    #[inline(always)]
    fn narrow_level(self) -> Level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx2) = self.0.as_avx2() {
            return Level::Avx2(avx2);
        }
        self.0
    }

    /// The lanes of its largest batch. One that is wider than a word would only take more memory.
    pub(crate) fn lanes(self) -> usize {
        dispatch!(self.0, simd => word::most_lanes(&simd)).max(MEDIUM)
    }

    /// Puts stored boards into the first lanes of a batch, each into `copies` lanes in a row: one
    /// or four. There are [`LANES`] at most.
    pub(crate) fn load(self, stored: &[u64], copies: usize, into: &mut Batch) {
        let format = into.shape.format;
        into.reshape(Shape::empty(format, stored.len() / format.size() * copies));
        run!(self, into, transpose::load(stored, copies, into));
    }

    /// Replaces `stored` by the boards of some lanes, which are given from the lowest up.
    pub(crate) fn store(self, from: &Batch, lanes: &[usize], stored: &mut Vec<u64>) {
        let size = lanes.len() * from.shape.format.size();
        stored.reserve_exact(size.saturating_sub(stored.len()));
        stored.resize(size, 0);
        run!(self, from, transpose::store(from, lanes, stored));
    }

    /// Makes a move on every board, and says which runs it met and left. After a move to the end of
    /// the lines the result is mirrored, so that tiles always gather at the start.
    ///
    /// A tile that grows too large for the format is lost.
    pub(crate) fn slide(self, from: &Batch, turn: Turn, into: &mut Batch) -> Runs {
        match turn {
            Turn::Same(step) => run!(self, from, moves::same(from, step, into)),
            Turn::Mixed => run!(self, from, moves::mixed(from, into)),
        }
    }

    /// How many tiles of `rank` each board has.
    pub(crate) fn count(self, batch: &Batch, rank: Rank) -> Counts {
        match batch.shape.format.code(rank) {
            0 => Counts::default(),
            code => run!(self, batch, count::tiles(batch, code)),
        }
    }

    /// How many pairs of `rank` a move along `axis` would merge on each board.
    pub(crate) fn pairs(self, batch: &Batch, axis: Axis, rank: Rank) -> Counts {
        match batch.shape.format.code(rank) {
            0 => Counts::default(),
            code => run!(self, batch, count::pairs(batch, axis, code)),
        }
    }

    /// The most pairs of `rank` that two moves could merge on each board, if the first is along
    /// `axis`. It is never too low. It can be too high only where a line along `axis` has three
    /// tiles in a row that are all of `rank`, or all one lower.
    pub(crate) fn pairs_in_two_moves(self, batch: &Batch, axis: Axis, rank: Rank) -> Counts {
        match batch.shape.format.code(rank) {
            0 => Counts::default(),
            code => run!(self, batch, sketch::pairs_in_two_moves(batch, axis, code)),
        }
    }

    /// The sum of `weight` over the codes of a stored board, and over some zeros.
    pub(crate) fn sum(self, format: Format, stored: &[u64], weight: impl Fn(u32) -> f32) -> f32 {
        dispatch!(self.0, _simd => format.sum(stored, weight))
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
