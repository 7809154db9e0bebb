//! The cells of one row, and the separators between them.

use super::error::{Fault, ReadError};
use super::layout::makes_groups;
use super::spot::{Cell, Spot};
use super::tokens::{Kind, Token};

/// Reads tokens that should be numbers and separators alone.
pub fn cells(line: &Spot, tokens: &[Token<'_>]) -> Result<Vec<Cell>, ReadError> {
    let error = |fault, token: &Token<'_>| Err(line.at(token.span()).error(fault));
    if let Some(odd) = tokens.iter().find(|token| token.is_word() || token.kind == Kind::Equals) {
        return error(Fault::NotANumber, odd);
    }
    // For each gap between two cells, its mark, unless it is only spaces or a tab.
    let (mut cells, mut separators, mut gap_start) = (Vec::new(), Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        let Kind::Number(value) = token.kind else { continue };
        let gap = &tokens[gap_start..index];
        let mut marks = gap.iter().filter(|token| token.kind != Kind::Tab);
        let mark = marks.next();
        let surplus = match (cells.is_empty(), mark) {
            // Tabs before the first cell only indent it, and a bar is the edge of its table.
            (true, Some(mark)) if mark.kind != Kind::Bar => Some(mark),
            (false, None) => gap.get(1),
            _ => marks.next(),
        };
        if let Some(surplus) = surplus {
            return error(Fault::EmptyField, surplus);
        }
        separators.extend((!cells.is_empty()).then_some(mark));
        cells.push(Cell { value, spot: line.at(token.span()) });
        gap_start = index + 1;
    }
    let mut last_bars = tokens[gap_start..].iter().filter(|token| token.kind == Kind::Bar);
    match (last_bars.nth(1), odd_separator(&separators, &cells)) {
        (Some(bar), _) if !cells.is_empty() => error(Fault::EmptyField, bar),
        (_, Some(mark)) => error(Fault::CellsOrRows, mark),
        _ => Ok(cells),
    }
}

/// The mark that, mixed with another separator, may stand between rows.
fn odd_separator<'a>(
    separators: &[Option<&'a Token<'a>>],
    cells: &[Cell],
) -> Option<&'a Token<'a>> {
    let kinds = || separators.iter().map(|mark| mark.map(|mark| mark.kind));
    let first = kinds().next()?;
    kinds().find(|&kind| kind != first)?;
    let mut marks = separators.iter().flatten().copied();
    // A comma that is missing here or there is only a slip, unlike those of `2 2, 4 4`.
    let is_regular = makes_groups(&Vec::from_iter(kinds().map(|kind| kind != first)))
        && cells.iter().all(|cell| cell.value.count_ones() <= 1);
    let strong = marks.clone().find(|mark| mark.kind != Kind::Comma);
    strong.or_else(|| marks.next().filter(|_| is_regular))
}
