//! A *drill* tests the moves alone. The program runs as usual, but each move is given a board of
//! ours, and its result is compared with the rules. So a fault in the search does not matter, and a
//! wrong change shows within a few moves.

use std::collections::BTreeSet;

use slide2048_engine::Direction;
use slide2048_simulator::{Call, Cells, Ending, Observer, Program};

use super::bench::Bench;
use super::fit::{Example, Fit};
use super::movers::Movers;

/// The side of each run's boards, its moves, and the smallest tiles of its boards.
const RUNS: [(usize, usize, &[i64]); 3] =
    [(4, 64, &[2]), (5, 96, &[2]), (3, 128, &[2, 64, 512, 2048])];
const LARGER_RUNS: usize = 2;
/// A run gets this much for each move, if the unchanged program does not show that it needs more.
const FUEL_PER_MOVE: u64 = 1500;
const MOST_FUEL: u64 = 600_000;
/// A change is dropped if it has done no better by the time that so many moves were wrong without it.
const PATIENCE: usize = 10;
/// A change that leaves fewer moves than this has only kept the program from playing.
const FEWEST: usize = 4;
/// The moves of a short look.
const GLANCE: usize = 20;

#[derive(Clone)]
pub struct Drill {
    pub movers: Movers,
    /// Whether a move may leave its board rotated or mirrored.
    pub may_turn: bool,
    examples: Vec<Vec<Example>>,
}

/// What a drill showed.
#[derive(Clone, Default)]
pub struct Score {
    /// For each run, each move. After a crash, all that are left have none, and count as wrong.
    moves: [Vec<Option<Fit>>; 4],
    /// Of each wrong move, its run, its example and its direction.
    failed: Vec<(usize, usize, Direction)>,
    fuel: [u64; 4],
    /// The lines that ran in a wrong move. After a crash, all that ran.
    pub lines: BTreeSet<usize>,
    /// Where it crashed or ran out of fuel.
    pub last_line: Option<usize>,
    has_crashed_in_a_move: bool,
    /// Whether a move left its board as it was.
    pub has_idle_moves: bool,
}

fn wrong_lines(fit: &Option<Fit>) -> usize {
    fit.map_or(6, |fit| fit.wrong_lines)
}

impl Score {
    fn fits(&self) -> impl Iterator<Item = Fit> {
        self.moves.iter().flatten().flatten().copied()
    }

    /// Whether it crashed, though no move was wrong or under way.
    pub fn has_crashed_elsewhere(&self) -> bool {
        self.last_line.is_some()
            && !self.has_crashed_in_a_move
            && self.fits().all(|fit| fit.wrong_lines == 0)
    }

    pub fn wrong(&self) -> usize {
        self.moves.iter().flatten().map(wrong_lines).sum()
    }

    /// The wrong lines in a hundred moves.
    pub fn wrongness(&self) -> usize {
        100 * self.wrong() / self.moves.iter().map(Vec::len).sum::<usize>().max(1)
    }

    /// Whether a direction is missing, since a move goes the way of another and mirrors its result. A
    /// loop that takes the tiles from the wrong end does that.
    pub fn has_mirrored_twins(&self) -> bool {
        let is_twin = |direction: Direction| {
            let made = |is_turned| Fit { wrong_lines: 0, is_turned, direction };
            let count = |kind| self.fits().filter(|&fit| fit == made(kind)).count();
            count(true).min(count(false)) > self.fits().count() / 10
        };
        self.directions() < 4 && Direction::ALL.into_iter().any(is_twin)
    }

    /// The directions that were made, and never wrongly.
    pub fn right_directions(&self) -> Vec<Direction> {
        let is_right = |&direction: &Direction| {
            let mut own = self.fits().filter(|fit| fit.direction == direction).peekable();
            own.peek().is_some() && own.all(|fit| fit.wrong_lines == 0)
        };
        Direction::ALL.into_iter().filter(is_right).collect()
    }

    /// In how many directions tiles were moved. A few wrong moves look like another by chance, and on
    /// the smallest boards many do.
    pub fn directions(&self) -> usize {
        let fits = || self.moves[..LARGER_RUNS].iter().flatten().flatten();
        let is_made = |&direction: &Direction| {
            fits().filter(|fit| fit.direction == direction && fit.wrong_lines < 2).count()
                > fits().count() / 50
        };
        Direction::ALL.into_iter().filter(is_made).count()
    }

    /// Smaller is better. Two moves must not become one, and none should be mirrored, or go another
    /// way than the learner meant.
    pub fn rank(&self, old: &Self) -> [usize; 4] {
        let pairs = self.moves.iter().zip(&old.moves).flat_map(|(new, old)| new.iter().zip(old));
        let others = pairs.filter(|(new, old)| {
            new.zip(**old).is_some_and(|(new, old)| new.direction != old.direction)
        });
        // A few moves seem to go another way by chance.
        [
            self.wrong(),
            4 - self.directions(),
            self.fits().filter(|fit| fit.is_turned).count() / 8,
            others.count() / 8,
        ]
    }
}

impl Drill {
    pub fn new(movers: Movers) -> Self {
        Self {
            movers,
            may_turn: true,
            examples: RUNS.map(|(side, moves, tiles)| Example::several(side, moves, tiles)).into(),
        }
    }

    /// Adds a run that has mostly boards that went wrong, so that a change soon shows its worth.
    pub fn focus(&mut self, score: &Score) {
        let count = |run: &usize| {
            score.moves[*run].iter().flatten().filter(|fit| fit.wrong_lines > 0).count()
        };
        let Some(run) = (0..RUNS.len()).rev().max_by_key(count).filter(|run| count(run) > 0) else {
            return;
        };
        let (examples, moves) = (&self.examples[run], &score.moves[run]);
        let failed = Vec::from_iter(score.failed.iter().filter(|one| one.0 == run));
        let pick = |at: usize| {
            // A board of the search is moved in every direction.
            let direction = moves
                .get(at)
                .copied()
                .flatten()
                .map(|fit| fit.direction)
                .filter(|_| !self.movers.is_recursion);
            let own =
                Vec::from_iter(failed.iter().filter(|one| direction.is_none_or(|it| it == one.2)));
            examples[if own.is_empty() { at } else { own[at % own.len()].1 }].clone()
        };
        self.examples.push((0..examples.len()).map(pick).collect());
    }

    /// A short look at whether a change keeps the moves right. `old` is the score without it.
    pub fn still_passes(&self, bench: &Bench<'_>, program: &Program, old: &Score) -> bool {
        let mut coach = Coach::new(self, 0, program, Some(old));
        coach.wanted = GLANCE;
        let run = bench.run(program, &coach.input(), 2 * old.fuel[0] + FUEL_PER_MOVE, &mut coach);
        run.ending != Ending::Crashed && coach.race.lead == 0
    }

    /// With a score to `beat`, it gives up as soon as that is unlikely. There is none either if the
    /// simulator lacks something.
    pub fn score(
        &self,
        bench: &Bench<'_>,
        program: &Program,
        beat: Option<&Score>,
    ) -> Option<Score> {
        let (mut score, mut race) = (Score::default(), Race::default());
        let mut order = Vec::from_iter((0..self.examples.len()).rev());
        order.sort_by_key(|&run| {
            beat.is_some_and(|old| old.moves[run].iter().all(|fit| wrong_lines(fit) == 0))
        });
        for run in order {
            let mut coach = Coach { race, ..Coach::new(self, run, program, beat) };
            let Coach { wanted, old, .. } = coach;
            let fuel = beat
                .map_or(MOST_FUEL, |old| (2 * old.fuel[run]).max(FUEL_PER_MOVE * wanted as u64));
            let done = bench.run(program, &coach.input(), fuel, &mut coach);
            score.has_idle_moves |= coach.has_idle_moves;
            let is_in_a_move = !self.movers.is_recursion && !coach.open.is_empty();
            let Coach { mut moves, lines, failed, .. } = coach;
            score
                .failed
                .extend(failed.into_iter().map(|(example, direction)| (run, example, direction)));
            race = coach.race;
            let least = match done.ending {
                Ending::Unknown(_) => return None,
                Ending::Finished | Ending::Stopped => {
                    old.map_or(1, |old| old.iter().flatten().count().div_ceil(2).max(FEWEST))
                }
                Ending::Crashed | Ending::OutOfFuel => {
                    score.last_line = score.last_line.or(Some(done.line));
                    score.has_crashed_in_a_move |= is_in_a_move;
                    score.lines.extend(reached(program, &[], &done.reached));
                    wanted
                }
            };
            while moves.len() < least && !race.is_lost() {
                race.add(None, old.and_then(|old| old.get(moves.len())));
                moves.push(None);
            }
            (!race.is_lost()).then_some(())?;
            score.fuel[run] = if done.ending == Ending::OutOfFuel { 0 } else { done.fuel };
            score.lines.extend(lines);
            score.moves[run] = moves;
        }
        Some(score)
    }
}

fn reached<'a>(
    program: &'a Program,
    before: &'a [u32],
    now: &'a [u32],
) -> impl Iterator<Item = usize> {
    let is_new = move |&at: &usize| now[at] > before.get(at).copied().unwrap_or(0);
    (0..now.len()).filter(is_new).map(|at| program.statements()[at])
}

/// A changed program against the unchanged one, move by move.
#[derive(Clone, Copy, Default)]
struct Race {
    /// In wrong lines.
    lead: isize,
    old_wrong_moves: usize,
}

impl Race {
    fn add(&mut self, new: Option<Fit>, old: Option<&Option<Fit>>) {
        if let Some(old) = old {
            self.lead += wrong_lines(old) as isize - wrong_lines(&new) as isize;
            self.old_wrong_moves += usize::from(wrong_lines(old) > 0);
        }
    }

    fn is_lost(self) -> bool {
        self.lead < -2 || (self.old_wrong_moves >= PATIENCE && self.lead <= 0)
    }
}

/// A call that was given a board.
struct Given {
    example: usize,
    cells: Cells,
    own_tiles: Vec<i64>,
    reached: Vec<u32>,
}

struct Coach<'a> {
    movers: &'a Movers,
    may_turn: bool,
    examples: &'a [Example],
    program: &'a Program,
    wanted: usize,
    old: Option<&'a [Option<Fit>]>,
    race: Race,
    has_idle_moves: bool,
    given: usize,
    /// The calls of movers that are under way. One inside another is given nothing.
    open: Vec<Option<Given>>,
    moves: Vec<Option<Fit>>,
    failed: Vec<(usize, Direction)>,
    lines: BTreeSet<usize>,
}

impl<'a> Coach<'a> {
    fn new(drill: &'a Drill, run: usize, program: &'a Program, old: Option<&'a Score>) -> Self {
        let (movers, examples, wanted, old) = (
            &drill.movers,
            &drill.examples[run],
            drill.examples[run].len(),
            old.map(|old| &old.moves[run][..]),
        );
        let (race, has_idle_moves, given, open, moves, failed, lines) = Default::default();
        Self {
            movers,
            may_turn: drill.may_turn,
            examples,
            program,
            wanted,
            old,
            race,
            has_idle_moves,
            given,
            open,
            moves,
            failed,
            lines,
        }
    }

    fn input(&self) -> String {
        self.examples[self.examples.len() - 1].input()
    }

    fn judge(&mut self, call: &Call<'_, '_>, result: Option<Vec<i64>>) -> bool {
        let Some(Some(given)) = self.open.last() else { return true };
        self.has_idle_moves |= result.as_ref() == Some(&self.examples[given.example].tiles);
        let fit = result.map(|tiles| self.examples[given.example].fit_of(&tiles, self.may_turn));
        if self.old.is_none() && wrong_lines(&fit) > 0 {
            self.lines.extend(reached(self.program, &given.reached, call.reached()));
            self.failed.extend(fit.map(|fit| (given.example, fit.direction)));
        }
        self.race.add(fit, self.old.and_then(|old| old.get(self.moves.len())));
        self.moves.push(fit);
        self.moves.len() < self.wanted && !self.race.is_lost()
    }
}

impl Observer for Coach<'_> {
    fn enter(&mut self, call: &mut Call<'_, '_>) -> bool {
        let Some((from, _)) = self.movers.functions.get(call.name()) else { return true };
        let cells = call.cells(from, self.examples[0].side(), self.movers.first);
        let goes_on = !self.movers.is_recursion
            || self.judge(call, cells.as_ref().map(|cells| call.tiles(cells)));
        let given =
            cells.filter(|_| self.movers.is_recursion || self.open.is_empty()).map(|cells| {
                let (example, own_tiles) = (self.given % self.examples.len(), call.tiles(&cells));
                call.set_tiles(&cells, &self.examples[example].tiles);
                self.given += 1;
                Given {
                    example,
                    cells,
                    own_tiles,
                    reached: if self.old.is_none() { call.reached().to_vec() } else { Vec::new() },
                }
            });
        self.open.push(given);
        goes_on
    }

    fn leave(&mut self, call: &mut Call<'_, '_>) -> bool {
        let Some((from, to)) = self.movers.functions.get(call.name()) else { return true };
        let result =
            || Some(call.tiles(&call.cells(to, self.examples[0].side(), self.movers.first)?));
        let goes_on = self.movers.is_recursion || self.judge(call, result());
        // The caller may still need a board that the call has left as it was.
        if let Some(Some(given)) = self.open.pop()
            && (self.movers.is_recursion || from != to)
            && call.tiles(&given.cells) == self.examples[given.example].tiles
        {
            call.set_tiles(&given.cells, &given.own_tiles);
        }
        goes_on
    }
}
