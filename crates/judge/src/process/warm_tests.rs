//! Warm runs against fresh ones, in real processes.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use slide2048_engine::{Board, Cancel};
use slide2048_sandbox::Sandbox;
use slide2048_source::{Language, Source};

use super::tools::Tools;
use crate::examination::in_order;
use crate::steps::building::Program;
use crate::{Ending, Job, Limits, Problem, Settings};

const NO_FORK: &str = "SLIDE2048_TEST_NO_FORK";

/// What a host does with a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Warm {
    /// It has the output of each fresh run that ends well, and fails where that fails.
    Agrees,
    /// It fails on some board where a fresh run does not, so the check goes on fresh.
    Declines,
    /// It gives an output that a fresh run does not.
    Differs,
    /// So do two fresh runs.
    Unsteady,
}
use Warm::{Agrees, Declines};

/// Gives `None` if the program does not compile.
fn compared(source: &Source, boards: &[Board], cpu: Duration) -> Option<Warm> {
    let (sandbox, cancel) = (Sandbox::new().unwrap(), Cancel::new());
    let tools = Tools::new(&sandbox, true, source, &cancel);
    let program = Program::build(&tools, source, &Settings::new(Problem::FiveMoves)).ok()?;
    let limits = Limits { cpu, ..program.runner().limits() };
    let mut result = Agrees;
    for board in boards {
        let run = |is_warm| {
            let job = &Job { is_warm, ..Job::usual(board, limits) };
            program.runner().run_job(job, 0, &|| false).unwrap().unwrap().run
        };
        let output =
            |run: &crate::Run| (run.ending == Ending::Exited(0)).then(|| run.stdout.clone());
        let (warm, fresh) = (run(true), run(false));
        match (output(&warm), output(&fresh)) {
            (None, Some(_)) => result = Declines,
            (warm, fresh) if warm != fresh && output(&run(false)) != fresh => {
                return Some(Warm::Unsteady);
            }
            (warm, fresh) if warm != fresh => return Some(Warm::Differs),
            _ if fresh.ending.is_stall() => break,
            _ => {}
        }
    }
    Some(result)
}

/// Each program of a file in `warm_cases/` follows a line that says what a host does with it.
fn try_cases(name: &str, cases: &str) {
    let language = Language::of_file(name.as_ref()).unwrap();
    let boards = ["2 2/0 4", "0 0 0/8 8 0/0 0 2", "4 0/0 4"].map(|text| text.parse().unwrap());
    let cases = Vec::from_iter(cases.split("--- ").skip(1).map(|it| it.split_once('\n').unwrap()));
    let task = |index: usize, _, _: &dyn Fn() -> bool| {
        let (title, text) = cases[index];
        let source = &Source::new(language, name, text);
        let seen = compared(source, &boards, Duration::from_secs(1));
        let can_fork = cfg!(unix) && env::var_os(NO_FORK).is_none();
        let declines =
            title.starts_with("declines") || (title.starts_with("with a fork") && !can_fork);
        let wanted = if declines { Declines } else { Agrees };
        Some((seen != Some(wanted)).then(|| format!("{title}: {seen:?}")))
    };
    let results = in_order(cases.len(), 2, task, |_| false);
    assert!(results.len() > 10);
    assert_eq!(Vec::from_iter(results.into_iter().flatten()), [""; 0]);
}

#[test]
#[ignore = "needs Python"]
fn a_warm_run_of_python_is_like_a_fresh_one() {
    try_cases("main.py", include_str!("warm_cases/python.txt"));
}

/// As on Windows. The variable must be set for a whole process, so this starts the test above again.
#[test]
#[ignore = "needs Python"]
fn so_it_is_where_python_cannot_fork() {
    let folder = Sandbox::new().and_then(|sandbox| Ok((sandbox.folder()?, sandbox))).unwrap();
    let modules = folder.0.path();
    fs::write(modules.join("sitecustomize.py"), "import os; vars(os).pop('fork', None)").unwrap();
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--ignored", "a_warm_run_of_python"]).env("PYTHONPATH", modules).env(NO_FORK, "1");
    let said = String::from_utf8(again.output().unwrap().stdout).unwrap();
    assert!(said.contains("ok. 1 passed"), "{said}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_warm_run_of_java_is_like_a_fresh_one() {
    try_cases("Main.java", include_str!("warm_cases/java.txt"));
}

#[test]
#[ignore = "needs Node.js"]
fn a_warm_run_of_javascript_is_like_a_fresh_one() {
    try_cases("main.js", include_str!("warm_cases/javascript.txt"));
}

fn sources_in(folder: &Path) -> Vec<(Language, PathBuf)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        match Language::of_file(&path) {
            Some(language @ (Language::Python | Language::Java | Language::JavaScript)) => {
                found.push((language, path));
            }
            None if path.is_dir() => found.extend(sources_in(&path)),
            _ => {}
        }
    }
    found
}

/// Tries all programs in the folders of `SLIDE2048_PROGRAMS`, on every twelfth board that may run warm.
#[test]
#[ignore = "needs Python, a JDK and Node.js, and takes minutes"]
fn no_warm_run_of_these_programs_differs() {
    let folders = env::var_os("SLIDE2048_PROGRAMS").expect("a list of folders, as in PATH");
    let sources = Vec::from_iter(env::split_paths(&folders).flat_map(|it| sources_in(&it)));
    let mut boards = Problem::FiveMoves.suite();
    boards.retain(|board| (2..Problem::MAX_SIZE).contains(&board.width()));
    let boards = Vec::from_iter(boards.into_iter().step_by(12));
    let task = |index: usize, _, _: &dyn Fn() -> bool| {
        let (language, path) = &sources[index];
        let seen =
            compared(&Source::read(*language, path).unwrap(), &boards, Duration::from_secs(2));
        println!("{seen:?} {}", path.display());
        Some(seen)
    };
    let results = in_order(sources.len(), 2, task, |_| false);
    assert!(results.contains(&Some(Agrees)) && !results.contains(&Some(Warm::Differs)));
}
