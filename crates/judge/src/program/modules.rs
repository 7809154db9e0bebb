//! The user's own files that a source names. No others are read, since its folder may hold the
//! programs of other people.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use super::language::Language;
use super::source::{Source, read_text};
use crate::sources::input_files::MAX_PARENTS;

const MOST_MODULES: usize = 100;

#[derive(Clone)]
pub struct Module {
    /// From the folder of the source.
    pub path: PathBuf,
    pub text: String,
}

/// The files that the source names, those that they name, and so on.
pub fn named_in(source: &Source, language: &Language) -> Vec<Module> {
    let mut found = vec![Module { path: source.name.clone().into(), text: source.text.clone() }];
    let (mut tried, mut next) = (HashSet::from([found[0].path.clone()]), 0);
    while let Some(module) = found.get(next) {
        let folder = module.path.parent().unwrap_or(Path::new("")).to_owned();
        let paths = (language.modules)(module).into_iter();
        let new = paths
            .filter_map(|path| nearby(&folder.join(path)))
            .filter(|path| tried.insert(path.clone()) && source.folder.join(path).is_file())
            .filter_map(|path| Some(Module { text: read_text(&source.folder.join(&path))?, path }));
        found.extend(new.take(1 + MOST_MODULES - found.len()));
        next += 1;
    }
    found.split_off(1)
}

/// The shortest form of a relative path, if a copy at that path would stay in the scratch folder.
fn nearby(path: &Path) -> Option<PathBuf> {
    let mut parts = Vec::new();
    for part in path.components() {
        match (part, parts.last()) {
            (Component::RootDir | Component::Prefix(_), _) => return None,
            (Component::CurDir, _) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    (parts.get(MAX_PARENTS) != Some(&Component::ParentDir)).then(|| PathBuf::from_iter(parts))
}

/// Each name in a text, with the dots in it, as in `java.util.List`.
pub fn dotted_names(text: &str) -> impl Iterator<Item = &str> {
    let names = text.split(|c: char| !c.is_alphanumeric() && !"._$".contains(c));
    names.filter(|name| name.starts_with(|c: char| c.is_alphabetic() || c == '_'))
}

/// What lies between the quotes of each line. Not all of it is a string.
pub fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['"', '\'', '`']).skip(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_stays_in_the_scratch_folder() {
        let near = |path: &str| nearby(Path::new(path));
        assert_eq!(near("./a/../../b/./c.js"), Some("../b/c.js".into()));
        assert_eq!(near("../../../a.js"), Some("../../../a.js".into()));
        assert_eq!([near("/a.js"), near("a/../../../../../b.js")], [None, None]);
    }
}
