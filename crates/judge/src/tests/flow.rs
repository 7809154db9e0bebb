//! The whole of [`examine`], with a toolchain that is in memory.

use std::sync::Mutex;

use slide2048_source::{Language, Source};

use super::*;
use crate::boards::answer;
use crate::{
    Build, Built, Cause, Job, NotBuilt, Note, Outcome, Purpose, Runtime, Show, Submission, ToolRun,
    Toolchain, Unfinished, Verdict, examine,
};

/// A source that has lines enough to be pointed at.
const PYTHON: &str = "def best(rows):\n    return rows[9]\nprint(best([]))\n";
const CPP: &str = "int main() {\n  int a[2];\n  return a[2];\n}\n";
/// A source that holds this is taken to run there.
const IN_A_BROWSER: &str = "// in a browser";

/// What a compiler has against a build, or else its warnings.
type Compile = fn(&Build<'_>) -> Result<&'static str, &'static str>;
type Behave = fn(&Build<'_>, &Job) -> Run;

struct Memory {
    compile: Compile,
    behave: Behave,
    /// For each build: its purpose, whether it is C++20, and whether it is of the user's own text.
    builds: Mutex<Vec<(Purpose, bool, bool)>>,
}

struct InMemory<'a>(Build<'a>, Behave);

impl Toolchain for Memory {
    fn build<'a>(&'a self, build: &Build<'a>) -> Result<Built<'a>, NotBuilt> {
        self.builds.lock().unwrap().push((build.purpose, build.is_cpp20, is_users(build)));
        let refused = |said| NotBuilt::Refused(ToolRun { tool: "tool", run: crashes(said) });
        let message = (self.compile)(build).map_err(refused)?.to_owned();
        let runner = Box::new(InMemory(*build, self.behave));
        Ok(Built { runner, tool: "tool", message, notes: Vec::new() })
    }
}

impl Runner for InMemory<'_> {
    fn run(&self, board: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        Ok(Some(self.1(&self.0, &Job::usual(board, self.limits()))))
    }

    /// A checked copy that crashes does so at its last statement. No other leaves a trace.
    fn run_job(&self, job: &Job, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Outcome>, Error> {
        let run = self.1(&self.0, job);
        let is_caught =
            self.0.has_checks() && matches!(run.ending, Ending::Exited(1) | Ending::Signal(_));
        let trace = job.trace.clone().map(|header| header + if is_caught { "\n! 2\n" } else { "" });
        Ok(Some(Outcome { run, trace }))
    }

    fn limits(&self) -> Limits {
        self.0.limits
    }

    fn runtime(&self) -> Runtime {
        Runtime { in_browser: self.0.source.text.contains(IN_A_BROWSER), ..Runtime::default() }
    }
}

fn is_users(build: &Build<'_>) -> bool {
    build.text.contains("best") || build.text.contains("a[2]")
}

fn prints(text: impl ToString) -> Run {
    let (stderr, cpu) = Default::default();
    Run { ending: Ending::Exited(0), stdout: text.to_string(), stderr, cpu }
}

fn crashes(stderr: &str) -> Run {
    Run { ending: Ending::Exited(1), stderr: stderr.to_owned(), ..prints("") }
}

/// What a search of so many moves prints, or nothing for an input in another format.
fn searches(job: &Job, moves: u16) -> Run {
    let usual = job.input.parse().ok().filter(|board| format!("{board:#}") == job.input);
    usual.map_or(prints(""), |board| prints(answer(&board, moves)))
}

type Builds = Vec<(Purpose, bool, bool)>;

fn check(text: &str, compile: Compile, behave: Behave) -> (Result<Findings, Unfinished>, Builds) {
    let source = match text.contains("main") {
        true => Source::new(Language::Cpp, "a.cpp", text),
        false => Source::new(Language::Python, "a.py", text),
    };
    let memory = Memory { compile, behave, builds: Mutex::default() };
    let settings = Settings { show: Show::Cause, ..five_moves() };
    let result = examine(&Submission::Text(&source, &memory), &settings, &|_| {});
    (result, memory.builds.into_inner().unwrap())
}

#[test]
fn a_right_program_is_built_once_and_has_no_cause() {
    let (found, builds) = check(PYTHON, |_| Ok(""), |_, job| searches(job, 5));
    let found = found.unwrap();
    assert!(found.report.verdict == Verdict::Accepted && found.cause().is_none());
    assert_eq!(found.report.limits.cpu, Duration::from_secs(10));
    assert_eq!(builds, [(Purpose::Judging, false, true)]);
}

#[test]
fn a_refusal_is_the_sources_fault_only_if_an_empty_program_builds() {
    let never_runs: Behave = |_, _| unreachable!();
    let of_the_text: Compile = |build| {
        if is_users(build) { Err("File \"a.py\", line 2\nSyntaxError: no") } else { Ok("") }
    };
    let found = check(PYTHON, of_the_text, never_runs).0.unwrap();
    assert_eq!(found.report.verdict, Verdict::CompileError);
    assert!(matches!(found.cause(), Some(Cause::Refused(complaint)) if complaint.line == Some(2)));

    let in_silence: Compile = |build| if is_users(build) { Err(" ") } else { Ok("") };
    for compile in [in_silence, |_| Err("cannot find its library")] {
        assert!(matches!(check(PYTHON, compile, never_runs).0, Err(Unfinished::ToolFailed(_))));
    }
}

#[test]
fn a_linker_that_finds_no_main_is_a_cause_of_its_own() {
    let compile: Compile =
        |build| if is_users(build) { Err("undefined reference to `main'") } else { Ok("") };
    let found = check(CPP, compile, |_, _| unreachable!()).0.unwrap();
    assert!(matches!(found.cause(), Some(Cause::NoMain)));
}

#[test]
fn the_standard_with_fewer_errors_gives_the_message() {
    let compile: Compile = |build| match (is_users(build), build.is_cpp20) {
        (false, _) => Ok(""),
        (true, false) => Err("a.cpp:1:1: error: old\na.cpp:2:1: error: both"),
        (true, true) => Err("a.cpp:2:1: error: both"),
    };
    let found = check(CPP, compile, |_, _| unreachable!()).0.unwrap();
    assert_eq!(found.complaint.unwrap().line, Some(2));
}

#[test]
fn copies_are_built_as_the_source_was() {
    let compile: Compile = |build| match build.is_cpp20 {
        true => Ok("a.cpp:3:1: warning: past the end [-Warray-bounds]\n"),
        false => Err("a.cpp:1:1: error: old"),
    };
    let (found, mut builds) = check(CPP, compile, |_, job| searches(job, 4));
    assert!(found.unwrap().warnings.contains("past the end"));
    // The two copies are built at the same time.
    builds[2..].sort_by_key(|&(purpose, ..)| purpose == Purpose::Checking);
    let purposes = [Purpose::Judging, Purpose::Watching, Purpose::Checking];
    assert_eq!(builds[1..], purposes.map(|purpose| (purpose, true, true)));
}

#[test]
fn what_was_pasted_is_blamed_only_if_its_error_goes_with_it() {
    let pasted = |compile| {
        let text = CPP.replace("int a", "int\u{A0}a").replace("return", "return\u{200B}");
        let pasted = check(&text, compile, |_, _| unreachable!()).0.unwrap().pasted?;
        Some((Vec::from_iter(pasted.strays.iter().map(|one| one.line)), pasted.builds_without))
    };
    fn with_errors(
        build: &Build<'_>,
        besides: Option<&'static str>,
    ) -> Result<&'static str, &'static str> {
        let space = build.text.contains('\u{A0}').then_some("a.cpp:2:1: error: stray");
        space.or(besides.filter(|_| is_users(build))).map_or(Ok(""), Err)
    }
    assert_eq!(pasted(|build| with_errors(build, None)), Some((vec![2], true)));
    // This compiler takes the invisible character, though its line has another error.
    assert_eq!(
        pasted(|build| with_errors(build, Some("a.cpp:3:1: error: no"))),
        Some((vec![2], false))
    );
    assert_eq!(pasted(|build| with_errors(build, Some("a.cpp:2:1: error: no"))), None);
}

#[test]
fn a_space_that_only_clang_takes_is_noted() {
    let compile: Compile =
        |_| Ok("./a.cpp:2:4: warning: treating as space [-Wunicode-whitespace]\n");
    let found = check(CPP, compile, |_, job| searches(job, 5)).0.unwrap();
    assert_eq!(found.notes, [Note::SpecialSpace(2)]);
}

const CLASH: &str = "a.cpp:3:10: error: reference to 'count' is ambiguous\n1 error generated.\n";

fn is_renamed(build: &Build<'_>) -> bool {
    let is_read = |path| build.c_flags().windows(2).any(|pair| pair == ["-include", path]);
    build.support_files().iter().any(|(path, text)| is_read(path) && text.contains("define count "))
}

#[test]
fn a_name_that_only_clang_takes_is_changed_in_every_copy_and_never_shown() {
    let compile: Compile = |build| match is_users(build) && !is_renamed(build) {
        true => Err(CLASH),
        false => Ok("a.cpp:3:1: warning: 'count_slide2048' is too short [-Warray-bounds]\n"),
    };
    let behave: Behave = |build, _| match is_users(build) {
        true => crashes("Assertion failed in count_slide2048"),
        false => prints(""),
    };
    let found = check(CPP, compile, behave).0.unwrap();
    assert!(found.observation().is_some() && found.warnings.contains("'count'"), "{found:?}");
    assert!(!format!("{found:?}").contains("_slide2048"), "{found:?}");
}

#[test]
fn a_clash_is_the_complaint_only_if_it_cannot_be_mended() {
    let complaint = |text: &str, compile| {
        check(text, compile, |_, _| unreachable!()).0.unwrap().complaint.unwrap()
    };
    let with_a_typo: Compile = |build| match (is_users(build), is_renamed(build)) {
        (false, _) => Ok(""),
        (true, false) => Err(CLASH),
        (true, true) => Err("a.cpp:2:1: error: bad 'count_slide2048'\n\
            ./support/slide2048_names.h:1:15: note: expanded from macro 'count'\n    1 | #define\n"),
    };
    assert_eq!(complaint(CPP, with_a_typo).message, "a.cpp:2:1: error: bad 'count'\n");
    let for_gcc_too = complaint(&format!("#include <algorithm>\n{CPP}"), with_a_typo);
    assert_eq!((&for_gcc_too.message[..], for_gcc_too.unlike_gcc), (CLASH, vec![]));

    let with_a_member: Compile = |build| match (is_users(build), is_renamed(build)) {
        (false, _) => Ok(""),
        (true, false) => Err(CLASH),
        (true, true) => {
            Err("a.cpp:2:1: error: no member named 'count_slide2048' in 'std::set<int>'")
        }
    };
    let unmended = complaint(CPP, with_a_member);
    assert_eq!(unmended.message, CLASH);
    assert_eq!(unmended.unlike_gcc, [crate::UnlikeGcc::Clash("count")]);
}

#[test]
fn a_crash_is_the_programs_only_if_an_empty_one_runs() {
    const TRACEBACK: &str =
        "Traceback:\n  File \"a.py\", line 2, in best\nIndexError: out of range";
    let all_crash = check(PYTHON, |_| Ok(""), |_, _| crashes(TRACEBACK)).0;
    assert!(matches!(all_crash, Err(Unfinished::ToolFailed(_))));

    let behave: Behave = |build, _| if is_users(build) { crashes(TRACEBACK) } else { prints("") };
    let found = check(PYTHON, |_| Ok(""), behave).0.unwrap();
    assert_eq!(found.report.verdict, Verdict::RuntimeError);
    let Some(Cause::Seen(seen)) = found.cause() else { panic!("{found:?}") };
    assert_eq!((seen.fault.id(), seen.place.as_ref().unwrap().marks[0].line), ("index", 2));
}

#[test]
fn what_a_checked_copy_finds_outranks_a_model() {
    let behave: Behave = |build, job| match build.purpose {
        Purpose::Checking => crashes("a.cpp:3:10: runtime error: index 2 out of bounds"),
        Purpose::Trapping => unreachable!(),
        Purpose::Judging | Purpose::Watching | Purpose::Optimising => searches(job, 4),
    };
    let found = check(CPP, |_| Ok(""), behave).0.unwrap();
    assert!(matches!(found.cause(), Some(Cause::Seen(seen)) if seen.fault.id() == "index"));
    assert!(found.diagnosis.is_none());
}

#[test]
fn where_the_sanitizers_hang_the_traps_find_the_line() {
    let behave: Behave = |build, job| match build.purpose {
        Purpose::Checking => Run { ending: Ending::Asleep, ..prints("") },
        Purpose::Trapping => crashes(""),
        Purpose::Judging | Purpose::Watching | Purpose::Optimising => searches(job, 4),
    };
    let found = check(CPP, |_| Ok(""), behave).0.unwrap();
    assert!(matches!(found.cause(), Some(Cause::Seen(seen)) if seen.fault.stage() == "crash"));
}

#[test]
fn a_copy_that_fails_costs_only_the_observation() {
    let builds: Compile = |_| Ok("");
    let four_moves: Behave = |_, job| searches(job, 4);
    let cases: [(Compile, Behave, &str); 4] = [
        (|build| if build.is_probed() { Err("no") } else { Ok("") }, four_moves, "not-built"),
        (builds, |build, job| searches(job, 4 + u16::from(build.is_probed())), "disturbed"),
        (
            builds,
            |build, job| match build.is_probed() {
                true => Run { ending: Ending::OutOfTime, ..prints("") },
                false => searches(job, 4),
            },
            "too-long",
        ),
        (builds, four_moves, "no-board"),
    ];
    for (compile, behave, why) in cases {
        let found = check(PYTHON, compile, behave).0.unwrap();
        assert!(matches!(found.cause(), Some(Cause::Modelled(_))), "{why}");
        assert_eq!(<&str>::from(found.watched.unwrap().seen.unwrap_err()), why);
    }
}

#[test]
fn an_input_file_is_noted_only_if_it_is_read() {
    let notes = |behave| {
        let text = format!("open('input.txt')\n{PYTHON}");
        check(&text, |_| Ok(""), behave).0.unwrap().notes
    };
    assert_eq!(
        notes(|_, job| if job.with_input_files { searches(job, 5) } else { crashes("no file") }),
        [Note::ReadsFile("input.txt".into())]
    );
    assert_eq!(notes(|_, job| searches(job, 5)), []);
}

#[test]
fn a_program_that_can_no_longer_be_started_gets_no_verdict() {
    struct Breaks(Mutex<usize>);
    impl Runner for Breaks {
        fn run(&self, _: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
            let mut runs_left = self.0.lock().unwrap();
            *runs_left = runs_left.checked_sub(1).ok_or(std::io::Error::other("disk full"))?;
            Ok(Some(prints(3)))
        }

        fn limits(&self) -> Limits {
            Limits { cpu: Duration::from_secs(1), memory: 0 }
        }
    }
    // In the tests, when the failure is repeated, and in the survey.
    for runs in [0, 1, 5] {
        let result = judge(&Breaks(runs.into()), &Settings { jobs: 1, ..five_moves() }, &|_| {});
        assert!(matches!(result, Err(Unfinished::Io(_))), "{runs}");
    }
}

/// The verdict, and the width and kind of what the checks found, if the checked copy acts so.
fn rechecked(behave: Behave) -> (Verdict, Option<(usize, bool)>) {
    let found = check(&format!("{CPP}{IN_A_BROWSER}"), |_| Ok(""), behave).0.unwrap();
    let recheck = found.recheck.map(|it| (it.found.board.width(), it.watched.seen.is_ok()));
    (found.report.verdict, recheck)
}

#[test]
fn in_a_browser_a_bad_write_outranks_a_bad_read_on_a_smaller_board() {
    fn caught(access: &str) -> Run {
        let said = format!("AddressSanitizer: stack-buffer-overflow, {access} of size 4");
        Run { ending: Ending::Signal(6), ..crashes(&said) }
    }
    let reads: Behave =
        |build, job| if build.has_checks() { caught("READ") } else { searches(job, 5) };
    assert_eq!(rechecked(reads), (Verdict::Accepted, Some((1, true))));
    let writes_when_large: Behave = |build, job| match build.has_checks() {
        true => caught(if job.input.starts_with("20") { "WRITE" } else { "READ" }),
        false => searches(job, 5),
    };
    assert_eq!(rechecked(writes_when_large), (Verdict::RuntimeError, Some((20, true))));
    assert_eq!(check(CPP, |_| Ok(""), writes_when_large).1.len(), 1, "a process needs no checks");
}

#[test]
fn checks_that_change_the_answer_are_told_of_but_not_those_that_take_too_long() {
    let differs: Behave =
        |build, job| if build.has_checks() { prints(-1) } else { searches(job, 5) };
    assert_eq!(rechecked(differs), (Verdict::Accepted, Some((1, false))));
    let stalls: Behave = |build, job| match build.has_checks() {
        true => Run { ending: Ending::OutOfTime, ..prints("") },
        false => searches(job, 5),
    };
    assert_eq!(rechecked(stalls), (Verdict::Accepted, None));
}
