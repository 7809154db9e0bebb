//! Writes a trace as a probe does. Sites are named by how their line starts.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use crate::code::{Kind, SiteId};
use crate::trace::Trace;
use crate::{Code, Grid, Request};

pub(crate) struct Probe<'a> {
    code: &'a Code,
    input: Grid,
    text: String,
    functions: Vec<SiteId>,
    reported: FxHashMap<(SiteId, &'static str), Vec<Grid>>,
}

impl<'a> Probe<'a> {
    pub fn new(code: &'a Code, input: &Grid) -> Self {
        let text = Request::of_boards(&input.to_board().unwrap()).header();
        Self { code, input: input.clone(), text, functions: vec![0], reported: Default::default() }
    }

    fn function(&self) -> SiteId {
        *self.functions.last().unwrap()
    }

    fn report(&mut self, start: &str, kinds: &[Kind]) -> &mut Self {
        let site = self.code.sites.iter().position(|site| {
            site.function == self.function()
                && kinds.contains(&site.kind)
                && self.code.source[site.head.start..].starts_with(start)
        });
        writeln!(self.text, "{}", site.unwrap_or_else(|| panic!("no {start:?}"))).unwrap();
        self
    }

    /// Reaches a statement, a loop or an `if`.
    pub fn at(&mut self, start: &str) -> &mut Self {
        self.report(start, &[Kind::Statement, Kind::Loop, Kind::Choice])
    }

    /// Enters the body of a loop or of a branch.
    pub fn body(&mut self, start: &str) -> &mut Self {
        self.report(start, &[Kind::Turn, Kind::Arm])
    }

    pub fn enter(&mut self, function: &str, argument: usize) -> &mut Self {
        let site = self.code.sites.iter().position(|site| site.name.as_deref() == Some(function));
        self.functions.push(site.unwrap());
        writeln!(self.text, "> {} {argument}", self.function()).unwrap();
        self
    }

    pub fn leave(&mut self) -> &mut Self {
        self.functions.pop();
        self.text.push_str("<\n");
        self
    }

    /// A variable of the function that is running holds a grid.
    pub fn holds(&mut self, name: &'static str, grid: &Grid) -> &mut Self {
        self.owned(self.function(), name, std::slice::from_ref(grid))
    }

    pub fn global_holds(&mut self, name: &'static str, grids: &[Grid]) -> &mut Self {
        self.owned(0, name, grids)
    }

    fn owned(&mut self, owner: SiteId, name: &'static str, grids: &[Grid]) -> &mut Self {
        if self.reported.insert((owner, name), grids.to_vec()).as_deref() != Some(grids) {
            write!(self.text, "= {owner}.{name}").unwrap();
            for grid in grids {
                self.text.push_str(" |");
                grid.cells().iter().for_each(|cell| write!(self.text, " {cell}").unwrap());
            }
            self.text.push('\n');
        }
        self
    }

    /// The text of a run that has ended.
    pub fn text(&self) -> String {
        format!("{}.\n", self.text)
    }

    pub fn trace(&self) -> Trace {
        Trace::read(self.code, &self.input.to_board().unwrap(), &self.text(), None, None).unwrap()
    }
}
