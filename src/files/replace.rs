//! Writing one file, in place of the one that is there.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::draft::Draft;
use crate::interrupt;

/// More than a system follows. It ends the walk if the links change under it.
const MAX_LINKS: usize = 64;

/// The old file stays until the new one is complete. A link is kept, and its file is replaced.
/// A pipe, a device or a name such as `/dev/stdout` cannot be replaced, so it is written to.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let chain = Vec::from_iter(links_from(path));
    // Renaming asks only the folder for permission, so opening asks the file.
    let old = match File::options().write(true).open(path) {
        Ok(mut file) => match file.metadata().ok().filter(fs::Metadata::is_file) {
            None => return file.write_all(contents),
            Some(_) if chain.iter().any(|step| is_descriptor(step)) => {
                return fs::write(path, contents);
            }
            // Root can open any file.
            Some(old) if old.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            old => old,
        },
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = chain.last().map_or(path, PathBuf::as_path);
    interrupt::postponed(|| Draft::write(target, contents, old.as_ref())?.replace_target())
}

/// The path, and each one that it leads to. Unlike with `canonicalize`, the last need not exist.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS)
}

/// Whether it names a file that is already open. Whoever holds that would not see a new file.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some_and(|folder| folder == Path::new("/dev/fd") || folder.starts_with("/proc"))
}
