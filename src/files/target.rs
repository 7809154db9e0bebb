//! Refusing a bad path for a result, before the long work that leads to it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::real;
use crate::messages::Say;
use crate::status::Failure;
use crate::{interrupt, sources, terminal};

/// Fails if the path has no folder, or if it holds a source, one of the `inputs`, or a file that
/// is not `replaceable`. That is asked of the real path, so a link counts as its file.
pub fn check_target(
    path: &Path,
    inputs: &[PathBuf],
    replaceable: impl Fn(&Path) -> bool,
) -> Result<(), Failure> {
    let is_a_folder = || Failure::unwritable(path, &io::ErrorKind::IsADirectory.into());
    if let Ok(existing) = fs::metadata(path) {
        let file = real(path);
        let is_input = || inputs.iter().any(|input| real(input) == file);
        if existing.is_dir() {
            return Err(is_a_folder());
        } else if existing.is_file()
            && (sources::is_source(&file) || !replaceable(&file) || is_input())
        {
            return Err(Say.would_overwrite(terminal::path(path)).into());
        }
    } else if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(is_a_folder());
    } else if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        fs::metadata(folder).map_err(|error| Failure::unwritable(path, &error))?;
    }
    Ok(())
}

/// Fails if the file could not be written now, as on Windows while Excel has it open.
pub fn check_writable(path: &Path) -> Result<(), Failure> {
    let try_folder = || interrupt::postponed(|| Draft::write(&real(path), &[], None).map(drop));
    let tried = match fs::metadata(path) {
        // Opening a pipe would wait for its reader.
        Ok(existing) if !existing.is_file() => Ok(()),
        Ok(existing) if existing.permissions().readonly() => {
            Err(io::ErrorKind::PermissionDenied.into())
        }
        Ok(_) => File::options().write(true).open(path).and_then(|_| try_folder()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => try_folder(),
        Err(error) => Err(error),
    };
    tried.map_err(|error| Failure::unwritable(path, &error))
}
