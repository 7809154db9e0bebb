//! Making a failing board smaller, in the order of [`bulk`].

use rustc_hash::FxHashSet;
use slide2048_engine::Board;

use crate::Problem;
use crate::boards::{bulk, square};

/// Tries boards in order. Returns the first that still fails, or an error to stop.
pub(crate) type Oracle<'a, E> = dyn FnMut(&[Board]) -> Result<Option<usize>, E> + 'a;

/// Makes the candidates of one kind from the cells of a board and its side.
type Pass = fn(&[u64], usize) -> Vec<Vec<u64>>;

/// The bold passes come first. After any success it starts again from the top.
const PASSES: [Pass; 8] = [
    remove_empty_lines,
    cut_down_a_large_board,
    clear_regions,
    remove_edges,
    remove_tile,
    remove_row_and_column,
    lower_values,
    fuse_twins,
];

/// Shrinks `board` in place until no pass helps, or the oracle stops it.
pub(crate) fn shrink<E>(board: &mut Board, first_failing: &mut Oracle<'_, E>) -> Result<(), E> {
    let mut tried = FxHashSet::default();
    'again: loop {
        for pass in PASSES {
            let mut candidates = candidates(board, pass);
            candidates.retain(|smaller| tried.insert(smaller.clone()));
            if let Some(index) = first_failing(&candidates)? {
                *board = candidates[index].clone();
                for untried in &candidates[index..] {
                    tried.remove(untried);
                }
                continue 'again;
            }
        }
        return Ok(());
    }
}

/// The boards with one tile less, or with one row and one column less.
pub(crate) fn removals(board: &Board) -> Vec<Board> {
    [candidates(board, remove_tile), candidates(board, remove_row_and_column)].concat()
}

/// The smaller boards that a pass makes and the judge could give, the smallest first.
fn candidates(board: &Board, pass: Pass) -> Vec<Board> {
    let made = pass(&Vec::from_iter(board.cells()), board.width());
    let made = made.iter().filter(|cells| !cells.is_empty()).map(|cells| square(cells));
    let mut boards = Vec::from_iter(
        made.filter(|smaller| Problem::admits(smaller) && bulk(smaller) < bulk(board)),
    );
    boards.sort_by_cached_key(bulk);
    boards
}

fn without(cells: &[u64], size: usize, rows: &[usize], columns: &[usize]) -> Vec<u64> {
    let kept = |at: &usize| !rows.contains(&(at / size)) && !columns.contains(&(at % size));
    (0..cells.len()).filter(kept).map(|at| cells[at]).collect()
}

fn changed(cells: &[u64], change: impl Fn(usize, u64) -> u64) -> Vec<u64> {
    cells.iter().enumerate().map(|(at, &tile)| change(at, tile)).collect()
}

fn tiles(cells: &[u64]) -> impl Iterator<Item = usize> {
    (0..cells.len()).filter(|&at| cells[at] > 0)
}

fn remove_empty_lines(cells: &[u64], size: usize) -> Vec<Vec<u64>> {
    let rows: Vec<_> = (0..size).filter(|&row| tiles(cells).all(|at| at / size != row)).collect();
    let columns: Vec<_> =
        (0..size).filter(|&column| tiles(cells).all(|at| at % size != column)).collect();
    let count = rows.len().min(columns.len());
    vec![without(cells, size, &rows[..count], &columns[..count])]
}

/// Runs on a large board are slow, and often only its size is at fault. So this tries a corner of
/// it, and one tile alone.
fn cut_down_a_large_board(cells: &[u64], size: usize) -> Vec<Vec<u64>> {
    if size < 8 {
        return Vec::new();
    }
    let cut = Vec::from_iter(size.div_ceil(2)..size);
    let alone = |kept| changed(cells, |at, _| if at == kept { 2 } else { 0 });
    vec![without(cells, size, &cut, &cut), alone(0), alone(cells.len() - 1)]
}

/// Clears a half, a quarter and so on of the tiles: in reading order, and by value.
fn clear_regions(cells: &[u64], _: usize) -> Vec<Vec<u64>> {
    let in_order: Vec<_> = tiles(cells).collect();
    let mut by_value = in_order.clone();
    by_value.sort_by_key(|&at| cells[at]);
    let lengths = [2, 4, 8, 16].map(|parts| in_order.len().div_ceil(parts));
    let regions = lengths
        .into_iter()
        .filter(|&length| length >= 4)
        .flat_map(|length| in_order.chunks(length).chain(by_value.chunks(length)));
    regions
        .map(|region| changed(cells, |at, tile| if region.contains(&at) { 0 } else { tile }))
        .collect()
}

fn remove_edges(cells: &[u64], size: usize) -> Vec<Vec<u64>> {
    let corners = [0, size - 1].into_iter().flat_map(|row| [(row, 0), (row, size - 1)]);
    corners.map(|(row, column)| without(cells, size, &[row], &[column])).collect()
}

fn remove_row_and_column(cells: &[u64], size: usize) -> Vec<Vec<u64>> {
    (0..cells.len()).map(|at| without(cells, size, &[at / size], &[at % size])).collect()
}

fn remove_tile(cells: &[u64], _: usize) -> Vec<Vec<u64>> {
    tiles(cells).map(|gone| changed(cells, |at, tile| if at == gone { 0 } else { tile })).collect()
}

/// Lowers all tiles from some value up, all tiles of one value, or one tile.
fn lower_values(cells: &[u64], _: usize) -> Vec<Vec<u64>> {
    let smallest = tiles(cells).map(|at| cells[at]).min().unwrap_or(2);
    let mut lower = vec![changed(cells, |_, tile| 2 * tile / smallest)];
    for value in (2..=10).map(|power| 1 << power).filter(|value| cells.contains(value)) {
        lower.push(changed(cells, |_, tile| if tile >= value { tile / 2 } else { tile }));
        lower.push(changed(cells, |_, tile| if tile == value { 2 } else { tile }));
    }
    for one in tiles(cells) {
        lower.push(changed(cells, |at, tile| if at == one { 2 } else { tile }));
        lower.push(changed(cells, |at, tile| if at == one { tile / 2 } else { tile }));
    }
    lower
}

/// Replaces two equal tiles by one of twice the value, which keeps the mass that a tight board needs.
fn fuse_twins(cells: &[u64], size: usize) -> Vec<Vec<u64>> {
    let in_line = |a: usize, b: usize| a / size == b / size || a % size == b % size;
    let twins = |a| {
        tiles(cells)
            .filter(move |&b| a != b && cells[a] == cells[b] && in_line(a, b))
            .map(move |b| (a, b))
    };
    let fuse = |(kept, gone)| {
        changed(cells, |at, tile| {
            if at == kept {
                2 * tile
            } else if at == gone {
                0
            } else {
                tile
            }
        })
    };
    tiles(cells).flat_map(twins).map(fuse).collect()
}
