//! How much each pruning rule helps, on one thread.

use slide2048_engine::{Board, Rule, Solver, Stats};

use crate::{Boards, Outcome, each_board, median, print_heading};

/// The boards visited, which no machine changes, with each rule alone and with each left out.
pub fn print_nodes(boards: &Boards, moves: u16) -> Outcome {
    let alone = Rule::ALL.iter().map(|&rule| (format!("only {rule:?}"), vec![rule]));
    print_heading("Rules", boards);
    for (name, kept) in [("none".to_owned(), Vec::new())].into_iter().chain(alone).chain(left_out())
    {
        print!("| {name} |");
        for files in boards.values() {
            let nodes = each_board(files, |board| stats(board, moves, &kept).nodes as f64)?;
            print!(" {} |", median(nodes));
        }
        println!();
    }
    Ok(())
}

/// The time with each rule left out, over the time with all. The two take turns.
pub fn print_times(boards: &Boards, moves: u16, runs: usize) -> Outcome {
    print_heading("Rules", boards);
    for (name, kept) in left_out().skip(1) {
        print!("| {name} |");
        for files in boards.values() {
            let ratios = each_board(files, |board| {
                let seconds = |rules| stats(board, moves, rules).elapsed.as_secs_f64();
                median((0..runs).map(|_| seconds(&kept) / seconds(Rule::ALL)).collect())
            })?;
            print!(" {:.2}× |", median(ratios));
        }
        println!();
    }
    Ok(())
}

/// All rules, and then all but each.
fn left_out() -> impl Iterator<Item = (String, Vec<Rule>)> {
    let all_but = |rule| Rule::ALL.iter().copied().filter(|&other| other != rule).collect();
    let fewer = Rule::ALL.iter().map(move |&rule| (format!("all but {rule:?}"), all_but(rule)));
    [("all".to_owned(), Rule::ALL.to_vec())].into_iter().chain(fewer)
}

fn stats(board: &Board, moves: u16, kept: &[Rule]) -> Stats {
    let dropped = Rule::ALL.iter().copied().filter(|rule| !kept.contains(rule));
    let solution = dropped.fold(Solver::new(moves).threads(1), Solver::without).solve(board);
    assert_eq!(solution.largest, Solver::new(moves).solve(board).largest);
    solution.stats
}
