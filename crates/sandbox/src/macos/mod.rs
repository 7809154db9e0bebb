//! macOS: `sandbox-exec` applies a profile to itself, and then becomes the program. Other systems
//! have no such command, and so fail the test of the rules.

use std::ffi::OsString;
use std::path::Path;

use crate::Rights;

#[cfg(not(target_os = "linux"))]
pub struct Rules;

#[cfg(not(target_os = "linux"))]
impl Rules {
    pub fn new() -> std::io::Result<Self> {
        Path::new(LAUNCHER)
            .exists()
            .then_some(Self)
            .ok_or_else(|| std::io::Error::other(format!("{LAUNCHER}: not found")))
    }

    pub fn command(
        &self,
        task: &crate::Task<'_>,
        _: &crate::process::Streams,
    ) -> std::io::Result<std::process::Command> {
        Ok(task.command(&launcher(task.folder, task.rights)))
    }
}

const LAUNCHER: &str = "/usr/bin/sandbox-exec";

/// Paths are given as parameters, so that none can be read as a part of the profile.
fn launcher(folder: &Path, rights: Rights<'_>) -> Vec<OsString> {
    let (mut words, mut profile) = (vec![LAUNCHER.into()], include_str!("profile.sb").to_owned());
    let mut allow = |what: &str, path: &Path| {
        // A rule holds only for a real path.
        let Ok(path) = path.canonicalize() else { return };
        let name = format!("PATH{}", words.len());
        profile += &format!("(allow {what} (subpath (param \"{name}\")))\n");
        words.push(OsString::from_iter([format!("-D{name}=").into(), path.into_os_string()]));
    };
    allow("file-read* file-write*", folder);
    match rights {
        Rights::Read(paths) => paths.iter().for_each(|path| allow("file-read*", path)),
        Rights::ReadAll | Rights::All => profile += "(allow file-read*)\n",
    }
    words.extend(["-p".into(), profile.into(), "--".into()]);
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_real_and_never_a_part_of_the_profile() {
        let top = tempfile::tempdir().unwrap();
        let (odd, link) = (top.path().join("\")) (allow default"), top.path().join("link"));
        std::fs::create_dir(&odd).unwrap();
        std::os::unix::fs::symlink(&odd, &link).unwrap();
        let words = launcher(top.path(), Rights::Read(&[link, top.path().join("missing")]));
        let words = Vec::from_iter(words.iter().map(|word| word.to_str().unwrap()));
        let [_, _, readable, "-p", profile, "--"] = words[..] else { panic!("{words:?}") };
        assert_eq!(readable, format!("-DPATH2={}", odd.canonicalize().unwrap().display()));
        assert!(profile.ends_with("(allow file-read* (subpath (param \"PATH2\")))\n"));
        assert!(!profile.contains("(allow default") && !profile.contains("(allow file-read*)"));
    }
}
