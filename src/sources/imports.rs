//! Which files are parts of other programs.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use slide2048_source::{Language, Source};

use super::real;

/// What the sources of a folder import.
pub struct Imports {
    /// Real paths, headers among them.
    files: HashSet<PathBuf>,
    modules: HashSet<PathBuf>,
}

impl Imports {
    pub fn among(sources: &[&Path]) -> Self {
        // In C and C++ it is the header that is imported, and so only the name before the ending counts.
        let key = |path: &Path, language: Language| match language.is_c_or_cpp() {
            true => real(path).with_extension(""),
            false => real(path),
        };
        let (mut files, mut imported, mut parts) = (HashSet::new(), HashSet::new(), Vec::new());
        for &path in sources {
            let Some(source) = read(path) else { continue };
            let (own, its_files) = (key(path, source.language), files_of(&source));
            let keys = its_files.iter().map(|file| key(file, source.language));
            imported.extend(keys.filter(|module| *module != own));
            files.extend(its_files);
            parts.extend((!source.may_be_program()).then_some((own, path)));
        }
        let modules = parts.into_iter().filter(|(key, _)| imported.contains(key));
        Self { files, modules: modules.map(|(_, path)| path.into()).collect() }
    }

    /// To pass over a solution is worse than to judge a module. So a source counts as a module only
    /// if another one imports it, and it also cannot be a solution by itself.
    pub fn is_module(&self, source: &Path) -> bool {
        self.modules.contains(source)
    }

    pub fn has(&self, file: &Path) -> bool {
        self.files.contains(&real(file))
    }
}

/// The real paths of the user's own files that a source imports.
pub fn imported_by(path: &Path) -> Vec<PathBuf> {
    read(path).as_ref().map(files_of).unwrap_or_default()
}

fn files_of(source: &Source) -> Vec<PathBuf> {
    source.modules.iter().map(|module| real(&source.folder.join(&module.path))).collect()
}

pub fn read(path: &Path) -> Option<Source> {
    Source::read(Language::of_file(path)?, path).ok()
}
