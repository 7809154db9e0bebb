use std::io::{self, IsTerminal};
use std::path::Path;

use slide2048_judge::Problem;
use slide2048_report::{Passage, Sample, Starter, Statement, starter};
use slide2048_source::Language;

use crate::messages::{Say, locale};
use crate::status::{Failure, Status};
use crate::terminal::{self, BOLD, pad, paint, table, width, wrap};
use crate::{args, files};

pub fn run(args: &args::Statement) -> Result<Status, Failure> {
    match args.starter.map(|language| starter(language, locale())) {
        Some(starter) if args.save => save(starter, args.problem)?,
        Some(starter) => {
            terminal::print(&starter.text)?;
            if cfg!(windows) && !io::stdout().is_terminal() {
                terminal::note(&Say.redirection_spoils());
            }
        }
        None => {
            let statement = text(&Statement::new(args.problem, locale()));
            terminal::print(&format!("{statement}\n{}", next_steps(args.problem)))?;
        }
    }
    Ok(Status::Fine)
}

/// It never takes the place of a learner's own file.
fn save(Starter { file, text }: Starter, problem: Problem) -> Result<(), Failure> {
    let planned = [(file.to_owned(), text)];
    let missing =
        files::Missing::find(Path::new(""), &planned).map_err(|failure| match failure {
            Failure::Message(message) => {
                format!("{message}\n{}", Say.starter_has_no_place()).into()
            }
            Failure::ClosedPipe => failure,
        })?;
    missing.write()?;
    let (saved, next) = (Say.starter_saved(file), Say.write_and_check());
    terminal::aside(&format!("{saved} {next}\n  slide2048 check {file}{}", flag(problem)));
    Ok(())
}

fn text(statement: &Statement) -> String {
    let mut parts = vec![heading(&statement.title)];
    // Some consoles cannot draw a no-break space.
    parts.extend(statement.rules.iter().map(|text| wrap(text, 0).replace('\u{A0}', " ")));
    parts.extend([&statement.input, &statement.output, &statement.limits].map(passage));
    parts.push(limits(&statement.limit_table));
    parts.extend(statement.samples.iter().map(sample));
    parts.join("\n")
}

fn heading(text: &str) -> String {
    format!("{}\n", paint(BOLD, text))
}

fn passage(passage: &Passage) -> String {
    heading(&passage.heading) + &wrap(&passage.text, 2)
}

fn limits(rows: &[[String; 3]]) -> String {
    let columns = rows.iter().map(|[_, time, _]| width(time)).max().unwrap_or(0);
    let row = |[languages, time, memory]: &[String; 3]| {
        (format!("  {languages}"), format!("{}  {memory}", pad(time, columns)))
    };
    table(&Vec::from_iter(rows.iter().map(row)))
}

/// It has no margin, so that a copy of the input is exact.
fn sample(Sample { headings: [input, output], board, answer }: &Sample) -> String {
    format!("{}{board:#}{}{answer}\n", heading(input), heading(output))
}

fn next_steps(problem: Problem) -> String {
    let names = Starter::LANGUAGES.map(|(name, _)| name).join(", ");
    let (file, flag) = (starter(Language::Python, locale()).file, flag(problem));
    [
        heading(&Say.next_step()),
        wrap(&Say.save_a_starter(names), 2),
        format!("    slide2048 problem --starter python --save{flag}\n"),
        wrap(&Say.write_and_check(), 2),
        format!("    slide2048 check {file}{flag}\n"),
    ]
    .concat()
}

/// What a command needs at its end to be about this problem.
fn flag(problem: Problem) -> String {
    if problem == Problem::FiveMoves { String::new() } else { format!(" -k {}", problem.moves()) }
}
