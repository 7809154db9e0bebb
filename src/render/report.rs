//! The report of `check` in words, and its layout on a terminal.

use slide2048_judge::{
    Counterexample, Departure, Diagnosis, Ending, Mistake, Note, Parting, Report, Symptoms, Verdict,
};

use super::grid::{Panel, abreast};
use super::read_error::head;
use crate::messages::{self as m, judge as j, mistakes};
use crate::terminal::{BAD, BOLD, DIM, GOOD, paint, safe, table, wrap};

/// Larger boards are not worked by hand, so their steps are left to `--html`.
const LARGEST_DRAWN: usize = 8;
/// Below this size, a board is too small for "only on large boards" to mean anything.
const LARGE: usize = 6;

pub fn note(note: &Note) -> String {
    match note {
        Note::ReadsFile(name) => j::reads_file(safe(name)),
        Note::NotMain(name) => j::not_main(safe(name)),
        Note::Package(name) => j::package(safe(name)),
        Note::CallsSystem => j::calls_system(),
    }
}

/// The verdict's name, and the tests behind it if any ran.
pub fn headline(report: &Report) -> (String, Option<String>) {
    let name = match report.verdict {
        Verdict::Accepted => j::accepted(),
        Verdict::WrongAnswer => j::wrong_answer(),
        Verdict::TimeLimit => j::time_limit(),
        Verdict::MemoryLimit => j::memory_limit(),
        Verdict::RuntimeError => j::runtime_error(),
        Verdict::OutputLimit => j::output_limit(),
        Verdict::CompileError => j::compile_error(),
    };
    let slowest = format!("{:.2}", report.slowest.as_secs_f64());
    let tests = match report.verdict {
        Verdict::CompileError => None,
        Verdict::Accepted => {
            Some(j::all_passed(report.tests, slowest, report.limits.cpu.as_secs_f64()))
        }
        _ if report.counterexample.as_ref().is_some_and(is_only_noisy) => None,
        _ => Some(j::at_test(report.tests_run, report.tests)),
    };
    (format!("{}  {name}", report.verdict.code()), tests)
}

fn is_only_noisy(found: &Counterexample) -> bool {
    found.answer == Some(found.expected as i64)
}

/// The right answer, and the program's if it ended well.
pub fn answers(found: &Counterexample) -> Vec<(String, String)> {
    let right = match &found.moves[..] {
        [] => j::by_no_move(found.expected),
        moves => j::by_moves(found.expected, m::move_letters(moves)),
    };
    let own = found.answer.map_or_else(j::no_number, |answer| answer.to_string());
    let own = (found.run.ending == Ending::Exited(0)).then(|| (j::your_answer(), own));
    [(j::right_answer(), right)].into_iter().chain(own).collect()
}

/// What went wrong with the run, beyond a wrong number.
pub fn trouble(report: &Report, found: &Counterexample) -> Option<String> {
    // SIGSEGV, and Windows' access violation and stack overflow.
    let bad_access = [
        Ending::Signal(11),
        Ending::Exited(0xC000_0005_u32 as i32),
        Ending::Exited(0xC000_00FD_u32 as i32),
    ];
    let what = match found.run.ending {
        Ending::Exited(0) if is_only_noisy(found) => j::only_noise(),
        Ending::Exited(0) if found.noisy && found.answer.is_some() => j::also_noise(),
        Ending::Exited(0) if found.run.stdout.trim().is_empty() => j::silent(),
        Ending::Exited(0) => return None,
        Ending::Exited(status @ 1..) => j::exited(status),
        Ending::Exited(status) => j::exited(format!("{status:#X}")),
        Ending::Signal(signal) => j::killed(match signal {
            4 => "4 (SIGILL)".to_owned(),
            6 => "6 (SIGABRT)".to_owned(),
            8 => "8 (SIGFPE)".to_owned(),
            11 => "11 (SIGSEGV)".to_owned(),
            _ => signal.to_string(),
        }),
        Ending::OutOfTime => j::out_of_time(report.limits.cpu.as_secs_f64()),
        Ending::Asleep => j::asleep(report.limits.sleep().as_secs_f64()),
        Ending::OutOfMemory => j::out_of_memory(report.limits.memory >> 20),
        Ending::Flood => j::flood(),
    };
    Some(if bad_access.contains(&found.run.ending) {
        format!("{what} {}", j::bad_access())
    } else {
        what
    })
}

/// The compiler's or the program's own words that are worth showing, each under a heading.
pub fn quotations(report: &Report) -> Vec<(String, &str)> {
    let mut all = vec![(j::compiler_output(), &report.compiler_message[..])];
    if let Some(found) = &report.counterexample {
        let plain_number = found.answer.is_some() && !found.noisy;
        all.extend((!plain_number).then(|| (j::output(), &found.run.stdout[..])));
        all.extend(found.answer.is_none().then(|| (j::error_output(), &found.run.stderr[..])));
    }
    all.retain(|(_, text)| !text.trim().is_empty());
    all
}

/// A mistake's heading, what it does, and how to mend it.
pub fn mistake(diagnosis: &Diagnosis, index: usize, allowed: u16) -> [String; 3] {
    let mistake = diagnosis.mistakes[index];
    let (what, fix) = mistakes::describe(mistake, diagnosis.exact[index], allowed);
    let label = if diagnosis.mistakes.len() == 1 {
        j::likely_mistake()
    } else {
        j::likely_mistakes(index + 1)
    };
    [format!("{label}: {}", mistake.id()), what, j::fix(fix)]
}

/// What the diagnosis rests on.
pub fn evidence(diagnosis: &Diagnosis) -> String {
    let joined = |mistakes: &Vec<Mistake>| {
        Vec::from_iter(mistakes.iter().map(|mistake| mistake.id())).join(" + ")
    };
    let others = Vec::from_iter(diagnosis.alternatives.iter().map(joined)).join(", ");
    let likely = j::likely(diagnosis.boards, diagnosis.failing);
    if others.is_empty() { likely } else { format!("{likely} {}", j::alternatives(others)) }
}

pub fn symptoms(seen: &Symptoms) -> String {
    let mut sentences = vec![j::seen(seen.boards, seen.too_high, seen.too_low)];
    sentences.extend((seen.not_a_tile > 0).then(|| j::seen_not_a_tile(seen.not_a_tile)));
    if seen.smallest_size >= LARGE {
        sentences.push(j::seen_size(seen.smallest_size, seen.smaller_boards));
    } else if seen.not_a_tile < seen.boards {
        sentences.push(j::compare_moves());
    }
    sentences.join(" ")
}

/// The sentence on where the program leaves the rules.
pub fn parting(departure: &Departure) -> String {
    let Some(&direction) = departure.moves.get(departure.agreed) else {
        return j::not_counted(departure.before().largest());
    };
    let (number, moves, name) =
        (departure.agreed + 1, m::move_letters(&departure.moves), m::direction(direction));
    match departure.parting {
        Parting::NeverMade => j::never_made(number, moves, name),
        Parting::BeyondLimit => j::beyond_limit(number, moves, name),
        Parting::OtherBoard | Parting::NotCounted => j::other_board(number, moves, name),
    }
}

fn parting_boards(departure: &Departure) -> String {
    let (before, index) = (departure.before(), departure.agreed);
    let Some(&direction) = departure.moves.get(index) else {
        return abreast(&[Panel::new(j::by_your_program(), &before)], 4);
    };
    let mut panels = vec![Panel::new(j::before(), &before)];
    if departure.parting != Parting::BeyondLimit {
        panels.push(Panel::new(j::by_the_rules(), &before.slide(direction)));
    }
    panels.extend(departure.boards.get(index).map(|own| Panel::new(j::by_your_program(), own)));
    abreast(&panels, 4)
}

/// The first and last lines of someone else's text, made safe.
pub fn excerpt(text: &str) -> String {
    const EACH_END: usize = 8;
    let mut lines: Vec<_> = text.trim_end().lines().collect();
    if lines.len() > 2 * EACH_END + 1 {
        lines.splice(EACH_END..lines.len() - EACH_END, ["…"]);
    }
    lines.iter().map(|line| format!("  {} {}\n", paint(DIM, "|"), head(line, 160))).collect()
}

pub fn text(report: &Report, allowed: u16) -> String {
    let (name, tests) = headline(report);
    let name = paint(if report.verdict == Verdict::Accepted { GOOD } else { BAD }, name);
    let mut parts = vec![tests.map_or(format!("{name}\n"), |tests| format!("{name} ({tests})\n"))];
    if let Some(found) = &report.counterexample {
        let heading = if found.minimal { j::smallest_board() } else { j::failing_board() };
        let board: String =
            format!("{:#}", found.board).lines().map(|line| format!("  {line}\n")).collect();
        parts.extend([format!("{heading}\n{board}"), table(&answers(found))]);
        if !found.moves.is_empty() && found.board.width() <= LARGEST_DRAWN && !is_only_noisy(found)
        {
            let heading = |number, direction| format!("{number}: {direction}");
            parts.push(abreast(&Panel::series(&found.board, &found.moves, heading), 2));
        }
        parts.extend(trouble(report, found).map(|trouble| wrap(&trouble, 0)));
    }
    parts.extend(
        quotations(report).iter().map(|(heading, text)| format!("{heading}\n{}", excerpt(text))),
    );

    if let Some(diagnosis) = &report.diagnosis {
        for index in 0..diagnosis.mistakes.len() {
            let [heading, what, fix] = mistake(diagnosis, index, allowed);
            let shown = if index == diagnosis.culprit {
                diagnosis.departure.as_ref().map(|departure| (parting(departure), departure))
            } else {
                diagnosis
                    .other_example
                    .as_ref()
                    .map(|example| (j::for_example(m::direction(example.moves[0])), example))
            };
            let shown =
                shown.map(|(sentence, departure)| wrap(&sentence, 2) + &parting_boards(departure));
            parts.push(format!(
                "{}\n{}{}{}",
                paint(BOLD, heading),
                wrap(&what, 2),
                shown.unwrap_or_default(),
                wrap(&fix, 2)
            ));
        }
        parts.push(wrap(&evidence(diagnosis), 0));
    } else if let Some(seen) = &report.symptoms {
        parts.push(format!("{}\n{}", paint(BOLD, j::no_known_mistake()), wrap(&symptoms(seen), 2)));
    }
    parts.join("\n")
}
