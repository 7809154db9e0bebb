//! Telling a process that sleeps from one that a busy or suspended machine holds up.

use std::time::Duration;

use crate::limits::Usage;

/// After a longer gap between looks it was the watcher that stood still, as after Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// Where the system does not tell who queues for a CPU, one part in so many still counts as awake.
const LEAST_SHARE_OF_A_CPU: u32 = 20;

pub(crate) struct Sleep {
    allowed: Duration,
    cpu_limit: Duration,
    slept: Duration,
}

impl Sleep {
    pub fn new(allowed: Duration, cpu_limit: Duration) -> Self {
        Self { allowed, cpu_limit, slept: Duration::ZERO }
    }

    /// Counts a look that came `gap` after the one before, and says whether it has slept too long.
    pub fn is_too_long(&mut self, gap: Duration, usage: Usage) -> bool {
        if !usage.runnable {
            self.slept += gap.min(LONGEST_GAP);
        }
        self.slept > self.allowed + LEAST_SHARE_OF_A_CPU * usage.cpu.min(self.cpu_limit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The look at which a process that may sleep for two seconds is stopped, among 1000.
    fn stopped_at(gap_millis: u64, usage: Usage) -> Option<u32> {
        let mut sleep = Sleep::new(Duration::from_secs(2), Duration::from_millis(200));
        (1..=1000).find(|_| sleep.is_too_long(Duration::from_millis(gap_millis), usage))
    }

    #[test]
    fn a_sleeper_is_stopped_once_its_time_is_over() {
        assert_eq!(stopped_at(20, Usage::default()), Some(101));
    }

    #[test]
    fn time_spent_suspended_is_not_the_programs() {
        assert_eq!(stopped_at(3_600_000, Usage::default()), Some(11));
    }

    #[test]
    fn time_in_the_queue_of_a_busy_machine_is_not_sleep() {
        assert_eq!(stopped_at(20, Usage { runnable: true, ..Usage::default() }), None);
        let used = |millis| Usage { cpu: Duration::from_millis(millis), ..Usage::default() };
        assert_eq!([100, 200, 900].map(|cpu| stopped_at(20, used(cpu))), [201, 301, 301].map(Some));
    }
}
