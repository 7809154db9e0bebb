//! Timing a program on boards on which just one cut decides the time.
//!
//! Each cut has boards of several sizes. The smallest that takes a time worth measuring settles
//! it, so a slow language is not kept on large boards. A time counts only with a right answer.

use std::time::Duration;

use slide2048_engine::Board;

use super::Presence;
use crate::Ending;
use crate::boards::{TWINS, square, swinging, twins};
use crate::examination::{Examination, Trial, patience};

/// Less than this, beyond the start of a program, may be noise.
const MEASURABLE: Duration = Duration::from_millis(250);
/// A just-in-time compiler, as in Java or PyPy, can use up to half of this in any search.
const WARMED_UP: Duration = Duration::from_secs(2);
/// If even a 1×1 board takes this long, it is not worth waiting for a larger one to end.
const SLOW_START: Duration = Duration::from_secs(1);
const SWINGING_SIZES: [usize; 3] = [3, 8, 20];
/// How many times as long the other twin takes, at least with the bound, and at most without.
const WITH_THE_BOUND: f64 = 2.0;
const WITHOUT_THE_BOUND: f64 = 1.3;

/// Whether the program skips moves that change nothing, and whether it has the doubling bound. Also
/// gives the clock that timed it.
pub(super) fn find(exam: &mut Examination<'_>) -> ([Presence; 2], Clock) {
    let (one_tile, cap) = (square(&[2]), patience(exam.runner.limits().cpu) / 2);
    let mut clock = Clock { start: Duration::ZERO, cap, spent: Duration::ZERO, slowest: None };
    let first = match exam.logged(&one_tile) {
        Some(known) => Some(known.clone()),
        None => clock.time(exam, [&one_tile], cap).map(|[trial]| trial),
    };
    let Some(first) = first.filter(|trial| trial.is_right() || trial.is_late) else {
        return ([Presence::Unknown; 2], clock);
    };
    clock.start = first.run.cpu;
    let skipping = clock.skipping(exam);
    let may_skip = !matches!(skipping, Presence::Missing { .. });
    let bound = clock.bound(exam, &TWINS[usize::from(may_skip)..]);
    ([skipping, bound], clock)
}

pub(super) struct Clock {
    /// The time of the 1×1 board. It is the start of the program, and its search if it skips nothing.
    start: Duration,
    /// The most that one run may usually take.
    cap: Duration,
    /// The CPU time of all its runs.
    pub spent: Duration,
    /// The slowest of them that came to its end.
    pub slowest: Option<Trial>,
}

impl Clock {
    /// A search that skips makes 40 moves on a [`swinging`] board, and any other 1.4 million.
    fn skipping(&mut self, exam: &mut Examination<'_>) -> Presence {
        let slow = self.start + self.start / 2 + MEASURABLE;
        // Otherwise the run must end, or an endless loop would look the same.
        let may_be_stopped = self.start >= SLOW_START;
        for size in SWINGING_SIZES {
            let cap = if may_be_stopped { slow } else { self.cap };
            let Some([trial]) = self.time(exam, [&swinging(size)], cap) else {
                return Presence::Unknown;
            };
            if !trial.is_right() && !may_be_stopped {
                return Presence::Unknown;
            } else if !trial.is_right() || trial.run.cpu >= slow {
                return Presence::Missing { size, cpu: trial.run.cpu, compared: self.start };
            }
        }
        Presence::Present
    }

    /// Without the bound, [`twins`] take the same time.
    fn bound(&mut self, exam: &mut Examination<'_>, boards: &[&str]) -> Presence {
        // A search that is slow at 1×1 takes a few times as long on the smallest twins.
        let cap = (5 * self.start).clamp(self.cap, 2 * self.cap);
        if 2 * self.start > cap {
            return Presence::Unknown;
        }
        let warmed_up = match exam.runner.runtime().is_quick {
            true => MEASURABLE,
            false => exam.runner.limits().cpu.clamp(WARMED_UP / 2, WARMED_UP),
        };
        // Time grows no faster than the cells, so a board with fewer could not show that it is missing.
        let mut least_cells = 0.0;
        for (index, digits) in boards.iter().enumerate() {
            if (digits.len() as f64) < least_cells && index + 1 < boards.len() {
                continue;
            }
            let [helped, other] = twins(digits);
            let Some([helped, other]) = self.time(exam, [&helped, &other], cap) else { break };
            let search = |trial: &Trial| trial.run.cpu.saturating_sub(self.start);
            let ratio = search(&other).div_duration_f64(search(&helped));
            if !helped.is_right() {
                break;
            } else if search(&other) < MEASURABLE.max(self.start / 2) {
                continue;
            } else if ratio >= WITH_THE_BOUND {
                return Presence::Present;
            } else if !other.is_right() {
                break;
            } else if search(&helped) >= warmed_up && ratio.max(ratio.recip()) <= WITHOUT_THE_BOUND
            {
                let (size, cpu) = (helped.board.width(), helped.run.cpu);
                return Presence::Missing { size, cpu, compared: other.run.cpu };
            } else if ratio <= WITHOUT_THE_BOUND {
                least_cells = digits.len() as f64 * warmed_up.div_duration_f64(search(&helped));
            }
        }
        Presence::Unknown
    }

    /// The trials of some boards, if each either got the right answer or was stopped at `cap`.
    fn time<const N: usize>(
        &mut self,
        exam: &mut Examination<'_>,
        boards: [&Board; N],
        cap: Duration,
    ) -> Option<[Trial; N]> {
        let mut done = exam.aside(&boards.map(|board| (board, format!("{board:#}"))), cap);
        self.spent += done.iter().map(|trial| trial.run.cpu).sum::<Duration>();
        done.retain(|trial| trial.is_right() || trial.run.ending == Ending::OutOfTime);
        let ended = done.iter().filter(|trial| trial.is_right()).cloned();
        self.slowest = ended.chain(self.slowest.take()).max_by_key(|trial| trial.run.cpu);
        done.try_into().ok()
    }
}
