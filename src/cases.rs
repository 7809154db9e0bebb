//! Test cases on disk, as online-judge-tools lays them out: `NAME.in`, and its answer `NAME.out`.
//!
//! `-k5-` in a name says which number of moves the answer is for. Without one, a case is
//! for whichever is being checked.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use slide2048_engine::{Board, Item, Solver, decode};
use slide2048_judge::Problem;
use slide2048_report::printable;

use crate::messages::{Say, locale};
use crate::status::Failure;
use crate::{files, input, terminal};

const SAVED: &str = "counterexample";
/// The bytes that are read of an answer file.
const LONGEST_ANSWER: u64 = 128;

/// Whether the counterexamples of earlier checks are among the cases.
#[derive(Clone, Copy, PartialEq)]
pub enum Saved {
    First,
    LeftOut,
}

/// The boards of a folder that need not exist.
pub fn in_folder(folder: &Path, moves: u16, saved: Saved) -> Result<Vec<Board>, Failure> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        // A compiled program called `test` is no reason to refuse a check.
        Err(error) if error.kind() == io::ErrorKind::NotADirectory => {
            terminal::note(&Say.cannot_read(terminal::path(folder), Say.io_error(&error)));
            return Ok(Vec::new());
        }
        entries => entries.and_then(Iterator::collect::<io::Result<Vec<_>>>),
    };
    let entries = entries.map_err(|error| Failure::unreadable(folder, &error))?;
    let mut names: Vec<_> = entries.iter().map(fs::DirEntry::file_name).collect();
    names.sort_by_key(|name| (!name.to_string_lossy().starts_with(SAVED), name.clone()));

    let mut boards = Vec::new();
    for path in names.iter().map(|name| folder.join(name)) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.extension() != Some("in".as_ref())
            || !path.is_file()
            || meant_for(&path).is_some_and(|other| other != moves)
            || saved == Saved::LeftOut && is_saved_name(&name)
        {
            continue;
        }
        // The folder may also hold the cases of other problems.
        match in_file(&path, moves) {
            Ok(found) => {
                if let [board] = &found[..] {
                    check_answer_file(&path.with_extension("out"), board, moves);
                }
                boards.extend(found);
            }
            Err(Failure::Message(message)) => terminal::note(&Say.case_skipped(message)),
            Err(failure) => return Err(failure),
        }
    }
    Ok(boards)
}

/// The number of moves that a case's name ties it to.
pub fn meant_for(path: &Path) -> Option<u16> {
    let name = path.file_stem()?.to_string_lossy();
    name.split('-').find_map(|part| part.strip_prefix('k')?.parse().ok())
}

/// The counterexample that a check found last, for this number of moves or for any.
pub fn last_counterexample(folder: &Path, moves: Option<u16>) -> Option<PathBuf> {
    let is_wanted = |path: &PathBuf| {
        path.extension() == Some("in".as_ref())
            && is_saved_name(&path.file_stem().unwrap_or_default().to_string_lossy())
            && moves.is_none_or(|moves| meant_for(path) == Some(moves))
    };
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let found_at = |path: &PathBuf| fs::metadata(path).and_then(|it| it.modified()).ok();
    // Copied files may all have one time. Then the highest number is the last.
    paths
        .filter(is_wanted)
        .max_by_key(|path| (found_at(path), path.as_os_str().len(), path.clone()))
}

/// Whether `save_counterexample` could have given this name.
fn is_saved_name(name: &str) -> bool {
    let numbers =
        name.strip_prefix(SAVED).and_then(|rest| rest.strip_prefix("-k")?.split_once('-'));
    numbers
        .is_some_and(|(moves, number)| [moves, number].iter().all(|one| one.parse::<u64>().is_ok()))
}

/// The boards of a file that the judge could give, with a note on each claimed answer that is wrong.
pub fn in_file(path: &Path, moves: u16) -> Result<Vec<Board>, Failure> {
    let place = |line| format!("{}, {}", terminal::path(path), locale().line(line));
    let (mut boards, mut admitted) = (Vec::new(), false);
    for item in input::open(Some(path))? {
        match (item?, boards.last()) {
            (Item::Board { board, line }, _) => {
                admitted = Problem::admits(&board);
                if admitted {
                    boards.push(board);
                } else {
                    terminal::note(&format!("{}: {}", place(line), Say.outside_limits()));
                }
            }
            (Item::Claim { answer, line }, Some(board)) if admitted => {
                check_answer(&place(line), &answer.to_string(), board, moves);
            }
            _ => {}
        }
    }
    Ok(boards)
}

fn check_answer_file(path: &Path, board: &Board, moves: u16) {
    let mut bytes = Vec::new();
    if File::open(path).and_then(|file| file.take(LONGEST_ANSWER).read_to_end(&mut bytes)).is_ok() {
        check_answer(&terminal::path(path), decode(&bytes).trim(), board, moves);
    }
}

pub fn check_answer(place: &str, stored: &str, board: &Board, moves: u16) {
    let right = Solver::new(moves).solve(board).largest;
    if stored != right.to_string() {
        terminal::note(&format!(
            "{place}: {}",
            Say.stored_answer_wrong(printable(stored), moves, right)
        ));
    }
}

/// The two files of a case.
pub fn pair(name: &str, answer_ending: &str, board: &Board, answer: u64) -> [files::Planned; 2] {
    [
        (format!("{name}.in"), format!("{board:#}")),
        (format!("{name}.{answer_ending}"), format!("{answer}\n")),
    ]
}

/// Writes a case, unless either file is there with other contents. Returns the path of its input.
pub fn save(folder: &Path, name: &str, board: &Board, answer: u64) -> Result<PathBuf, Failure> {
    files::Missing::find(folder, &pair(name, "out", board, answer))?.write()?;
    Ok(folder.join(format!("{name}.in")))
}

/// Saves under the first number that is free or already holds this board.
pub fn save_counterexample(
    folder: &Path,
    board: &Board,
    answer: u64,
    moves: u16,
) -> Result<PathBuf, Failure> {
    let text = format!("{board:#}");
    let fits = |name: &String| match fs::read(folder.join(format!("{name}.in"))) {
        Ok(held) => held == text.as_bytes(),
        Err(_) => !folder.join(format!("{name}.out")).exists(),
    };
    let name = (1..).map(|number| format!("{SAVED}-k{moves}-{number}")).find(fits);
    let path = save(folder, &name.unwrap_or_default(), board, answer)?;
    // One that is found again is the last one again. A file that cannot be changed is still saved.
    let _ =
        File::options().write(true).open(&path).and_then(|it| it.set_modified(SystemTime::now()));
    Ok(path)
}
