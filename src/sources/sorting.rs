//! Which things in a folder get a row, which only a note, and which are plainly no member's.
//!
//! A folder is shared or one member's. In a shared one, each thing may be all that a member handed
//! in, and so gets a row. In a member's, what stands beside the source is taken to go with it. That
//! is told from names and can be wrong, so whatever could hold a solution is at least in the note.

use std::io;
use std::path::{Path, PathBuf};

use super::folder::{Content, Item};
use super::imports::{self, Imports};
use super::kind::{Kind, has_ending};
use super::{Entry, Found, names, real};

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Group,
    /// It may be the group's, but no source in it has a member's name.
    LikelyMember,
    Member,
}

enum Mention {
    Row,
    Note,
    None,
}

pub struct Sorter<'a> {
    imports: Imports,
    /// The real paths of the cases, and of what this check writes.
    own: &'a [PathBuf],
    found: &'a mut Found,
}

impl<'a> Sorter<'a> {
    /// Adds what is in a folder that was given as an argument.
    pub fn sort(folder: &Item, own: &'a [PathBuf], found: &'a mut Found) {
        let mut sorter = Self { imports: Imports::among(&folder.sources()), own, found };
        sorter.sort_folder(folder, sorter.owner_of_unnamed(folder));
    }

    fn is_own(&self, path: &Path) -> bool {
        self.own.contains(&real(path))
    }

    fn owner_of_unnamed(&self, folder: &Item) -> Owner {
        let mut programs = folder.sources();
        programs.retain(|source| !self.imports.is_module(source));
        let is_unnamed =
            |path: &&Path| names::names_nobody(path.strip_prefix(&folder.path).unwrap_or(path));
        match !programs.is_empty() && programs.iter().all(is_unnamed) {
            true => Owner::LikelyMember,
            false => Owner::Group,
        }
    }

    fn sort_folder(&mut self, folder: &Item, owner: Owner) {
        if let Content::Unreadable(error) = &folder.content {
            let copy =
                error.raw_os_error().map_or(error.kind().into(), io::Error::from_raw_os_error);
            self.found.entries.push(Entry::UnreadableFolder(folder.path.clone(), copy));
        }
        for item in folder.children() {
            let path = item.path.clone();
            match item.content {
                Content::File(Kind::Source) if self.imports.is_module(&path) => {
                    self.found.modules.push(path);
                }
                Content::File(kind) => match self.mention(&path, kind, folder, owner) {
                    Mention::Row => self.found.entries.push(Entry::File(path)),
                    Mention::Note => self.found.others.push(path),
                    Mention::None => {}
                },
                Content::NotSearched => self.found.folders.push(path),
                Content::Folder(_) if item.sources().is_empty() => {
                    self.sort_sourceless(item, owner)
                }
                _ if owner != Owner::Member && names::names_nobody(last_name(&path)) => {
                    self.sort_folder(item, self.owner_of_unnamed(item));
                }
                _ => self.sort_folder(item, Owner::Member),
            }
        }
    }

    fn mention(&self, path: &Path, kind: Kind, folder: &Item, owner: Owner) -> Mention {
        // As `kim.zip` does with `kim/main.py`, and `kim.exe` with `kim.cpp`.
        let goes_with_a_source = || {
            let (stem, mut around) = (names::stem(path), folder.children().iter().chain([folder]));
            around.any(|item| !item.sources().is_empty() && item.stem() == stem)
        };
        match (kind, owner) {
            (Kind::Source, _) => Mention::Row,
            (Kind::Readme | Kind::Case | Kind::NoProgram | Kind::Ours, _) => Mention::None,
            _ if self.is_own(path) || self.imports.has(path) => Mention::None,
            (Kind::Record | Kind::Part, Owner::Member) => Mention::None,
            (Kind::Compiled | Kind::Part, _) if goes_with_a_source() => Mention::None,
            (Kind::Compiled, _) if is_built_from(path, &folder.sources()) => Mention::None,
            (Kind::Record, _) => Mention::Note,
            _ if names::is_the_groups(path) || goes_with_a_source() => Mention::Note,
            (Kind::Archive, _) | (_, Owner::Group) => Mention::Row,
            (_, Owner::Member) | (Kind::Picture | Kind::Compiled | Kind::Part, _) => Mention::Note,
            _ if names::names_nobody(last_name(path)) => Mention::Note,
            _ => Mention::Row,
        }
    }

    /// `owner` is that of the folder around it.
    fn sort_sourceless(&mut self, folder: &Item, owner: Owner) {
        let (path, all) = (&folder.path, folder.all());
        let leaves = all.iter().filter(|item| !matches!(item.content, Content::Folder(_)));
        let kinds = Vec::from_iter(leaves.map(|item| item.kind()));
        let holds_only =
            |kind| kinds.iter().all(|&its| its == Some(kind) || its == Some(Kind::Ours));
        // An empty folder counts only if this check is about to fill it.
        let is_used = !kinds.is_empty() || self.own.iter().any(|own| own.starts_with(real(path)));
        if is_used && holds_only(Kind::Ours) {
            return;
        }
        let is_unnamed = names::names_nobody(last_name(path));
        let is_cases = self.is_own(path) && kinds.contains(&Some(Kind::Case));
        if !(owner == Owner::Member || is_unnamed || is_cases || names::is_the_groups(path)) {
            return self.add_member_without_source(folder);
        }
        let (rows, notes) = (self.found.entries.len(), self.found.others.len());
        self.sort_folder(folder, if is_unnamed { owner } else { Owner::Member });
        // The note names the folder, in place of each of its files.
        if self.found.entries.len() == rows && (kinds.is_empty() || !holds_only(Kind::Case)) {
            self.found.others.splice(notes.., [path.clone()]);
        }
    }

    /// Such a member gets one row, however many files there are. But each archive may be
    /// somebody else's, and gets its own.
    fn add_member_without_source(&mut self, folder: &Item) {
        let (mut files, rows) = (Vec::new(), self.found.entries.len());
        for item in folder.all() {
            match item.content {
                Content::File(Kind::Archive) => {
                    self.found.entries.push(Entry::File(item.path.clone()))
                }
                Content::File(kind) if kind.may_be_handed_in() => files.push(item.path.clone()),
                Content::NotSearched => self.found.folders.push(item.path.clone()),
                Content::Unreadable(_) => self.sort_folder(item, Owner::Member),
                Content::File(_) | Content::Folder(_) => {}
            }
        }
        match &files[..] {
            [] if self.found.entries.len() > rows => {}
            [file] => self.found.entries.push(Entry::File(file.clone())),
            _ => self.found.entries.push(Entry::NoSources(folder.path.clone(), files)),
        }
    }
}

fn last_name(path: &Path) -> &Path {
    Path::new(path.file_name().unwrap_or_default())
}

/// Whether a compiler would give this name to what it makes of a source in the same folder.
fn is_built_from(compiled: &Path, sources: &[&Path]) -> bool {
    let beside = sources.iter().filter(|source| source.parent() == compiled.parent());
    let mut beside = beside.filter_map(|source| imports::read(source));
    let stem = compiled.file_stem().unwrap_or_default().to_string_lossy();
    if has_ending(compiled, "class") {
        let declaration = format!("class {}", stem.split('$').next().unwrap_or_default());
        return beside.any(|source| source.text.contains(&declaration));
    }
    stem == "a" && beside.any(|source| source.language.is_c_or_cpp())
}
