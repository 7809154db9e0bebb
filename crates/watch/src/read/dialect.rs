//! What differs between languages when calls to the probe are put into a source.

use slide2048_source::syntax::Node;

use crate::code::SiteId;

/// A name in scope. Even a number is one, since it can hide a grid of the same name.
#[derive(Clone)]
pub(super) struct Variable {
    pub name: String,
    /// The code that shows it to the probe, or nothing if it cannot hold a grid.
    pub see: String,
    pub form: Form,
}

/// What a variable may hold besides grids, where a dialect has to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// Nothing that may be read.
    Hidden,
    /// Anything: the probe finds out.
    Any,
    Number,
    /// An array of numbers.
    Row,
    /// A pointer to numbers.
    Pointer,
}

/// The variables from outside a function that the probe may be shown inside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    All,
    Globals,
    /// Those that a statement names itself.
    Named,
}

/// Text to put in before a byte of the source.
pub(super) type Insertion = (usize, String);

pub(super) trait Dialect {
    /// A statement that reports a site.
    fn at(&self, site: SiteId) -> String;

    /// The same for the body of a loop that may never end.
    fn turn(&self, site: SiteId) -> String;

    /// What stands in its place where sites are not reported.
    fn quietly_at(&self, _site: SiteId) -> String {
        String::new()
    }

    /// A statement that shows variables to the probe, given the `see` of each.
    fn look(&self, function: SiteId, sees: &str) -> String;

    /// The code that shows the probe a value which a statement reads: a variable, or `variable.field`.
    fn show(&self, _read: &str, _form: Form) -> String {
        String::new()
    }

    /// A statement that runs such code in a close look, before or after a site does its work.
    fn showing(&self, site: SiteId, is_after: bool, shows: &str) -> String;

    /// A statement that ends the trace, for a program that exits with no clean-up.
    fn finish(&self) -> &'static str {
        ""
    }

    /// The insertions before and after a function's statements, or `None` to leave it as it is.
    /// `look` is to run first in it.
    fn frame(&self, function: Node<'_>, site: SiteId, look: &str) -> Option<[Vec<Insertion>; 2]>;

    /// The same for a function that is one expression, which is the next site.
    fn expression_frame(
        &self,
        _function: Node<'_>,
        _site: SiteId,
        _look: &str,
    ) -> Option<[Vec<Insertion>; 2]> {
        None
    }

    /// The variables that a declaration, a loop's head or a function's head brings into scope.
    /// `owner` is the function that they belong to.
    fn declared(&mut self, node: Node<'_>, owner: SiteId) -> Vec<Variable>;

    /// Whether statements may stand outside any function.
    fn is_script(&self) -> bool {
        false
    }

    /// Whether a function or class may use a variable that is declared after it.
    fn sees_later_names(&self) -> bool {
        true
    }

    /// What a function or a class may name of the variables round it.
    fn reach(&self, _function: Node<'_>) -> Reach {
        Reach::All
    }

    /// How many of a file's first statements must have nothing before them.
    fn preamble(&self, _statements: &[Node<'_>]) -> usize {
        0
    }

    /// Puts statements before a statement.
    fn before(&self, statement: Node<'_>, statements: &str) -> Insertion {
        (statement.start_byte(), statements.to_owned())
    }

    /// Puts statements after a statement.
    fn after(&self, statement: Node<'_>, statements: &str) -> Insertion {
        (statement.end_byte(), statements.to_owned())
    }

    /// Whatever else this node needs. `site` is the one that it is, or is in.
    fn adapt(&mut self, _node: Node<'_>, _site: SiteId, _function: SiteId) -> Vec<Insertion> {
        Vec::new()
    }

    /// What goes after the whole source.
    fn ending(&self) -> &'static str {
        ""
    }
}
