//! A *word* is one bit of many boards: a `u64` for 64 of them, or a vector for up to 512.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::prelude::*;

/// The methods take `self`, since a vector can only be made with proof that the CPU has it.
pub trait Word:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Its size in `u64`s.
    const LEN: usize;

    /// A word with `bits` in each `u64`.
    fn splat(self, bits: u64) -> Self;
    /// The word at the start of `from`.
    fn read(self, from: &[u64]) -> Self;
    fn write(self, to: &mut [u64]);
    fn is_zero(self) -> bool;
}

impl Word for u64 {
    const LEN: usize = 1;

    #[inline(always)]
    fn splat(self, bits: u64) -> Self {
        bits
    }

    #[inline(always)]
    fn read(self, from: &[u64]) -> Self {
        from[0]
    }

    #[inline(always)]
    fn write(self, to: &mut [u64]) {
        to[0] = self;
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self == 0
    }
}

#[derive(Clone, Copy)]
pub struct Vector<V>(V);

/// The widest word of an instruction set.
#[inline(always)]
pub fn widest<S: Simd>(simd: S) -> impl Word {
    Vector(S::u64s::splat(simd, 0))
}

/// A word for 256 boards, for the one instruction set whose widest is more.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
#[inline(always)]
pub fn medium<S: Simd>(simd: S) -> impl Word {
    Vector(fearless_simd::u64x4::splat(simd, 0))
}

/// The boards in the [`widest`] word.
#[inline(always)]
pub const fn most_lanes<S: Simd>(_: &S) -> usize {
    64 * S::u64s::LEN
}

impl<S: Simd, V: SimdInt<S, Element = u64, S = S>> Word for Vector<V> {
    const LEN: usize = V::LEN;

    #[inline(always)]
    fn splat(self, bits: u64) -> Self {
        Self(V::splat(self.0.token(), bits))
    }

    #[inline(always)]
    fn read(self, from: &[u64]) -> Self {
        Self(V::from_slice(self.0.token(), &from[..Self::LEN]))
    }

    #[inline(always)]
    fn write(self, to: &mut [u64]) {
        self.0.store_slice(&mut to[..Self::LEN]);
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.simd_eq(0).all_true()
    }
}

macro_rules! operators {
    ($($name:ident$(<$right:ty>)?::$method:ident($($arg:ident: $type:ty => $value:expr)?);)*) => {$(
        impl<V: $name$(<$right>)?> $name$(<$right>)? for Vector<V> {
            type Output = Vector<V::Output>;

            #[inline(always)]
            fn $method(self $(, $arg: $type)?) -> Self::Output {
                Vector(self.0.$method($($value)?))
            }
        }
    )*};
}

operators! {
    BitAnd::bitand(other: Self => other.0);
    BitOr::bitor(other: Self => other.0);
    BitXor::bitxor(other: Self => other.0);
    Not::not();
    Shl<u32>::shl(places: u32 => places);
    Shr<u32>::shr(places: u32 => places);
}
