//! Which move each lane of a batch makes.

use super::lanes::Lanes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Vertical,
    Horizontal,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Vertical, Self::Horizontal];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// A move on a stored board, which may be a mirror image of the real one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub axis: Axis,
    /// Whether the tiles go towards the end of their lines, and not the start.
    pub to_end: bool,
}

impl Move {
    pub const ALL: [Self; 4] = [
        Self { axis: Axis::Vertical, to_end: false },
        Self { axis: Axis::Vertical, to_end: true },
        Self { axis: Axis::Horizontal, to_end: false },
        Self { axis: Axis::Horizontal, to_end: true },
    ];

    pub fn along(axis: Axis) -> [Self; 2] {
        [false, true].map(|to_end| Self { axis, to_end })
    }

    /// The lanes of a `u64` that make this move in a mixed turn.
    pub(super) fn mixed_lanes(self) -> u64 {
        0x1111_1111_1111_1111 << (2 * self.axis as u32 + u32::from(self.to_end))
    }
}

/// One move on every lane of a batch.
#[derive(Clone, Copy, Debug)]
pub enum Turn {
    Same(Move),
    /// The lanes take the moves of [`Move::ALL`] in order, over and over.
    Mixed,
}

impl Turn {
    /// The move of a lane.
    pub fn of(self, lane: usize) -> Move {
        match self {
            Self::Same(step) => step,
            Self::Mixed => Move::ALL[lane % Move::ALL.len()],
        }
    }

    /// The lanes that make `step`.
    pub fn lanes(self, step: Move) -> Lanes {
        match self {
            Self::Same(same) if same == step => Lanes::ALL,
            Self::Same(_) => Lanes::NONE,
            Self::Mixed => Lanes::repeating(step.mixed_lanes()),
        }
    }

    /// The lanes that move along `axis`.
    pub fn along(self, axis: Axis) -> Lanes {
        let [to_start, to_end] = Move::along(axis);
        self.lanes(to_start) | self.lanes(to_end)
    }
}
