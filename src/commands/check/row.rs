//! One entry of a table, and what came of it.

use std::path::Path;

use slide2048_judge::Findings;
use slide2048_report::{Report, Summary};

use super::unfinished::Reason;
use crate::messages::locale;
use crate::status::Status;

pub struct Row<'a> {
    pub path: &'a Path,
    /// As the table shows it.
    pub name: &'a str,
    pub outcome: Result<Findings, Reason>,
}

impl Row<'_> {
    pub fn summary(&self) -> Summary {
        match &self.outcome {
            Ok(findings) => Summary::new(findings, locale()),
            Err(reason) => Summary::not_judged(&reason.brief, locale()),
        }
    }

    /// Or else why it was not judged, in a few words.
    pub fn report(&self) -> Result<Report, &str> {
        match &self.outcome {
            Ok(findings) => Ok(Report::of_row(findings, locale())),
            Err(reason) => Err(&reason.brief),
        }
    }

    pub fn status(&self) -> Status {
        match self.summary().accepted() {
            Some(true) => Status::Fine,
            Some(false) => Status::Rejected,
            None => Status::BadInput,
        }
    }
}
