use std::time::Duration;

use slide2048_engine::{Board, Item, Progress, Rule, Solution, Solver, Stats, Stop};
use slide2048_report::Claim;

use crate::args::Solve;
use crate::messages::{Say, locale};
use crate::progress::ProgressLine;
use crate::render::page::{self, Page};
use crate::render::{grid, json};
use crate::status::{Failure, Status};
use crate::{input, interrupt, terminal};

const PROGRESS_AFTER: Duration = Duration::from_millis(500);

pub fn run(args: &Solve) -> Result<Status, Failure> {
    let mut page = Page::create(args.output.html.as_deref(), args.file.as_slice())?;
    let mut solver = Solver::new(args.moves)
        .shortest(args.steps || args.output.json || page.is_some())
        .threads(args.threads.unwrap_or(0))
        .memory(args.memory.saturating_mul(1 << 20));
    if let Some(limit) = args.time_limit {
        solver = solver.time_limit(limit);
    }

    let (mut status, mut latest) = (Status::Fine, None);
    for item in input::open(args.file.as_deref())? {
        match (item?, &latest) {
            (Item::Board { board, line }, _) => {
                let (solution, interrupted) = search(&solver, &board);
                if let Some(page) = &mut page {
                    page.sheet.add_solution(
                        line,
                        &board,
                        args.moves,
                        &solution,
                        stop_note(&solution),
                    );
                }
                let is_done = page::is_done(show(args, &board, &solution), page.as_ref())?;
                if solution.stopped.is_some() || interrupted {
                    status = status.and(Status::Stopped);
                }
                if interrupted || is_done {
                    break;
                }
                latest = Some(solution);
            }
            (Item::Claim { answer, line }, Some(solution)) => {
                let claim = Claim::check(answer, line, solution, args.moves, locale());
                page.iter_mut().for_each(|page| page.sheet.add_claim(answer, &claim));
                match claim {
                    Claim::Right => {}
                    Claim::Open(text) => terminal::note(&text),
                    Claim::Wrong(text) => {
                        terminal::error(&text);
                        status = status.and(Status::Rejected);
                    }
                }
            }
            _ => {}
        }
    }
    page.map(Page::write).transpose()?;
    Ok(status)
}

/// Also says whether Ctrl-C was pressed.
fn search(solver: &Solver, board: &Board) -> (Solution, bool) {
    let mut line = ProgressLine::default();
    let show_progress = |&Progress { largest, upper_bound, nodes, elapsed, .. }: &Progress| {
        if elapsed >= PROGRESS_AFTER {
            let rate = u128::from(nodes) * 1000 / elapsed.as_millis();
            let state = if largest == upper_bound {
                Say.shortening(largest, rate)
            } else {
                Say.searching(largest, upper_bound, rate)
            };
            line.show(&state);
        }
    };
    interrupt::cancellable(|cancel| {
        (
            solver.clone().cancel_with(cancel).solve_with_progress(board, show_progress),
            cancel.is_cancelled(),
        )
    })
}

fn show(args: &Solve, board: &Board, solution: &Solution) -> Result<(), Failure> {
    let text = if args.output.json {
        json::solved(board, solution, args.steps)
    } else if args.steps {
        format!("{}\n\n{}", solution.largest, grid::steps(board, &solution.moves))
    } else {
        format!("{}\n", solution.largest)
    };
    terminal::print(&text)?;
    if let Some(mut note) = stop_note(solution) {
        if !solution.moves.is_empty() {
            note += &format!("\n{}", Say.moves_are(json::letters(&solution.moves)));
        }
        terminal::note(&note);
    }
    if args.stats {
        terminal::aside(stats_table(&solution.stats).trim_end());
    }
    Ok(())
}

fn stop_note(solution: &Solution) -> Option<String> {
    let cause = match solution.stopped? {
        Stop::TimeLimit => Say.stopped_by_time(),
        Stop::Memory => Say.stopped_by_memory(),
        Stop::Cancelled => Say.stopped_by_user(),
    };
    Some(format!("{cause} {}", locale().left_open(solution)))
}

fn stats_table(stats: &Stats) -> String {
    let rules = [
        (Rule::Ceiling, Say.ceiling()),
        (Rule::MassBound, Say.mass_bound()),
        (Rule::ChildBound, Say.child_bound()),
        (Rule::GrandchildBound, Say.grandchild_bound()),
        (Rule::ThreeMoveBound, Say.three_move_bound()),
        (Rule::SpentAxis, Say.spent_axis()),
        (Rule::Reversal, Say.reversal()),
        (Rule::Table, Say.table()),
    ];
    let mut rows = vec![
        (Say.nodes(), stats.nodes.to_string()),
        (Say.moves_made(), stats.moves_made.to_string()),
    ];
    rows.extend(rules.map(|(rule, name)| (Say.cut_by(name), stats.cuts(rule).to_string())));
    rows.push((Say.kernel(), slide2048_engine::Kernel::default().name().to_owned()));
    rows.push((Say.threads(), stats.threads.to_string()));
    rows.push((Say.time(), format!("{:.3} ms", stats.elapsed.as_secs_f64() * 1e3)));
    terminal::table(&rows)
}
