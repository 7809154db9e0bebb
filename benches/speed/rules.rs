//! How much each pruning rule helps, in moves made, which no machine changes.

use slide2048_engine::{Board, Rule, Solver};

use crate::{Boards, Outcome, median};

pub fn print(boards: &Boards) -> Outcome {
    let mut settings = vec![("none".to_owned(), Vec::new())];
    settings.extend(Rule::ALL.iter().map(|&rule| (format!("only {rule:?}"), vec![rule])));
    settings.push(("all".to_owned(), Rule::ALL.to_vec()));
    for rule in Rule::ALL {
        settings.push((
            format!("all but {rule:?}"),
            Rule::ALL.iter().copied().filter(|other| other != rule).collect(),
        ));
    }

    println!("| Rules | {} |", Vec::from_iter(boards.keys().cloned()).join(" | "));
    println!("| --- |{}", " ---: |".repeat(boards.len()));
    for (name, kept) in settings {
        let dropped = Rule::ALL.iter().filter(|rule| !kept.contains(rule));
        let solver = dropped.fold(Solver::new(10).threads(1), |solver, &rule| solver.without(rule));
        print!("| {name} |");
        for files in boards.values() {
            let mut moves = Vec::new();
            for file in files {
                let board: Board = std::fs::read_to_string(file)?.parse()?;
                let solution = solver.solve(&board);
                assert_eq!(solution.largest, Solver::new(10).solve(&board).largest);
                moves.push(solution.stats.moves_made as f64);
            }
            print!(" {} |", median(moves));
        }
        println!();
    }
    Ok(())
}
