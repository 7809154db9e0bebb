use slide2048_engine::Item;

use crate::args::Play;
use crate::messages::Say;
use crate::render::page::{self, Page};
use crate::render::{grid, json};
use crate::status::{Failure, Status};
use crate::{input, terminal};

pub fn run(args: &Play) -> Result<Status, Failure> {
    let mut page = Page::create(args.output.html.as_deref(), args.file.as_slice())?;
    let (moves, mut separator, mut claims_noted) = (&args.moves.0, "", false);
    for item in input::open(args.file.as_deref())? {
        let Item::Board { board, line } = item? else {
            if !std::mem::replace(&mut claims_noted, true) {
                terminal::note(&Say.claim_unchecked());
            }
            continue;
        };
        let after = board.play(moves);
        let text = if args.output.json {
            json::played(&board, moves, args.steps)
        } else if args.steps {
            format!("{separator}{}", grid::steps(&board, moves))
        } else {
            format!("{separator}{after}")
        };
        separator = "\n";
        page.iter_mut().for_each(|page| page.sheet.add_moves(line, &board, moves));
        if page::is_done(terminal::print(&text).map_err(Failure::from), page.as_ref())? {
            break;
        }
    }
    page.map(Page::write).transpose()?;
    Ok(Status::Fine)
}
