//! One fact about each board of a batch: a yes or no, or a number.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// The most boards in a batch. Each has a *lane*: its bit in every word.
pub const LANES: usize = 512;

/// A set of lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lanes(pub(super) [u64; LANES / 64]);

impl Lanes {
    pub const NONE: Self = Self([0; LANES / 64]);
    pub const ALL: Self = Self([u64::MAX; LANES / 64]);

    /// The first `count` lanes.
    pub fn first(count: usize) -> Self {
        let bits = |index| !u64::MAX.unbounded_shl(count.saturating_sub(64 * index) as u32);
        Self(std::array::from_fn(bits))
    }

    /// The same lanes in each `u64`.
    pub(super) fn repeating(bits: u64) -> Self {
        Self([bits; LANES / 64])
    }

    /// Adds `lane` if `yes`. A branch for that would often be guessed wrong.
    pub fn add_if(&mut self, lane: usize, yes: bool) {
        self.0[lane / 64] |= u64::from(yes) << (lane % 64);
    }

    pub fn contains(self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, bits| any | bits) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// The lanes, from the lowest up.
    pub fn to_vec(self) -> Vec<usize> {
        let mut lanes = Vec::with_capacity(self.len());
        for (index, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                lanes.push(64 * index + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
        lanes
    }
}

macro_rules! operators {
    ($($name:ident::$method:ident),*) => {$(
        impl $name for Lanes {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    )*};
}

operators!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Not for Lanes {
    type Output = Self;

    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// A number in each lane, as binary digits from the lowest up. The arithmetic is that of pencil
/// and paper, for all lanes at once.
#[derive(Clone, Default)]
pub struct Counts(pub(super) Vec<Lanes>);

impl Counts {
    fn digit(&self, place: usize) -> Lanes {
        self.0.get(place).copied().unwrap_or(Lanes::NONE)
    }

    /// Twice the number, with room to [`add`](Self::add) to it.
    pub fn doubled(&self) -> Self {
        let mut digits = Vec::with_capacity(self.0.len() + 4);
        digits.push(Lanes::NONE);
        digits.extend_from_slice(&self.0);
        Self(digits)
    }

    /// It rounds down.
    pub fn quartered(&self) -> Self {
        Self(self.0.iter().skip(2).copied().collect())
    }

    /// Adds the numbers of `other` in `lanes`.
    pub fn add(&mut self, other: &Self, lanes: Lanes) {
        if self.0.len() < other.0.len() {
            self.0.resize(other.0.len(), Lanes::NONE);
        }
        let mut carry = Lanes::NONE;
        for (place, digit) in self.0.iter_mut().enumerate() {
            let (a, b) = (*digit, other.digit(place) & lanes);
            (*digit, carry) = (a ^ b ^ carry, (a & b) | ((a ^ b) & carry));
        }
        if !carry.is_empty() {
            self.0.push(carry);
        }
    }

    /// The lanes in which the two numbers sum to at least 2^`power`.
    pub fn reach_power_with(&self, other: &Self, power: u32) -> Lanes {
        let mut carry = Lanes::NONE;
        for place in 0..power as usize {
            let (a, b) = (self.digit(place), other.digit(place));
            carry = (a & b) | ((a | b) & carry);
        }
        carry | self.reach_power(power) | other.reach_power(power)
    }

    /// The lanes whose number is at least 2^`power`.
    pub fn reach_power(&self, power: u32) -> Lanes {
        self.0.iter().skip(power as usize).fold(Lanes::NONE, |any, &digit| any | digit)
    }

    #[cfg(test)]
    pub fn get(&self, lane: usize) -> u64 {
        self.0.iter().rev().fold(0, |number, digit| 2 * number + u64::from(digit.contains(lane)))
    }
}
