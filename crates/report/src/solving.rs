//! What is said about a solved board.

use std::fmt::Display;

use slide2048_engine::{Direction, Moves, Solution};

use crate::Locale;

/// What a solution shows about an answer that was claimed for its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It is right.
    Right,
    /// It is wrong, as this says.
    Wrong(String),
    /// The search stopped too early to tell, as this says.
    Open(String),
}

impl Claim {
    /// Checks the answer that was claimed on a line, against a search within `allowed` moves.
    pub fn check(
        claim: u64,
        line: usize,
        solution: &Solution,
        allowed: Moves,
        locale: Locale,
    ) -> Self {
        let Solution { largest, upper_bound, proven, .. } = *solution;
        let placed = |sentence| format!("{}: {sentence}", locale.line(line));
        if !(largest..=upper_bound).contains(&claim) || claim.count_ones() > 1 {
            let answer =
                if proven { largest.to_string() } else { locale.between(largest, upper_bound) };
            return Self::Wrong(placed(locale.claim_wrong(claim, locale.allowed(allowed), answer)));
        }
        if proven { Self::Right } else { Self::Open(placed(locale.claim_open(claim))) }
    }
}

impl Locale {
    /// The value of K.
    pub fn allowed(self, moves: Moves) -> String {
        match moves {
            Moves::AtMost(moves) => moves.to_string(),
            Moves::Unlimited => self.unlimited(),
        }
    }

    /// What a search that was stopped leaves open.
    pub fn left_open(self, solution: &Solution) -> String {
        let Solution { largest, upper_bound, proven, .. } = *solution;
        if proven { self.not_shortest(largest) } else { self.unproven(largest, upper_bound) }
    }

    /// `Move 3: L (left)`.
    pub fn step(self, number: impl Display, direction: Direction) -> String {
        self.numbered_move(number, direction, self.direction(direction))
    }
}
