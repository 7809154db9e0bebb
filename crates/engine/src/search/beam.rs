//! The breadth-first walk, one layer of boards for each move.
//!
//! A beam keeps at most `width` boards of a layer, the most promising. While it has to drop
//! some it is a *beam*, which finds large tiles early and proves nothing. One that never drops a
//! board has seen everything that can be reached, cycles included, and is a proof.

use super::depth_first::Visitor;
use super::progress::Reporter;
use crate::kernel::LANES;
use crate::search::question::Search;
use crate::search::storage::Seen;

/// A beam gives up after this many moves without a better board.
const MAX_STALL: u32 = 48;

#[derive(Debug, PartialEq)]
pub enum Coverage {
    /// No board was left out.
    Everything,
    /// Some boards were left out, or the search ended.
    Partly { nodes: u64 },
    /// The memory is full.
    OutOfMemory,
}

/// Sweeps from the search's board, and ends the search if no board was left out.
pub fn beam(
    search: &Search<'_>,
    width: usize,
    memory: usize,
    visitor: &mut Visitor,
    reporter: &mut Reporter<'_>,
) -> Coverage {
    let mut layer = search.root();
    let (mut next, mut seen, mut scores) = (layer.sibling(), Seen::default(), Vec::new());
    let (mut complete, mut record, mut stall) = (true, 0, 0);
    let (mut nodes, mut layer_bytes) = (0, 0);

    while !layer.is_empty() && (complete || stall <= MAX_STALL) {
        let dropped = layer.len().saturating_sub(width);
        if dropped > 0 {
            complete = false;
            layer.promote(width, &mut scores);
        }
        scores.clear();
        while layer.len() > dropped {
            let count = LANES.min(layer.len() - dropped);
            visitor.load(&mut layer, count, search.target());
            search.record(visitor.expand(&mut next, |board, _| seen.insert(board)));
            scores.extend(next.scores(scores.len()));
            search.poll(visitor, Some(reporter));
            nodes += count as u64;
            if search.is_over() {
                return Coverage::Partly { nodes };
            }
            // Both layers keep their pages once they have touched them.
            layer_bytes = layer_bytes.max(next.bytes() + size_of_val(&scores[..]));
            if seen.bytes + 2 * layer_bytes > memory {
                return Coverage::OutOfMemory;
            }
        }
        let best = scores.iter().max().map_or(0, |&(score, _)| score);
        (record, stall) = if best > record { (best, 0) } else { (record, stall + 1) };
        layer.clear();
        std::mem::swap(&mut layer, &mut next);
    }
    if !complete {
        return Coverage::Partly { nodes };
    }
    search.end(None);
    Coverage::Everything
}
