//! Writing a set of files: all of them or none, and never over one that differs.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::messages::Say;
use crate::status::Failure;
use crate::terminal;

/// A path inside a folder, with `/` between its names, and the text for it.
pub type Planned = (String, String);

/// Writes those of the files that are not there yet.
pub fn write_all(folder: &Path, files: &[Planned]) -> Result<(), Failure> {
    let mut missing = Vec::new();
    for (name, text) in files {
        let path = name.split('/').fold(folder.to_owned(), |path, name| path.join(name));
        match fs::read(&path) {
            Ok(held) if held == text.as_bytes() => {}
            Err(error) if error.kind() == io::ErrorKind::NotFound => missing.push((path, text)),
            Err(error) => return Err(Failure::unwritable(&path, &error)),
            Ok(_) => return Err(Say.would_overwrite(terminal::path(&path)).into()),
        }
    }
    let mut made = Made::default();
    for (path, text) in missing {
        if let Err(error) = made.create(&path, text) {
            made.undo();
            return Err(Failure::unwritable(&path, &error));
        }
    }
    Ok(())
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
        let mut file = File::create_new(path)?;
        self.files.push(path.to_owned());
        file.write_all(text.as_bytes())
    }

    fn undo(self) {
        // The error that led here is the one to report.
        self.files.iter().for_each(|file| drop(fs::remove_file(file)));
        self.folders.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}
