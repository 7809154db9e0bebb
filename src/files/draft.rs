//! A hidden file beside its target, which gets the target's name only when it is complete.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, TempPath};

/// Dropping it removes the hidden file.
pub struct Draft<'a> {
    hidden: TempPath,
    target: &'a Path,
}

impl<'a> Draft<'a> {
    /// It gets the permissions of the `old` file, or else those of any new one.
    pub fn write(target: &'a Path, contents: &[u8], old: Option<&Metadata>) -> io::Result<Self> {
        let folder = target.parent().unwrap_or(Path::new(""));
        // `tempfile_in` would make a file that only its owner can read.
        let made = Builder::new().prefix(".slide2048-").make_in(folder, |at| File::create_new(at));
        let (mut file, hidden) = made?.into_parts();
        if let Some(old) = old {
            copy_permissions(old, &file);
        }
        file.write_all(contents)?;
        close(file)?;
        Ok(Self { hidden, target })
    }

    pub fn replace_target(self) -> io::Result<()> {
        Ok(self.hidden.persist(self.target)?)
    }

    /// Fails if the name is taken.
    pub fn create_target(self) -> io::Result<()> {
        let Err(refused) = self.hidden.persist_noclobber(self.target) else { return Ok(()) };
        // Some file systems have neither hard links nor a rename that spares an existing file.
        match fs::symlink_metadata(self.target) {
            Ok(_) => Err(io::ErrorKind::AlreadyExists.into()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Ok(refused.path.persist(self.target)?)
            }
            Err(error) => Err(error),
        }
    }
}

/// As far as the system allows: only root may give a file away, and FAT has no permissions.
fn copy_permissions(old: &Metadata, file: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, None, Some(old.gid()));
        let _ = fchown(file, Some(old.uid()), None);
    }
    let _ = file.set_permissions(old.permissions());
}

/// A network disk may report that it is full only now.
#[cfg(unix)]
#[allow(unsafe_code, reason = "the standard library ignores an error from closing a file")]
fn close(file: File) -> io::Result<()> {
    // SAFETY: the file gives up its descriptor, so nothing uses or closes it again.
    match unsafe { libc::close(std::os::fd::IntoRawFd::into_raw_fd(file)) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

#[cfg(not(unix))]
fn close(_: File) -> io::Result<()> {
    Ok(())
}
