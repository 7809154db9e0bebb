//! What is said about text that should hold boards.

use slide2048_engine::{Fault, Place, ReadError};

use crate::{Locale, printable, shortened};

/// Characters quoted on each side of a fault, and of the fault itself.
const CONTEXT: usize = 32;

/// Why some text is not a list of boards. All of it is [`printable`].
#[derive(Clone, Debug)]
pub struct Misread {
    /// The cause, with no full stop at the end.
    pub cause: String,
    /// The line in three pieces: before, at and after the fault.
    pub quoted: Option<[String; 3]>,
    /// What may have been meant.
    pub hint: Option<String>,
}

impl Misread {
    /// An error in words.
    pub fn new(error: &ReadError, locale: Locale) -> Self {
        let quoted = error.place.as_ref().map(quote);
        let piece = quoted.as_ref().map_or("", |[_, piece, _]| piece);
        let cause = match error.fault {
            Fault::NoBoard => locale.no_board_found(),
            Fault::InputTooLong => locale.input_too_long(),
            Fault::LineTooLong => locale.line_too_long(),
            Fault::BadSize => locale.bad_size(piece),
            Fault::TooLarge => locale.too_large(),
            Fault::TooHeavy => locale.too_heavy(),
            Fault::NotANumber => locale.not_a_number(piece),
            Fault::NotATile => locale.no_such_tile(piece),
            Fault::EmptyField => locale.empty_field(),
            Fault::RowLength { found, expected, set_by } => {
                locale.row_length(found, expected, set_by)
            }
            Fault::MissingRows { found, expected } => locale.missing_rows(found, expected),
            Fault::SizeWithoutRow { next } => locale.size_without_row(next),
            Fault::ExtraRow { size } => locale.extra_row(size),
            Fault::TextInBoard => locale.text_in_board(),
            Fault::ClaimWithoutBoard => locale.claim_without_board(),
            Fault::RowOrBoard { previous } => locale.row_or_board(previous),
            Fault::CellsOrRows => locale.cells_or_rows(),
            Fault::NotText => locale.not_text(),
            Fault::UnpairedBracket => locale.unpaired_bracket(),
            Fault::UnevenBrackets => locale.uneven_brackets(),
            Fault::JoinedRows => locale.joined_rows(),
            Fault::WrappedRowOrRows => locale.wrapped_row_or_rows(),
            Fault::BoardForAnswer => locale.board_for_answer(),
            Fault::NumberedCells => locale.numbered_cells(),
            Fault::NumberedRowsOrBoards => locale.numbered_rows_or_boards(),
            Fault::SideBySide => locale.side_by_side(),
            Fault::OneBoardOrSeveral => locale.one_board_or_several(),
            Fault::RowOrRemark => locale.row_or_remark(),
            Fault::TitleOrRow => locale.title_or_row(),
            Fault::CaseOrOutcome => locale.case_or_outcome(),
            Fault::SizeOrCount => locale.size_or_count(),
            Fault::MissingBoards { found, expected } => locale.missing_boards(found, expected),
            Fault::ExtraBoard { count, set_by } => locale.extra_board(count, set_by),
            Fault::Io(_) | Fault::SeveralBoards => error.fault.to_string(),
        };
        let is_lone = matches!(
            error.fault,
            Fault::BadSize | Fault::MissingRows { found: 0, .. } | Fault::SizeWithoutRow { .. }
        );
        let may_be_an_answer = is_lone
            && error.place.as_ref().is_some_and(|place| place.line > 1)
            && piece.parse().is_ok_and(u64::is_power_of_two);
        let may_be_a_remark = matches!(error.fault, Fault::NotANumber)
            && quoted.as_ref().is_some_and(starts_words_after_cells);
        let hint = (may_be_an_answer.then(|| locale.if_an_answer(piece)))
            .or_else(|| may_be_a_remark.then(|| locale.if_a_remark()));
        Self { cause, quoted, hint }
    }
}

fn quote(place: &Place) -> [String; 3] {
    let before = &place.text[..place.span.start];
    let before = match before.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("…{}", printable(&before[cut..])),
        None => printable(before),
    };
    let (piece, after) = (&place.text[place.span.clone()], &place.text[place.span.end..]);
    [before, shortened(piece, CONTEXT), shortened(after, CONTEXT)]
}

fn starts_words_after_cells([before, piece, after]: &[String; 3]) -> bool {
    before.trim_end().ends_with(char::is_numeric)
        && piece.chars().chain(after.chars()).filter(|c| c.is_alphabetic()).count() > 1
        && !after.trim_start().starts_with(char::is_numeric)
}

impl Locale {
    /// `line 3`.
    pub fn line(self, number: usize) -> String {
        self.line_number(number)
    }

    /// Says that a line between boards, or the end of a row's line, was taken for text.
    pub fn skipped_line(self, place: &Place) -> String {
        let text = shortened(place.text[place.span.clone()].trim(), 2 * CONTEXT);
        format!("{}: {}", self.line(place.line), self.skipped_as_text(text))
    }
}
