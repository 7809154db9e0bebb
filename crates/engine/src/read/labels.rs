//! What may stand before the cells of a line: comment marks, list numbers, headings and names.

use super::prose::{FAILED_CELLS, is_real_word};
use super::spot::Spot;
use super::tokens::{ANSWER_WORDS, Kind, Token, arrow_length};

const INPUT_WORDS: [&str; 2] = ["입력", "input"];
const OUTPUT_WORDS: [&str; 5] = ["출력", "output", "expected", "기댓값", "기대값"];
/// These come before the words above, and then a number after them counts the samples.
const SAMPLE_WORDS: [&str; 6] = ["예제", "예시", "샘플", "sample", "example", "test"];
const RIGHT_WORDS: [&str; 7] = ["기대", "예상", "맞는", "expected", "right", "correct", "the"];
/// As in "the answer is 16".
const LINKING_WORDS: [&str; 2] = ["은", " is "];
/// The button beside a sample, which is copied along with it.
const COPY_WORDS: [&str; 2] = ["복사", "copy"];

/// A line without the marks of a comment or a quotation before it, and whether it is commented out.
pub fn without_margin(line: &Spot) -> (Spot, bool) {
    let text = line.text();
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || "\u{FEFF}#/*>".contains(c));
    let margin = &text[..text.len() - rest.len()];
    // In `/* 0 */ {2, 4}` the comment is only a label.
    let after_comment = margin.contains("/*").then(|| rest.split_once("*/")).flatten();
    match after_comment.filter(|(_, after)| after.trim_start().starts_with(['[', '{', '('])) {
        Some((_, after)) => (line.ending(after), false),
        None => (line.ending(rest), margin.contains('#') || margin.contains("//")),
    }
}

/// Whether the whole line of this spot is a comment.
pub fn is_comment(spot: &Spot) -> bool {
    let text = spot.line.trim();
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let is_cell = |rest: &str| FAILED_CELLS.iter().any(|cell| rest.starts_with(cell));
    (without_margin(&spot.at(0..spot.line.len())).1 && !text.strip_prefix('#').is_some_and(is_cell))
        || (text.starts_with("/*") && text.ends_with("*/"))
}

/// What follows the number of a list item: `1)`, `(1)`, `1.`, `1:`, `①`, or `#1` alone.
pub fn after_list_number(line: &Spot) -> Option<Spot> {
    let text = line.text();
    if let Some(rest) = text.strip_prefix(|c| ('①'..='⑳').contains(&c)) {
        return Some(line.ending(rest));
    }
    let (_, after) = split_number(text.strip_prefix('(').unwrap_or(text))?;
    let is_float =
        |word: &str| word.len() > 1 && word.contains('.') && split_number(word).is_some();
    let rest = match after.chars().next() {
        Some(')') => &after[1..],
        _ if text.starts_with('(') => return None,
        Some(':' | '.') if after[1..].starts_with(|c: char| !c.is_whitespace() && c != '[') => {
            return None;
        }
        Some('.') if after.split_whitespace().any(is_float) => return None,
        Some(':' | '.') => &after[1..],
        _ if after.trim().is_empty() && line.line[..line.span.start].ends_with('#') => after,
        _ => return None,
    };
    Some(line.ending(rest))
}

/// Words that announce a board or its answer.
pub struct Heading {
    pub is_answer: bool,
    /// Which sample it belongs to, as in `Sample Output 2`.
    pub sample: Option<u64>,
    pub rest: Spot,
}

impl Heading {
    /// The heading or arrow that starts the text. `sample` is that of the latest input.
    pub fn of(spot: &Spot, sample: Option<u64>) -> Option<Self> {
        let text = spot.text().trim_start_matches(|c| is_wrapping(c) || "[<(".contains(c));
        if let Some(length) = arrow_length(text) {
            return Some(Self {
                is_answer: true,
                sample: None,
                rest: spot.ending(&text[length..]),
            });
        }
        let after_sample = strip_any(text, &SAMPLE_WORDS);
        let after_noun = |text| {
            let answer = strip_any(text, &OUTPUT_WORDS).or_else(|| strip_any(text, &ANSWER_WORDS));
            let answer = answer.map(|rest| strip_any(rest, &LINKING_WORDS).unwrap_or(rest));
            let rest = answer.or_else(|| strip_any(text, &INPUT_WORDS))?;
            (!rest.starts_with(char::is_alphabetic)).then_some((answer.is_some(), rest))
        };
        let qualified = after_sample.or_else(|| strip_any(text, &RIGHT_WORDS)).map(str::trim_start);
        let (is_answer, rest) = qualified.and_then(after_noun).or_else(|| after_noun(text))?;

        // In `Output 2` the number may be the answer, or say which sample this is.
        let rest = rest.trim_start_matches(is_closing);
        let counts_samples = |&(number, after): &(u64, &str)| {
            let value =
                without_button(after).strip_prefix(':').map(|v| v.trim_matches(is_wrapping));
            let is_expected = !is_answer || after_sample.is_some() || sample == Some(number);
            value.is_some_and(|value| !is_answer || !value.starts_with(char::is_alphabetic))
                || rest.starts_with('#')
                || (!is_answer && after_sample.is_some() && is_subtitle(after))
                || strip_any(after.trim_start(), &COPY_WORDS).is_some()
                || (is_expected && without_button(after).is_empty())
        };
        let index = split_number(rest.trim_start_matches('#')).filter(counts_samples);
        let rest = without_button(index.map_or(rest, |index| index.1));
        let rest = rest.strip_prefix(':').unwrap_or(rest).trim_start_matches(is_wrapping);
        Some(Self { is_answer, sample: index.map(|index| index.0), rest: spot.ending(rest) })
    }
}

/// As after the number in `Sample Input 2 (no moves)` or `예제 입력 2 - 반례`.
fn is_subtitle(text: &str) -> bool {
    text.trim_start()
        .strip_prefix(['(', '-'])
        .is_some_and(|rest| rest.split_whitespace().next().is_some_and(is_real_word))
}

fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || "*\"'`".contains(c)
}

fn is_closing(c: char) -> bool {
    is_wrapping(c) || "]>)".contains(c)
}

fn without_button(text: &str) -> &str {
    let text = text.trim_start_matches(is_closing);
    strip_any(text, &COPY_WORDS).map_or(text, str::trim_start)
}

fn strip_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    })
}

fn split_number(text: &str) -> Option<(u64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// How many tokens name the board that follows: `int a[3][3] =`, `np.array` or `N =`.
pub fn name_length(tokens: &[Token<'_>]) -> usize {
    let kind = |index: usize| tokens.get(index).map(|token| token.kind);
    if kind(0) != Some(Kind::Word) {
        return 0;
    } else if let [name, equals, size] = tokens
        && name.text.eq_ignore_ascii_case("n")
        && equals.kind == Kind::Equals
        && size.is_number()
    {
        return 2;
    }
    let mut after_equals = false;
    for (index, token) in tokens.iter().enumerate() {
        let is_nested = kind(index + 1) == Some(Kind::Open);
        let ends_line = index + 1 == tokens.len() && token.text != "{";
        match token.kind {
            Kind::Open if after_equals || is_nested || ends_line => return index,
            Kind::Equals if token.text == "=" && index + 1 == tokens.len() => return tokens.len(),
            Kind::Equals => after_equals = true,
            Kind::Claim => break,
            // Two numbers running are part of a row, which a name must not swallow.
            Kind::Number(_) if matches!(kind(index + 1), Some(Kind::Number(_))) => break,
            Kind::Word | Kind::Tab => {}
            _ => after_equals = false,
        }
    }
    0
}

/// Whether the line only frames what is near it: the fence of a code block, or a copy button.
pub fn is_fence(text: &str) -> bool {
    let text = text.trim();
    let language = text.strip_prefix("```").or_else(|| text.strip_prefix("~~~"));
    let is_name =
        |name: &str| !name.starts_with(char::is_numeric) && !name.contains([' ', '[', '{']);
    language.is_some_and(is_name) || strip_any(text, &COPY_WORDS) == Some("")
}

/// Whether the line is a border between the rows of a table: `|---|---|` or `├───┼───┤`.
pub fn is_border(text: &str) -> bool {
    let is_drawn = |c| ('─'..='╿').contains(&c);
    let is_stroke = |c| "-=─━═".contains(c);
    text.chars().all(|c| is_stroke(c) || is_drawn(c) || "|+: \t".contains(c))
        && text.contains(is_stroke)
        && text.contains(|c| "|+".contains(c) || (is_drawn(c) && !is_stroke(c)))
        // A dash alone may be an empty cell.
        && !text.contains(" - ")
}
