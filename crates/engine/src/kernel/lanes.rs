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

    /// The lanes whose answer is yes.
    pub fn from_answers(answers: impl IntoIterator<Item = bool>) -> Self {
        let mut lanes = Self::NONE;
        for (lane, yes) in answers.into_iter().enumerate() {
            lanes.0[lane / 64] |= u64::from(yes) << (lane % 64);
        }
        lanes
    }

    pub fn contains(self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// The lanes, in the order in which they are quickest to store: 0, 64, 128, ..., 1, 65, ...
    pub fn to_vec(self) -> Vec<usize> {
        let used = self.0.iter().rposition(|&bits| bits != 0).map_or(0, |last| last + 1);
        let (mut lanes, mut count) = (vec![0; self.len() + 1], 0);
        for bit in 0..64 {
            for (index, bits) in self.0[..used].iter().enumerate() {
                // A branch here would often be guessed wrong.
                lanes[count] = 64 * index + bit;
                count += (bits >> bit & 1) as usize;
            }
        }
        lanes.truncate(count);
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

    pub fn doubled(mut self) -> Self {
        self.0.insert(0, Lanes::NONE);
        self
    }

    /// It rounds down.
    pub fn halved(mut self) -> Self {
        self.0.drain(..self.0.len().min(1));
        self
    }

    pub fn plus(&self, other: &Self) -> Self {
        let mut carry = Lanes::NONE;
        let digits = (0..=self.0.len().max(other.0.len())).map(|place| {
            let (a, b) = (self.digit(place), other.digit(place));
            let digit = a ^ b ^ carry;
            carry = (a & b) | ((a ^ b) & carry);
            digit
        });
        Self::trimmed(digits.collect())
    }

    /// `other` must not be larger.
    pub fn minus(&self, other: &Self) -> Self {
        let mut borrow = Lanes::NONE;
        let digits = self.0.iter().enumerate().map(|(place, &a)| {
            let b = other.digit(place);
            let digit = a ^ b ^ borrow;
            borrow = (!a & b) | (!(a ^ b) & borrow);
            digit
        });
        Self(digits.collect())
    }

    /// The lanes whose number is at least 2^`power`.
    pub fn reach_power(&self, power: u32) -> Lanes {
        self.0.iter().skip(power as usize).fold(Lanes::NONE, |any, &digit| any | digit)
    }

    /// Without leading zeros, which would only cost time.
    pub(super) fn trimmed(mut digits: Vec<Lanes>) -> Self {
        while digits.pop_if(|digit| digit.is_empty()).is_some() {}
        Self(digits)
    }

    #[cfg(test)]
    pub fn get(&self, lane: usize) -> u64 {
        self.0.iter().rev().fold(0, |number, digit| 2 * number + u64::from(digit.contains(lane)))
    }
}
