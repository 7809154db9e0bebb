//! The user's own files that a source names. No others are read, since its folder may hold the
//! programs of other people. A confined program gets copies of them, so only code counts.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use slide2048_engine::decode;

use crate::source::read_bytes;
use crate::{Language, MAX_PARENTS, Source, imports};

const MOST_MODULES: usize = 100;
const HEADERS: [&str; 10] = ["h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tpp", "def"];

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
            .filter(|path| is_code(source.language, path) && tried.insert(path.clone()))
            .filter(|path| {
                // A link must not pass another file off as code.
                let real = source.folder.join(path).canonicalize();
                real.is_ok_and(|real| real.is_file() && is_code(source.language, &real))
            })
            .filter_map(|path| Some(Module { text: text(&path)?, path }));
        found.extend(new.take(1 + MOST_MODULES - found.len()));
        next += 1;
    }
    found.split_off(1)
}

fn is_code(language: Language, path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let of_file = Language::of_file(path);
    match language {
        Language::C | Language::Cpp => {
            of_file.is_some_and(Language::is_c_or_cpp) || HEADERS.contains(&&*ending)
        }
        Language::JavaScript => of_file == Some(language) || ending == "json",
        Language::Java | Language::Python | Language::Rust => of_file == Some(language),
    }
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

    /// The modules of the first of these files.
    fn modules(files: &[(&str, &str)]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink("key", folder.path().join("link.h")).unwrap();
        let path = folder.path().join(files[0].0);
        let found = Source::read(Language::of_file(&path).unwrap(), &path).unwrap().modules;
        let mut names =
            Vec::from_iter(found.iter().map(|it| it.path.to_str().unwrap().replace('\\', "/")));
        names.sort();
        names
    }

    #[test]
    fn python_modules_are_found_by_every_form_of_import() {
        let main = "import a, os\nfrom lib import (\n  b,\n)\nfrom lib.c import *\n\
            from ..e import f\nimportlib.import_module('h')";
        let mut files = vec![("kim/main.py", main), ("kim/lib/c.py", "from . import d")];
        let empty = "kim/a.py kim/lib/__init__.py kim/lib/b.py kim/lib/d.py e.py kim/g.py kim/h.py";
        files.extend(empty.split(' ').map(|name| (name, "")));
        let expected = "../e.py a.py h.py lib/__init__.py lib/b.py lib/c.py lib/d.py";
        assert_eq!(modules(&files).join(" "), expected);
    }

    #[test]
    fn a_file_that_is_not_code_is_no_module() {
        let main = "#define OWN \"own.h\"\n#include OWN\n#include \"key\"\n#include \"link.h\"";
        assert_eq!(modules(&[("a.cpp", main), ("own.h", ""), ("key", "")]), ["own.h"]);
        let main = "require('./moves.json'); require('../up.json'); readFileSync('./keys.json');";
        let files =
            [("kim/a.js", main), ("kim/moves.json", ""), ("up.json", ""), ("kim/keys.json", "")];
        assert_eq!(modules(&files), ["moves.json"]);
    }

    #[test]
    fn a_module_stays_in_the_scratch_folder() {
        let near = |path: &str| nearby(Path::new(path));
        assert_eq!(near("./a/../../b/./c.js"), Some("../b/c.js".into()));
        assert_eq!(near("../../../a.js"), Some("../../../a.js".into()));
        assert_eq!([near("/a.js"), near("a/../../../../../b.js")], [None, None]);
    }
}
