//! Programs whose verdicts are known, with which a judge checks the cases and sets its time limit.

use slide2048_judge::Problem;

use crate::files::Planned;

const PLAIN: &str = include_str!("plain.cpp");
const PRUNED: &str = include_str!("pruned.cpp");
const MOVES: &str = "const int MOVES = 5;";

/// Each is the pruned solution with one change: its name, its fault, the old text and the new.
const WRONG: [[&str; 4]; 3] = [
    [
        "merges_twice",
        "a tile that has merged can merge again in that move",
        "waiting = 0;  // It has merged.",
        "waiting = 2 * tile;",
    ],
    [
        "one_move_short",
        "it makes one move too few",
        "search(board, MOVES);",
        "search(board, MOVES - 1);",
    ],
    ["never_right", "it never moves right", "direction < 4;", "direction < 3;"],
];

pub fn files(problem: Problem) -> Vec<Planned> {
    let plain_verdict = match problem {
        Problem::FiveMoves => "accepted",
        Problem::TenMoves => "time_limit_exceeded",
    };
    let mut programs = vec![
        ("accepted/pruned".to_owned(), PRUNED.to_owned()),
        (format!("{plain_verdict}/plain"), PLAIN.to_owned()),
    ];
    programs.extend(WRONG.map(|[name, fault, old, new]| {
        let text = format!("// Wrong on purpose: {fault}.\n{}", PRUNED.replace(old, new));
        (format!("wrong_answer/{name}"), text)
    }));
    let moves = MOVES.replace('5', &problem.moves().to_string());
    let file = |(name, text): (String, String)| {
        (format!("submissions/{name}.cpp"), text.replace(MOVES, &moves))
    };
    programs.into_iter().map(file).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_change_has_one_place() {
        for old in WRONG.map(|[_, _, old, _]| old).into_iter().chain([MOVES]) {
            assert_eq!(PRUNED.matches(old).count(), 1, "{old}");
        }
        assert_eq!(PLAIN.matches(MOVES).count(), 1);
    }
}
