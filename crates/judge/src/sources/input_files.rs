//! Programs that read the board from a file, and not from standard input.

use std::path::{Component, Path};

use slide2048_engine::Board;
use slide2048_watch::Facts;

use crate::boards::square;
use crate::output::Spot;
use crate::{Error, Note, Run};

/// How many folders above its own a program may look for its input file.
pub const MAX_PARENTS: usize = 3;

/// Quoted names that look like an input file and stay inside the scratch folder.
pub fn named_in(facts: &Facts) -> Vec<String> {
    let strings = facts.strings.iter().filter(|piece| is_input_file(piece));
    let mut names = Vec::from_iter(strings.map(|name| name.replace("\\\\", "\\")));
    names.sort();
    names.dedup();
    names
}

fn is_input_file(name: &str) -> bool {
    let path = Path::new(name);
    let file = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let parents = path.components().filter(|&part| part == Component::ParentDir).count();
    (file.ends_with(".txt") || file.ends_with(".in") || file.ends_with(".inp") || file == "input")
        && !file.contains("out")
        && !name.contains('\n')
        && parents <= MAX_PARENTS
        && !path.components().any(|part| matches!(part, Component::RootDir | Component::Prefix(_)))
}

/// A file's name may sit in a comment or behind an `#ifdef`, so only a run without it tells whether
/// it is read. This must come before any other run, which might leave the file there.
pub fn note(
    source: &str,
    names: &[String],
    run: impl Fn(&Board, &[String]) -> Result<Option<Run>, Error>,
) -> Result<Option<Note>, Error> {
    let outcome = |names| -> Result<_, Error> {
        let run = run(&square(&[0, 64, 64, 128]), names)?.ok_or(Error::Cancelled)?;
        Ok((run.ending, Spot::LastAlone.read(&run.stdout)))
    };
    // A program that chooses by platform between a file and standard input is fine on a judge.
    let may_read = !names.is_empty() && !source.contains("/dev/stdin");
    Ok((may_read && outcome(&[])? != outcome(names)?).then(|| Note::ReadsFile(names.join(", "))))
}

#[cfg(test)]
mod tests {
    use slide2048_watch::Language;

    use super::*;

    #[test]
    fn input_files_stay_in_the_scratch_folder() {
        let text = r#"open("res/input.txt"), '../a.in', "output.txt", "/etc/a.txt", "../../../../a.txt", "x/../../../../b.txt""#;
        assert_eq!(named_in(&Facts::of(Language::Python, text)), ["../a.in", "res/input.txt"]);
    }
}
