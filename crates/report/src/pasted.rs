//! What copying from a web page left in a source.

use slide2048_judge::{Pasted, Stray, StrayKind};

use crate::{Block, Line, Listing, Locale, Section, printable};

/// One for each kind, and then the proof.
pub(crate) fn sections(pasted: &Pasted, locale: Locale) -> Vec<Section> {
    let proof = if pasted.builds_without { locale.copy_builds() } else { locale.copy_fails_too() };
    let each = pasted.strays.iter().map(|stray| section(stray, &pasted.file, locale));
    each.chain([Section::evidence(None, vec![Block::Paragraph(proof)])]).collect()
}

/// For a row of a table.
pub(crate) fn brief(pasted: &Pasted, locale: Locale) -> String {
    let one = |stray: &Stray| format!("{}: {}", name(stray, locale), locale.brief_line(stray.line));
    Vec::from_iter(pasted.strays.iter().map(one)).join("; ")
}

fn section(stray: &Stray, file: &str, locale: Locale) -> Section {
    let (line, code) = (stray.line, code_point(stray));
    let (heading, what, fix) = match stray.kind {
        StrayKind::Fence => (locale.has_fence(line), locale.fence_is(), locale.fence_fix()),
        StrayKind::LineNumbers => {
            (locale.has_line_number(line), locale.numbers_are(), locale.line_numbers_fix())
        }
        StrayKind::NumberColumn => {
            (locale.has_column(line), locale.numbers_are(), locale.column_fix())
        }
        StrayKind::SpecialSpace => (
            locale.has_special_space(line),
            locale.special_space_is(code),
            locale.special_space_fix(),
        ),
        StrayKind::InvisibleCharacter => {
            (locale.has_invisible(line), locale.invisible_is(code), locale.invisible_fix())
        }
        StrayKind::CurlyQuote => {
            (locale.has_curly_quote(line), locale.curly_quote_is(), locale.curly_quote_fix())
        }
    };
    let what = match stray.lines[..] {
        [first, .., last] => format!("{what} {}", locale.found_on(stray.lines.len(), first, last)),
        _ => what,
    };
    let listing = Listing { file: printable(file), lines: vec![marked(stray, locale)] };
    let blocks =
        vec![Block::Source(listing), Block::Paragraph(what), Block::Paragraph(locale.fix(fix))];
    Section::finding(heading, blocks)
}

/// A character that cannot be seen is spelt out.
fn marked(stray: &Stray, locale: Locale) -> Line {
    let (mut text, mut bytes) = (stray.text.clone(), stray.bytes.clone());
    if matches!(stray.kind, StrayKind::SpecialSpace | StrayKind::InvisibleCharacter) {
        let spelt = format!("<{}>", code_point(stray));
        text.replace_range(bytes.clone(), &spelt);
        bytes.end = bytes.start + spelt.len();
    }
    Line::new(stray.line, &text, vec![(bytes, name(stray, locale))])
}

fn name(stray: &Stray, locale: Locale) -> String {
    match stray.kind {
        StrayKind::Fence => locale.fence(),
        StrayKind::LineNumbers | StrayKind::NumberColumn => locale.line_numbers(),
        StrayKind::SpecialSpace => locale.special_space(code_point(stray)),
        StrayKind::InvisibleCharacter => locale.invisible(code_point(stray)),
        StrayKind::CurlyQuote => locale.curly_quote(),
    }
}

fn code_point(stray: &Stray) -> String {
    let character = stray.text[stray.bytes.clone()].chars().next().unwrap_or_default();
    format!("U+{:04X}", u32::from(character))
}
