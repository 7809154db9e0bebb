//! The masses of a pile for its next few moves, and which bounds are worth asking.

use std::cell::OnceCell;

use super::Mass;
use crate::board::Rank;
use crate::kernel::{Axis, Batch, Counts, Kernel, Lanes, Turn};

/// How far the bounds look from a board: to its children, and three moves on from there.
const REACH: u32 = 4;
/// The bounds cut *soon* if they can within this many moves.
const SOON: u32 = 7;

/// What is known of the time after some moves.
struct Time {
    mass: Mass,
    /// The boards on which the mass is too small even if half of the growing tiles merge.
    at_risk: Lanes,
    /// The pairs that the first move adds to the mass, by axis.
    pairs: [OnceCell<Counts>; 2],
}

pub struct Outlook<'a> {
    kernel: Kernel,
    boards: &'a Batch,
    /// By the number of moves. There is none past the last move, nor while all masses are enough.
    times: [Option<Time>; REACH as usize + 1],
    /// Whether the bounds will soon start to cut. This is only a guess.
    pub ends_soon: bool,
}

impl<'a> Outlook<'a> {
    /// Weighs the boards of `lanes`, from their `halves` of the target down, until all have enough.
    pub fn of(
        kernel: Kernel,
        boards: &'a Batch,
        lanes: Lanes,
        target: Rank,
        halves: Counts,
        moves_left: u32,
    ) -> Self {
        let mut outlook = Self { kernel, boards, times: Default::default(), ends_soon: false };
        // With more moves than this, every tile is still useful at each time.
        if moves_left > u32::from(target) + REACH {
            return outlook;
        }
        let (mut mass, mut growing) = (Mass::none(target), halves);
        for moves in (0..=moves_left).rev() {
            let earlier = mass.with_one_more_move(&growing);
            outlook.ends_soon = moves <= SOON;
            if let Some(time) = outlook.times.get_mut(moves as usize) {
                // The target is seldom made, and to look for it here saves a visit.
                let is_last = moves == moves_left;
                let likely_pairs = if is_last { Counts::default() } else { growing.quartered() };
                let at_risk = lanes & mass.too_small_with(&likely_pairs);
                *time = Some(Time { mass, at_risk, pairs: Default::default() });
            }
            if (lanes & earlier.too_small()).is_empty() {
                break;
            }
            mass = earlier;
            growing =
                if moves > 1 { kernel.count(boards, mass.growing()) } else { Counts::default() };
        }
        outlook
    }

    /// The boards whose mass is too small already.
    pub fn too_small(&self) -> Lanes {
        self.times[0].as_ref().map_or(Lanes::NONE, |time| time.mass.too_small())
    }

    /// The children's mass for the time after `moves`, the first of which is `turn`. There is none
    /// unless `fewest` of the boards of `lanes` are at risk by then.
    pub fn if_at_risk(
        &self,
        turn: Turn,
        moves: usize,
        lanes: Lanes,
        fewest: usize,
    ) -> Option<Mass> {
        let time = self.times[moves].as_ref();
        let Time { mass, pairs, .. } =
            time.filter(|time| (lanes & time.at_risk).len() >= fewest)?;
        let mut mass = mass.clone();
        for axis in Axis::BOTH.into_iter().filter(|&axis| !turn.along(axis).is_empty()) {
            let count = || self.kernel.pairs(self.boards, axis, mass.growing());
            mass.add(pairs[axis as usize].get_or_init(count), turn.along(axis));
        }
        Some(mass)
    }
}
