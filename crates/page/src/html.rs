//! A sheet as one file, which makes no request to the network.

use std::io::{self, Write};

use crate::Sheet;

/// Each comes after those that it imports from, so without their imports they make one module.
const SCRIPTS: [&str; 7] = [
    include_str!("../player/dom.js"),
    include_str!("../player/frames.js"),
    include_str!("../player/board.js"),
    include_str!("../player/player.js"),
    include_str!("../player/sheet.js"),
    include_str!("../player/group.js"),
    include_str!("../player/page.js"),
];
const STYLE: &str =
    concat!(include_str!("../player/player.css"), include_str!("../player/group.css"));

impl Sheet {
    /// Writes a whole page, with the player in it.
    ///
    /// # Errors
    /// When `out` fails.
    pub fn write_html(&self, out: &mut impl Write) -> io::Result<()> {
        let language = self.locale.tag();
        write!(out, include_str!("../player/page.html"), language = language, style = STYLE)?;
        out.write_all(br#"<script type="application/json" id="data">"#)?;
        serde_json::to_writer(InScript(out), self)?;
        out.write_all(b"</script>\n<script type=\"module\">\n")?;
        for line in SCRIPTS.iter().flat_map(|script| script.lines()) {
            if !line.starts_with("import ") {
                writeln!(out, "{line}")?;
            }
        }
        out.write_all(b"</script>\n</body>\n</html>\n")
    }
}

/// Passes JSON on without a `<`, so that no text can close the script element or open a comment.
struct InScript<'a, W>(&'a mut W);

impl<W: Write> Write for InScript<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for (index, piece) in bytes.split(|&byte| byte == b'<').enumerate() {
            self.0.write_all(if index > 0 { b"\\u003c" } else { b"" })?;
            self.0.write_all(piece)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
