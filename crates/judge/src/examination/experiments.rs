//! The runs that follow a failure, and are paid for from the budget.

use slide2048_engine::Board;

use super::{Budget, Examination, Trial};

/// An experiment has no result: the budget is used up, or the check has stopped.
pub(crate) struct Spent;

impl Examination<'_> {
    pub fn is_spent(&self) -> bool {
        self.budget.is_out_of_time() || self.has_stopped()
    }

    /// Tries all the boards.
    pub fn sample(&mut self, boards: &[Board]) -> Result<(), Spent> {
        self.first(boards, |_| false).map(drop)
    }

    /// The index of the first board whose trial is `wanted`.
    pub fn first(
        &mut self,
        boards: &[Board],
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<usize>, Spent> {
        let mut tried = 0;
        while tried < boards.len() {
            let (batch, known, budget) =
                (self.affordable(&boards[tried..]), self.log.len(), self.budget);
            // A batch ends at a slow failure, so that it is charged before more can follow.
            let done = self.until(batch, |trial| wanted(trial) || budget.is_slow_failure(trial));
            for trial in &self.log[known..] {
                self.budget.spend_work(&trial.board);
                self.budget.spend_time(trial);
            }
            tried += done.len();
            if wanted(done.last().ok_or(Spent)?) {
                return Ok(Some(tried - 1));
            }
        }
        Ok(None)
    }

    /// The first of `boards`, as many as the budget has room for. Known boards are free.
    fn affordable<'b>(&self, boards: &'b [Board]) -> &'b [Board] {
        let mut planned = self.budget;
        let fits = |board: &&Board| self.logged(board).is_some() || planned.spend_work(board);
        &boards[..boards.iter().take_while(fits).count()]
    }

    /// Runs a board again, fresh and up to `times` if it is cheap, and gives a run with another
    /// result. It always runs once, whatever is left of the budget.
    pub fn other_result(&mut self, trial: &Trial, times: usize) -> Option<Trial> {
        let result = |trial: &Trial| (trial.has_finished(), trial.answer);
        let differs =
            |again: &Trial| result(again) != result(trial) && !again.run.ending.may_be_bad_luck();
        let budget = self.budget;
        let times =
            if budget.is_out_of_time() { 1 } else { times.min(Budget::repeats(&trial.board)) };
        let task =
            |_, worker, unneeded: &dyn Fn() -> bool| self.run(&trial.board, None, worker, unneeded);
        let is_last = |again: &Trial| differs(again) || budget.is_slow_failure(again);
        let (results, is_whole) = self.in_parallel(times.max(1), task, is_last);
        let mut done = self.accept(results, is_whole);
        done.iter().for_each(|again| self.budget.spend_time(again));
        done.pop().filter(differs)
    }
}
