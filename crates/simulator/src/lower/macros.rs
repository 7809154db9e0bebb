//! The preprocessor of C and C++. Every line keeps its number.

use std::collections::BTreeMap;

use slide2048_source::Language;

/// Macros within macros.
const DEEPEST: usize = 8;
/// In bytes, for all that macros add.
const MOST_GROWTH: usize = 1 << 18;

#[derive(Clone, Default)]
struct Macro {
    parameters: Option<Vec<String>>,
    body: String,
}

/// There is none if the macros grow too much.
pub fn expanded(language: Language, text: &str) -> Option<String> {
    if !language.is_c_or_cpp() {
        return Some(text.to_owned());
    }
    let mut macros =
        BTreeMap::from(["ONLINE_JUDGE", "BOJ"].map(|name| (name.to_owned(), Macro::default())));
    let (mut result, mut conditions, mut room) =
        (String::new(), Vec::new(), text.len() + MOST_GROWTH);
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        let is_on = conditions.iter().all(|&is_on| is_on);
        let Some(directive) = line.trim_start_matches(['\u{feff}', ' ', '\t']).strip_prefix('#')
        else {
            if is_on {
                expand(line, &macros, 0, &mut result, &mut room)?;
            }
            result.push('\n');
            continue;
        };
        let mut directive = directive.trim().to_owned();
        while directive.ends_with('\\') {
            directive.pop();
            directive += lines.next()?.trim_end();
            result.push('\n');
        }
        result.push('\n');
        let (word, rest) = word_of(directive.split("//").next()?);
        let (name, rest) = word_of(rest.trim_start());
        match word {
            "ifdef" | "ifndef" => conditions.push(macros.contains_key(name) == (word == "ifdef")),
            "if" => {
                conditions.push(name == "1" || macros.get(name).is_some_and(|one| one.body == "1"))
            }
            "else" | "elif" => *conditions.last_mut()? ^= true,
            "endif" => _ = conditions.pop(),
            "define" if is_on => {
                let list = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
                let parameters = list
                    .map(|(list, _)| list.split(',').map(|one| one.trim().to_owned()).collect());
                let body = list.map_or(rest, |(_, body)| body).trim().to_owned();
                macros.insert(name.to_owned(), Macro { parameters, body });
            }
            _ => {}
        }
    }
    Some(result)
}

fn word_of(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len()))
}

fn expand(
    mut text: &str,
    macros: &BTreeMap<String, Macro>,
    depth: usize,
    into: &mut String,
    room: &mut usize,
) -> Option<()> {
    *room = room.checked_sub(text.len())?;
    while let Some(first) = text.chars().next() {
        let (word, rest) = match (word_of(text), first) {
            _ if text.starts_with("//") => return Some(()).inspect(|()| into.push_str(text)),
            (_, '"') => text.split_at(text[1..].find('"').map_or(1, |end| end + 2)),
            (("", _), _) => text.split_at(first.len_utf8()),
            (both, _) => both,
        };
        text = rest;
        // The grammar cannot read `new int*[n]`, and an array of numbers holds pointers as well here.
        if word == "*" && rest.trim_start().starts_with('[') {
            continue;
        }
        match macros.get(word).filter(|_| depth < DEEPEST).map(|one| (&one.parameters, &one.body)) {
            Some((None, body)) => expand(body, macros, depth + 1, into, room)?,
            Some((Some(parameters), body)) if rest.trim_start().starts_with('(') => {
                let (values, rest) = arguments(rest.trim_start())?;
                let values = values
                    .into_iter()
                    .map(|body| Macro { parameters: None, body: body.to_owned() });
                let mut filled = String::new();
                expand(
                    body,
                    &parameters.iter().cloned().zip(values).collect(),
                    DEEPEST - 1,
                    &mut filled,
                    room,
                )?;
                expand(&filled, macros, depth + 1, into, room)?;
                text = rest;
            }
            _ => into.push_str(word),
        }
    }
    Some(())
}

/// The arguments between the parentheses at the start of a text, and what follows.
fn arguments(text: &str) -> Option<(Vec<&str>, &str)> {
    let (mut values, mut start, mut open) = (Vec::new(), 1, 0);
    for (at, letter) in text.char_indices() {
        open += i32::from(letter == '(') - i32::from(letter == ')');
        if open == 0 || (open == 1 && letter == ',') {
            values.push(&text[std::mem::replace(&mut start, at + 1)..at]);
        }
        if open == 0 {
            return Some((values, &text[start..]));
        }
    }
    None
}
