//! Temporary folders that are removed even after their owner was killed.
//!
//! All folders of one sandbox are in its root, which holds a locked file. The system lets go of the
//! lock when its owner dies, so a root whose file can be locked is nobody's.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const PREFIX: &str = "slide2048-";
const LOCK: &str = "slide2048-in-use";

/// A folder that is removed when it is dropped, with whatever a program has left in it.
pub struct Folder(PathBuf);

impl Folder {
    fn new(parent: &Path, prefix: &str) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        Ok(Self(builder.prefix(prefix).tempdir_in(parent)?.keep()))
    }

    /// Where it is. On Unix, the path has no links in it.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Most are empty. Neither call follows a link.
        if fs::remove_dir(&self.0).or_else(|_| fs::remove_dir_all(&self.0)).is_err() {
            #[cfg(unix)]
            open_up(&self.0);
            let _ = fs::remove_dir_all(&self.0);
        }
    }
}

/// A program can make a folder that its owner may not list.
#[cfg(unix)]
fn open_up(folder: &Path) {
    let mut waiting = vec![folder.to_owned()];
    while let Some(path) = waiting.pop() {
        if is_real_folder(&path) {
            let _ = fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
            waiting.extend(entries(&path));
        }
    }
}

fn is_real_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_dir())
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub(crate) struct Root {
    /// It is closed first, since Windows cannot remove a file that is open.
    _lock: File,
    folder: Folder,
}

impl Root {
    pub fn new(temporary: &Path) -> io::Result<Self> {
        // The rules of macOS take real paths. Those of Windows have a prefix that tools refuse.
        let temporary = &if cfg!(unix) { temporary.canonicalize()? } else { temporary.to_owned() };
        entries(temporary).filter(|path| is_abandoned(path)).for_each(|path| drop(Folder(path)));

        let folder = Folder::new(temporary, PREFIX)?;
        // The file gets its name only once it is locked. Where there are no locks, it never does.
        let unnamed = folder.path().join("lock");
        let lock = File::create_new(&unnamed)?;
        if lock.try_lock().is_ok() {
            fs::rename(unnamed, folder.path().join(LOCK))?;
        }
        Ok(Self { _lock: lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn folder(&self) -> io::Result<Folder> {
        Folder::new(self.path(), "run")
    }
}

fn is_abandoned(path: &Path) -> bool {
    let lock = path.join(LOCK);
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX))
        && is_real_folder(path)
        && lock.symlink_metadata().is_ok_and(|found| found.is_file())
        && File::options().write(true).open(lock).is_ok_and(|file| file.try_lock().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_root_whose_owner_is_gone_is_removed() {
        let temporary = tempfile::tempdir().unwrap();
        let in_use = Root::new(temporary.path()).unwrap();
        let [left, checkout] = ["slide2048-left", "slide2048-main"].map(|name| {
            fs::create_dir_all(temporary.path().join(name).join("src")).unwrap();
            temporary.path().join(name)
        });
        fs::write(left.join(LOCK), "").unwrap();
        drop(Root::new(temporary.path()).unwrap());
        assert_eq!([in_use.path(), &checkout, &left].map(Path::exists), [true, true, false]);
        assert_eq!(entries(temporary.path()).count(), 2);
    }
}
