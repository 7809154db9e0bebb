//! The breadth-first walk, one layer of boards for each move.
//!
//! A sweep keeps at most `width` boards of a layer, the most promising. While it has to drop
//! some it is a *beam*, which finds large tiles early and proves nothing. One that never drops a
//! board has seen everything that can be reached, cycles included, and is a proof.

use super::expand::Expander;
use super::hunt::Hunt;
use super::seen::Seen;
use super::watch::Reporter;
use crate::kernel::LANES;

/// A beam gives up after this many moves without a better board.
const MAX_STALL: u32 = 48;

#[derive(Debug, PartialEq)]
pub enum Swept {
    /// No board was left out.
    Everything,
    /// Some boards were left out, or the hunt ended.
    Partly { nodes: u64 },
    /// The memory is full.
    OutOfMemory,
}

/// Sweeps from the hunt's board, and ends the hunt if no board was left out.
pub fn sweep(
    hunt: &Hunt<'_>,
    width: usize,
    memory: usize,
    expander: &mut Expander,
    reporter: &mut Reporter<'_>,
) -> Swept {
    let mut layer = hunt.root();
    let (mut next, mut seen, mut promises) = (layer.sibling(), Seen::default(), Vec::new());
    let (mut complete, mut record, mut stall) = (true, 0, 0);
    let (mut nodes, mut layer_bytes) = (0, 0);

    while !layer.is_empty() && (complete || stall <= MAX_STALL) {
        let dropped = layer.len().saturating_sub(width);
        if dropped > 0 {
            complete = false;
            layer.promote(width, &mut promises);
        }
        promises.clear();
        while layer.len() > dropped {
            let count = LANES.min(layer.len() - dropped);
            expander.load(&mut layer, count, hunt.target());
            hunt.record(expander.expand(&mut next, |board, _| seen.insert(board)));
            promises.extend(next.promises(promises.len()));
            hunt.poll(expander, Some(reporter));
            nodes += count as u64;
            if hunt.is_over() {
                return Swept::Partly { nodes };
            }
            // Both layers keep their pages once they have touched them.
            layer_bytes = layer_bytes.max(next.bytes() + size_of_val(&promises[..]));
            if seen.bytes + 2 * layer_bytes > memory {
                return Swept::OutOfMemory;
            }
        }
        let best = promises.iter().max().map_or(0, |&(promise, _)| promise);
        (record, stall) = if best > record { (best, 0) } else { (record, stall + 1) };
        layer.clear();
        std::mem::swap(&mut layer, &mut next);
    }
    if !complete {
        return Swept::Partly { nodes };
    }
    hunt.end(None);
    Swept::Everything
}
