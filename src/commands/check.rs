use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::Mutex;

use slide2048_judge::{
    Ending, Error, Findings, Pattern, Settings, Stage, Submission, Unfinished, examine,
};
use slide2048_page::Sheet;
use slide2048_report::Report;

use crate::args::Check;
use crate::messages::{self as m, judge as j};
use crate::progress::{ProgressLine, bar};
use crate::render::page::Page;
use crate::render::{json, report};
use crate::status::{Failure, Status};
use crate::{cases, interrupt, terminal};

pub fn run(args: &Check) -> Result<Status, Failure> {
    let page = Page::create(args.output.html.as_deref(), &[&args.source, &args.cases])?;
    let (submission, name) = match (&args.source, args.command.clone().unwrap_or_default()) {
        (Some(path), _) => (Submission::Source(path.clone()), path.to_string_lossy().into_owned()),
        (None, line) => (Submission::Command(line.clone()), line),
    };
    let mut settings = settings(args)?;
    let result = interrupt::cancellable(|cancel| {
        settings.cancel = cancel.clone();
        let meter = Mutex::new(Meter::default());
        examine(&submission, &settings, &|stage| {
            meter.lock().into_iter().for_each(|mut meter| meter.hear(stage))
        })
    });
    let findings = match result {
        Ok(findings) => findings,
        Err(unfinished) => return end_early(unfinished),
    };

    // The report matters more than its copies, so it goes out first and they can fail alone.
    let report = Report::new(&findings, m::locale());
    report.notes.iter().for_each(|note| terminal::note(note));
    let printed = terminal::print(&if args.output.json {
        format!("{}\n", json::findings(&findings, (args.rounds > 0).then_some(settings.seed)))
    } else {
        report::text(&report)
    });
    if !args.no_save {
        save(args, &findings);
    }
    if let Some(mut page) = page {
        page.sheet = Sheet::of_report(&name, &report, m::locale());
        page.write()?;
    }
    match printed.map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) if report.accepted => Ok(Status::Fine),
        Ok(()) | Err(Failure::ClosedPipe) => Ok(Status::Rejected),
        Err(failure) => Err(failure),
    }
}

fn save(args: &Check, findings: &Findings) {
    let Some(found) = &findings.report.counterexample else { return };
    // Such a command may never have reached the program.
    if args.command.is_some() && matches!(findings.pattern, Some(Pattern::SameCrash { .. })) {
        return terminal::note(&j::check_command());
    }
    let moves = findings.problem.moves();
    match cases::save_counterexample(&args.directory, &found.board, found.expected, moves) {
        Ok(path) => terminal::note(&j::saved(terminal::path(&path))),
        Err(Failure::Message(message)) => terminal::note(&message),
        Err(Failure::ClosedPipe) => {}
    }
}

fn settings(args: &Check) -> Result<Settings, Failure> {
    let defaults = Settings::new(args.problem);
    let mut cases = cases::in_folder(&args.directory, args.problem.moves())?;
    if let Some(file) = &args.cases {
        cases.extend(cases::in_file(file, args.problem.moves())?);
    }
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    if args.rounds > 0 {
        terminal::note(&j::seed(args.rounds, seed));
    }
    Ok(Settings {
        cpu_limit: args.cpu_limit,
        memory_limit: args.mle.map(|mebibytes| mebibytes << 20),
        jobs: args.jobs.unwrap_or(defaults.jobs),
        cases,
        rounds: args.rounds,
        seed,
        ..defaults
    })
}

#[derive(Default)]
struct Meter {
    line: ProgressLine,
    /// How many tests there are, while they run.
    tests: Option<usize>,
    runs: usize,
}

impl Meter {
    fn hear(&mut self, stage: Stage) {
        (self.tests, self.runs) = match stage {
            Stage::Building => return self.line.show(&j::building()),
            Stage::Testing(tests) => (Some(tests), 0),
            Stage::Explaining => (None, 0),
            Stage::Ran => (self.tests, self.runs + 1),
        };
        if stage != Stage::Ran || self.line.is_stale() {
            self.line.show(&match self.tests {
                Some(tests) => format!("{} {}", j::testing(), bar(self.runs, tests)),
                None => format!("{} ({})", j::explaining(), self.runs),
            });
        }
    }
}

/// Says why there is no verdict. Standard output stays empty, so that nothing is taken for one.
fn end_early(unfinished: Unfinished) -> Result<Status, Failure> {
    let quoting = |message: String, said: &str| {
        format!("{message}\n{}", terminal::excerpt(said)).trim_end().to_owned()
    };
    let interrupted = |text: &str| {
        terminal::aside(text.trim_end());
        Ok(Status::Interrupted)
    };
    let message = match unfinished {
        Unfinished::Interrupted(so_far) => {
            return interrupted(&report::text(&Report::interrupted(&so_far, m::locale())));
        }
        Unfinished::ToolFailed { tool, run, .. } => {
            let message = match run.ending {
                Ending::Exited(_) => j::tool_broken(tool),
                Ending::Signal(signal) => j::tool_killed(tool, signal),
                Ending::Asleep => j::tool_idle(tool),
                Ending::OutOfTime | Ending::OutOfMemory | Ending::Flood => j::tool_too_heavy(tool),
            };
            quoting(message, &(run.stdout + &run.stderr))
        }
        other => match Error::from(other) {
            Error::Cancelled => return interrupted(&j::interrupted_early()),
            Error::Unreadable(path, error) if error.kind() == io::ErrorKind::FileTooLarge => {
                m::cannot_read(terminal::path(&path), m::source_too_large())
            }
            Error::Unreadable(path, error) => return Err(Failure::unreadable(&path, &error)),
            Error::UnknownLanguage(path) => j::unknown_language(terminal::path(&path)),
            Error::MissingToolchain(tools) => j::missing_toolchain(tools.join(" / ")),
            Error::BadCommand(said) => quoting(j::bad_command(), &said),
            Error::Io(error) => j::cannot_run(m::io_error(&error)),
        },
    };
    Err(message.into())
}
