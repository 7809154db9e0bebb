//! The reader, the rules and the solver as a wasm module. Results are JSON.

use std::collections::BTreeMap;
use std::time::Duration;

use js_sys::Function;
use serde::Serialize;
use serde_json::to_string;
use slide2048_engine::{
    Board, Cancel, Direction, Item, Moves, Progress, Solution, Solver, Stats, Stop, read_boards,
};
use slide2048_judge::Problem;
use slide2048_page::Sheet;
use slide2048_report::{Claim, Locale, Misread};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

/// The shortest moves may be far harder to find than the tile. They get this long, and twice the
/// time that the tile took.
const SHORTENING: Duration = Duration::from_secs(2);

#[derive(Default, Serialize)]
struct Reading {
    boards: Vec<Found>,
    notes: Vec<String>,
    error: Option<Refusal>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Found {
    line: usize,
    width: usize,
    cells: Vec<u64>,
    /// Whether a learner's program could be given it.
    is_of_the_problem: bool,
}

#[derive(Serialize)]
struct Refusal {
    line: Option<String>,
    cause: String,
    quoted: Option<[String; 3]>,
    hint: Option<String>,
}

#[derive(Serialize)]
struct Solved {
    largest: u64,
    bound: u64,
    proven: bool,
    sheets: BTreeMap<&'static str, Sheet>,
}

/// The boards in a text and the notes on it, or else what is wrong with it.
#[wasm_bindgen]
pub fn read(text: &str, language: &str) -> Result<String, JsError> {
    let (locale, mut reading) = (Locale::from_tag(language), Reading::default());
    for item in read_boards(text.as_bytes()) {
        match item {
            Ok(Item::Board { board, line }) => {
                reading.boards.push(Found {
                    line,
                    width: board.width(),
                    cells: board.cells().collect(),
                    is_of_the_problem: Problem::admits(&board),
                });
            }
            Ok(Item::Skipped(place)) => reading.notes.push(locale.skipped_line(&place)),
            Ok(Item::Claim { .. }) => {}
            Err(error) => {
                let Misread { cause, quoted, hint } = Misread::new(&error, locale);
                let line = error.place.map(|place| locale.line(place.line));
                reading = Reading {
                    error: Some(Refusal { line, cause, quoted, hint }),
                    ..Reading::default()
                };
            }
        }
    }
    Ok(to_string(&reading)?)
}

/// A sheet that replays moves, given as letters, on a board.
///
/// # Errors
/// When the text is not one board.
#[wasm_bindgen]
pub fn play(board: &str, moves: &str, language: &str) -> Result<String, JsError> {
    let moves = Vec::from_iter(moves.chars().filter_map(Direction::from_letter));
    let mut sheet = Sheet::new(Locale::from_tag(language));
    sheet.add_moves(1, &board.parse()?, &moves);
    Ok(to_string(&sheet)?)
}

/// Solves board number `index` of a text, from 0, and checks what is claimed for it. No `moves` means
/// any number. Whenever the search gains something, `progress` gets what would be the result if it
/// were stopped then.
///
/// # Errors
/// When the text has no such board.
#[wasm_bindgen]
pub fn solve(
    text: &str,
    index: usize,
    moves: Option<u16>,
    progress: &Function,
) -> Result<String, JsError> {
    let items = read_boards(text.as_bytes()).map_while(Result::ok);
    let mut boards_seen = 0;
    let mut own = items.filter(|item| {
        boards_seen += usize::from(matches!(item, Item::Board { .. }));
        boards_seen == index + 1
    });
    let Some(Item::Board { board, line }) = own.next() else {
        return Err(JsError::new("no such board"));
    };
    let (claims, allowed) = (Vec::from_iter(own), moves.map_or(Moves::Unlimited, Moves::AtMost));
    let solved = |solution: &Solution| -> Result<String, JsError> {
        let sheet = |locale: Locale| {
            let (mut sheet, remark) =
                (Sheet::new(locale), solution.stopped.map(|_| locale.left_open(solution)));
            sheet.add_solution(line, &board, allowed, solution, remark);
            for claim in &claims {
                if let Item::Claim { answer, line } = *claim {
                    sheet.add_claim(answer, &Claim::check(answer, line, solution, allowed, locale));
                }
            }
            (locale.tag(), sheet)
        };
        let sheets = [Locale::English, Locale::Korean].map(sheet).into();
        let Solution { largest, upper_bound, proven, .. } = *solution;
        Ok(to_string(&Solved { largest, bound: upper_bound, proven, sheets })?)
    };
    solved(&search(&board, allowed, |so_far| {
        if let Ok(json) = solved(so_far) {
            let _ = progress.call1(&JsValue::NULL, &json.into());
        }
    }))
}

fn search(board: &Board, allowed: Moves, if_stopped: impl Fn(&Solution)) -> Solution {
    let (cancel, mut proven_after, mut told) = (Cancel::new(), None, None);
    // A browser may commit all the memory that is asked for, and only `Unlimited` needs much.
    let mebibytes = if allowed == Moves::Unlimited { 256 } else { 64 };
    let solver = Solver::new(allowed).shortest(true).memory(mebibytes << 20).cancel_with(&cancel);
    solver.solve_with_progress(
        board,
        |&Progress { largest, ref moves, upper_bound, elapsed, .. }| {
            let proven = largest == upper_bound;
            if proven && elapsed > SHORTENING + 3 * *proven_after.get_or_insert(elapsed) {
                cancel.cancel();
            }
            if told.replace((largest, upper_bound)) != Some((largest, upper_bound)) {
                let (moves, stopped, stats) =
                    (moves.clone(), Some(Stop::Cancelled), Stats::default());
                if_stopped(&Solution {
                    largest,
                    upper_bound,
                    proven,
                    moves,
                    shortest: false,
                    stopped,
                    stats,
                });
            }
        },
    )
}
