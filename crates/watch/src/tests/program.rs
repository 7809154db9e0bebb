//! Acts out short Python solutions, with any mistake that a test asks for.

use slide2048_engine::{Board, Direction};

use super::probe::Probe;
use super::{board, slid};
use crate::trace::Trace;
use crate::{Batch, Code, Grid, Language, Observation, Probed, Request, Unseen, watch};

/// Few moves keep the traces short.
pub const ALLOWED: u16 = 3;
/// Its best tile is 32. That takes three moves, and the first must be up or down.
pub const FAILING: &str = "4 8 16 / 4 0 0 / 0 0 0";

pub const PUSH: &str = "\
def push(moved, way):
    for cell in cells(way):
        if merges(cell):
            moved[cell] *= 2
        else:
            moved[cell] = slid(cell)
";
const RECURSION: &str = "\
def search(board, depth):
    global best
    best = max(best, largest(board))
    if depth == LIMIT:
        return
    for way in WAYS:
        moved = copy(board)
        push(moved, way)
        search(moved, depth + 1)
search(read(), 0)
print(best)
";
const SEQUENCES: &str = "\
start = read()
for ways in product(WAYS, repeat=LIMIT):
    moved = copy(start)
    for way in ways:
        push(moved, way)
    best = max(best, largest(moved))
print(best)
";
const QUEUE: &str = "\
for board, depth in waiting:
    best = max(best, largest(board))
    for way in WAYS if depth < LIMIT else []:
        moved = copy(board)
        push(moved, way)
        waiting.append((moved, depth + 1))
print(best)
";
const INLINE_QUEUE: &str = "\
for board, depth in waiting:
    best = max(best, largest(board))
    for way in WAYS if depth < LIMIT else []:
        moved = copy(board)
        for cell in cells(way):
            if merges(cell):
                moved[cell] *= 2
            else:
                moved[cell] = slid(cell)
        waiting.append((moved, depth + 1))
print(best)
";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    Recursion,
    Sequences,
    Queue,
    /// A queue, with the move written out in its loop.
    InlineQueue,
}

pub type Rule = fn(&Grid, Direction) -> Grid;

/// The boards that a recursion has at hand when it makes a move.
pub struct Boards<'a> {
    pub input: &'a Grid,
    pub reached: &'a Grid,
    /// What its last move from `reached` gave, or else `reached`.
    pub last: &'a Grid,
}

#[derive(Clone, Copy)]
pub struct Program {
    pub search: Search,
    pub limit: usize,
    pub ways: &'static [Direction],
    pub rule: Rule,
    /// The board that a recursion gives to its move.
    pub copies: fn(Boards<'_>) -> Grid,
    /// A recursion follows this move with one to the left.
    pub falls_through: Option<Direction>,
    /// A recursion makes this move, and goes on from the board before it.
    pub drops: Option<Direction>,
    /// What it prints, given the best tile that it has seen.
    pub prints: fn(i64) -> i64,
    pub is_cut: bool,
}

pub const RIGHT: Program = Program {
    search: Search::Recursion,
    limit: ALLOWED as usize,
    ways: &Direction::ALL,
    rule: slid,
    copies: |boards| boards.reached.clone(),
    falls_through: None,
    drops: None,
    prints: |best| best,
    is_cut: false,
};

/// Acts out the loop of [`PUSH`], which changes `moved` one cell at a time.
pub fn write_cells(probe: &mut Probe<'_>, before: &Grid, after: &Grid) {
    let mut cells = before.cells().to_vec();
    probe.at("for cell");
    for (cell, &tile) in after.cells().iter().enumerate() {
        if cells[cell] != tile {
            probe.body("for cell").at("if merges");
            match tile == 2 * cells[cell] {
                true => probe.body("if merges").at("moved[cell] *="),
                false => probe.body("else").at("moved[cell] ="),
            };
            cells[cell] = tile;
            probe.holds("moved", &Grid::of_cells(cells.clone()));
        }
    }
}

/// Acts out a call of [`PUSH`].
pub fn push(probe: &mut Probe<'_>, way: Direction, before: &Grid, after: &Grid) {
    write_cells(
        probe.at("push(").enter("push", way as usize).holds("moved", before),
        before,
        after,
    );
    probe.leave();
}

fn largest(grid: &Grid) -> i64 {
    *grid.cells().iter().max().unwrap()
}

impl Program {
    pub fn code(&self) -> Code {
        let source = match self.search {
            Search::Recursion => [PUSH, RECURSION].concat(),
            Search::Sequences => [PUSH, SEQUENCES].concat(),
            Search::Queue => [PUSH, QUEUE].concat(),
            Search::InlineQueue => INLINE_QUEUE.to_owned(),
        };
        Code::new(Language::Python, &source)
    }

    pub fn run(&self, code: &Code, input: &Board) -> Probed {
        let input = &Grid::from(input);
        let probe = &mut Probe::new(code, input);
        let best = match self.search {
            Search::Recursion => self.recurse(probe.at("search(read"), input, input, 0),
            Search::Sequences => self.play_sequences(probe, input),
            Search::Queue | Search::InlineQueue => self.empty_queue(probe, input),
        };
        let mut trace = probe.at("print").text();
        if self.is_cut {
            trace.truncate(trace.len() / 2);
        }
        Probed { trace, printed: Some((self.prints)(best)) }
    }

    /// Its traces on a narrow board and on a wider one.
    pub fn traces(&self, code: &Code) -> [Trace; 2] {
        ["2 4 / 0 2", "2 2 4 / 0 8 4 / 2 0 16"].map(board).map(|input| {
            let Probed { trace, printed } = self.run(code, &input);
            Trace::read(code, &input, &trace, printed, None).unwrap()
        })
    }

    pub fn watch(&self) -> Result<Observation, Unseen> {
        self.watch_on(FAILING)
    }

    pub fn watch_on(&self, failing: &str) -> Result<Observation, Unseen> {
        let code = &self.code();
        watch_runs(code, failing, ALLOWED, |input| Ok(self.run(code, input)))
    }

    fn moved(&self, probe: &mut Probe<'_>, way: Direction, before: &Grid) -> Grid {
        let after = (self.rule)(before, way);
        match self.search {
            Search::InlineQueue => write_cells(probe, before, &after),
            _ => push(probe, way, before, &after),
        }
        probe.holds("moved", &after);
        after
    }

    fn recurse(&self, probe: &mut Probe<'_>, input: &Grid, reached: &Grid, depth: usize) -> i64 {
        probe.enter("search", depth).holds("board", reached).at("best =").at("if depth");
        let (mut best, mut last) = (largest(reached), reached.clone());
        if depth == self.limit {
            probe.body("if depth").at("return").leave();
            return best;
        }
        probe.at("for way");
        for &way in self.ways {
            let copy = (self.copies)(Boards { input, reached, last: &last });
            probe.body("for way").at("moved =").holds("board", reached).holds("moved", &copy);
            last = self.moved(probe, way, &copy);
            if self.falls_through == Some(way) {
                last = self.moved(probe, Direction::Left, &last);
            }
            let next = if self.drops == Some(way) { reached } else { &last };
            best = best.max(self.recurse(probe.at("search(moved"), input, next, depth + 1));
            probe.holds("board", reached).holds("moved", &last);
        }
        probe.leave();
        best
    }

    fn play_sequences(&self, probe: &mut Probe<'_>, input: &Grid) -> i64 {
        probe.at("start =").holds("start", input).at("for ways");
        let (count, mut best) = (self.ways.len(), 0);
        for number in 0..count.pow(self.limit as u32) {
            let mut moved = input.clone();
            probe.body("for ways").at("moved =").holds("moved", &moved).at("for way in");
            for digit in 0..self.limit as u32 {
                let way = self.ways[number / count.pow(digit) % count];
                moved = self.moved(probe.body("for way in"), way, &moved);
            }
            probe.at("best =");
            best = best.max(largest(&moved));
        }
        best
    }

    fn empty_queue(&self, probe: &mut Probe<'_>, input: &Grid) -> i64 {
        let (mut waiting, mut next) = (vec![(input.clone(), 0)], 0);
        probe.at("for board");
        while let Some((board, depth)) = waiting.get(next).cloned() {
            probe.body("for board").holds("board", &board).at("best =").at("for way");
            for &way in self.ways.iter().filter(|_| depth < self.limit) {
                probe.body("for way").at("moved =").holds("moved", &board);
                waiting.push((self.moved(probe, way, &board), depth + 1));
                probe.at("waiting.append");
            }
            next += 1;
        }
        waiting.iter().map(|(board, _)| largest(board)).max().unwrap()
    }
}

pub fn watch_runs(
    code: &Code,
    failing: &str,
    allowed: u16,
    run: impl Fn(&Board) -> Result<Probed, Unseen>,
) -> Result<Observation, Unseen> {
    let mut batch = |requests: &[Request]| Batch {
        runs: requests.iter().map(|one| run(&one.board)).collect(),
        has_time: true,
    };
    watch(code, &board(failing), allowed, &mut batch)
}
