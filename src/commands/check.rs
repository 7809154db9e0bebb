use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

use slide2048_judge::{Error, Settings, Stage, Submission, Verdict, check};

use crate::args::Check;
use crate::messages::{self as m, judge as j};
use crate::progress::{ProgressLine, bar};
use crate::render::page::Page;
use crate::render::{json, report};
use crate::status::{Failure, Status};
use crate::{cases, interrupt, terminal};

pub fn run(args: &Check) -> Result<Status, Failure> {
    let page = Page::create(args.output.html.as_deref(), args.source.as_deref())?;
    let (submission, name) = match (&args.source, args.command.clone().unwrap_or_default()) {
        (Some(path), _) => (Submission::Source(path.clone()), path.to_string_lossy().into_owned()),
        (None, line) => (Submission::Command(line.clone()), line),
    };
    let mut settings = settings(args)?;
    let result = interrupt::cancellable(|cancel| {
        settings.cancel = cancel.clone();
        let meter = Mutex::new(Meter::default());
        check(&submission, &settings, &|stage| {
            meter.lock().into_iter().for_each(|mut meter| meter.hear(stage))
        })
    });
    let report = match result {
        Err(Error::Cancelled) => {
            terminal::aside(&m::stopped_by_user());
            return Ok(Status::Interrupted);
        }
        result => result.map_err(describe)?,
    };

    // The report matters more than its copies, so it goes out first and they can fail alone.
    report.notes.iter().for_each(|note| terminal::note(&report::note(note)));
    let moves = args.problem.moves();
    let printed = terminal::print(&if args.output.json {
        format!("{}\n", json::report(&report, (args.rounds > 0).then_some(settings.seed)))
    } else {
        report::text(&report, moves)
    });
    if let Some(found) = report.counterexample.as_ref().filter(|_| !args.no_save) {
        match cases::save_counterexample(&args.directory, &found.board, found.expected, moves) {
            Ok(path) => terminal::note(&j::saved(terminal::path(&path))),
            Err(Failure::Message(message)) => terminal::note(&message),
            Err(Failure::ClosedPipe) => {}
        }
    }
    if let Some(mut page) = page {
        page.add_report(&name, &report, moves);
        page.write()?;
    }
    match printed {
        Ok(()) | Err(Failure::ClosedPipe) if report.verdict == Verdict::Accepted => {
            Ok(Status::Fine)
        }
        Ok(()) | Err(Failure::ClosedPipe) => Ok(Status::Rejected),
        Err(failure) => Err(failure),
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

fn describe(error: Error) -> Failure {
    match error {
        Error::Unreadable(path, error) => return Failure::unreadable(&path, &error),
        Error::UnknownLanguage(path) => j::unknown_language(terminal::path(&path)),
        Error::MissingToolchain(tools) => j::missing_toolchain(tools.join(" / ")),
        Error::BadCommand(said) => {
            format!("{}\n{}", j::bad_command(), report::excerpt(&said).trim_end())
        }
        Error::Io(error) => j::cannot_run(m::io_error(&error)),
        Error::Cancelled => m::stopped_by_user(),
    }
    .into()
}
