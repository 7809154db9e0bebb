//! The values of options. Each error says what would be accepted.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use slide2048_engine::{Direction, Moves};
use slide2048_judge::{Family, OneBoard, Problem, Show};
use slide2048_report::{Starter, printable};
use slide2048_source::Language;

use super::MAX_MOVES;
use crate::messages::Help;

pub fn within<T: TryFrom<u64>>(
    least: u64,
    most: u64,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number
            .and_then(|number| T::try_from(number).ok())
            .ok_or_else(|| Help.expected_number(least, most))
    }
}

pub fn moves(text: &str) -> Result<Moves, String> {
    if text == "unlimited" {
        return Ok(Moves::Unlimited);
    }
    within(0, MAX_MOVES)(text).map(Moves::AtMost).map_err(|_| Help.expected_moves(MAX_MOVES))
}

pub fn problem(text: &str) -> Result<Problem, String> {
    text.parse().ok().and_then(Problem::with_moves).ok_or_else(|| Help.expected_problem())
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e9);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| Help.expected_seconds())
}

pub fn families() -> impl TypedValueParser<Value = Family> {
    let named =
        |name: String| Family::ALL.into_iter().find(|family| family.name() == name).ok_or(name);
    PossibleValuesParser::new(Family::ALL.map(Family::name)).try_map(named)
}

pub fn levels() -> impl TypedValueParser<Value = Show> {
    PossibleValuesParser::new(Show::ALL.map(Show::id)).try_map(|name| name.parse::<Show>())
}

pub fn starter_languages() -> impl TypedValueParser<Value = Language> {
    let named = |name: String| {
        Starter::LANGUAGES.into_iter().find(|row| row.0 == name).map(|row| row.1).ok_or(name)
    };
    PossibleValuesParser::new(Starter::LANGUAGES.map(|row| row.0)).try_map(named)
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveList(pub Vec<Direction>);

/// The spellings of each move. A word comes before any other that starts it.
const SPELLINGS: [[&str; 7]; 4] = [
    ["up", "u", "↑", "⬆", "상", "위쪽", "위"],
    ["down", "d", "↓", "⬇", "하", "아래쪽", "아래"],
    ["left", "l", "←", "⬅", "좌", "왼쪽", "왼"],
    ["right", "r", "→", "➡", "우", "오른쪽", "오른"],
];

/// Moves for a learner's own code to make.
pub fn few_moves(text: &str) -> Result<MoveList, String> {
    let list = move_list(text)?;
    match list.0.len() {
        0 => Err(Help.expected_a_move()),
        1..=OneBoard::MOST_MOVES => Ok(list),
        _ => Err(Help.too_many_moves(OneBoard::MOST_MOVES)),
    }
}

pub fn move_list(text: &str) -> Result<MoveList, String> {
    let (lowered, mut moves) = (text.to_lowercase(), Vec::new());
    // An arrow typed as an emoji brings a variation selector.
    for word in lowered.split(|c: char| c.is_whitespace() || c == ',' || c == '\u{FE0F}') {
        let mut rest = word;
        while !rest.is_empty() {
            let mut spelt = Direction::ALL.into_iter().zip(SPELLINGS);
            let found = spelt.find_map(|(direction, spellings)| {
                Some((
                    direction,
                    spellings.iter().find_map(|spelling| rest.strip_prefix(spelling))?,
                ))
            });
            let (direction, after) =
                found.ok_or_else(|| Help.expected_move(moves.len() + 1, printable(rest)))?;
            moves.push(direction);
            rest = after;
        }
    }
    if moves.len() as u64 > MAX_MOVES {
        return Err(Help.too_many_moves(MAX_MOVES));
    }
    Ok(MoveList(moves))
}
