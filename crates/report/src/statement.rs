//! The problem's statement, as data. The command, the problem package, the docs and the site draw it.

mod starter;
mod words;

use slide2048_engine::{Board, Direction, Solver};
use slide2048_judge::{Family, Problem, usual_limits};
use slide2048_watch::Language;

use crate::Locale;
pub use starter::{Starter, starter};
use words::Words;

/// In the second a tile must be moved into line first. The third has another answer at ten moves.
const SAMPLES: [&str; 3] =
    ["4 4 8/0 2 0/0 0 2", "0 16 0/0 0 0/16 2 32", "2 2 4 8/0 0 0 16/0 0 0 32/512 256 128 64"];

/// From the least time to the most.
const LANGUAGES: [(Language, &str); 6] = [
    (Language::C, "C"),
    (Language::Cpp, "C++"),
    (Language::Rust, "Rust"),
    (Language::Java, "Java"),
    (Language::JavaScript, "JavaScript"),
    (Language::Python, "Python"),
];

/// One problem, in one language. No text has a character that LaTeX, HTML or Markdown treats apart.
#[derive(Clone, Debug)]
pub struct Statement {
    /// The problem's name.
    pub title: String,
    /// Paragraphs that end with the question. A row of tiles in them has no-break spaces.
    pub rules: [String; 4],
    /// What a program reads.
    pub input: Passage,
    /// What it prints.
    pub output: Passage,
    /// What the table of limits means.
    pub limits: Passage,
    /// A row of headings, and then rows of languages, their time and their memory.
    pub limit_table: Vec<[String; 3]>,
    /// Inputs with their answers, small first.
    pub samples: Vec<Sample>,
}

/// A paragraph under a heading.
#[derive(Clone, Debug)]
pub struct Passage {
    /// A word or two.
    pub heading: String,
    /// The paragraph.
    pub text: String,
}

/// An input, and the solver's answer to it.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The headings of the input and of the output, with the sample's number.
    pub headings: [String; 2],
    /// The input.
    pub board: Board,
    /// The output.
    pub answer: u64,
}

impl Statement {
    /// It solves the samples.
    pub fn new(problem: Problem, locale: Locale) -> Self {
        let (words, moves) = (Words(locale), problem.moves());
        let passage = |heading, text| Passage { heading, text };
        let rows = [[2, 2, 2, 0], [4, 0, 4, 8], [2, 2, 2, 2]].map(moved_left);
        let examples = rows.map(|[before, after]| words.becomes(before, after));
        Self {
            title: words.title(moves),
            rules: [
                words.sliding(),
                words.merging(),
                words.examples(locale.all_of(&examples)),
                words.question(moves),
            ],
            input: passage(words.input(), words.input_format(Problem::MAX_SIZE)),
            output: passage(words.output(), words.output_format(moves)),
            limits: passage(words.limits(), words.whose_limits()),
            limit_table: limit_table(words),
            samples: samples(problem, words),
        }
    }
}

/// A row before and after a move to the left, as it is written in a sentence.
fn moved_left(row: [u64; 4]) -> [String; 2] {
    let before = Board::from_rows([row]).expect("a row of small tiles");
    let after = before.slide(Direction::Left);
    [before, after]
        .map(|row| Vec::from_iter(row.cells().map(|tile| tile.to_string())).join("\u{A0}"))
}

/// Languages with the same limits share a row.
fn limit_table(words: Words) -> Vec<[String; 3]> {
    let mut rows = vec![[words.language(), words.time(), words.memory()]];
    for (language, name) in LANGUAGES {
        let limits = usual_limits(Some(language));
        let time = words.seconds(limits.cpu.as_secs_f64());
        let row = [name.to_owned(), time, format!("{} MiB", limits.memory >> 20)];
        match rows.last_mut() {
            Some(last) if last[1..] == row[1..] => last[0] += &format!(", {name}"),
            _ => rows.push(row),
        }
    }
    rows
}

fn samples(problem: Problem, words: Words) -> Vec<Sample> {
    let solver = Solver::new(problem.moves()).threads(1);
    // At ten moves, a search that leaves nothing out is too slow even for this one.
    let larger = Family::Half.board(10, problem.moves(), 1, 0);
    let boards = SAMPLES.into_iter().flat_map(str::parse).chain(larger);
    let solved = |(number, board): (usize, Board)| Sample {
        headings: [words.sample_input(number), words.sample_output(number)],
        answer: solver.solve(&board).largest,
        board,
    };
    (1..).zip(boards).map(solved).collect()
}
