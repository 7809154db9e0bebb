//! From the bytes that a process printed to text.

use std::path::{MAIN_SEPARATOR, Path};

use slide2048_engine::decode;
use slide2048_sandbox::Ended;

use crate::Run;

const MARK: &str = "\u{FEFF}";

/// The run of a process that ran in `folder`. Paths in its complaints are cut down to file names.
/// Of a long output, `kept` bytes are kept from each end.
pub fn as_text(ended: &Ended, folder: &Path, kept: usize) -> Run {
    let mut stderr = both_ends(&ended.stderr, kept);
    for path in folder.canonicalize().iter().map(AsRef::as_ref).chain([folder]) {
        let prefix = format!("{}{MAIN_SEPARATOR}", path.display());
        stderr = stderr.replace(&format!("{prefix}.{MAIN_SEPARATOR}"), "").replace(&prefix, "");
    }
    Run { ending: ended.ending, stdout: both_ends(&ended.stdout, kept), stderr, cpu: ended.cpu }
}

fn both_ends(bytes: &[u8], kept: usize) -> String {
    // A judge takes UTF-8's byte order mark for a part of the answer, so it stays.
    let mark = if bytes.starts_with(MARK.as_bytes()) { MARK } else { "" };
    let text = mark.to_owned() + &decode(bytes);
    // A judge overlooks blank space around an answer, so it must not be the part that is kept.
    let text = if text.len() <= 2 * kept { &text } else { text.trim_ascii() };
    if text.len() <= 2 * kept {
        return text.to_owned();
    }
    let cut = |from: usize| (from..).find(|&at| text.is_char_boundary(at)).unwrap_or(from);
    format!("{}…\n…{}", &text[..cut(kept)], &text[cut(text.len() - kept)..])
}

#[cfg(test)]
mod tests {
    use crate::run::KEPT;

    fn both_ends(bytes: &[u8]) -> String {
        super::both_ends(bytes, KEPT)
    }

    const CP949: &[u8] = b"\xC1\xA4\xB4\xE4\xC0\xD4\xB4\xCF\xB4\xD9 ";
    const TEXT: &str = "정답입니다 ";

    #[test]
    fn a_cut_at_any_byte_leaves_only_whole_characters() {
        for word in [CP949, TEXT.as_bytes(), TEXT.trim().as_bytes()] {
            for shift in 0..word.len() {
                let margin = vec![b' '; shift];
                let whole = [&margin[..], &word.repeat(1000), &margin].concat();
                let stopped = &whole[..whole.len() - 2 * shift];
                for text in [both_ends(&whole), both_ends(stopped)] {
                    // A process that is stopped may be in the middle of a character.
                    let text = text.trim_end_matches(char::REPLACEMENT_CHARACTER);
                    let rest = text.replacen("…\n…", "", 1);
                    assert!(rest != text && rest.chars().all(|c| TEXT.contains(c)), "{text}");
                    assert!(rest.len() > KEPT);
                }
            }
        }
    }

    #[test]
    fn blank_space_around_an_answer_is_not_a_reason_to_cut() {
        let blank = " \r\n".repeat(KEPT);
        assert_eq!(both_ends(format!("{blank}16{blank}").as_bytes()), "16");
    }

    #[test]
    fn short_output_is_kept_whole() {
        assert_eq!(both_ends(&CP949[..10]), TEXT.trim());
        assert_eq!(both_ends("\u{FEFF}16".as_bytes()), "\u{FEFF}16");
        assert_eq!(both_ends(b"\xFF\xFE1\x006\x00"), "16");
    }
}
