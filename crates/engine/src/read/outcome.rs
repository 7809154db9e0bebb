//! Words that lead to a board after moves, such as `=> after one move up`. That board is no case.

use super::draft::Draft;
use super::error::{Fault, ReadError};
use super::spot::Spot;
use super::tokens::{Kind, Token, arrow_length};

const RESULT_WORDS: [&str; 3] = ["결과", "result", "becomes"];
/// They end a phrase such as `이동 후` or `위로 밀면`.
const AFTER_ENDINGS: [&str; 5] = ["후", "후에", "뒤", "다음", "면"];
const MOVE_WORDS: [&str; 6] = ["up", "down", "left", "right", "위", "번"];
const MOVE_STEMS: [&str; 17] = [
    "mov",
    "step",
    "slid",
    "swip",
    "shift",
    "merg",
    "push",
    "tilt",
    "이동",
    "움직",
    "밀",
    "민",
    "합치",
    "위로",
    "아래",
    "왼쪽",
    "오른쪽",
];

pub struct Lead {
    pub spot: Spot,
    /// `이동 후` asks for a board. `-> wrong here` may only comment on the case above.
    pub asks_for_board: bool,
    /// Whether a blank line has come since.
    pub is_apart: bool,
}

/// What moves cannot change about a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Invariants {
    pub sides: (usize, usize),
    pub sum: u64,
}

impl Lead {
    pub fn bare(spot: Spot) -> Self {
        Self { spot, asks_for_board: false, is_apart: false }
    }

    /// `is_answer` tells that the words start with the heading of an answer.
    pub fn of(spot: &Spot, tokens: &[Token<'_>], is_answer: bool) -> Option<Self> {
        let words = || tokens.iter().filter(|token| token.is_word());
        let (first, last) = (words().next()?, words().next_back()?);
        let is_result = |word: &Token<'_>| is_any(word, &RESULT_WORDS);
        let starts_result = is_answer || is_arrow(first) || is_result(first);
        let says_after = words()
            .take(1 + usize::from(starts_result))
            .any(|w| is_any(w, &["after"]))
            || (!last.text.is_ascii() && AFTER_ENDINGS.iter().any(|end| bare(last).ends_with(end)));
        let is_about_moves = || {
            starts_result
                || words().any(is_move)
                || (first.start == last.start && is_any(first, &["after", "후"]))
        };
        let asks_for_board = is_arrow(last)
            || is_result(last)
            || (says_after && is_about_moves())
            || (starts_result && tokens.last().is_some_and(|token| token.text == ":"));
        ((starts_result || asks_for_board) && !gives_answer(tokens))
            .then(|| Self { asks_for_board, ..Self::bare(spot.clone()) })
    }

    /// Whether the words stand after the last row of a board, and so lead to the next one.
    pub fn follows(&self, draft: &Draft) -> bool {
        draft.rows.last().is_some_and(|row| self.is_after(&row.cells[0].spot))
    }

    /// Refuses a board that may only show what moves do. `latest` is the board before it.
    pub fn check(&self, latest: Option<Invariants>, draft: &Draft) -> Result<(), ReadError> {
        let is_outcome = if self.is_after(&draft.start) {
            self.halves(draft)
        } else {
            latest.is_some_and(|above| self.may_show(above, draft))
        };
        if is_outcome { Err(self.spot.error(Fault::CaseOrOutcome)) } else { Ok(()) }
    }

    fn is_after(&self, other: &Spot) -> bool {
        (self.spot.number, self.spot.span.start) > (other.number, other.span.start)
    }

    /// Whether the board below may be what moves made of the board above. The sum need not agree
    /// where the words or the layout say so, since a faulty program may have made the moves.
    fn may_show(&self, above: Invariants, below: &Draft) -> bool {
        let is_attached = !self.is_apart && below.size.is_none();
        let below = below.invariants();
        if above.sides == below.sides {
            self.asks_for_board || is_attached || above.sum == below.sum
        } else {
            self.asks_for_board && is_attached
        }
    }

    /// Whether the words stand after a row, and the rows below it may be those above it after moves.
    fn halves(&self, draft: &Draft) -> bool {
        let (above, below) = draft.rows.split_at(draft.rows.len() / 2);
        let is_between =
            above.last().is_some_and(|row| row.cells[0].spot.number == self.spot.number);
        let sum: u64 = below.iter().flat_map(|row| &row.cells).map(|cell| cell.value).sum();
        is_between
            && draft.size.is_none()
            && above.len() == below.len()
            && (self.asks_for_board || self.spot.text().split_whitespace().any(is_move_word))
            && 2 * sum == draft.invariants().sum
    }
}

/// Whether a number in the words may be the answer, so that nothing more need follow.
pub fn gives_answer(tokens: &[Token<'_>]) -> bool {
    let is_large_tile =
        |token: &Token<'_>| matches!(token.kind, Kind::Number(2..)) && token.is_tile();
    (0..tokens.len()).filter(|&index| is_large_tile(&tokens[index])).any(|index| {
        let counts_moves = index > 0 && is_move(&tokens[index - 1]);
        let is_label = tokens.get(index + 1).is_some_and(|next| is_move(next) || next.text == ":");
        !counts_moves && !is_label
    })
}

/// Whether the word makes the number before it a number of moves.
pub fn is_unit_of_moves(word: &Token<'_>) -> bool {
    is_any(word, &["move", "moves", "step", "steps", "번", "회"])
}

fn is_arrow(token: &Token<'_>) -> bool {
    arrow_length(token.text).is_some() || token.text.starts_with(['↓', '⇓', '⬇'])
}

fn is_move(token: &Token<'_>) -> bool {
    is_move_word(bare(token))
}

fn is_move_word(word: &str) -> bool {
    let has_stem =
        |stem: &&str| word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem));
    MOVE_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
        || MOVE_STEMS.iter().any(has_stem)
}

fn is_any(token: &Token<'_>, words: &[&str]) -> bool {
    let text = bare(token);
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// A word without the punctuation round it.
fn bare<'a>(token: &Token<'a>) -> &'a str {
    token.text.trim_matches(|c: char| c.is_ascii_punctuation())
}
