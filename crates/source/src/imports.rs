//! The files that one file may import, in each language.
//!
//! These are only candidates, from the file's own folder. Most of them do not exist.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::{Language, Module};

pub(crate) fn candidates(language: Language, module: &Module) -> Vec<PathBuf> {
    match language {
        Language::C | Language::Cpp => c(&module.text),
        Language::Java => java(&module.text),
        Language::JavaScript => javascript(&module.text),
        Language::Python => python(&module.text),
        Language::Rust => rust(module),
    }
}

fn c(text: &str) -> Vec<PathBuf> {
    let includes = text.lines().filter(|line| line.contains("include"));
    includes.filter_map(|line| quoted(line).next()).map(PathBuf::from).collect()
}

/// After `from`, a name may be that of a folder, and each dot but the first goes one folder up.
fn python(text: &str) -> Vec<PathBuf> {
    let mut names = Vec::new();
    for (before, after) in text.lines().filter_map(|line| line.split_once("import ")) {
        let from = before.rsplit_once("from ").map_or("", |(_, from)| from.trim());
        let package = from.trim_start_matches('.');
        let up = "../".repeat((from.len() - package.len()).saturating_sub(1));
        let folder = Path::new(&up).join(package.replace('.', "/"));
        let imported = dotted_names(after).map(|name| name.replace('.', "/"));
        names.extend(imported.flat_map(|name| [folder.join(&name), name.into()]));
        names.push(folder);
    }
    names.into_iter().map(|name| name.with_extension("py")).collect()
}

/// Any string may be the path of a module, perhaps after the script's folder.
fn javascript(text: &str) -> Vec<PathBuf> {
    let names = quoted(text)
        .map(|string| string.trim_start_matches("${__dirname}").trim_start_matches('/'))
        .filter(|name| !name.is_empty());
    let paths = names
        .flat_map(|name| ["", ".js", ".json", "/index.js"].map(|ending| format!("{name}{ending}")));
    let is_code =
        |path: &String| [".js", ".cjs", ".mjs", ".json"].iter().any(|e| path.ends_with(e));
    paths.filter(is_code).map(PathBuf::from).collect()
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
