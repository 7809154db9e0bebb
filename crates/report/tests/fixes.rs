//! What a learner is told at each level, and about a fix that the test makes up.

use std::time::Duration;

use slide2048_engine::{Board, Direction, Solver};
use slide2048_judge::{
    Ending, Error, Findings, Fix, Lesson, Limits, Problem, Proof, Repair, Run, Runner, Settings,
    Show, Site, Stage, Step, Words, judge,
};
use slide2048_report::{Block, Change, Locale, Report, Role, Summary};

const SOURCE: &str =
    "def dfs(board, depth):\n\tif depth == 4:\n\t\treturn\n\tgo()\n\tgo()\n\ndfs(0, 0)\n";
const ACCEPTED: Option<Proof> = Some(Proof::Accepted { tests: 640, random: 300 });

struct Program(fn(&Board) -> (Ending, u64));

impl Runner for Program {
    fn run(&self, board: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        let ((ending, answer), stderr) = (self.0(board), String::new());
        Ok(Some(Run { ending, stdout: answer.to_string(), stderr, cpu: Duration::ZERO }))
    }

    fn limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(1), memory: 1 << 20 }
    }
}

fn searching(board: &Board, moves: u16) -> (Ending, u64) {
    (Ending::Exited(0), Solver::new(moves).threads(1).solve(board).largest)
}

const FOUR_MOVES: Program = Program(|board| searching(board, 4));
const ALWAYS_ZERO: Program = Program(|_| (Ending::Exited(0), 0));

fn settings(show: Show) -> Settings {
    Settings { show, ..Settings::new(Problem::FiveMoves) }
}

fn checked(program: &Program, show: Show) -> Findings {
    judge(program, &settings(show), &|_| {}).unwrap()
}

fn lines(line: usize, last_line: usize) -> Site {
    Site { line, last_line, bytes: 1..3, is_insertion: false, function: Some("dfs".into()) }
}

fn below(line: usize) -> Site {
    Site { is_insertion: true, ..lines(line, line) }
}

fn step(sites: &[Site], proof: Option<Proof>) -> Step {
    let words =
        |english: &str, korean: &str| Words { english: english.into(), korean: korean.into() };
    let lesson =
        Lesson { label: words("too soon", "이름"), why: words("It stops\x1b.", "멈춥니다.") };
    Step { kind: "kind", is_rewrite: false, lesson, sites: sites.to_vec(), proof }
}

fn with_fix(program: &Program, steps: Vec<Step>, still_fails: bool) -> Findings {
    let (file, source, changed) = ("a.py".into(), SOURCE.into(), SOURCE.replace("4:", "5: #\x07"));
    let fix = Fix { file, saved: SOURCE.into(), source, changed, steps, still_fails };
    Findings { repair: Some(Repair::Proved(fix)), ..checked(program, Show::Line) }
}

fn fixed(program: &Program) -> Findings {
    with_fix(program, vec![step(&[lines(2, 2)], ACCEPTED)], false)
}

fn text(findings: &Findings, show: Show) -> String {
    format!("{:?}", Report::showing(show, findings, Locale::English))
}

/// For each step, its heading and its last paragraph.
fn told(steps: Vec<Step>, still_fails: bool) -> Vec<String> {
    let report = Report::new(&with_fix(&ALWAYS_ZERO, steps, still_fails), Locale::English);
    let steps = report.sections.iter().filter(|one| matches!(one.blocks[0], Block::Source(_)));
    let last = |blocks: &[Block]| {
        blocks.iter().rev().find_map(|block| match block {
            Block::Paragraph(text) => Some(text.clone()),
            _ => None,
        })
    };
    steps.flat_map(|one| [one.heading.clone(), last(&one.blocks)]).flatten().collect()
}

#[test]
fn the_fix_follows_the_board_and_leads_the_findings() {
    let findings = fixed(&ALWAYS_ZERO);
    let report = Report::new(&findings, Locale::English);
    assert!(report.sections.starts_with(&Report::so_far(&findings, Locale::English).sections));
    let [board, fix, pattern] = &report.sections[..] else { panic!("{report:#?}") };
    assert_eq!([board.role, pattern.role], [Role::Evidence, Role::Finding]);
    assert_eq!(fix.heading.as_deref(), Some("Change line 2, in dfs()"));
    let [Block::Source(listing), rest @ ..] = &fix.blocks[..] else { panic!("{fix:#?}") };
    let [line] = &listing.lines[..] else { panic!("{listing:#?}") };
    assert_eq!((&line.text[line.marks[0].0.clone()], &line.marks[0].1[..]), ("if", "too soon"));
    let proof =
        "We changed this line in a copy, and it passed all 640 tests and 300 random boards.";
    let offer = Block::NextHint(Show::Fix, "To see the change: --show fix".into());
    let why = Block::Paragraph("It stops\\u{1b}.".into());
    assert_eq!(rest, [why, Block::Paragraph(proof.into()), offer]);

    let korean = Report::new(&findings, Locale::Korean).sections.remove(1);
    assert_eq!(korean.heading.as_deref(), Some("dfs() 함수에서 2번째 줄을 고치세요"));
    assert_eq!(korean.blocks[1], Block::Paragraph("멈춥니다.".into()));
}

#[test]
fn a_heading_names_every_place() {
    let heading = |sites: &[Site]| told(vec![step(sites, ACCEPTED)], false).remove(0);
    let outside = Site { function: None, ..lines(7, 7) };
    assert_eq!(
        heading(&[lines(1, 1), lines(4, 4), lines(5, 5)]),
        "Change lines 1 and 4-5, in dfs()"
    );
    assert_eq!(heading(&[lines(2, 3), outside]), "Change lines 2-3 and 7");
    assert_eq!(heading(&[below(4)]), "Something is missing after line 4, in dfs()");
    assert_eq!(
        heading(&[below(4), below(5)]),
        "Something is missing after lines 4 and 5, in dfs()"
    );
    assert_eq!(
        heading(&[below(1), lines(2, 2)]),
        "Change line 2, and add code after line 1, in dfs()"
    );
}

#[test]
fn a_copy_that_differs_in_more_than_the_quoted_lines_is_said_to() {
    let proof = |site| told(vec![step(&[site], ACCEPTED)], false).remove(1);
    assert!(proof(lines(2, 3)).starts_with("We changed these lines in a copy, and"));
    assert!(proof(lines(4, 4)).starts_with("We changed this in a copy, with other lines"));
}

#[test]
fn each_step_says_what_was_run_for_it_and_no_more() {
    let directions = vec![Direction::Up, Direction::Down];
    let steps = vec![
        step(&[below(1)], Some(Proof::NoCrash { boards: 12 })),
        step(&[lines(2, 2)], None),
        step(&[lines(4, 5)], Some(Proof::Move { directions, boards: 200 })),
    ];
    let expected = [
        "Step 1 of 3: something is missing after line 1, in dfs()",
        "We added what is missing in a copy, and it ran to its end on 12 boards, including one \
         where your program does not.",
        "Step 2 of 3: change line 2, in dfs()",
        "We proved this step only together with step 3.",
        "Step 3 of 3: change lines 4-5, in dfs()",
        "We made steps 1 to 3 in a copy, and watched it on 200 boards. Moving up and down followed \
         the rules each time. Something else is still wrong: that copy is not accepted yet. Check \
         again after you change your code.",
    ];
    assert_eq!(told(steps, true), expected);

    let every_move = Some(Proof::Move { directions: Vec::new(), boards: 1 });
    let untested = told(vec![step(&[lines(2, 3)], every_move)], false).remove(1);
    assert!(untested.contains("these lines in a copy, and watched it on one board. Every move"));
    assert!(untested.contains("does not show that the whole") && !untested.contains("still wrong"));
}

#[test]
fn the_rest_of_the_code_is_cleared_only_by_a_rewrite_that_is_the_whole_fix() {
    let rewrite = |proof| Step { is_rewrite: true, ..step(&[lines(1, 5)], proof) };
    let right_moves = || Some(Proof::Move { directions: Vec::new(), boards: 9 });
    let at_fix = |steps| text(&with_fix(&ALWAYS_ZERO, steps, false), Show::Fix);
    let alone = at_fix(vec![rewrite(ACCEPTED)]);
    for words in
        ["Rewrite the move in lines 1-5", "may need rewriting", "rest of your", "The rewrite"]
    {
        assert!(alone.contains(words), "no {words:?} in {alone}");
    }
    let first = at_fix(vec![rewrite(right_moves()), step(&[lines(7, 7)], ACCEPTED)]);
    assert!(first.contains("with a rewrite") && !first.contains("rest of your"), "{first}");
    assert!(!at_fix(vec![rewrite(right_moves())]).contains("rest of your"));
}

#[test]
fn the_change_is_drawn_only_on_request_and_only_as_text() {
    let findings = fixed(&ALWAYS_ZERO);
    assert!(!text(&findings, Show::Line).contains("== 5"));
    let report = Report::showing(Show::Fix, &findings, Locale::English);
    assert!(!format!("{report:?}").contains("--show"));
    let [Block::Diff(diff)] = &report.sections[2].blocks[..] else { panic!("{report:#?}") };
    let lines = diff.hunks.iter().flatten();
    let drawn = lines.map(|line| (line.change, line.number, &line.text[line.differs.clone()]));
    let kept = |number| (Change::Kept, Some(number), "");
    let (old, new) = ((Change::Removed, Some(2), "4:"), (Change::Added, None, "5: #\\u{7}"));
    assert_eq!(Vec::from_iter(drawn), [kept(1), old, new, kept(3), kept(4)]);
}

#[test]
fn a_proof_leaves_out_the_guesses() {
    let odd =
        Program(|board| (Ending::Exited(0), searching(board, 5).1 + board.width() as u64 / 3));
    let cases = [
        (FOUR_MOVES, "Likely"),
        (ALWAYS_ZERO, "Usually"),
        (odd, "could not tell"),
        (Program(|_| (Ending::OutOfTime, 0)), "look for a loop"),
        (Program(|_| (Ending::Signal(11), 0)), "can all do this"),
    ];
    for (program, guess) in cases {
        assert!(text(&checked(&program, Show::Line), Show::Fix).contains(guess), "{guess}");
        assert!(!text(&fixed(&program), Show::Fix).contains(guess), "{guess}");
    }
}

#[test]
fn each_level_tells_one_thing_more_and_offers_the_next() {
    let signs = ["smallest failing board", "too-few-moves", "count the depth from 0"];
    let levels = [
        (Show::Verdict, 0, Some("board"), ""),
        (Show::Board, 1, Some("cause"), "instead of"),
        (Show::Cause, 2, Some("fix"), "likely mistake"),
        (Show::Line, 2, Some("fix"), "likely mistake"),
        (Show::Fix, 3, None, "likely mistake"),
    ];
    for (show, count, next, in_row) in levels {
        let findings = checked(&FOUR_MOVES, show);
        let report = text(&findings, show);
        assert_eq!(signs.map(|sign| report.contains(sign)), [1, 2, 3].map(|nth| nth <= count));
        let offered = report.split_once("--show ").and_then(|(_, rest)| rest.split('"').next());
        assert_eq!(offered, next, "{report}");
        let row = Summary::new(&findings, Locale::English).trouble;
        assert!(row.contains(in_row) && row.is_empty() == in_row.is_empty(), "{row}");
    }
}

#[test]
fn nothing_is_offered_where_there_is_no_more() {
    let right = Program(|board| searching(board, 5));
    assert!(!text(&checked(&right, Show::Verdict), Show::Verdict).contains("NextHint"));
    assert!(!text(&checked(&ALWAYS_ZERO, Show::Line), Show::Line).contains("NextHint"));
}

#[test]
fn the_site_is_told_of_no_flag() {
    let report = text(&Findings { in_browser: true, ..fixed(&ALWAYS_ZERO) }, Show::Line);
    assert!(report.contains("Show the change") && !report.contains("--show"), "{report}");
}

#[test]
fn a_search_that_found_nothing_says_so() {
    let after = |has_tried_the_move| {
        let repair = Some(Repair::NotFound { has_tried_the_move });
        text(&Findings { repair, ..checked(&ALWAYS_ZERO, Show::Line) }, Show::Line)
    };
    assert!(after(false).contains("no change that we could prove"));
    assert!(after(true).contains("may need rewriting") && !after(false).contains("rewriting"));
}

#[test]
fn a_search_that_ran_out_of_time_blames_nothing() {
    let repair = Some(Repair::OutOfTime);
    let report = text(&Findings { repair, ..checked(&ALWAYS_ZERO, Show::Line) }, Show::Line);
    assert!(report.contains("ran out of time") && !report.contains("rewriting"), "{report}");
}

#[test]
fn to_stop_the_search_for_a_fix_keeps_the_cause() {
    let settings = settings(Show::Line);
    let stop = |stage: Stage<'_>| {
        if let Stage::Explained(_) = stage {
            settings.cancel.cancel();
        }
    };
    let report = text(&judge(&FOUR_MOVES, &settings, &stop).unwrap(), Show::Line);
    assert!(report.contains("too-few-moves") && report.contains("was stopped"), "{report}");
    assert!(!text(&checked(&FOUR_MOVES, Show::Line), Show::Line).contains("was stopped"));
}

#[test]
fn a_row_names_the_proved_lines() {
    let row = |findings| Summary::new(&findings, Locale::English).trouble;
    assert_eq!(row(fixed(&FOUR_MOVES)), "change line 2, in dfs()");
    let steps =
        vec![step(&[below(1)], None), step(&[lines(4, 5)], Some(Proof::NoCrash { boards: 2 }))];
    assert_eq!(
        row(with_fix(&ALWAYS_ZERO, steps, true)),
        "add code after line 1, in dfs(); change lines 4-5, in dfs() (more is wrong)"
    );
}
