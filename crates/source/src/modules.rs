//! The user's own files that a source names. No others are read, since its folder may hold the
//! programs of other people.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use slide2048_engine::decode;

use crate::source::read_bytes;
use crate::{MAX_PARENTS, Source, imports};

const MOST_MODULES: usize = 100;

/// A file of the user's own that a source imports.
#[derive(Debug)]
pub struct Module {
    /// From the folder of the source.
    pub path: PathBuf,
    /// Its text.
    pub text: String,
}

/// The files that the source names, those that they name, and so on.
pub(crate) fn named_in(source: &Source) -> Vec<Module> {
    // If one cannot be read, the compiler or the program says that it is missing.
    let text = |path: &Path| Some(decode(&read_bytes(&source.folder.join(path)).ok()?).into());
    let mut found = vec![Module { path: source.name.clone().into(), text: source.text.clone() }];
    let (mut tried, mut next) = (HashSet::from([found[0].path.clone()]), 0);
    while let Some(module) = found.get(next) {
        let folder = module.path.parent().unwrap_or(Path::new("")).to_owned();
        let paths = imports::candidates(source.language, module).into_iter();
        let new = paths
            .filter_map(|path| nearby(&folder.join(path)))
            .filter(|path| tried.insert(path.clone()) && source.folder.join(path).is_file())
            .filter_map(|path| Some(Module { text: text(&path)?, path }));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn python_modules_are_found_by_every_form_of_import() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(folder.path().join("kim/lib")).unwrap();
        let main = "import a, os\nfrom lib import b\nfrom lib.c import *\nfrom ..e import f\n";
        let files =
            ["kim/a.py", "kim/lib/b.py", "kim/lib/c.py", "kim/lib/d.py", "e.py", "kim/g.py"];
        for name in files {
            let text = if name.ends_with("c.py") { "from . import d" } else { "" };
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let path = folder.path().join("kim/main.py");
        std::fs::write(&path, main).unwrap();
        let modules = Source::read(Language::Python, &path).unwrap().modules;
        assert_eq!(
            Vec::from_iter(modules.into_iter().map(|module| module.path)),
            ["a.py", "lib/b.py", "lib/c.py", "../e.py", "lib/d.py"].map(PathBuf::from)
        );
    }

    #[test]
    fn a_module_stays_in_the_scratch_folder() {
        let near = |path: &str| nearby(Path::new(path));
        assert_eq!(near("./a/../../b/./c.js"), Some("../b/c.js".into()));
        assert_eq!(near("../../../a.js"), Some("../../../a.js".into()));
        assert_eq!([near("/a.js"), near("a/../../../../../b.js")], [None, None]);
    }
}
