//! JavaScript.

use slide2048_source::syntax::{Node, children, descendants, field, text};

use super::dialect::{Dialect, Form, Insertion, Variable};
use crate::code::SiteId;

pub(super) struct JavaScript<'a>(pub &'a str);

impl JavaScript<'_> {
    /// The names that a pattern such as `a`, `[a, b = 0]` or `(a, {b})` binds.
    fn names(&self, pattern: Node<'_>) -> Vec<&str> {
        let parts = descendants(pattern, |part| part.kind().contains("assignment_pattern"));
        let parts = parts.into_iter().map(|part| field(part, "left").unwrap_or(part));
        let names = parts.filter(|part| {
            matches!(part.kind(), "identifier" | "shorthand_property_identifier_pattern")
        });
        names.map(|name| text(name, self.0)).collect()
    }

    fn parameters(&self, function: Node<'_>) -> Vec<&str> {
        field(function, "parameters")
            .or(field(function, "parameter"))
            .map(|list| self.names(list))
            .unwrap_or_default()
    }
}

impl Dialect for JavaScript<'_> {
    fn at(&self, site: SiteId) -> String {
        format!("slide2048.at({site});")
    }

    fn turn(&self, site: SiteId) -> String {
        format!("slide2048.turn({site});")
    }

    fn show(&self, read: &str, _: Form) -> String {
        let value = match read.split_once('.') {
            Some((owner, field)) => format!("{owner},\"{field}\""),
            None => read.to_owned(),
        };
        format!("try{{slide2048.show(\"{read}\",{value})}}catch{{}}")
    }

    fn showing(&self, site: SiteId, is_after: bool, shows: &str) -> String {
        match shows {
            "" => String::new(),
            _ => format!("if(slide2048.isClose){{slide2048.showing({site},{is_after});{shows}}}"),
        }
    }

    fn look(&self, _: SiteId, sees: &str) -> String {
        sees.to_owned()
    }

    fn frame(&self, function: Node<'_>, site: SiteId, look: &str) -> Option<[Vec<Insertion>; 2]> {
        // These go on after their call has ended.
        if function.kind().starts_with("generator")
            || function
                .children(&mut function.walk())
                .any(|token| matches!(token.kind(), "async" | "*"))
        {
            return None;
        }
        let (body, values) = (field(function, "body")?, self.parameters(function).join(","));
        let start = format!(
            "if(slide2048.isTooDeep({site}))return 0;slide2048.enter({site},[{values}]);try{{{look}"
        );
        Some([
            vec![(body.start_byte() + 1, start)],
            vec![(body.end_byte() - 1, "}finally{slide2048.leave()}".to_owned())],
        ])
    }

    /// One that is passed to `map` or its like runs for each cell, and would fill the trace.
    fn expression_frame(
        &self,
        function: Node<'_>,
        site: SiteId,
        look: &str,
    ) -> Option<[Vec<Insertion>; 2]> {
        let body = field(function, "body")
            .filter(|_| function.parent().is_some_and(|one| one.kind() != "arguments"))?;
        let [start, _] = self.frame(function, site, look)?;
        let start = format!(
            "{{{}{}return slide2048.see(\"{site}.return\",(",
            start[0].1,
            self.at(site + 1)
        );
        Some([
            vec![(body.start_byte(), start)],
            vec![(body.end_byte(), "))}finally{slide2048.leave()}}".to_owned())],
        ])
    }

    fn declared(&mut self, node: Node<'_>, owner: SiteId) -> Vec<Variable> {
        let names = match node.kind() {
            "lexical_declaration" | "variable_declaration" => children(node)
                .into_iter()
                .filter_map(|one| field(one, "name"))
                .flat_map(|name| self.names(name))
                .collect(),
            "for_statement" => {
                return field(node, "initializer")
                    .map(|start| self.declared(start, owner))
                    .unwrap_or_default();
            }
            "for_in_statement" => {
                field(node, "left").map(|left| self.names(left)).unwrap_or_default()
            }
            "method_definition" => [self.parameters(node), vec!["this"]].concat(),
            _ => self.parameters(node),
        };
        // To read a variable before its declaration has run is an error.
        let see = |name| format!("try{{slide2048.see(\"{owner}.{name}\",{name})}}catch{{}}");
        names
            .into_iter()
            .map(|name| Variable { name: name.to_owned(), see: see(name), form: Form::Any })
            .collect()
    }

    fn is_script(&self) -> bool {
        true
    }

    fn after(&self, statement: Node<'_>, statements: &str) -> Insertion {
        (statement.end_byte(), format!(";{statements}"))
    }

    fn adapt(&mut self, node: Node<'_>, _: SiteId, function: SiteId) -> Vec<Insertion> {
        match children(node)[..] {
            [value] if node.kind() == "return_statement" => vec![
                (value.start_byte(), format!(" slide2048.see(\"{function}.return\",(")),
                (value.end_byte(), "))".to_owned()),
            ],
            _ => Vec::new(),
        }
    }
}
