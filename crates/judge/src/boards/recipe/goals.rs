//! The goals of the suites. Each says: a program that gets this wrong fails on some board.

use std::ops::RangeInclusive;

use slide2048_engine::{Board, Direction};

use super::faults::{Fault, Flaw, Key};
use super::wins::{Area, Step, Study};
use crate::boards::{Problem, answer};
use crate::mistakes::{Graph, Mistake, Model};

const ANY_SIZE: RangeInclusive<usize> = 1..=Problem::MAX_SIZE;
const FULL_SIZE: RangeInclusive<usize> = Problem::MAX_SIZE..=Problem::MAX_SIZE;

/// Cells of a line, and what a wrong move to the left makes of them.
#[rustfmt::skip]
const REWRITES: [(&str, &str); 25] = [
    // A merge is missed.
    ("22", "22"), ("022", "22"), ("202", "22"), ("2002", "22"), ("20002", "22"), ("0202", "22"),
    ("422", "422"), ("244", "244"), ("4022", "422"), ("2044", "244"),
    ("2222", "422"), ("2244", "444"), ("4422", "822"), ("22022", "422"),
    // The wrong pair merges.
    ("222", "24"), ("2022", "24"), ("2202", "24"), ("0222", "24"), ("2222", "242"),
    // A gap is left.
    ("224", "404"), ("228", "408"), ("2222", "404"), ("024", "204"), ("2004", "204"), ("002", "02"),
];

/// The same, with a merge too many. These must make a larger tile than the answer to be seen.
#[rustfmt::skip]
const EXTRA_MERGES: [(&str, &str); 11] = [
    ("224", "8"), ("0224", "8"), ("2024", "8"), ("2204", "8"), ("2222", "8"), ("2244", "84"),
    ("422", "8"), ("4022", "8"), ("4202", "8"), ("242", "44"), ("424", "82"),
];

pub(super) struct Goal {
    #[cfg_attr(not(test), expect(dead_code, reason = "it is for the report of a failed test"))]
    pub name: String,
    /// The sides of the boards that can meet it.
    pub sizes: RangeInclusive<usize>,
    pub test: Test,
}

type Pattern = Box<dyn Fn(&[Step], &Study) -> bool>;

pub(super) enum Test {
    /// Every win has this pattern, so a search that never plays it fails.
    Needs(Pattern),
    /// A wrong program is run, which takes far longer.
    Exposes(Box<dyn Fn(&Study) -> bool>),
}

impl Goal {
    pub fn is_met(&self, study: &Study) -> bool {
        self.sizes.contains(&study.board.width())
            && match &self.test {
                Test::Needs(pattern) => {
                    !study.wins.is_empty() && study.wins.iter().all(|win| pattern(win, study))
                }
                Test::Exposes(fails) => fails(study),
            }
    }
}

/// Every goal for a problem of this many moves.
pub(super) fn goals(moves: u16) -> Vec<Goal> {
    // Beyond this side, running a wrong program for ten moves takes too long.
    let quick = if moves > 5 { 1..=6 } else { ANY_SIZE };
    let mut goals = Goals { all: Vec::new(), moves: moves.into(), sizes: ANY_SIZE };
    goals.directions();
    goals.progress();
    goals.idle_moves();
    goals.small_changes();
    goals.answers();
    goals.sizes = quick;
    goals.wrong_moves();
    goals.wrong_searches();
    goals.sizes = FULL_SIZE;
    goals.full_size();
    goals.all
}

struct Goals {
    all: Vec<Goal>,
    moves: usize,
    /// The sizes for the goals that are added next.
    sizes: RangeInclusive<usize>,
}

impl Goals {
    /// Which directions follow each other. The last move is never fixed, since the last merge
    /// works in both opposite directions, so only its axis can be a goal.
    fn directions(&mut self) {
        let last = self.moves - 1;
        for word in words("UDLR", 3) {
            self.spells("moves", letter, word, 0..=last - 3);
        }
        for at in 0..last - 1 {
            words("UDLR", 2).for_each(|word| self.spells("moves", letter, word, at..=at));
        }
        for direction in Direction::ALL {
            self.spells("moves", letter, direction.to_string().repeat(3), 0..=0);
            self.spells("moves", letter, direction.to_string().repeat(4), 0..=last - 4);
            for end in ['-', '|'] {
                self.needs(format!("{direction} then {end} at the end"), move |win, _| {
                    win[last - 1].direction == direction && axis(&win[last]) == end
                });
            }
        }
        words("=<>!", 3).for_each(|word| self.spells("turns", turn, word, 1..=last - 3));
        words("-|", 5).for_each(|word| self.spells("axes", axis, word, 0..=last - 4));
    }

    /// When tiles merge and when the largest grows: what unsound cuts look at.
    fn progress(&mut self) {
        let last = self.moves - 1;
        let merge: fn(&Step) -> char = |step| if step.merges > 0 { '+' } else { '.' };
        let growth: fn(&Step) -> char = |step| if step.grows { '+' } else { '.' };
        for (name, mark) in [("merges", merge), ("growth", growth)] {
            for at in [0, last - 4].into_iter().take(self.moves / 5) {
                words("+.", 4).for_each(|word| self.spells(name, mark, word, at..=at));
            }
        }
        for run in 5..=last {
            self.spells("merges", merge, ".".repeat(run), 0..=last - run);
            self.spells("merges", merge, "+".repeat(run), 0..=0);
            self.spells("growth", growth, ".".repeat(run), 0..=0);
        }
        for at in 0..last {
            // A lag takes moves to arise, and more moves to make up.
            for lag in [2, 4].into_iter().take((at + 1).min(last - 1 - at)) {
                self.needs(format!("{lag} times behind at {at}"), move |win, _| win[at].lag >= lag);
            }
        }
        for (first, second) in pairs() {
            // A move without a merge is wasted if the next is on the same axis.
            let same_axis = second == first || second == first.opposite();
            let marks: &[&str] = match same_axis {
                false => &["++", "+.", ".+", ".."],
                true if second == first => &["++"],
                true => &["++", "+."],
            };
            for &marks in marks {
                self.needs(format!("{first}{second} with merges {marks}"), move |win, _| {
                    win.windows(2).any(|two| {
                        (two[0].direction, two[1].direction) == (first, second)
                            && two.iter().map(merge).eq(marks.chars())
                    })
                });
            }
        }
    }

    /// A direction changes nothing, and the program must still try the others properly.
    fn idle_moves(&mut self) {
        for (idle, needed) in pairs().filter(|(idle, needed)| idle != needed) {
            // A move can always be followed by its opposite, since it leaves a gap behind.
            let before = Direction::ALL.into_iter().filter(|&before| before != idle.opposite());
            for previous in before.map(Some).chain([None]) {
                self.some_step(
                    format!("{needed} with {idle} idle after {previous:?}"),
                    move |step, _| {
                        step.idle[idle as usize]
                            && (step.previous, step.direction) == (previous, needed)
                    },
                );
            }
        }
        for (at, count) in (0..self.moves).flat_map(|at| [(at, 1), (at, 2)]) {
            self.needs(format!("{count} idle at {at}"), move |win, _| {
                win[at].idle.iter().filter(|&&idle| idle).count() >= count
            });
        }
    }

    /// Moves that a careless test for "nothing changed" would skip.
    fn small_changes(&mut self) {
        for direction in Direction::ALL {
            let mut add = |name: &str, holds: fn(&Step, u32) -> bool| {
                self.some_step(format!("{direction} {name}"), move |step, study| {
                    step.direction == direction && holds(step, 1 << (study.board.width() - 1))
                });
            };
            add("changes only the first line", |step, _| lines(step).0 == 1);
            add("changes only the last line", |step, last| lines(step).0 == last);
            add("closes no gap", |step, _| step.packed);
            add("only merges the last two cells", |step, last| {
                let ends = [3, last | last >> 1];
                step.packed && lines(step).1 == ends[1 - step.direction as usize % 2]
            });
            add("only slides, in one line", |step, _| {
                step.merges == 0 && lines(step).0.count_ones() == 1
            });
            add("only slides, by one cell", |step, _| {
                step.merges == 0 && [1, 2].contains(&(lines(step).1.count_ones() - 1))
            });
        }
    }

    /// How large the answer is, where it ends up, and how near the next one is.
    fn answers(&mut self) {
        for tile in (4..=15).map(|power| 1 << power) {
            self.exposes(format!("answer {tile}"), move |study| study.answer == tile);
        }
        self.needs("all tiles merge".into(), |_, study| study.answer == study.board.sum());
        self.edges();
        for direction in Direction::ALL {
            self.exposes(format!("a free first move {direction}"), move |study| {
                answer(&study.board.slide(direction), study.moves) > study.answer
            });
        }
    }

    fn edges(&mut self) {
        let mut add = |name: &str, holds: fn(Area, u32) -> bool| {
            self.needs(format!("answer {name}"), move |win, study| {
                holds(win[win.len() - 1].largest, 1 << (study.board.width() - 1))
            });
        };
        add("in the first row", |area, _| area.rows == 1);
        add("in the last row", |area, last| area.rows == last);
        add("in the first column", |area, _| area.columns == 1);
        add("in the last column", |area, last| area.columns == last);
        add("off the edges", |area, last| (area.rows | area.columns) & (1 | last) == 0);
    }

    fn wrong_moves(&mut self) {
        self.flaws(REWRITES.map(|(old, new)| Flaw::Rewrites(old, new)));
        for (old, new) in EXTRA_MERGES {
            for direction in Direction::ALL {
                self.fault(Fault::Move(direction, Flaw::Rewrites(old, new)));
            }
        }
        self.flaws([Flaw::SkipsFirstLine, Flaw::SkipsLastLine, Flaw::SkipsFirstCell]);
        self.flaws([Flaw::SkipsLastCell, Flaw::NoMergeFromLastCell, Flaw::MergesPerLine(1)]);
        self.flaws((0..4).map(Flaw::NoMergeIntoCell));
        self.flaws((1..4).map(Flaw::SlidesAtMost));
        self.flaws([1, 7, 10, 11].map(Flaw::NoMergeOfPower));
    }

    fn wrong_searches(&mut self) {
        let orders = pairs().flat_map(|(a, b)| pairs().map(move |(c, d)| [a, b, c, d]));
        for order in orders.filter(|order| Direction::ALL.iter().all(|d| order.contains(d))) {
            for key in [Key::Board, Key::InnerBoard, Key::Tiles, Key::NoGaps, Key::NoLastRow] {
                self.fault(Fault::Memory(order, key));
            }
        }
        for mistake in Mistake::all(self.moves as u16) {
            self.exposes(format!("{mistake:?}"), move |study| {
                exposes(&study.board, mistake, study.moves)
            });
        }
    }

    /// Arrays and loops that are too short show only at the judge's limit.
    fn full_size(&mut self) {
        self.edges();
        if self.moves <= 5 {
            self.flaws([Flaw::SkipsLastLine, Flaw::SkipsLastCell, Flaw::SlidesAtMost(16)]);
            self.flaws([Flaw::MergesPerLine(4)]);
        }
    }

    fn add(&mut self, name: String, test: Test) {
        let name = if self.sizes == FULL_SIZE { format!("{name}, at full size") } else { name };
        self.all.push(Goal { name, sizes: self.sizes.clone(), test });
    }

    fn needs(&mut self, name: String, pattern: impl Fn(&[Step], &Study) -> bool + 'static) {
        self.add(name, Test::Needs(Box::new(pattern)));
    }

    fn some_step(&mut self, name: String, holds: impl Fn(&Step, &Study) -> bool + 'static) {
        self.needs(name, move |win, study| win.iter().any(|step| holds(step, study)));
    }

    /// The marks of some steps spell `word`, from one of the steps `at`.
    fn spells(
        &mut self,
        name: &str,
        mark: fn(&Step) -> char,
        word: String,
        at: RangeInclusive<usize>,
    ) {
        self.needs(format!("{name} {word} at {at:?}"), move |win, _| {
            at.clone().any(|at| win[at..][..word.len()].iter().map(mark).eq(word.chars()))
        });
    }

    fn exposes(&mut self, name: String, fails: impl Fn(&Study) -> bool + 'static) {
        self.add(name, Test::Exposes(Box::new(fails)));
    }

    fn fault(&mut self, fault: Fault) {
        self.exposes(format!("{fault:?}"), move |study| fault.is_exposed(study));
    }

    fn flaws(&mut self, flaws: impl IntoIterator<Item = Flaw>) {
        for flaw in flaws {
            for fault in Direction::ALL.map(|direction| Fault::Move(direction, flaw)) {
                // Spoiling every win is not enough: the wrong move may open another way.
                self.exposes(format!("{fault:?}"), move |study| {
                    study.wins.iter().all(|win| fault.spoils(win, study)) && fault.is_exposed(study)
                });
            }
        }
    }
}

pub(crate) fn exposes(board: &Board, mistake: Mistake, moves: u16) -> bool {
    let model = Model::with(&[mistake], moves);
    model
        .predict(&mut Graph::new(board, model.rules))
        .is_some_and(|guess| !guess.fits(answer(board, moves) as i64))
}

/// Every word of this length.
fn words(letters: &str, length: usize) -> impl Iterator<Item = String> {
    let longer = |words: Vec<String>, _| {
        words.iter().flat_map(|word| letters.chars().map(move |c| format!("{word}{c}"))).collect()
    };
    (0..length).fold(vec![String::new()], longer).into_iter()
}

fn pairs() -> impl Iterator<Item = (Direction, Direction)> {
    Direction::ALL.into_iter().flat_map(|first| Direction::ALL.map(|second| (first, second)))
}

fn letter(step: &Step) -> char {
    step.direction.letter()
}

fn axis(step: &Step) -> char {
    if matches!(step.direction, Direction::Left | Direction::Right) { '-' } else { '|' }
}

/// The same way as the move before (`=`), clockwise (`>`), back (`!`) or anticlockwise (`<`).
fn turn(step: &Step) -> char {
    let hour = |direction: Direction| [0, 2, 3, 1][direction as usize];
    step.previous
        .map_or(' ', |last| ['=', '>', '!', '<'][(4 + hour(step.direction) - hour(last)) % 4])
}

/// The lines that a move changes, and the places along those lines, as bits.
fn lines(step: &Step) -> (u32, u32) {
    let Area { rows, columns } = step.changed;
    if axis(step) == '-' { (rows, columns) } else { (columns, rows) }
}
