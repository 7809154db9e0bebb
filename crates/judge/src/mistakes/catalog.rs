//! Every modelled mistake: its id, its variants, and what it changes.

use slide2048_engine::Direction;
use strum::{EnumDiscriminants, VariantArray};

use super::line::Slip;
use super::search::{Bound, Counting, Model, MovesLeft, Restore};

/// A set of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Directions(u8);

impl Directions {
    /// All four.
    pub const ALL: Self = Self(0b1111);

    /// Whether the move is in the set.
    pub fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// The moves in the set.
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }

    /// The sets that code tends to share: all, one axis, the two that scan the same way, and one.
    fn is_usual(self) -> bool {
        self.0.count_ones() != 3 && self.0 != 0b1001 && self.0 != 0b0110
    }
}

/// The order in which a program tries the moves.
type Order = [Direction; 4];

/// A way in which programs go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(Kind), vis(), derive(VariantArray))]
pub enum Mistake {
    /// These moves are made wrongly.
    InMove(Slip, Directions),
    /// No tile grows past this.
    TileCap(u64),
    /// Every move starts again from the input.
    NoChain,
    /// Sibling moves pile up on one board. If the flag is set, so do their descendants.
    NoRestore(Order, bool),
    /// One saved copy serves every depth.
    SharedBackup(Order),
    /// Never the same direction twice running.
    NoRepeat,
    /// Never the opposite of the last direction.
    NoReverse,
    /// These moves are never tried.
    MissingDirection(Directions),
    /// Only this many moves are searched.
    TooFewMoves(u16),
    /// This many moves are searched.
    TooManyMoves(u16),
    /// Moves that change nothing are skipped, yet only boards at full depth are read.
    MaxAtLeaves,
    /// Only tiles merged by the last move count.
    LastMoveMax,
    /// Only merged tiles count, not those of the input.
    MergedOnly,
    /// Each leaf overwrites the answer, and this move is tried last.
    LastLeaf(Direction),
    /// Only the move that makes the largest tile now is followed.
    Greedy(Order),
    /// An unsound bound cuts the search.
    BadBound(Order, Bound),
}

impl Mistake {
    /// The name in JSON. Variants that a learner would mend in the same way share one.
    pub fn id(self) -> &'static str {
        match self {
            Self::InMove(Slip::DoubleMerge | Slip::Cascade, _) => "double-merge",
            Self::InMove(Slip::WrongEnd, _) => "wrong-end",
            Self::InMove(Slip::FarFirst, _) => "far-first",
            Self::InMove(Slip::MergeBeforeSlide, _) => "merge-before-slide",
            Self::InMove(Slip::NoSlide, _) => "no-slide",
            Self::InMove(Slip::FixedPairs, _) => "fixed-pairs",
            Self::InMove(Slip::ThroughBlocker, _) => "through-blocker",
            Self::TileCap(_) => "tile-cap",
            Self::NoChain => "no-chain",
            Self::NoRestore(..) => "no-restore",
            Self::SharedBackup(_) => "shared-backup",
            Self::NoRepeat => "no-repeat",
            Self::NoReverse => "no-reverse",
            Self::MissingDirection(_) => "missing-direction",
            Self::TooFewMoves(0) => "no-effect",
            Self::TooFewMoves(_) => "too-few-moves",
            Self::TooManyMoves(_) => "too-many-moves",
            Self::MaxAtLeaves => "max-at-leaves",
            Self::LastMoveMax => "last-move-max",
            Self::MergedOnly => "merged-only",
            Self::LastLeaf(_) => "last-leaf",
            Self::Greedy(_) => "greedy",
            Self::BadBound(..) if self.depends_on_size() => "size-as-moves",
            Self::BadBound(..) => "bad-bound",
        }
    }

    /// Every variant for a problem of this many moves. Where two give the same answers, the more
    /// specific comes first.
    pub fn all(moves: u16) -> Vec<Self> {
        let mut kinds = Vec::from_iter(Kind::VARIANTS.iter().map(|kind| kind.variants(moves)));
        kinds.sort_by_key(|&(rank, _)| rank);
        kinds.into_iter().flat_map(|(_, variants)| variants).collect()
    }

    pub(super) fn apply(self, model: &mut Model) {
        model.order = self.order().unwrap_or(model.order);
        match self {
            Self::InMove(slip, set) => {
                set.iter().for_each(|direction| model.rules.add(slip, direction))
            }
            Self::TileCap(cap) => model.cap = cap,
            Self::NoChain => model.restore = Restore::Input,
            Self::NoRestore(_, false) => model.restore = Restore::Sibling,
            Self::NoRestore(_, true) => model.restore = Restore::Nothing,
            Self::SharedBackup(_) => model.restore = Restore::SharedBackup,
            Self::NoRepeat => model.repeats = false,
            Self::NoReverse => model.reverses = false,
            Self::MissingDirection(set) => model.tried = Directions(model.tried.0 & !set.0),
            Self::TooFewMoves(moves) | Self::TooManyMoves(moves) => model.moves = moves,
            Self::MaxAtLeaves => model.counting = Counting::ChangedLeaves,
            Self::LastMoveMax => model.counting = Counting::LastMerges,
            Self::MergedOnly => model.counting = Counting::Merges,
            Self::LastLeaf(last) => {
                model.counting = Counting::LastLeaf;
                model.tried = Directions(1 << last as u8);
            }
            Self::Greedy(_) => model.greedy = true,
            Self::BadBound(_, bound) => model.bound = Some(bound),
        }
    }

    pub(crate) fn depends_on_size(self) -> bool {
        matches!(self, Self::BadBound(_, Bound::Doubling { left: MovesLeft::SizeLessDepth, .. }))
    }

    fn order(self) -> Option<Order> {
        match self {
            Self::NoRestore(order, _)
            | Self::SharedBackup(order)
            | Self::Greedy(order)
            | Self::BadBound(order, _) => Some(order),
            _ => None,
        }
    }

    /// The model of `LastLeaf` plays one direction again and again. That is the program's last
    /// leaf only if the other mistake leaves the choice of moves alone.
    fn is_modelled_beside(self, other: Self) -> bool {
        use Mistake::{InMove, LastLeaf, NoChain, TileCap, TooFewMoves, TooManyMoves};
        !matches!(self, LastLeaf(_))
            || matches!(other, InMove(..) | TileCap(_) | NoChain | TooFewMoves(_) | TooManyMoves(_))
    }

    /// The pairs worth trying, with those of the same line rules together. Two mistakes that both
    /// depend on the order of moves are left out: they fit too much by chance.
    pub(crate) fn pairs(moves: u16) -> Vec<[Self; 2]> {
        let mut all = Self::all(moves);
        all.retain(|mistake| !matches!(mistake, Self::InMove(_, set) if !set.is_usual()));
        all.sort_by_key(|mistake| !matches!(mistake, Self::InMove(..)));
        let mut pairs = Vec::new();
        for (index, &first) in all.iter().enumerate() {
            let fits = |second: &&Self| {
                first.id() != second.id()
                    && !matches!((first, second), (Self::TooFewMoves(_), Self::TooFewMoves(_)))
                    && first.order().and(second.order()).is_none()
                    && first.is_modelled_beside(**second)
                    && second.is_modelled_beside(first)
            };
            pairs.extend(all[index + 1..].iter().filter(fits).map(|&second| [first, second]));
        }
        pairs
    }
}

impl Kind {
    /// The rank of this kind, lowest for the most specific, and its variants. The list of kinds is
    /// derived from [`Mistake`], so one that is left out here does not compile.
    fn variants(self, moves: u16) -> (u8, Vec<Mistake>) {
        let sets = || (1..=15).rev().map(Directions);
        let slips = |set| Slip::VARIANTS.iter().map(move |&slip| Mistake::InMove(slip, set));
        let unrestored = |order| [false, true].map(|deep| Mistake::NoRestore(order, deep));
        let bounded = |bound| orders().map(move |order| Mistake::BadBound(order, bound));
        let too_many = moves + 1..=(moves + 2).max(10);
        match self {
            Self::NoChain => (0, vec![Mistake::NoChain]),
            Self::NoRepeat => (0, vec![Mistake::NoRepeat]),
            Self::NoReverse => (0, vec![Mistake::NoReverse]),
            Self::MaxAtLeaves => (0, vec![Mistake::MaxAtLeaves]),
            Self::LastMoveMax => (0, vec![Mistake::LastMoveMax]),
            Self::MergedOnly => (0, vec![Mistake::MergedOnly]),
            Self::InMove => (1, sets().flat_map(slips).collect()),
            Self::TileCap => (1, (10..15).map(|power| Mistake::TileCap(1 << power)).collect()),
            Self::LastLeaf => (2, Direction::ALL.map(Mistake::LastLeaf).into()),
            Self::TooFewMoves => (3, (0..moves).map(Mistake::TooFewMoves).collect()),
            Self::TooManyMoves => (3, too_many.map(Mistake::TooManyMoves).collect()),
            Self::MissingDirection => (4, sets().skip(1).map(Mistake::MissingDirection).collect()),
            Self::NoRestore => (5, orders().flat_map(unrestored).collect()),
            Self::SharedBackup => (5, orders().map(Mistake::SharedBackup).collect()),
            Self::Greedy => (5, orders().map(Mistake::Greedy).collect()),
            Self::BadBound => (5, bounds().into_iter().flat_map(bounded).collect()),
        }
    }
}

fn bounds() -> Vec<Bound> {
    let mut bounds = Vec::new();
    for ties in [false, true] {
        bounds.push(Bound::BestAtDepth { ties });
        // One move too few is sound after all if ties are kept: x/2 < best is x ≤ best.
        let counts = [Some(MovesLeft::SizeLessDepth), ties.then_some(MovesLeft::OneTooFew)];
        for left in counts.into_iter().flatten() {
            bounds.extend([false, true].map(|at_leaves| Bound::Doubling { ties, left, at_leaves }));
        }
    }
    bounds
}

fn orders() -> impl Iterator<Item = Order> {
    let every = (0..256).map(|code| [6, 4, 2, 0].map(|shift| Direction::ALL[code >> shift & 3]));
    every.filter(|order| Direction::ALL.iter().all(|direction| order.contains(direction)))
}
