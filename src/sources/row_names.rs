//! What each row of a table is called.

use std::path::{Path, PathBuf};

use super::names::names_nobody;
use super::{Entry, real};

/// With one folder as the argument, no row repeats its path. But its name stays if it may be all
/// that says whose the programs are.
pub fn row_names(entries: &[Entry], arguments: &[PathBuf]) -> Vec<PathBuf> {
    let paths = entries.iter().map(Entry::path);
    let folder = match arguments {
        [folder] if paths.clone().all(|path| path != folder) => folder,
        _ => return paths.map(Path::to_owned).collect(),
    };
    let inside = Vec::from_iter(paths.map(|path| path.strip_prefix(folder).unwrap_or(path)));
    let is_in_a_group = folder.is_relative()
        && folder.parent().is_some_and(|parent| parent.file_name().is_some())
        && folder.file_name().is_some_and(|name| !names_nobody(name.as_ref()));
    let may_be_a_members =
        is_in_a_group || inside.len() == 1 || inside.iter().any(|path| names_nobody(path));
    let start = if may_be_a_members { from_the_last_name(folder) } else { PathBuf::new() };
    inside.iter().map(|path| start.join(path)).collect()
}

/// `kim/week1`, of `study/kim/week1`.
fn from_the_last_name(folder: &Path) -> PathBuf {
    let folder = if folder.file_name().is_some() { folder.to_owned() } else { real(folder) };
    let mut end = PathBuf::new();
    for name in folder.ancestors().map_while(Path::file_name) {
        end = [name].into_iter().chain(&end).collect();
        if !names_nobody(name.as_ref()) {
            break;
        }
    }
    end
}
