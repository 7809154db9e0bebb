//! What happened on a failing board. Nothing here says why.

use std::time::Duration;

use slide2048_judge::{Cause, Counterexample, Ending, Findings, Pattern, Problem, Run, Show};

use crate::hints::Hints;
use crate::text::letters;
use crate::{Block, Locale, Section, printable, slowness};

/// Up to this size, five moves take any solution a small part of a second.
const TINY: usize = 4;
/// Longer output is quoted, and not shown as an answer.
const LONGEST_WORD: usize = 24;
/// SIGSEGV, and Windows' access violation and stack overflow.
const BAD_ACCESS: [Ending; 3] = [
    Ending::Signal(11),
    Ending::Exited(0xC000_0005_u32 as i32),
    Ending::Exited(0xC000_00FD_u32 as i32),
];
/// How the lines start that Java and Node.js write on standard error by themselves.
const RUNTIME_REMARKS: [&str; 7] = [
    "Picked up JAVA_TOOL_OPTIONS:",
    "Picked up _JAVA_OPTIONS:",
    "NOTE: Picked up JDK_JAVA_OPTIONS:",
    "OpenJDK 64-Bit Server VM warning:",
    "Java HotSpot(TM) 64-Bit Server VM warning:",
    "(node:",
    "(Use `node --trace-",
];

/// The counterexample, and what the program printed on it.
pub(crate) fn sections(findings: &Findings, hints: Hints, locale: Locale) -> Vec<Section> {
    let Some(found) = findings.counterexample.as_ref().filter(|_| hints.show >= Show::Board) else {
        return Vec::new();
    };
    if let Some(Cause::TooSlow(slow)) = findings.cause() {
        return slowness::times(findings, slow, locale);
    }
    let mut blocks = vec![Block::Input(found.board.clone())];
    let heading = if let Some(Pattern::Unsteady { again, answer }) = &findings.pattern {
        blocks.push(Block::Facts(vec![
            (locale.right_answer(), found.expected.to_string()),
            (locale.one_run(), result(&found.run, found.answer, locale)),
            (locale.another_run(), result(again, *answer, locale)),
        ]));
        locale.unsteady_board()
    } else {
        blocks.push(answers(found, locale));
        // The moves help only with a wrong number.
        if found.answer.is_some() && !found.has_right_value() && !found.moves.is_empty() {
            blocks.push(Block::Solution(found.board.clone(), found.moves.clone()));
        }
        if found.minimal { locale.smallest_board() } else { locale.failing_board() }
    };
    blocks.extend(trouble(findings, found, hints, locale).map(Block::Paragraph));
    [Section::evidence(heading, blocks)].into_iter().chain(quotations(found, locale)).collect()
}

/// Whether its [`sections`] are the same whatever the cause turns out to be.
pub(crate) fn is_settled(found: &Counterexample) -> bool {
    found.run.ending != Ending::OutOfTime && !BAD_ACCESS.contains(&found.run.ending)
}

/// The boards on which the program failed in other ways.
pub(crate) fn other_ways(findings: &Findings, hints: Hints, locale: Locale) -> Vec<Section> {
    let heading = hints.doubt(locale.another_way()).unwrap_or(locale.another_failure());
    let mut sections = Vec::new();
    // A program that reads another format fails in many ways, all for that one reason.
    let is_shown = hints.show >= Show::Board && findings.format.is_none();
    for other in findings.other_failures.iter().filter(|_| is_shown) {
        let mut blocks = vec![Block::Input(other.board.clone())];
        blocks.extend(trouble(findings, other, hints, locale).map(Block::Paragraph));
        sections.push(Section::evidence(heading.clone(), blocks));
        sections.extend(quotations(other, locale));
    }
    sections
}

pub(crate) fn answers(found: &Counterexample, locale: Locale) -> Block {
    let right = match &found.moves[..] {
        [] => locale.by_no_move(found.expected),
        moves => locale.by_moves(found.expected, letters(moves)),
    };
    let mut facts = vec![(locale.right_answer(), right)];
    if found.run.ending == Ending::Exited(0) {
        facts.push((locale.your_answer(), result(&found.run, found.answer, locale)));
    }
    Block::Facts(facts)
}

/// The output, if it is one short word.
fn lone_word(run: &Run) -> Option<&str> {
    let word = run.stdout.trim_ascii();
    ((1..=LONGEST_WORD).contains(&word.len()) && !word.contains(char::is_whitespace))
        .then_some(word)
}

/// Whether the table of answers holds all of the output.
pub(crate) fn is_shown(found: &Counterexample) -> bool {
    let has_place = found.answer.is_some() || lone_word(&found.run).is_some();
    found.run.ending == Ending::Exited(0) && !found.noisy && has_place
}

/// What a run gave, in a few words.
pub(crate) fn result(run: &Run, answer: Option<i64>, locale: Locale) -> String {
    match (run.ending, lone_word(run), answer) {
        (Ending::Exited(0), Some(word), _) => printable(word),
        (Ending::Exited(0), None, Some(answer)) => answer.to_string(),
        (Ending::Exited(0), None, None) if run.stdout.trim().is_empty() => locale.no_output(),
        (Ending::Exited(0), None, None) => locale.unreadable(),
        (Ending::Exited(_) | Ending::Signal(_), ..) => locale.runtime_error(),
        (Ending::OutOfTime | Ending::Asleep, ..) => locale.time_limit(),
        (Ending::OutOfMemory, ..) => locale.memory_limit(),
        (Ending::Flood, ..) => locale.output_limit(),
    }
}

/// What went wrong with the run, beyond a wrong number.
pub(crate) fn trouble(
    findings: &Findings,
    found: &Counterexample,
    hints: Hints,
    locale: Locale,
) -> Option<String> {
    let (limits, ending) = (findings.report.limits, found.run.ending);
    let what = match ending {
        Ending::Exited(0) => return printing(found, locale),
        Ending::Exited(status @ 1..) => locale.exited(status),
        Ending::Exited(status) => locale.exited(format!("{status:#X}")),
        Ending::Signal(_) if findings.in_browser => locale.crashed(),
        Ending::OutOfTime if findings.in_browser => locale.still_running(limits.cpu.as_secs_f64()),
        Ending::OutOfMemory if findings.in_browser => locale.no_more_memory(),
        Ending::Signal(signal) => locale.killed(signal_name(signal)),
        Ending::OutOfTime => locale.out_of_time(limits.cpu.as_secs_f64()),
        Ending::Asleep => locale.asleep(limits.sleep().as_secs_f64()),
        Ending::OutOfMemory => locale.out_of_memory(limits.memory >> 20),
        Ending::Flood => locale.flood(),
    };
    let needs_no_time = findings.problem == Problem::FiveMoves
        && found.board.width() <= TINY
        && limits.cpu >= Duration::from_secs(1);
    // A compiler's warning, or what was seen, is better evidence than a usual cause.
    let is_seen = findings
        .observation()
        .is_some_and(|seen| seen.fault.stage() == "crash" && seen.input == found.board);
    let hint = match ending {
        _ if is_seen || !findings.warnings.is_empty() => None,
        Ending::OutOfTime if needs_no_time => hints.guess(locale.tiny_board()),
        Ending::OutOfTime => (!findings.in_browser).then(|| locale.longer_limit()),
        _ => hints.guess(locale.bad_access()).filter(|_| BAD_ACCESS.contains(&ending)),
    };
    Some(hint.map_or(what.clone(), |hint| format!("{what} {hint}")))
}

/// What is wrong with the way in which a run that ended well printed its answer.
fn printing(found: &Counterexample, locale: Locale) -> Option<String> {
    let printed = found.run.stdout.trim_ascii();
    match found.answer {
        None => printed.is_empty().then(|| locale.silent()),
        Some(_) if found.noisy && found.has_right_value() => Some(locale.only_noise()),
        Some(answer) if found.noisy => Some(locale.also_noise(answer)),
        Some(answer) if printed == answer.to_string() => None,
        Some(answer) if found.has_right_value() => Some(locale.only_form(printed, answer)),
        Some(answer) => Some(locale.also_form(printed, answer)),
    }
}

fn signal_name(signal: i32) -> String {
    let name = match signal {
        4 => "SIGILL",
        5 => "SIGTRAP",
        6 => "SIGABRT",
        8 => "SIGFPE",
        9 => "SIGKILL",
        11 => "SIGSEGV",
        _ => return signal.to_string(),
    };
    name.to_owned()
}

/// The program's own words, where the table of answers does not hold them all.
fn quotations(found: &Counterexample, locale: Locale) -> impl Iterator<Item = Section> {
    let output = Section::quoting(locale.output(), &found.run.stdout).filter(|_| !is_shown(found));
    let heading =
        if found.answer.is_some() { locale.debug_output() } else { locale.error_output() };
    output.into_iter().chain(Section::quoting(heading, &error_output(&found.run)))
}

/// Standard error, without the runtime's remarks if it ended well. After a crash they may say why.
pub(crate) fn error_output(run: &Run) -> String {
    let is_remark = |line: &str| RUNTIME_REMARKS.iter().any(|start| line.starts_with(start));
    let lines = run.stderr.split_inclusive('\n');
    lines.filter(|line| run.ending != Ending::Exited(0) || !is_remark(line)).collect()
}
