//! The one way from bytes to text, for boards, sources and the messages of programs.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text of a file as people save it: in UTF-8, in UTF-16 with a byte order mark, or in a
/// Windows code page. Where the bytes leave doubt, that is taken to be Korean Windows' CP949.
///
/// ```
/// assert_eq!(slide2048_engine::decode(b"\xC1\xA4\xB4\xE4: 16"), "정답: 16");
/// assert_eq!(slide2048_engine::decode(b"\xFF\xFE2\x00 \x004\x00"), "2 4");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}
