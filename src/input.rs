//! Where boards come from: a file, a pipe or the keyboard.

use std::fs::File;
use std::io::{self, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;

use slide2048_engine::{Fault, Item, MAX_INPUT_BYTES, ReadError, decode, read_boards};

use crate::messages::Say;
use crate::render::read_error;
use crate::status::Failure;
use crate::terminal;

/// Input that is too long is refused after no more than this has been parsed.
const LONGEST_START: usize = 1 << 20;
const MOST_KEPT_ITEMS: usize = 10_000;

/// Boards and claimed answers. Skipped text has been noted on the way.
pub type Items = Box<dyn Iterator<Item = Result<Item, Failure>>>;

/// Opens a file, or standard input for none or `-`.
///
/// A file or pipe is checked to its end first, so bad input never gives some of the answers. A
/// terminal gets each answer as soon as its board is complete.
pub fn open(path: Option<&Path>) -> Result<Items, Failure> {
    let path = path.filter(|&path| path != Path::new("-"));
    let name = path.map(terminal::path);
    let source: Box<dyn Read> = match path {
        Some(path) => {
            Box::new(File::open(path).map_err(|error| Failure::unreadable(path, &error))?)
        }
        None => Box::new(io::stdin()),
    };
    let items: Box<dyn Iterator<Item = _>> = if path.is_none() && io::stdin().is_terminal() {
        terminal::aside(&Say.waiting(if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }));
        Box::new(read_boards(BufReader::new(source)))
    } else {
        let text = Cursor::default();
        let mut arriving = Arriving { source, text, is_too_long: false, is_utf8: true };
        let mut kept = Some(Vec::new());
        let error = read_boards(BufReader::new(&mut arriving))
            .find_map(|item| item.map(|item| keep(&mut kept, item)).err());
        let too_long = ReadError { fault: Fault::InputTooLong, place: None };
        if let Some(error) = arriving.is_too_long.then_some(too_long).or(error) {
            let may_be_garbled = !arriving.is_utf8
                && error.place.as_ref().is_some_and(|at| !at.text[at.span.clone()].is_ascii());
            let hint = if may_be_garbled { format!("\n{}", Say.not_utf8()) } else { String::new() };
            return Err((read_error::describe(&error, name.as_deref()) + &hint).into());
        }
        match kept {
            Some(items) => Box::new(items.into_iter().map(Ok)),
            None => Box::new(read_boards(Cursor::new(arriving.text.into_inner()))),
        }
    };
    Ok(Box::new(items.filter_map(move |item| match item {
        Ok(Item::Skipped(place)) => {
            terminal::note(&read_error::skipped(&place, name.as_deref()));
            None
        }
        item => Some(item.map_err(|error| read_error::describe(&error, name.as_deref()).into())),
    })))
}

/// Items are kept from the check, unless they could be far larger than their text: when there are
/// many, or one holds a copy of its line. Then the text is read again.
fn keep(kept: &mut Option<Vec<Item>>, item: Item) {
    match kept {
        Some(items) if items.len() < MOST_KEPT_ITEMS && !matches!(item, Item::Skipped(_)) => {
            items.push(item);
        }
        _ => *kept = None,
    }
}

/// The text of a file or a pipe, which is kept.
///
/// A start in ASCII is passed on as it arrives, so that its faults show while a pipe is still open.
/// All the rest is read, measured and decoded at once.
struct Arriving {
    source: Box<dyn Read>,
    text: Cursor<Vec<u8>>,
    is_too_long: bool,
    is_utf8: bool,
}

impl Read for Arriving {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let known = self.text.get_ref().len();
        if self.text.position() == known as u64 {
            let count = self.source.read(buffer)?;
            let mut bytes = buffer[..count].to_vec();
            if !bytes.is_ascii() || known > LONGEST_START {
                let room = (MAX_INPUT_BYTES + 1).saturating_sub(known + count);
                self.source.by_ref().take(room as u64).read_to_end(&mut bytes)?;
                if bytes.len() - count == room {
                    self.is_too_long = true;
                    return Ok(0);
                }
            }
            self.is_utf8 &= str::from_utf8(&bytes).is_ok();
            self.text.get_mut().extend(decode(&bytes).bytes());
        }
        self.text.read(buffer)
    }
}
