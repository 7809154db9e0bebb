//! What a program that is too slow for ten moves can learn from its times.

use std::time::Duration;

use slide2048_judge::{Cut, Findings, Presence, Problem, Slowness};

use crate::hints::Hints;
use crate::{Block, Locale, Section};

/// A larger board tells a reader nothing. The command saves it, and a page shows it last.
const LARGEST_SHOWN: usize = 8;
/// Computers differ in speed by this much, and more.
pub(crate) const NEAR: f64 = 1.5;

/// The seconds after which a run was stopped. The system's count can be a little off.
pub(crate) fn stopped_after(slow: &Slowness) -> f64 {
    (slow.cpu.as_secs_f64() + 0.1).floor()
}

/// How far over the limit it is.
pub(crate) fn times(findings: &Findings, slow: &Slowness, locale: Locale) -> Vec<Section> {
    let (judged, mut blocks, mut remarks) = (&findings.report, Vec::new(), Vec::new());
    let limit = judged.limits.cpu;
    if findings.in_browser {
        remarks.push(locale.still_running(limit.as_secs_f64()));
    } else if !slow.ended && stopped_after(slow) <= limit.as_secs_f64() {
        remarks.push(locale.out_of_time(limit.as_secs_f64()));
    } else {
        let ratio = slow.cpu.div_duration_f64(limit);
        let time = match slow.ended {
            true => locale.took(seconds(slow.cpu), slow.size, rounded(ratio)),
            false => {
                let seconds = stopped_after(slow);
                let times = (10.0 * seconds / limit.as_secs_f64()).floor() / 10.0;
                locale.stopped_after(seconds, slow.size, times)
            }
        };
        let limit = locale.seconds(limit.as_secs_f64());
        blocks.push(Block::Facts(vec![(locale.the_limit(), limit), (locale.your_time(), time)]));
        if slow.size < Problem::MAX_SIZE && !slow.may_only_loop() {
            remarks.push(locale.larger_boards(Problem::MAX_SIZE));
        } else if slow.ended && ratio < NEAR {
            remarks.push(locale.near_the_limit());
        }
    }
    if let passed @ 1.. = judged.tests_run.saturating_sub(1) {
        remarks.push(locale.right_so_far(passed, judged.tests));
        remarks.extend((!findings.in_browser).then(|| locale.answers_alone()));
    }
    blocks.extend((!remarks.is_empty()).then(|| Block::Paragraph(remarks.join(" "))));
    let heading = if slow.may_only_loop() { locale.did_not_end() } else { locale.too_slow() };
    let times = Section::evidence(heading, blocks);
    [times].into_iter().chain(board(findings, locale, |size| size <= LARGEST_SHOWN)).collect()
}

fn board(findings: &Findings, locale: Locale, wanted: fn(usize) -> bool) -> Option<Section> {
    let board = &findings.counterexample.as_ref()?.board;
    wanted(board.width())
        .then(|| Section::evidence(locale.failing_board(), vec![Block::Input(board.clone())]))
}

/// The cuts that it lacks, or else what is left to blame.
pub(crate) fn causes(
    findings: &Findings,
    slow: &Slowness,
    hints: Hints,
    locale: Locale,
) -> Vec<Section> {
    let mut sections = vec![Section::remark(locale.what_a_cut_is())];
    if slow.has_all_cuts() {
        sections.push(with_all_cuts(slow, findings.in_browser, hints, locale));
    } else {
        let mut cuts = slow.cuts.clone();
        cuts.sort_by_key(|&(_, seen)| (seen == Presence::Present, seen == Presence::Unknown));
        sections.extend(cuts.into_iter().map(|(cut, seen)| one_cut(cut, seen, hints, locale)));
        if slow.may_only_loop() {
            sections.insert(0, Section::remark(locale.loop_or_slow()));
        } else if !slow.ended && slow.lacking().is_empty() {
            sections.push(Section::remark(locale.may_loop()));
        }
    }
    sections.push(Section::remark(locale.see_the_guide()));
    if findings.in_browser {
        sections.extend(board(findings, locale, |size| size > LARGEST_SHOWN));
    }
    sections
}

pub(crate) fn cut_name(cut: Cut, locale: Locale) -> String {
    match cut {
        Cut::SkipUnchanged => locale.skip_unchanged(),
        Cut::DoublingBound => locale.doubling_bound(),
    }
}

pub(crate) fn how_to_add(cut: Cut, locale: Locale) -> String {
    match cut {
        Cut::SkipUnchanged => locale.add_skipping(),
        Cut::DoublingBound => locale.add_bound(),
    }
}

pub(crate) fn one_cut(cut: Cut, seen: Presence, hints: Hints, locale: Locale) -> Section {
    let (name, is_skipping) = (cut_name(cut, locale), cut == Cut::SkipUnchanged);
    let how = hints.advice(Block::Paragraph(how_to_add(cut, locale)));
    match seen {
        Presence::Present => Section::remark(locale.cut_present(name)),
        Presence::Missing { size, cpu, compared } => {
            let evidence = match is_skipping {
                true => locale.skipping_seen(size, seconds(cpu), seconds(compared)),
                false => locale.bound_seen(size, seconds(cpu), seconds(compared)),
            };
            let blocks = [Block::Paragraph(evidence)].into_iter().chain(how);
            Section::finding(locale.cut_missing(name), blocks.collect())
        }
        Presence::Unknown => Section::finding(locale.cut_unknown(name), Vec::from_iter(how)),
    }
}

/// The heading for a program that has every cut.
fn what_is_left(slow: &Slowness, locale: Locale) -> String {
    match (slow.seems_endless(), slow.in_cpython) {
        (true, _) => locale.both_cuts_loop(),
        (false, true) => locale.both_cuts_cpython(),
        (false, false) => locale.both_cuts(),
    }
}

fn with_all_cuts(slow: &Slowness, in_browser: bool, hints: Hints, locale: Locale) -> Section {
    let seen = locale.both_cuts_seen(locale.skip_unchanged(), locale.doubling_bound());
    let mut paragraphs = vec![seen];
    paragraphs.extend(hints.advice(locale.stop_when_equal()));
    if slow.seems_endless() {
        paragraphs = vec![locale.should_be_quick()];
    } else if slow.in_cpython {
        paragraphs.push(locale.cpython_is_slow());
        paragraphs.extend((!in_browser).then(|| locale.try_pypy()));
    } else {
        paragraphs.push(locale.cheaper_moves());
    }
    let blocks = paragraphs.into_iter().map(Block::Paragraph).collect();
    Section::finding(what_is_left(slow, locale), blocks)
}

fn seconds(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    if seconds < 2.0 { format!("{seconds:.2}") } else { format!("{seconds:.1}") }
}

/// A ratio above 1, with few digits, and never rounded down to 1.
fn rounded(ratio: f64) -> String {
    match ratio {
        ..1.1 => format!("{:.2}", ratio.max(1.01)),
        ..10.0 => format!("{ratio:.1}"),
        _ => format!("{ratio:.0}"),
    }
}
