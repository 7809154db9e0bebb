//! Changes to a source, and what runs of the changed text proved.

use std::ops::Range;

use slide2048_engine::Direction;
use slide2048_repair::Lesson;

/// What came of the search for a fix.
#[derive(Debug)]
pub enum Repair {
    /// At least one step was proved.
    Proved(Fix),
    /// The time ran out before anything was proved.
    OutOfTime,
    /// Nothing was proved.
    NotFound {
        /// Whether small changes to a move that was seen to be wrong were tried, and none repaired it.
        has_tried_the_move: bool,
    },
}

/// Changes to the user's file, in the order in which to make them.
#[derive(Debug)]
pub struct Fix {
    /// The file's name.
    pub file: String,
    /// The file as it was saved.
    pub saved: Vec<u8>,
    /// Its text.
    pub source: String,
    /// Its text with all the steps made.
    pub changed: String,
    /// There is at least one, and the last has a proof.
    pub steps: Vec<Step>,
    /// Whether the changed text was run and still failed. An incomplete fix may also be untested.
    pub still_fails: bool,
}

impl Fix {
    /// Whether the program is accepted with all the steps made.
    pub fn is_complete(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.proof, Some(Proof::Accepted { .. })))
    }

    /// The proof that covers a step: its own, or else the next one.
    pub fn proof_of(&self, step: usize) -> Option<&Proof> {
        self.steps[step..].iter().find_map(|step| step.proof.as_ref())
    }
}

/// One change. It may be made in several places, such as the four moves.
#[derive(Debug)]
pub struct Step {
    /// The kind of change, as JSON names it.
    pub kind: &'static str,
    /// Whether it puts a move of ours in the place of one that no small change repaired.
    pub is_rewrite: bool,
    /// Why it is needed.
    pub lesson: Lesson,
    /// Where it is made, in source order. There is at least one place.
    pub sites: Vec<Site>,
    /// What was shown of the text with this step and all before it. With none, it was only run
    /// together with the steps after it, up to the next that has a proof.
    pub proof: Option<Proof>,
}

/// A place of the user's own text that a step changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// Its line, from 1. For an insertion, the line above it.
    pub line: usize,
    /// The last line that is changed, if there are several. Otherwise the same line.
    pub last_line: usize,
    /// The bytes of the first line to underline.
    pub bytes: Range<usize>,
    /// Whether new code goes below the line, which itself stays.
    pub is_insertion: bool,
    /// The function that it is in.
    pub function: Option<String>,
}

/// What the real compiler or interpreter showed of a changed text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It passed an ordinary check from a clean build.
    Accepted {
        /// The tests of that check.
        tests: usize,
        /// The random boards that it passed too.
        random: usize,
    },
    /// A move that was wrong followed the rules each time that it was watched.
    Move {
        /// The moves that are now right and were not. With none, every move is right.
        directions: Vec<Direction>,
        /// On how many different boards they were watched.
        boards: usize,
    },
    /// It came to its end where the user's text crashed or never ended.
    NoCrash {
        /// On how many boards it ran, that one among them.
        boards: usize,
    },
}

impl Proof {
    /// Its name in JSON.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Accepted { .. } => "accepted",
            Self::Move { .. } => "move",
            Self::NoCrash { .. } => "no-crash",
        }
    }
}
