//! What a program that is accepted can still learn: how much it used, and what its cuts do.

use slide2048_judge::{
    Cut, CutSeen, Effort, Findings, IdleTest, MOVES_WHEN_SKIPPING, Presence, Problem, TestReport,
    Verdict,
};
use slide2048_watch::{Count, Language, Note};

use crate::hints::Hints;
use crate::slowness::{self, NEAR, cut_name};
use crate::{Block, Line, Listing, Locale, Section, printable};

/// The moves of each step of `docs/ten-moves.md` on its `dense` board.
const GUIDE: [usize; 6] = [1_364, 1_398_100, 802_688, 198_676, 83_924, 43_524];
/// Five moves for each of the 4^5 sequences.
const FROM_THE_START: usize = 5 * 1024;

pub(crate) fn sections(findings: &Findings, hints: Hints, locale: Locale) -> Vec<Section> {
    if findings.report.verdict != Verdict::Accepted || findings.recheck.is_some() {
        return Vec::new();
    }
    let mut sections =
        Vec::from_iter((!findings.in_browser).then(|| used(&findings.report, locale)));
    if let Some(effort) = &findings.effort {
        sections.push(moves(effort.moves, findings.problem, locale));
        sections.extend(
            effort.cuts.iter().map(|&(cut, seen)| one_cut(cut, seen, effort, hints, locale)),
        );
    }
    sections.extend(findings.is_cut_short.then(|| Section::remark(locale.counting_stopped())));
    let how =
        if findings.in_browser { locale.try_ten_on_the_site() } else { locale.try_ten_by_flag() };
    sections.extend(match findings.problem {
        Problem::FiveMoves => {
            let next = [format!("{} {how}", locale.ten_moves_needs()), locale.see_the_guide()];
            Some(Section::finding(locale.next_ten_moves(), next.map(Block::Paragraph).into()))
        }
        Problem::TenMoves => {
            findings.effort.as_ref().map(|_| Section::remark(locale.see_the_guide()))
        }
    });
    sections
}

fn used(judged: &TestReport, locale: Locale) -> Section {
    let percent = |share: f64| match 100.0 * share {
        ..1.0 => locale.under_one_percent(),
        percent => format!("{percent:.0}%"),
    };
    let (cpu, limit) = (judged.slowest.as_secs_f64(), judged.limits.cpu.as_secs_f64());
    let seconds = if cpu < 0.1 { format!("{cpu:.3}") } else { format!("{cpu:.2}") };
    let mut facts =
        vec![(locale.slowest_board(), locale.share_of_time(seconds, percent(cpu / limit), limit))];
    facts.extend(judged.peak_memory.map(|bytes| {
        let (share, limit) =
            (percent(bytes as f64 / judged.limits.memory as f64), judged.limits.memory >> 20);
        (locale.most_memory(), locale.share_of_memory(bytes.div_ceil(1 << 20), share, limit))
    }));
    let doubt = (NEAR * cpu > limit).then(|| Block::Paragraph(locale.near_the_limit()));
    Section::evidence(None, [Block::Facts(facts)].into_iter().chain(doubt).collect())
}

fn moves(count: Option<Count>, problem: Problem, locale: Locale) -> Section {
    let Some(count) = count else { return Section::remark(locale.not_counted_moves()) };
    let names = [
        locale.every_sequence(),
        locale.every_sequence(),
        locale.skip_unchanged(),
        locale.doubling_bound(),
        locale.useful_tiles(),
        locale.searched_boards(),
    ];
    let (steps, remark) = match problem {
        Problem::FiveMoves => {
            (0..1, (count.moves == FROM_THE_START).then(|| locale.shared_first_moves()))
        }
        Problem::TenMoves => (1..GUIDE.len(), Some(locale.steps_add_up())),
    };
    let step = |index: usize| (locale.guide_step(index + 1, &names[index]), grouped(GUIDE[index]));
    let facts = [(locale.your_count(), counted(count, locale))].into_iter().chain(steps.map(step));
    let blocks = [Block::Facts(facts.collect())].into_iter().chain(remark.map(Block::Paragraph));
    Section::evidence(locale.moves_made(Problem::MAX_SIZE), blocks.collect())
}

fn one_cut(cut: Cut, seen: CutSeen, effort: &Effort, hints: Hints, locale: Locale) -> Section {
    let mut evidence = vec![match seen {
        CutSeen::Swinging(count) => {
            locale.swinging_counted(MOVES_WHEN_SKIPPING, counted(count, locale))
        }
        CutSeen::Twins(size, [one, other]) => {
            locale.twins_counted(size, counted(one, locale), counted(other, locale))
        }
        CutSeen::Timed(Presence::Present) => locale.seems_to_work(),
        CutSeen::Timed(other) => return slowness::one_cut(cut, other, hints, locale),
    }];
    let name = cut_name(cut, locale);
    let idle = effort.idle_test.as_ref().filter(|_| cut == Cut::SkipUnchanged);
    let heading = match seen.works() {
        Some(true) => locale.cut_works(name),
        Some(false) if idle.is_some() => locale.never_fired(name),
        Some(false) => locale.cut_missing(name),
        None => locale.cut_unknown(name),
    };
    match (seen, seen.works()) {
        (CutSeen::Swinging(count), Some(true)) if count.moves != MOVES_WHEN_SKIPPING => {
            evidence.push(locale.or_another_cut())
        }
        (_, Some(false)) => evidence.push(locale.accepted_without()),
        _ => {}
    }
    let mut blocks = vec![Block::Paragraph(evidence.join(" "))];
    match idle {
        Some(idle) => blocks.extend(idle_test(idle, locale)),
        None if seen.works() == Some(true) => {}
        None => blocks.extend(hints.advice(Block::Paragraph(slowness::how_to_add(cut, locale)))),
    }
    Section::finding(heading, blocks)
}

fn idle_test(IdleTest { file, language, line, mark }: &IdleTest, locale: Locale) -> Vec<Block> {
    let label =
        if mark.note == Note::Was(true) { locale.always_true() } else { locale.always_false() };
    let lines = vec![Line::new(mark.line, line, vec![(mark.bytes.clone(), label)])];
    let has = |words: &[&str]| words.iter().any(|word| line[mark.bytes.clone()].contains(word));
    let lesson = (*language == Language::Java && has(&["==", "!=", ".equals("]))
        .then(|| locale.java_arrays());
    let seen = [
        Block::Paragraph(locale.idle_test()),
        Block::Source(Listing { file: printable(file), lines }),
    ];
    seen.into_iter().chain(lesson.map(Block::Paragraph)).collect()
}

fn counted(count: Count, locale: Locale) -> String {
    if count.has_ended { grouped(count.moves) } else { locale.at_least(grouped(count.moves)) }
}

/// `1,398,100`.
fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
