//! Looking at a path without changing anything.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// Enough to tell what kind of file it is.
const START_BYTES: u64 = 1024;

/// The first bytes of a file. There are none if it cannot be read, or is a pipe, which would wait.
pub fn start_of(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(START_BYTES).read_to_end(&mut bytes));
    }
    bytes
}

/// The one spelling of a path, with no links in it. Its end need not exist yet.
pub fn real(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = |start: &Path| {
        let (mut real, rest) = (fs::canonicalize(start).ok()?, whole.strip_prefix(start).ok()?);
        real.extend(rest);
        Some(real)
    };
    whole.ancestors().find_map(resolved).unwrap_or_else(|| whole.clone())
}
