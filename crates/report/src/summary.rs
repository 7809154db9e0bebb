//! One program's row in a table of many. It says less than the report, and never more.

use slide2048_judge::{
    Cause, Counterexample, Diagnosis, Ending, Findings, Format, Mistake, Note, Pattern, Show,
    Slowness, Verdict,
};
use slide2048_watch::{CrashKind, Fault, Observation, Runaway, Tie};

use crate::hints::Hints;
use crate::mistakes::name;
use crate::text::{move_count, span};
use crate::{
    Locale, Report, failure, fix, formats, observation, pasted, printable, sandbox, shortened,
    slowness,
};

/// The most characters that are quoted from a compiler.
const LONGEST_QUOTATION: usize = 60;
/// Stands for a figure or a verdict that there is not.
const NOTHING: &str = "-";

/// A check in a few words.
#[derive(Clone, Debug)]
pub struct Summary {
    standing: Standing,
    /// The CPU time of its slowest test.
    seconds: Option<Usage<f64>>,
    /// The most memory that it used.
    mebibytes: Option<Usage<u64>>,
    /// Where it goes wrong. This is empty if there is nothing to say.
    pub trouble: String,
}

/// How a row is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    Judged(Verdict),
    /// It was seen to solve another problem, so how it fails on this one's input tells nothing.
    OtherProblem,
    NotJudged,
}

#[derive(Clone, Copy, Debug)]
enum Usage<T> {
    Measured(T),
    /// It would have used more.
    StoppedAt(T),
}

impl<T> Usage<T> {
    fn amount(self) -> T {
        let (Self::Measured(amount) | Self::StoppedAt(amount)) = self;
        amount
    }
}

impl Summary {
    /// The row of a check that came to its end.
    pub fn new(findings: &Findings, locale: Locale) -> Self {
        if solves_another_problem(findings) {
            return Self::without_figures(Standing::OtherProblem, locale.brief_one_move());
        }
        let judged = &findings.report;
        let ending = findings.counterexample.as_ref().map(|found| found.run.ending);
        let seconds = match ending {
            _ if judged.verdict == Verdict::CompileError || findings.in_browser => None,
            Some(Ending::OutOfTime) => Some(match &findings.slowness {
                Some(slow) if slow.ended => Usage::Measured(slow.cpu.as_secs_f64()),
                slow => {
                    let seconds = slow.as_ref().map_or(0.0, slowness::stopped_after);
                    Usage::StoppedAt(seconds.max(judged.limits.cpu.as_secs_f64()))
                }
            }),
            _ => Some(Usage::Measured(judged.slowest.as_secs_f64())),
        };
        let mebibytes = match ending {
            Some(Ending::OutOfMemory) => Some(Usage::StoppedAt(judged.limits.memory >> 20)),
            _ => judged.peak_memory.map(|bytes| Usage::Measured(bytes.div_ceil(1 << 20))),
        };
        let trouble = trouble(findings, locale).unwrap_or_default();
        Self { standing: Standing::Judged(judged.verdict), seconds, mebibytes, trouble }
    }

    /// The row of a program that got no verdict, for a reason that is already [`printable`].
    pub fn not_judged(reason: &str, locale: Locale) -> Self {
        Self::without_figures(Standing::NotJudged, locale.brief_not_judged(reason))
    }

    fn without_figures(standing: Standing, trouble: String) -> Self {
        Self { standing, seconds: None, mebibytes: None, trouble }
    }

    /// Whether the program was accepted, if it was judged.
    pub fn accepted(&self) -> Option<bool> {
        let is_accepted = self.standing == Standing::Judged(Verdict::Accepted);
        (self.standing != Standing::NotJudged).then_some(is_accepted)
    }

    fn code(&self) -> Option<&'static str> {
        match self.standing {
            Standing::Judged(verdict) => Some(verdict.code()),
            Standing::OtherProblem | Standing::NotJudged => None,
        }
    }

    /// The verdict, the time, the memory and the trouble, as a reader sees them.
    pub fn texts(&self) -> [String; 4] {
        let time = self.seconds.map_or(NOTHING.into(), |usage| match usage {
            Usage::Measured(seconds) => format!("{seconds:.2} s"),
            Usage::StoppedAt(seconds) => format!(">{seconds} s"),
        });
        let memory = self.mebibytes.map_or(NOTHING.into(), |usage| match usage {
            Usage::Measured(mebibytes) => format!("{mebibytes} MiB"),
            Usage::StoppedAt(mebibytes) => format!(">{mebibytes} MiB"),
        });
        [self.code().unwrap_or(NOTHING).into(), time, memory, self.trouble.clone()]
    }

    /// The headings of the columns: the file's, and then one for each text of a row.
    pub fn headings(locale: Locale) -> [String; 5] {
        [
            locale.file_column(),
            locale.verdict_column(),
            locale.time_column(),
            locale.memory_column(),
            locale.trouble_column(),
        ]
    }

    /// The headings for a spreadsheet: the file's, and then one for each cell of a row.
    pub fn spreadsheet_headings(locale: Locale) -> [String; 6] {
        let [file, verdict, time, memory, trouble] = Self::headings(locale);
        let (time, memory) = (format!("{time} (s)"), format!("{memory} (MiB)"));
        [file, verdict, time, memory, locale.stopped_column(), trouble]
    }

    /// The verdict, the seconds, the mebibytes, which of the two it was stopped for, and the
    /// trouble. Figures are bare numbers, and what there is not is empty.
    pub fn spreadsheet_cells(&self, locale: Locale) -> [String; 5] {
        let stopped_for = match (self.seconds, self.mebibytes) {
            (Some(Usage::StoppedAt(_)), _) => Some(locale.stopped_for_time()),
            (_, Some(Usage::StoppedAt(_))) => Some(locale.stopped_for_memory()),
            _ => None,
        };
        let cells = [
            self.code().map(String::from),
            self.seconds.map(|usage| format!("{:.3}", usage.amount())),
            self.mebibytes.map(|usage| usage.amount().to_string()),
            stopped_for,
            Some(self.trouble.clone()),
        ];
        cells.map(Option::unwrap_or_default)
    }

    /// How many of the rows were accepted, solve another problem, and were not judged.
    pub fn tally(rows: &[Self], locale: Locale) -> String {
        let count = |standing| rows.iter().filter(|row| row.standing == standing).count();
        let accepted = count(Standing::Judged(Verdict::Accepted));
        let (others, left) = (count(Standing::OtherProblem), count(Standing::NotJudged));
        let parts = [
            Some(locale.tally_accepted(accepted, rows.len())),
            (others > 0).then(|| locale.tally_other_problem(others)),
            (left > 0).then(|| locale.tally_not_judged(left)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }
}

impl Report {
    /// The report that a row opens. Like the row, it shows no failure of a program that solves
    /// another problem.
    pub fn of_row(findings: &Findings, locale: Locale) -> Self {
        let report = Self::new(findings, locale);
        if !solves_another_problem(findings) {
            return report;
        }
        let mut sections = vec![formats::other_format(Format::OneMove, locale)];
        sections.extend(formats::example(findings.problem, locale));
        Self { title: locale.other_problem_title(), subtitle: None, sections, ..report }
    }

    /// The head of a page for a program that got no verdict.
    pub fn not_judged(locale: Locale) -> Self {
        let (subtitle, notes, sections) = Default::default();
        Self { accepted: false, title: locale.not_judged_title(), subtitle, notes, sections }
    }
}

/// Only right answers to that problem show it. A program that merely fails here may be for any.
fn solves_another_problem(findings: &Findings) -> bool {
    matches!(findings.cause(), Some(Cause::OtherFormat(Format::OneMove)))
}

/// The cause in a few words. Where that says too little, the failure itself is given.
fn trouble(findings: &Findings, locale: Locale) -> Option<String> {
    let Some(cause) = findings.cause() else { return refusal(&findings.notes, locale) };
    let found = findings.counterexample.as_ref();
    let hints = Hints::new(findings, findings.show);
    if let Some(fix) = findings.fix().filter(|_| hints.has_fix) {
        // The proved lines take the place of those that were watched.
        let seen = findings.observation().filter(|seen| seen.context.tie != Tie::Unknown);
        let parts = seen.map(|seen| fault(seen, locale)).into_iter();
        return Some(Vec::from_iter(parts.chain([fix::brief(fix, locale)])).join(": "));
    }
    let is_allowed = hints.allow(cause, findings);
    let brief = match cause {
        _ if !is_allowed && hints.show == Show::Verdict => return None,
        Cause::Pasted(found) => Some(pasted::brief(found, locale)),
        Cause::Denied(denied) => Some(sandbox::brief(denied, locale)),
        Cause::OtherFormat(_) => Some(locale.brief_other_format()),
        Cause::NoMain => Some(locale.brief_no_main()),
        Cause::Refused(complaint) => Some(match &complaint.first_error {
            Some(line) => {
                shortened(line.trim().trim_start_matches(['.', '/', '\\']), LONGEST_QUOTATION)
            }
            None => locale.brief_no_build(),
        }),
        Cause::Printing => {
            let what = if found?.noisy { locale.brief_noise() } else { locale.brief_form() };
            Some(with_place(what, findings.observation(), locale))
        }
        _ if !is_allowed => None,
        Cause::OtherProblem(other) => Some(locale.brief_other_problem(other.moves())),
        Cause::Seen(seen) => Some(observation(seen, found?, locale)),
        Cause::TooSlow(slow) => cuts(slow, locale),
        Cause::NeverPrints(one) | Cause::Pattern(one) => Some(pattern(one, found?, locale)),
        Cause::Modelled(one) => diagnosis(one, findings.problem.moves(), locale),
        Cause::Unknown => None,
    };
    brief.or(found.map(|found| outcome(found, locale)))
}

/// What a real judge would hold against a program that is accepted here.
fn refusal(notes: &[Note], locale: Locale) -> Option<String> {
    let one = |note: &Note| match note {
        Note::ReadsFile(name) => locale.brief_reads_file(printable(name)),
        Note::NotMain(_) => locale.brief_not_main(),
        Note::Package(_) => locale.brief_package(),
        Note::CallsSystem => locale.brief_calls_system(),
        Note::SpecialSpace(line) => locale.brief_special_space(line),
    };
    let all = Vec::from_iter(notes.iter().map(one));
    (!all.is_empty()).then(|| locale.brief_refusal(all.join(", ")))
}

fn cuts(slow: &Slowness, locale: Locale) -> Option<String> {
    match slow.lacking()[..] {
        [cut] => Some(locale.brief_lacks(slowness::cut_name(cut, locale))),
        [_, _] => Some(locale.brief_lacks_both()),
        _ if !slow.has_all_cuts() || slow.seems_endless() => None,
        _ if slow.in_cpython => Some(locale.brief_cpython()),
        _ => Some(locale.brief_slow_moves()),
    }
}

fn fault(seen: &Observation, locale: Locale) -> String {
    match &seen.fault {
        Fault::Move(wrong) => match wrong.direction {
            // A program that turns the board has no move that its author would call by that name.
            Some(direction) if !wrong.rotates && wrong.also_wrong.is_empty() => {
                locale.brief_wrong_direction(locale.direction(direction))
            }
            _ => locale.brief_wrong_move(),
        },
        Fault::SharedRows => locale.brief_same_rows(),
        _ if observation::sharing(seen).is_some() => locale.brief_shared(),
        Fault::Spoilt { is_copy: true, .. } => locale.brief_copy(),
        Fault::Spoilt { .. } => locale.brief_rotation(),
        Fault::SameWay { .. } => locale.brief_same_way(),
        Fault::TilesAsText => locale.brief_text(),
        Fault::TooFewMoves { path, allowed, .. } => move_count(path.len(), *allowed, locale),
        Fault::TooManyMoves { deepest: Some(made), allowed, .. } => {
            move_count(*made, *allowed, locale)
        }
        Fault::ExtraOutput => locale.brief_noise(),
        Fault::Runaway(Runaway { cause, is_endless: true, .. }) => crash(*cause, locale),
        Fault::Runaway(Runaway { cause: CrashKind::EndlessLoop, .. }) => locale.brief_long_loop(),
        Fault::Runaway(_) => locale.brief_deep(),
        Fault::OtherBoard { .. } => locale.brief_other_board(),
        Fault::UnusedMove { .. } => locale.brief_unused(),
        Fault::NeverPlayed { .. } => locale.brief_never_played(),
        Fault::NoMoves { .. } => locale.brief_no_moves(),
        Fault::TooManyMoves { .. } => locale.brief_too_many(),
        Fault::LostAnswer { is_cut: true, .. } => locale.brief_cut(),
        Fault::LostAnswer { .. } => locale.brief_lost(),
        Fault::Crash { cause, .. } => crash(*cause, locale),
    }
}

fn observation(seen: &Observation, found: &Counterexample, locale: Locale) -> String {
    let what = fault(seen, locale);
    // Its place is code that never ran, which is not where the fault is.
    if matches!(seen.fault, Fault::NoMoves { .. }) {
        return what;
    }
    let placed = with_place(what, Some(seen), locale);
    let went_on =
        matches!(seen.fault, Fault::Crash { .. }) && found.run.ending == Ending::Exited(0);
    match seen.context.tie {
        Tie::Unknown => locale.brief_separate(placed),
        _ if went_on => locale.brief_may_be_harmless(placed),
        _ => placed,
    }
}

fn with_place(what: String, seen: Option<&Observation>, locale: Locale) -> String {
    match seen.and_then(|seen| place(seen, locale)) {
        Some(place) => format!("{what}: {place}"),
        None => what,
    }
}

fn crash(cause: CrashKind, locale: Locale) -> String {
    match cause {
        CrashKind::Index => locale.brief_index(),
        CrashKind::Empty => locale.brief_empty(),
        CrashKind::EndlessRecursion => locale.brief_recursion(),
        CrashKind::DeepRecursion => locale.brief_deep(),
        CrashKind::EndlessLoop => locale.brief_endless_loop(),
        CrashKind::Null => locale.brief_null(),
        CrashKind::Unset => locale.brief_unset(),
        CrashKind::Memory => locale.brief_memory(),
        CrashKind::DivisionByZero => locale.brief_division(),
        CrashKind::NoReturn => locale.brief_no_return(),
        CrashKind::Other => locale.brief_crash(),
    }
}

/// `down(), lines 28-34`.
fn place(seen: &Observation, locale: Locale) -> Option<String> {
    let place = seen.place.as_ref()?;
    let mut marked = Vec::from_iter(place.marks.iter().map(|mark| mark.line));
    marked.sort_unstable();
    marked.dedup();
    // The cause of a wrong move may be in any line that leads to its mark.
    let is_by_marks = !matches!(seen.fault, Fault::Move(_));
    let lines = match &marked[..] {
        [line] if is_by_marks => locale.brief_line(line),
        [_, _, ..] if is_by_marks => {
            locale.brief_lines(Vec::from_iter(marked.iter().map(usize::to_string)).join(", "))
        }
        _ if place.first_line == place.last_line => locale.brief_line(place.first_line),
        _ => locale.brief_lines(span(place)),
    };
    if matches!(&seen.fault, Fault::Move(wrong) if !wrong.other_places.is_empty()) {
        return Some(locale.brief_most_likely(lines));
    }
    let holds_all = !is_by_marks || marked.iter().all(|&line| place.has_line(line));
    Some(match observation::function(seen).filter(|_| holds_all) {
        Some(function) => format!("{function}(), {lines}"),
        None => lines,
    })
}

fn pattern(pattern: &Pattern, found: &Counterexample, locale: Locale) -> String {
    match *pattern {
        Pattern::Unsteady { .. } => locale.brief_unsteady(),
        Pattern::SameOutput { .. } if found.answer.is_none() && !failure::is_shown(found) => {
            locale.brief_no_answer()
        }
        Pattern::SameOutput { same, boards } if same == boards => locale.brief_constant(),
        Pattern::SameOutput { .. } => locale.brief_nearly_constant(),
        Pattern::SameCrash { .. } => locale.brief_same_crash(),
        Pattern::LargeBoards { .. } => locale.brief_large_boards(found.board.width()),
    }
}

/// As in the report, a mistake stands alone only if it is in every explanation. More than two
/// candidates would not fit.
fn diagnosis(diagnosis: &Diagnosis, allowed: u16, locale: Locale) -> Option<String> {
    let is_in_all = |mistake: &&Mistake| diagnosis.is_sure_of(**mistake);
    let is_exact = |mistake| {
        diagnosis.mistakes.iter().zip(&diagnosis.exact).any(|one| one == (&mistake, &true))
    };
    let words = |&mistake: &Mistake| match mistake {
        Mistake::TooFewMoves(0) => locale.brief_no_effect(),
        Mistake::TooFewMoves(made) | Mistake::TooManyMoves(made) if is_exact(mistake) => {
            move_count(made.into(), allowed, locale)
        }
        _ => name(mistake, locale),
    };
    let sure = Vec::from_iter(diagnosis.mistakes.iter().filter(is_in_all).map(words));
    if !sure.is_empty() {
        return Some(locale.brief_likely(sure.join(", ")));
    }
    let [other] = &diagnosis.alternatives[..] else { return None };
    let [one, other] = [&diagnosis.mistakes, other]
        .map(|mistakes| Vec::from_iter(mistakes.iter().map(words)).join(" + "));
    Some(locale.brief_likely(locale.brief_either(one, other)))
}

/// What happened on the failing board, where no cause is known.
fn outcome(found: &Counterexample, locale: Locale) -> String {
    let what = match (found.run.ending, found.answer) {
        (Ending::Exited(0), Some(answer)) if !found.noisy => {
            locale.brief_wrong_number(answer, found.expected)
        }
        (Ending::Exited(0), _) => locale.brief_wrong_output(),
        (Ending::Exited(status @ 1..), _) => locale.brief_exited(status),
        (Ending::Exited(_) | Ending::Signal(_), _) => locale.brief_crash(),
        (Ending::OutOfTime, _) => locale.brief_out_of_time(),
        (Ending::Asleep, _) => locale.brief_asleep(),
        (Ending::OutOfMemory, _) => locale.brief_out_of_memory(),
        (Ending::Flood, _) => locale.brief_flood(),
    };
    locale.brief_on_board(what, found.board.width())
}
