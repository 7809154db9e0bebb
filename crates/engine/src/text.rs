//! The one way from bytes to text, for boards, sources and the messages of programs.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, so it gets only this much, from where the text stops being ASCII.
const SAMPLE_BYTES: usize = 64 << 10;

/// The text of a file as people save it: in UTF-8, in UTF-16 with a byte order mark, or in a
/// Windows code page. Where the bytes leave doubt, that is taken to be Korean Windows' CP949.
///
/// ```
/// assert_eq!(slide2048_engine::decode(b"\xC1\xA4\xB4\xE4: 16"), "정답: 16");
/// assert_eq!(slide2048_engine::decode(b"\xFF\xFE2\x00 \x004\x00"), "2 4");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.strip_prefix('\u{FEFF}').unwrap_or(text).into();
    }
    let telling =
        &bytes[bytes.iter().take_while(|byte| byte.is_ascii()).count().saturating_sub(1)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The last character may be cut: by the sample, or since a program was stopped.
    detector.feed(&telling[..telling.len().min(SAMPLE_BYTES)], false);
    // A byte order mark overrules the guess.
    Encoding::decode(detector.guess(Some(b"kr"), Utf8Detection::Allow), bytes).0
}
