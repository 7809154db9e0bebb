//! From the bytes that a process printed to text.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use slide2048_engine::decode;

/// Of longer output only this much is kept from each end.
const KEPT: usize = 4 << 10;

/// The text of a file, without its middle if it is long. A process that `was_stopped` may have been
/// in the middle of a character.
pub fn both_ends(path: &Path, was_stopped: bool) -> io::Result<String> {
    let (mut file, mut head, mut tail) = (File::open(path)?, Vec::new(), Vec::new());
    let is_long = file.metadata()?.len() > 2 * KEPT as u64;
    if is_long {
        (&file).take(KEPT as u64).read_to_end(&mut head)?;
        file.seek(SeekFrom::End(-(KEPT as i64)))?;
    }
    file.take(2 * KEPT as u64).read_to_end(&mut tail)?;
    let tail = if is_long { with_whole_start(&tail) } else { &tail };
    let tail = text(if was_stopped { with_whole_end(tail) } else { tail });
    Ok(if is_long { format!("{}…\n…{tail}", text(with_whole_end(&head))) } else { tail })
}

fn text(bytes: &[u8]) -> String {
    // `decode` would drop a byte order mark, which a judge takes for a part of the answer.
    str::from_utf8(bytes).map_or_else(|_| decode(bytes).into_owned(), str::to_owned)
}

/// How many bytes at the start are whole UTF-8 characters, if nothing but a part of one follows.
fn utf8_length(bytes: &[u8]) -> Option<usize> {
    match str::from_utf8(bytes) {
        Ok(_) => Some(bytes.len()),
        Err(error) => error.error_len().is_none().then(|| error.valid_up_to()),
    }
}

/// Half a character would make all the rest look like another encoding. In a code page, an ASCII
/// byte always ends a character.
fn with_whole_end(bytes: &[u8]) -> &[u8] {
    let after_ascii = || Some(bytes.iter().rposition(u8::is_ascii)? + 1);
    &bytes[..utf8_length(bytes).or_else(after_ascii).unwrap_or(bytes.len())]
}

fn with_whole_start(bytes: &[u8]) -> &[u8] {
    let in_utf8 = (0..bytes.len().min(4)).find(|&start| utf8_length(&bytes[start..]).is_some());
    let after_ascii = || Some(bytes.iter().position(u8::is_ascii)? + 1);
    &bytes[in_utf8.or_else(after_ascii).unwrap_or(0)..]
}

#[cfg(test)]
mod tests {
    use super::*;

    const CP949: &[u8] = b"\xC1\xA4\xB4\xE4\xC0\xD4\xB4\xCF\xB4\xD9 ";
    const TEXT: &str = "정답입니다 ";

    fn read(bytes: &[u8], was_stopped: bool) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        both_ends(file.path(), was_stopped).unwrap()
    }

    #[test]
    fn a_cut_at_any_byte_leaves_only_whole_characters() {
        for word in [CP949, TEXT.as_bytes(), TEXT.trim().as_bytes()] {
            for shift in 0..word.len() {
                let margin = vec![b' '; shift];
                let whole = [&margin[..], &word.repeat(1000), &margin].concat();
                let stopped = &whole[..whole.len() - 2 * shift];
                for text in [read(&whole, false), read(stopped, true)] {
                    let rest = text.replacen("…\n…", "", 1);
                    assert!(rest != text && rest.chars().all(|c| TEXT.contains(c)), "{text}");
                    assert!(rest.len() > KEPT);
                }
            }
        }
    }

    #[test]
    fn short_output_is_kept_whole() {
        assert_eq!(read(&CP949[..10], false), TEXT.trim());
        assert_eq!(read("\u{FEFF}16".as_bytes(), false), "\u{FEFF}16");
    }
}
