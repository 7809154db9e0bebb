//! What went wrong. It is decided here alone: a report, a table and a page only say it.

use slide2048_watch::Observation;

use crate::complaint::says_no_main;
use crate::{Complaint, Denied, Diagnosis, Findings, Format, Pasted, Pattern, Problem, Slowness};

/// The surest thing that is known about why a program is not accepted. Where several hold, the
/// first of this list is the cause.
#[derive(Clone, Copy, Debug)]
pub enum Cause<'a> {
    /// Its source holds things that are not code, such as line numbers.
    Pasted(&'a Pasted),
    /// It was refused something, or missed a file that it was not given.
    Denied(&'a Denied),
    /// It answers rightly, in another input format.
    OtherFormat(Format),
    /// It has no `main`, so that it cannot be linked or started.
    NoMain,
    /// The compiler refuses it.
    Refused(&'a Complaint),
    /// Its answers are right, but not printed as a judge wants them.
    Printing,
    /// Its answers are right for the other number of moves.
    OtherProblem(Problem),
    /// It was seen to do this.
    Seen(&'a Observation),
    /// It is too slow for ten moves.
    TooSlow(&'a Slowness),
    /// It prints nothing on any board, or nearly any, as this pattern has it.
    NeverPrints(&'a Pattern),
    /// Its runs show this by themselves.
    Pattern(&'a Pattern),
    /// A model with these mistakes gives all of its answers.
    Modelled(&'a Diagnosis),
    /// We could not tell.
    Unknown,
}

impl Findings {
    /// Why the program is not accepted, or `None` if it passed every test.
    pub fn cause(&self) -> Option<Cause<'_>> {
        if let Some(pasted) = &self.pasted {
            return Some(Cause::Pasted(pasted));
        }
        if let Some(denied) = &self.denied {
            return Some(Cause::Denied(denied));
        }
        if let Some(complaint) = &self.complaint {
            let lacks_main = says_no_main(&complaint.message);
            return Some(if lacks_main { Cause::NoMain } else { Cause::Refused(complaint) });
        }
        let found = self.counterexample.as_ref()?;
        let never_starts = matches!(self.pattern, Some(Pattern::SameCrash { .. }));
        let is_silent = matches!(self.pattern, Some(Pattern::SameOutput { .. }))
            && found.run.stdout.trim().is_empty();
        let causes = [
            self.format.map(Cause::OtherFormat),
            (never_starts && says_no_main(&found.run.stderr)).then_some(Cause::NoMain),
            found.has_right_value().then_some(Cause::Printing),
            self.other_problem.map(Cause::OtherProblem),
            self.observation().map(Cause::Seen),
            self.slowness.as_ref().map(Cause::TooSlow),
            self.pattern.as_ref().filter(|_| is_silent).map(Cause::NeverPrints),
            self.pattern.as_ref().map(Cause::Pattern),
            self.diagnosis.as_ref().map(Cause::Modelled),
        ];
        Some(causes.into_iter().flatten().next().unwrap_or(Cause::Unknown))
    }
}
