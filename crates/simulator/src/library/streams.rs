//! Input and output. Whatever a program opens to read is the input.

use super::{nth, to_int};
use crate::machine::{Done, Machine, Stop};
use crate::memory::Value;

/// In bytes. The answer comes last, so the start is dropped.
const LONGEST_OUTPUT: usize = 1 << 14;

pub fn read_line(m: &mut Machine<'_>, _: &[Value]) -> Done {
    let (line, rest) = m.input.split_once('\n').ok_or(Stop::Crash)?;
    m.input = rest;
    m.text(line)
}

pub fn read_all(m: &mut Machine<'_>, _: &[Value]) -> Done {
    let all = std::mem::take(&mut m.input);
    m.text(all)
}

pub fn read_lines(m: &mut Machine<'_>, _: &[Value]) -> Done {
    let lines =
        std::mem::take(&mut m.input).lines().map(|line| m.text(line)).collect::<Done<_>>()?;
    m.list(lines)
}

pub fn read_word(m: &mut Machine<'_>, _: &[Value]) -> Done {
    let rest = m.input.trim_start();
    let (word, rest) = rest.split_at(rest.find(char::is_whitespace).ok_or(Stop::Crash)?);
    m.input = rest;
    m.text(word)
}

pub fn read_int(m: &mut Machine<'_>, _: &[Value]) -> Done {
    read_word(m, &[]).and_then(|word| to_int(m, &[word]))
}

/// Gives the input to the listeners of a `readline`.
pub fn feed(m: &mut Machine<'_>) -> Done<()> {
    while let Some(listener) = m.listeners[0].filter(|_| !m.input.is_empty()) {
        let line = read_line(m, &[])?;
        m.call(listener, vec![line])?;
    }
    m.listeners[1].map_or(Ok(()), |listener| m.call(listener, Vec::new()).map(drop))
}

/// Each value is followed by a space. Only the words of the output matter.
pub fn print(m: &mut Machine<'_>, all: &[Value]) -> Done {
    for &value in all {
        let text = m.shown(value)?;
        m.spend(1 + text.len() / 16)?;
        m.output.extend([&text[..], " "]);
    }
    if m.output.len() > 2 * LONGEST_OUTPUT {
        let start = m.output.len() - LONGEST_OUTPUT;
        m.output.drain(..(start..).find(|&at| m.output.is_char_boundary(at)).unwrap_or(0));
    }
    Ok(Value::None)
}

/// As `printf` does it.
pub fn format(m: &mut Machine<'_>, all: &[Value]) -> Done {
    let pattern = m.str(nth(all, 0)?)?.to_owned();
    let (mut pieces, mut values) = (pattern.split('%'), all[1..].iter());
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit() || "l.-".contains(c));
        let value = values.next().filter(|_| !rest.starts_with('n'));
        text += &value.map_or(Ok(" ".to_owned()), |&value| m.shown(value))?;
        text.extend(rest.chars().skip(1));
    }
    m.text(text)
}

pub fn print_formatted(m: &mut Machine<'_>, all: &[Value]) -> Done {
    format(m, all).and_then(|text| print(m, &[text]))
}
