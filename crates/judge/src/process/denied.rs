//! Signs that a program failed because it was kept from something.

use std::env;
use std::path::{Path, PathBuf};

use slide2048_source::{MAX_PARENTS, Source, dotted_names};

use super::blame::own_lines;
use super::command::says_not_found;
use crate::output::Spot;
use crate::steps::building::Program;
use crate::{Build, Confinement, Denied, Ending, Findings, Pattern, Settings, Toolchain};

/// Of the paths and names in a source, only so many are tried.
const MOST_TRIED: usize = 64;
/// A program may read these, so a path in them shows nothing.
const OF_THE_SYSTEM: [&str; 5] = ["/dev", "/proc", "/sys", "/usr", "/bin"];
/// How systems and libraries say it, in lower case. A command speaks the user's language.
const REFUSALS: [&str; 13] = [
    "permission denied",
    "not permitted",
    "access is denied",
    "permissionerror",
    "accessdeniedexception",
    "unauthorizedaccessexception",
    "eacces",
    "eperm",
    "허가 거부",
    "허용하지 않",
    "액세스가 거부",
    // With no network, no name can be looked up.
    "failure in name resolution",
    "eai_again",
];

/// What the compiler or the program said. One that answers was not stopped by what it says.
fn complaints<'a>(findings: &'a Findings, text: &'a str) -> impl Iterator<Item = &'a str> {
    let unanswered = findings.counterexample.as_ref().filter(|found| {
        found.answer.is_none() && matches!(found.run.ending, Ending::Exited(_) | Ending::Signal(_))
    });
    let said = findings.complaint.as_ref().map(|complaint| &complaint.message);
    own_lines(said.or(unanswered.map(|found| &found.run.stderr)).map_or("", |said| said), text)
}

/// By its own words. A command has an empty `text`.
pub fn said(findings: &Findings, text: &str) -> Option<Denied> {
    let refusal = complaints(findings, text).filter(|line| is_refusal(line)).last()?;
    (findings.confinement? != Confinement::None).then(|| Denied::Said(refusal.trim().to_owned()))
}

pub fn of_a_source(
    findings: &Findings,
    source: &Source,
    toolchain: &dyn Toolchain,
    settings: &Settings,
) -> Option<Denied> {
    path_outside(findings, source, toolchain, settings)
        .or_else(|| said(findings, &source.text))
        .or_else(|| not_copied(findings, source))
}

/// A file that does not open is often passed over in silence. So a copy is tried whose full paths
/// lead into its own folder. If that does something else, the program depends on them.
fn path_outside(
    findings: &Findings,
    source: &Source,
    toolchain: &dyn Toolchain,
    settings: &Settings,
) -> Option<Denied> {
    let found = findings.counterexample.as_ref().filter(|found| {
        matches!(found.run.ending, Ending::Exited(_) | Ending::Signal(_))
            && (found.answer.is_none() || findings.report.tests_run == 1)
            && !matches!(findings.pattern, Some(Pattern::Unsteady { .. }))
    })?;
    let is_outside = |string: &&String| {
        let path = Path::new(string);
        path.is_absolute()
            && !OF_THE_SYSTEM.iter().any(|top| path.starts_with(top))
            // With no such folder, it would fail outside the sandbox too.
            && path.parent().is_some_and(|folder| folder.parent().is_some() && folder.is_dir())
            && !path.is_dir()
    };
    let mut paths = Vec::from_iter(source.facts.strings.iter().filter(is_outside).cloned());
    paths.sort();
    paths.dedup();
    paths.truncate(MOST_TRIED);
    if paths.is_empty() || findings.confinement? == Confinement::None {
        return None;
    }
    let text = &paths.iter().enumerate().rev().fold(source.text.clone(), |text, (index, path)| {
        // The board is already put at the end of such a path.
        let input =
            source.input_files.names.iter().find(|name| path.strip_prefix('/') == Some(name));
        text.replace(path, input.unwrap_or(&format!("slide2048_file{index}")))
    });
    let build = Build { text, ..Build::of(source, findings.report.limits) };
    let copy = Program::build_somehow(toolchain, build).ok()?;
    let run = copy.runner().run(&found.board, 0, &|| settings.cancel.is_cancelled()).ok()??;
    let answer = Spot::Last.answer_of(&run);
    (answer.is_some() && answer != Spot::Last.answer_of(&found.run))
        .then(|| Denied::Paths(paths.join(", ")))
}

fn not_copied(findings: &Findings, source: &Source) -> Option<Denied> {
    // A run gets the board under these names, but a compiler gets nothing.
    let is_input = |name| findings.complaint.is_none() && source.input_files.names.contains(name);
    let mut lines = complaints(findings, &source.text).filter(|line| says_not_found(line));
    let name = lines.find_map(|line| {
        let mut names =
            source.facts.strings.iter().filter(|&name| line.contains(name) && !is_input(name));
        let is_left = |name: &&String| {
            Path::new(name).is_relative() && is_left_behind(source, &source.folder.join(name))
        };
        names.find(is_left).cloned().or_else(|| python_module(line, source))
    })?;
    Some(Denied::NotCopied(name))
}

fn is_left_behind(source: &Source, path: &Path) -> bool {
    let modules = source.modules.iter().map(|module| module.path.as_path());
    let mut copied = modules.chain([source.name.as_ref()]);
    path.is_file() && !copied.any(|name| source.folder.join(name) == path)
}

/// The file of a module that Python missed, in a folder that the program may have meant.
fn python_module(line: &str, source: &Source) -> Option<String> {
    let missed = line.split_once("No module named '")?.1.split('\'').next()?.replace('.', "/");
    let named = source.facts.strings.iter().map(|string| source.folder.join(string));
    let named = named.filter(|folder| folder.is_dir()).take(MOST_TRIED);
    let searched = Vec::from_iter(env::split_paths(&env::var_os("PYTHONPATH").unwrap_or_default()));
    let above = source.folder.ancestors().take(1 + MAX_PARENTS).map(PathBuf::from);
    let folders = named.chain(searched).chain(above).filter(|folder| folder.is_absolute());
    // A package needs no file of its own, so its modules are known from the source.
    let all = dotted_names(&source.text).map(|name| name.replace('.', "/"));
    let inside = all.filter(|name| Path::new(name).starts_with(&missed)).take(MOST_TRIED);
    let names = Vec::from_iter(inside.chain([missed.clone(), format!("{missed}/__init__")]));
    let mut files =
        folders.flat_map(|folder| names.iter().map(move |name| folder.join(format!("{name}.py"))));
    Some(files.find(|file| is_left_behind(source, file))?.display().to_string())
}

/// A sign must be whole words, since `eperm` is also in `makePermutation`.
pub fn is_refusal(line: &str) -> bool {
    let line = line.to_lowercase();
    let is_letter = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut found = REFUSALS.iter().flat_map(|sign| line.match_indices(sign));
    found.any(|(at, sign)| {
        !line[..at].ends_with(is_letter) && !line[at + sign.len()..].starts_with(is_letter)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_is_not_a_part_of_a_name() {
        assert!(is_refusal("Error: EPERM: operation not permitted, open 'a'"));
        assert!(is_refusal("java.nio.file.AccessDeniedException: /home/kim/a"));
        assert!(is_refusal("sh: 1: cannot create a: 허가 거부"));
        assert!(!is_refusal("\tat Main.makePermutation(Main.java:3)"));
        assert!(!is_refusal("NameError: name 'ePermutation' is not defined"));
    }
}
