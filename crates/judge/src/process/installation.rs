//! Where a toolchain is, and so what it and its programs must be able to read.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// What belongs to a toolchain in its folder. That folder may hold other things too, as `~/.local`
/// does, or a project that is its own venv. The last two are of Python on macOS.
const PARTS: [&str; 12] = [
    "bin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jre",
    "release",
    "pyvenv.cfg",
    "Python",
    "Resources",
];

/// The variables by which users tell a toolchain where its libraries are.
const SEARCH_PATHS: [&str; 9] = [
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "SDKROOT",
    "PYTHONHOME",
    "PYTHONPATH",
    "NODE_PATH",
];

/// It is always installed, unlike the user's own, and tools speak English in it.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

#[derive(Clone, Default)]
pub struct Installation {
    /// The tool itself.
    pub program: PathBuf,
    pub readable: Vec<PathBuf>,
    pub environment: Vec<(&'static str, OsString)>,
}

impl Installation {
    /// Of the program at `path`, or else of the one that PATH gives for `name`.
    pub fn new(name: &str, path: Option<PathBuf>) -> Self {
        let path = path.filter(|path| path.is_absolute() && path.exists());
        let mut installation = Self::default();
        path.clone().or_else(|| on_path(name)).inspect(|path| installation.add_program(path));
        Self { program: path.unwrap_or(name.into()), ..installation }
    }

    /// Of the program `name` in the toolchain whose folder is `top`.
    pub fn in_toolchain(name: &str, top: &Path) -> Self {
        Self::new(name, Some(top.join("bin").join(name).with_extension(env::consts::EXE_EXTENSION)))
    }

    /// Adds a program, and the toolchain whose `bin` folder really holds it.
    pub fn add_program(&mut self, path: &Path) {
        let Ok(real) = path.canonicalize() else { return };
        let bin = real.parent().filter(|folder| folder.ends_with("bin"));
        // What else is in ~/bin is the user's own.
        if let Some(top) = bin.and_then(Path::parent).filter(|&top| Some(top) != home().as_deref())
        {
            self.add_toolchain(top);
        }
        self.readable.push(real);
    }

    pub fn add_toolchain(&mut self, top: &Path) {
        self.readable.extend(PARTS.map(|part| top.join(part)));
        // A compiler's own system, such as conda's `x86_64-conda-linux-gnu`.
        let entries = top.read_dir().into_iter().flatten().flatten();
        let start = format!("{}-", env::consts::ARCH);
        let targets = entries.filter(|one| one.file_name().to_string_lossy().starts_with(&start));
        self.readable.extend(targets.map(|entry| entry.path()));
    }

    /// With what all toolchains need, and without any folder that holds the user's files.
    pub fn completed(self, source_folder: &Path) -> Self {
        let Self { program, mut readable, environment: own } = self;
        let set = SEARCH_PATHS.into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        let mut environment = Vec::from_iter(set);
        readable.extend(environment.iter().flat_map(|(_, paths)| env::split_paths(paths)));
        environment.extend([("LC_ALL", LOCALE.into())].into_iter().chain(own));

        let private = [home(), Some(source_folder.into()), Some(env::temp_dir())];
        let private = Vec::from_iter(private.iter().flatten().flat_map(|one| one.canonicalize()));
        Self { program, readable: shortest_list(&readable, &private), environment }
    }
}

fn home() -> Option<PathBuf> {
    env::home_dir()?.canonicalize().ok()
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let mut paths = env::split_paths(&folders).map(|folder| folder.join(name));
    paths.find(|path| path.is_absolute() && path.is_file())
}

/// The real paths of those that exist, hold nothing `private`, and are not inside another.
fn shortest_list(paths: &[PathBuf], private: &[PathBuf]) -> Vec<PathBuf> {
    let real = paths.iter().filter(|path| path.is_absolute()).flat_map(|path| path.canonicalize());
    let mut list =
        Vec::from_iter(real.filter(|path| !private.iter().any(|it| it.starts_with(path))));
    list.sort();
    list.dedup_by(|inner, outer| inner.starts_with(outer));
    list
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_project_that_is_its_own_toolchain_keeps_its_files() {
        let top = tempfile::tempdir().unwrap();
        let project = top.path().canonicalize().unwrap();
        for folder in ["bin", "lib/site-packages", "notes", "src"] {
            std::fs::create_dir_all(project.join(folder)).unwrap();
        }
        std::fs::write(project.join("bin/python"), "").unwrap();
        let mut found = Installation::new("python", Some(project.join("bin/python")));
        found.readable.extend([project.clone(), project.join("lib/site-packages"), ".".into()]);
        let readable = shortest_list(&found.readable, &[project.join("src")]);
        assert_eq!(readable, [project.join("bin"), project.join("lib")]);
    }
}
