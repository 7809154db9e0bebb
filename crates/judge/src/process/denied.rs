//! Signs that a program failed because it was kept from something.

use std::path::Path;

use slide2048_source::Source;

use super::blame::own_lines;
use super::command::says_not_found;
use crate::{Confinement, Denied, Ending, Findings, Pattern};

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

pub fn find(
    findings: &Findings,
    confinement: Confinement,
    source: Option<&Source>,
) -> Option<Denied> {
    // A program that answers was not stopped by what it was refused.
    let unanswered = findings.counterexample.as_ref().filter(|found| {
        found.answer.is_none() && matches!(found.run.ending, Ending::Exited(_) | Ending::Signal(_))
    });
    let said = findings.complaint.as_ref().map(|complaint| &complaint.message);
    let said = said.or(unanswered.map(|found| &found.run.stderr)).map_or("", |said| said);
    let lines = || own_lines(said, source.map_or("", |source| &source.text));

    let refusal = lines().filter(|line| is_refusal(line)).last();
    let refusal = refusal.filter(|_| confinement != Confinement::None);
    let not_copied = || {
        let is_missed =
            |name: &&str| lines().any(|line| says_not_found(line) && line.contains(name));
        existing(source?).filter(|name| Path::new(name).is_relative()).find(is_missed)
    };
    let out_of_reach = || {
        let ignores_the_board = matches!(
            findings.pattern,
            Some(Pattern::SameCrash { .. } | Pattern::SameOutput { .. })
        );
        let is_own = |path: &&str| {
            let is_system = ["/dev", "/proc", "/usr", "/bin"].iter().any(|it| path.starts_with(it));
            Path::new(path).is_absolute() && Path::new(path).iter().count() > 2 && !is_system
        };
        existing(source.filter(|_| ignores_the_board && confinement == Confinement::Full)?)
            .find(is_own)
    };
    refusal
        .map(|line| Denied::Said(line.trim().to_owned()))
        .or_else(|| not_copied().map(|name| Denied::NotCopied(name.to_owned())))
        .or_else(|| out_of_reach().map(|path| Denied::Named(path.to_owned())))
}

/// A sign must be whole words, since `eperm` is also in `makePermutation`.
fn is_refusal(line: &str) -> bool {
    let line = line.to_lowercase();
    let is_letter = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut found = REFUSALS.iter().flat_map(|sign| line.match_indices(sign));
    found.any(|(at, sign)| {
        !line[..at].ends_with(is_letter) && !line[at + sign.len()..].starts_with(is_letter)
    })
}

/// The strings of a source that are paths of things on this computer, which it was not given.
fn existing(source: &Source) -> impl Iterator<Item = &str> {
    source.facts.strings.iter().map(String::as_str).filter(|name| {
        let path = source.folder.join(name);
        let is_given = *name == source.name
            || source.modules.iter().any(|module| source.folder.join(&module.path) == path);
        !is_given && (path.is_file() || Path::new(name).is_absolute() && path.is_dir())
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
