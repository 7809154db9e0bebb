//! Loops that may be a move, in a program that has no function for one.

use slide2048_source::{Form, Part};

use super::{Code, base, is_loop, setting, statements_in};

impl<'a> Code<'a> {
    /// A *region* is one loop that may merge tiles, or several loops or calls that follow each other.
    /// One with no test in it only copies, and so ends a region.
    pub fn regions(self) -> Vec<Vec<Part<'a>>> {
        let searches = self.searches();
        let is_work = |part: Part<'a>| {
            let called = part
                .child(0)
                .filter(|_| part.is(Form::Statement))
                .and_then(|call| self.called(call));
            let work = called
                .filter(|function| function.all().filter_map(setting).any(|it| base(it.0).1 == 2));
            let has_test =
                work.unwrap_or(part).all().any(|one| matches!(one.form(), Form::If | Form::While));
            (is_loop(part) || work.is_some())
                && (has_test || self.merges(part))
                && !self.reached_from(part).iter().any(|one| searches.contains(one))
        };
        let blocks = self
            .root
            .all()
            .filter(|one| matches!(one.form(), Form::File | Form::Block | Form::Case));
        let mut regions = Vec::new();
        for all in blocks.map(statements_in) {
            regions.extend(all.split(|&one| !is_work(one)).map(<[_]>::to_vec));
        }
        // What is inside a loop over the rows moves only one line.
        let is_in_a_line = |first: Part<'a>| {
            let heads = first
                .outwards()
                .filter(|&one| is_loop(one))
                .flat_map(Part::children)
                .filter(|one| one.role() != "body");
            let mut counters = Vec::from_iter(
                heads.flat_map(Part::all).filter(|&one| self.declares(one)).map(Part::text),
            );
            // A tile may start from them, as after `r, c = row, column`.
            let items = |part: Part<'a>| match part.form() {
                Form::List => Vec::from_iter(part.children().map(Part::text)),
                _ => vec![part.text()],
            };
            let pairs =
                (self.unit_of(first).all().filter_map(setting)).flat_map(|(target, value)| {
                    items(target).into_iter().zip(value.map(items).unwrap_or_default())
                });
            let copies = Vec::from_iter(pairs.filter(|it| counters.contains(&it.1)).map(|it| it.0));
            counters.extend(copies);
            // A table of the directions is only read.
            let written = self.root.all().filter_map(setting).map(|it| base(it.0));
            let boards = Vec::from_iter(written.filter(|it| it.1 > 0).map(|it| it.0.text()));
            let cells = first
                .all()
                .filter(|&one| matches!(base(one), (list, 2) if boards.contains(&list.text())))
                .flat_map(Part::all)
                .filter_map(Part::indexed);
            cells.into_iter().any(|(list, index)| {
                self.dimensions(base(list).0.text()) == 2 && counters.contains(&index.text())
            })
        };
        // One call alone is looked at as a function.
        regions.retain(|all| {
            all.iter().any(|&one| self.merges(one))
                && (all.len() > 1 || is_loop(all[0]))
                && !is_in_a_line(all[0])
        });
        regions
    }
}
