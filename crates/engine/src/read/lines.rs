//! Cuts the input into lines, holding no more than one in memory.

use std::io::{BufRead, ErrorKind};

use super::error::{Fault, MAX_INPUT_BYTES, MAX_LINE_BYTES};

pub struct Lines<R> {
    input: R,
    /// The current line, or its start if it was too long.
    pub bytes: Vec<u8>,
    pub number: usize,
    consumed: usize,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, bytes: Vec::new(), number: 0, consumed: 0, after_return: false }
    }

    /// Reads up to the next LF, CR or CRLF. False at the end of the input.
    pub fn advance(&mut self) -> Result<bool, Fault> {
        self.bytes.clear();
        self.number += 1;
        loop {
            let chunk = match self.input.fill_buf() {
                Ok([]) => return Ok(!self.bytes.is_empty()),
                Ok(chunk) => chunk,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(Fault::Io(error)),
            };
            let start = usize::from(self.after_return && chunk[0] == b'\n');
            let end = chunk[start..].iter().position(|byte| b"\r\n".contains(byte));
            let text = &chunk[start..end.map_or(chunk.len(), |end| start + end)];
            self.bytes.extend_from_slice(&text[..text.len().min(MAX_LINE_BYTES + 1)]);
            self.after_return = end.is_some_and(|end| chunk[start + end] == b'\r');
            let used = start + text.len() + usize::from(end.is_some());
            self.input.consume(used);
            self.consumed += used;
            if self.bytes.len() > MAX_LINE_BYTES {
                return Err(Fault::LineTooLong);
            } else if self.consumed > MAX_INPUT_BYTES {
                return Err(Fault::InputTooLong);
            } else if end.is_some() {
                return Ok(true);
            }
        }
    }
}
