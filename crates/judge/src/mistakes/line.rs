//! One line of one move, done rightly or wrongly. The wall is at index 0, and a cell is 0 or a
//! rank that grows by one in a merge.

use slide2048_engine::Direction;

/// Where the cells of one line are among those of a square board, from the wall on.
pub(crate) fn places(
    direction: Direction,
    size: usize,
    line: usize,
) -> impl Iterator<Item = usize> + Clone {
    let (wall, step) = match direction {
        Direction::Up => (line, size as isize),
        Direction::Down => ((size - 1) * size + line, -(size as isize)),
        Direction::Left => (line * size, 1),
        Direction::Right => (line * size + size - 1, -1),
    };
    (0..size as isize).map(move |cell| wall.wrapping_add_signed(cell.wrapping_mul(step)))
}

/// A mistake in the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Slip {
    /// A merged tile takes the next one too: `2 2 4` gives `8`.
    DoubleMerge,
    /// As `DoubleMerge`, and a merged tile also moves on into the one before: `4 2 2` gives `8`.
    Cascade,
    /// Pairs form from the far end.
    WrongEnd,
    /// Tiles move one at a time, starting from the far end.
    FarFirst,
    /// Only touching tiles merge; then everything slides.
    MergeBeforeSlide,
    /// Touching tiles merge, and nothing slides.
    NoSlide,
    /// Tiles are taken two at a time.
    FixedPairs,
    /// A tile merges with its twin past a different tile.
    ThroughBlocker,
}

/// The slips of each direction. The default is the true rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LineRules([u16; 4]);

impl LineRules {
    pub(super) fn add(&mut self, slip: Slip, direction: Direction) {
        self.0[direction as usize] |= 1 << slip as u8;
    }

    /// Moves one line. Returns the highest rank made by a merge, or 0.
    pub(crate) fn slide(self, direction: Direction, line: &mut [u8]) -> u8 {
        let has = |slip: Slip| self.0[direction as usize] >> slip as u8 & 1 == 1;
        if has(Slip::FarFirst) {
            return slide_far_first(line, has);
        }
        if has(Slip::WrongEnd) {
            line.reverse();
        }
        let made = merge(line, has);
        if has(Slip::WrongEnd) {
            line.reverse();
        }
        if !has(Slip::NoSlide) {
            let mut filled = 0;
            for from in 0..line.len() {
                let tile = std::mem::take(&mut line[from]);
                line[filled] = tile;
                filled += usize::from(tile != 0);
            }
        }
        made
    }
}

/// Merges pairs where they stand.
fn merge(line: &mut [u8], has: impl Fn(Slip) -> bool) -> u8 {
    let merges_again = has(Slip::DoubleMerge) || has(Slip::Cascade);
    // A bit for each earlier tile that may still take a twin.
    let (mut open, mut made) = (0u64, 0);
    for from in 0..line.len() {
        if line[from] == 0 {
            if has(Slip::MergeBeforeSlide) || has(Slip::NoSlide) {
                open = 0;
            }
            continue;
        }
        let mut at = from;
        let mut twin = bits(open).find(|&earlier| line[earlier] == line[from]);
        while let Some(into) = twin {
            (line[into], line[at], at) = (line[into] + 1, 0, into);
            made = made.max(line[into]);
            open &= !(1 << into);
            twin = (0..into)
                .rfind(|&earlier| line[earlier] != 0)
                .filter(|&earlier| has(Slip::Cascade) && line[earlier] == line[into]);
        }
        let waits = if at == from { !has(Slip::FixedPairs) || open == 0 } else { merges_again };
        if !has(Slip::ThroughBlocker) {
            open = 0;
        }
        open |= u64::from(waits) << at;
    }
    made
}

fn bits(set: u64) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(set), |set| Some(set & set.wrapping_sub(1)));
    rest.take_while(|&set| set != 0).map(|set| set.trailing_zeros() as usize)
}

/// Each tile goes as far as it can before the one in front of it has moved.
fn slide_far_first(line: &mut [u8], has: impl Fn(Slip) -> bool) -> u8 {
    let merges_again = has(Slip::DoubleMerge) || has(Slip::Cascade);
    let (mut merged, mut made) = (0u64, 0);
    for from in (1..line.len()).rev() {
        let tile = std::mem::take(&mut line[from]);
        if tile == 0 {
            continue;
        }
        let spent = merged >> from & 1 == 1;
        let blocker = (0..from).rfind(|&cell| line[cell] != 0);
        match blocker {
            Some(into) if line[into] == tile && (merges_again || !spent) => {
                line[into] += 1;
                merged |= 1 << into;
                made = made.max(line[into]);
            }
            _ => {
                let to = blocker.map_or(0, |cell| cell + 1);
                line[to] = tile;
                merged |= u64::from(spent) << to;
            }
        }
    }
    made
}
