//! Python. Its probe finds the variables by itself, in the frame that calls it.

use slide2048_source::syntax::{Node, children, field};

use super::dialect::{Dialect, Insertion, Variable};
use super::kinds::is_loop;
use crate::code::SiteId;

pub(super) struct Python<'a>(pub &'a str);

impl Python<'_> {
    /// What stands before a node on its line.
    fn indent(&self, node: Node<'_>) -> &str {
        self.0[..node.start_byte()].rsplit(['\n', '\r']).next().unwrap_or_default()
    }
}

impl Dialect for Python<'_> {
    fn at(&self, site: SiteId) -> String {
        format!("_slide2048.at({site});")
    }

    fn turn(&self, site: SiteId) -> String {
        format!("_slide2048.turn({site});")
    }

    fn showing(&self, site: SiteId, is_after: bool, _: &str) -> String {
        if is_after { format!("_slide2048.did({site});") } else { String::new() }
    }

    fn preamble(&self, statements: &[Node<'_>]) -> usize {
        let is_future = |statement: &Node<'_>| statement.kind() == "future_import_statement";
        statements.iter().rposition(is_future).map_or(0, |last| last + 1)
    }

    fn look(&self, function: SiteId, _: &str) -> String {
        format!("_slide2048.look({function});")
    }

    fn frame(&self, function: Node<'_>, site: SiteId, look: &str) -> Option<[Vec<Insertion>; 2]> {
        let body = field(function, "body")?;
        let decorator = format!("@_slide2048.function({site})\n{}", self.indent(function));
        let start =
            vec![(function.start_byte(), decorator), self.before(*children(body).first()?, look)];
        Some([start, Vec::new()])
    }

    fn expression_frame(
        &self,
        function: Node<'_>,
        site: SiteId,
        _: &str,
    ) -> Option<[Vec<Insertion>; 2]> {
        let (body, next) = (field(function, "body")?, site + 1);
        let start = vec![
            (function.start_byte(), format!("_slide2048.function({site})(")),
            (body.start_byte(), format!("(_slide2048.look({site}),_slide2048.at({next}),")),
        ];
        Some([start, vec![(body.end_byte(), ")[2])".to_owned())]])
    }

    fn declared(&mut self, _: Node<'_>, _: SiteId) -> Vec<Variable> {
        Vec::new()
    }

    /// A statement with a body must start its line.
    fn before(&self, statement: Node<'_>, statements: &str) -> Insertion {
        let indent = self.indent(statement);
        let own_line = if indent.trim().is_empty() && !statements.is_empty() {
            format!("\n{indent}")
        } else {
            String::new()
        };
        (statement.start_byte(), format!("{statements}{own_line}"))
    }

    fn is_script(&self) -> bool {
        true
    }

    fn after(&self, statement: Node<'_>, statements: &str) -> Insertion {
        let apart = if is_loop(statement) {
            format!("\n{}", self.indent(statement))
        } else {
            ";".to_owned()
        };
        (statement.end_byte(), format!("{apart}{}", statements.trim_end_matches(';')))
    }
}
