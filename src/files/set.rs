//! Writing a set of files: all of them or none, and never over one that differs.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::draft::Draft;
use crate::messages::Say;
use crate::status::Failure;
use crate::{interrupt, terminal};

/// A path inside a folder, with `/` between its names, and the text for it.
pub type Planned = (String, String);

/// The files of a set that are not there yet.
pub struct Missing<'a>(Vec<(PathBuf, &'a str)>);

impl<'a> Missing<'a> {
    /// Fails if something else is in the place of one.
    pub fn find(folder: &Path, files: &'a [Planned]) -> Result<Self, Failure> {
        let mut missing = Vec::new();
        for (name, text) in files {
            let path = name.split('/').fold(folder.to_owned(), |path, name| path.join(name));
            match fs::read(&path) {
                Ok(held) if held == text.as_bytes() => {}
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    missing.push((path, text.as_str()));
                }
                Err(error) => return Err(Failure::unwritable(&path, &error)),
                Ok(_) => return Err(Say.would_overwrite(terminal::path(&path)).into()),
            }
        }
        Ok(Self(missing))
    }

    pub fn write(self) -> Result<(), Failure> {
        interrupt::postponed(|| {
            let mut made = Made::default();
            for (path, text) in self.0 {
                if let Err(error) = made.create(&path, text) {
                    made.undo();
                    return Err(Failure::unwritable(&path, &error));
                }
            }
            Ok(())
        })
    }
}

/// The files and folders that are new.
#[derive(Default)]
struct Made {
    files: Vec<PathBuf>,
    folders: Vec<PathBuf>,
}

impl Made {
    fn create(&mut self, path: &Path, text: &str) -> io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let absent = folder.ancestors().take_while(|one| !one.exists());
        self.folders.splice(..0, absent.map(Path::to_owned));
        fs::create_dir_all(folder)?;
        Draft::write(path, text.as_bytes(), None)?.create_target()?;
        self.files.push(path.to_owned());
        Ok(())
    }

    fn undo(self) {
        // The error that led here is the one to report.
        self.files.iter().for_each(|file| drop(fs::remove_file(file)));
        self.folders.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}
