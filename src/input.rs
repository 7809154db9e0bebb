//! Where boards come from: a file, a pipe or the keyboard.

use std::fs::File;
use std::io::{self, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;

use slide2048_engine::{Item, MAX_INPUT_BYTES, decode, read_boards};
use slide2048_report::Misread;

use crate::render::read_error;
use crate::status::Failure;
use crate::{messages as m, terminal};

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
    let text = if path.is_none() && io::stdin().is_terminal() {
        terminal::aside(&m::waiting(if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }));
        source
    } else {
        Box::new(Cursor::new(checked(source, name.as_deref())?))
    };
    Ok(Box::new(read_boards(BufReader::new(text)).filter_map(move |item| match item {
        Ok(Item::Skipped(place)) => {
            terminal::note(&read_error::skipped(&place, name.as_deref()));
            None
        }
        item => Some(item.map_err(|error| read_error::describe(&error, name.as_deref()).into())),
    })))
}

/// The whole input, if it has no fault.
fn checked(source: Box<dyn Read>, name: Option<&str>) -> Result<Vec<u8>, String> {
    let check = |text: &mut dyn Read| match read_boards(BufReader::new(text)).find_map(Result::err)
    {
        Some(error) => Err(read_error::describe(&error, name)),
        None => Ok(()),
    };
    let mut kept = Keeping { source, bytes: Vec::new(), handed_on: 0 };
    match check(&mut kept) {
        // The reader decodes each line as it arrives, but UTF-16 can only be decoded whole.
        Err(_) if str::from_utf8(&kept.bytes).is_err() => {
            kept.read_rest().map_err(|error| read_error::unreadable(&error, name))?;
            let text = decode(&kept.bytes).into_owned().into_bytes();
            check(&mut &text[..]).map(|()| text)
        }
        result => result.map(|()| kept.bytes),
    }
}

/// Keeps what it reads. Text is far smaller than the boards in it would be.
struct Keeping {
    source: Box<dyn Read>,
    bytes: Vec<u8>,
    handed_on: usize,
}

impl Keeping {
    fn read_rest(&mut self) -> io::Result<()> {
        let room = (MAX_INPUT_BYTES + 1).saturating_sub(self.bytes.len());
        self.source.by_ref().take(room as u64).read_to_end(&mut self.bytes)?;
        if self.bytes.len() > MAX_INPUT_BYTES {
            return Err(io::Error::other(Misread::too_long(m::locale())));
        }
        Ok(())
    }
}

impl Read for Keeping {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Input that starts well and is long is measured before the rest is parsed.
        // Anything but ASCII may have to be decoded, which is slow, so less of it counts as long.
        let is_ascii = self.bytes[self.handed_on.saturating_sub(1024)..self.handed_on].is_ascii();
        let long = if is_ascii { 2 << 20 } else { 64 << 10 };
        if self.handed_on == self.bytes.len() && self.handed_on > long {
            self.read_rest()?;
        } else if self.handed_on == self.bytes.len() {
            let count = self.source.read(buffer)?;
            self.bytes.extend_from_slice(&buffer[..count]);
        }
        let count = (&self.bytes[self.handed_on..]).read(buffer)?;
        self.handed_on += count;
        Ok(count)
    }
}
