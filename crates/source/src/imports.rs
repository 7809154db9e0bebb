//! The files that one file may import, in each language.
//!
//! These are only candidates, from the file's own folder. Most of them do not exist.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::{Language, Module};

/// It keeps the work small on any text.
const MOST_IMPORTS: usize = 200;

pub(crate) fn candidates(language: Language, module: &Module) -> Vec<PathBuf> {
    match language {
        Language::C | Language::Cpp => c(&module.text),
        Language::Java => java(&module.text),
        Language::JavaScript => javascript(&module.text),
        Language::Python => python(&module.text),
        Language::Rust => rust(module),
    }
}

/// Any string may be the name of a header, since a macro can stand for it.
fn c(text: &str) -> Vec<PathBuf> {
    quoted(text).map(PathBuf::from).collect()
}

/// After `from`, a name may be that of a folder, and each dot but the first goes one folder up.
fn python(text: &str) -> Vec<PathBuf> {
    let (text, mut names) = (text.replace("\\\r\n", " ").replace("\\\n", " "), Vec::new());
    for (at, _) in text.match_indices("import").take(MOST_IMPORTS) {
        let before = text[..at].rsplit('\n').next().unwrap_or_default();
        let rest = text[at + "import".len()..].trim_start_matches([' ', '\t']);
        let after = rest.split(if rest.starts_with('(') { ')' } else { '\n' }).next();
        let from = before.rsplit_once("from ").map_or("", |(_, from)| from.trim());
        let package = from.trim_start_matches('.');
        let up = "../".repeat((from.len() - package.len()).saturating_sub(1));
        let folder = Path::new(&up).join(package.replace('.', "/"));
        // This also takes the string in `import_module("helper")`.
        let imported = dotted_names(after.unwrap_or(rest)).map(|name| name.replace('.', "/"));
        names
            .extend(imported.take(MOST_IMPORTS).flat_map(|name| [folder.join(&name), name.into()]));
        names.push(folder);
    }
    let files = names.iter().flat_map(|name| name.ancestors().take(16));
    files.flat_map(|name| [name.with_extension("py"), name.join("__init__.py")]).collect()
}

/// Any string may be the path of a module, perhaps after the script's folder. But JSON may be
/// anything of the user's, so it counts only where it is imported, and not from a parent folder.
fn javascript(text: &str) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for line in text.lines() {
        let names =
            quoted(line).map(|it| it.trim_start_matches("${__dirname}").trim_start_matches('/'));
        for name in names.filter(|name| !name.is_empty()) {
            let follows = |start| {
                ['"', '\'']
                    .iter()
                    .any(|quote| line.contains(&format!("{start}{quote}{name}{quote}")))
            };
            let may_be_json = || !name.contains("..") && (follows("require(") || follows("from "));
            let all = ["", ".js", ".json", "/index.js"].map(|ending| format!("{name}{ending}"));
            paths.extend(all.into_iter().filter(|path| {
                !path.ends_with(".json") || name.starts_with("./") && may_be_json()
            }));
        }
    }
    paths.into_iter().map(PathBuf::from).collect()
}

/// The files of `mod name;`, `#[path]` and `include!`.
fn rust(module: &Module) -> Vec<PathBuf> {
    let names = Vec::from_iter(dotted_names(&module.text));
    let declared = names.windows(2).filter(|pair| pair[0] == "mod");
    let files = declared.flat_map(|pair| [".rs", "/mod.rs"].map(|end| format!("{}{end}", pair[1])));
    let own_folder = Path::new(module.path.file_stem().unwrap_or_default());
    let named = quoted(&module.text).filter(|path| path.ends_with(".rs")).map(PathBuf::from);
    files.flat_map(|file| [own_folder.join(&file), file.into()]).chain(named).collect()
}

/// The folders that a Java file's package stands for.
pub fn java_package(text: &str) -> PathBuf {
    let declared = text.lines().find_map(|line| line.trim_start().strip_prefix("package "));
    declared.and_then(|rest| dotted_names(rest).next()).unwrap_or_default().split('.').collect()
}

/// A class may be in the same package, in an imported one, or named in full.
fn java(text: &str) -> Vec<PathBuf> {
    let root = PathBuf::from_iter(java_package(text).iter().map(|_| ".."));
    let mut names = Vec::from_iter(dotted_names(text));
    // A Main.java beside a source that has its own Main is someone else's.
    let declared = names.windows(2).filter(|pair| pair[0] == "class");
    let own = HashSet::<_>::from_iter(declared.map(|pair| pair[1]));
    names.sort_unstable();
    names.dedup();
    let whole_packages = text.lines().filter_map(|line| {
        let (name, _) = line.trim_start().strip_prefix("import ")?.split_once(".*")?;
        Some(root.join(name.trim().replace('.', "/")))
    });
    let folders = Vec::from_iter(whole_packages.take(32).chain([PathBuf::new()]));
    let mut classes = Vec::new();
    for name in names {
        let first = name.split('.').next().unwrap_or(name);
        if !own.contains(first) {
            classes.extend(folders.iter().map(|folder| folder.join(first)));
        }
        let in_full = PathBuf::from_iter(name.split('.').take(16));
        let starts = in_full.ancestors().filter(|start| start.iter().count() > 1);
        classes.extend(starts.map(|start| root.join(start)));
    }
    classes.into_iter().map(|class| class.with_extension("java")).collect()
}

/// Each name in a text, with the dots in it, as in `java.util.List`.
pub fn dotted_names(text: &str) -> impl Iterator<Item = &str> {
    let names = text.split(|c: char| !c.is_alphanumeric() && !"._$".contains(c));
    names.filter(|name| name.starts_with(|c: char| c.is_alphabetic() || c == '_'))
}

/// What lies between the quotes of each line. Not all of it is a string.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['"', '\'', '`']).skip(1))
}
