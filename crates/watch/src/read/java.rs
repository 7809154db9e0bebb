//! Java.

use slide2048_source::syntax::{Node, children, field, fields, text};

use super::dialect::{Dialect, Insertion, Variable};
use crate::code::SiteId;

pub(super) struct Java<'a>(pub &'a str);

fn has_modifier(declaration: Node<'_>, modifier: &str) -> bool {
    let list = declaration.named_child(0).filter(|first| first.kind() == "modifiers");
    list.is_some_and(|list| list.children(&mut list.walk()).any(|token| token.kind() == modifier))
}

/// Whether the variable of `declarator` is an array or an object, by the type in `declaration`.
fn may_hold_grids(declaration: Node<'_>, declarator: Node<'_>) -> bool {
    let kind = field(declaration, "type").map_or("", |kind| kind.kind());
    field(declarator, "dimensions").is_some()
        || !matches!(kind, "integral_type" | "boolean_type" | "floating_point_type")
}

fn parameters(method: Node<'_>) -> Vec<Node<'_>> {
    field(method, "parameters").map(children).unwrap_or_default()
}

impl Java<'_> {
    fn variable(&self, name: &str, owner: SiteId, is_seen: bool) -> Variable {
        let see = if is_seen {
            format!("Slide2048.see(\"{owner}.{name}\",{name});")
        } else {
            String::new()
        };
        Variable { name: name.to_owned(), see }
    }
}

impl Dialect for Java<'_> {
    fn at(&self, site: SiteId) -> String {
        format!("Slide2048.at({site});")
    }

    fn look(&self, _: SiteId, sees: &str) -> String {
        sees.to_owned()
    }

    /// Constructors and lambdas have rules of their own for what may be read in them.
    fn frame(&self, function: Node<'_>, site: SiteId, look: &str) -> Option<[Vec<Insertion>; 2]> {
        let body = field(function, "body").filter(|_| function.kind() == "method_declaration")?;
        let names = parameters(function).into_iter().filter_map(|one| field(one, "name"));
        let values =
            String::from_iter(names.map(|name| format!(",(Object){}", text(name, self.0))));
        let start = format!("Slide2048.enter({site}{values});try{{{look}");
        Some([
            vec![(body.start_byte() + 1, start)],
            vec![(body.end_byte() - 1, "}finally{Slide2048.leave();}".to_owned())],
        ])
    }

    fn declared(&mut self, node: Node<'_>, owner: SiteId) -> Vec<Variable> {
        let named = |declaration: Node<'_>, declarator: Node<'_>, is_set: bool| {
            let name = text(field(declarator, "name")?, self.0);
            Some(self.variable(name, owner, is_set && may_hold_grids(declaration, declarator)))
        };
        let declarators = fields(node, "declarator").into_iter();
        match node.kind() {
            "field_declaration" => declarators
                .filter_map(|one| named(node, one, has_modifier(node, "static")))
                .collect(),
            "local_variable_declaration" => declarators
                .filter_map(|one| {
                    named(node, one, field(one, "value").is_some() || !has_modifier(node, "final"))
                })
                .collect(),
            "enhanced_for_statement" => Vec::from_iter(named(node, node, true)),
            "for_statement" => {
                let start = field(node, "init").unwrap_or(node);
                fields(start, "declarator")
                    .into_iter()
                    .filter_map(|one| named(start, one, field(one, "value").is_some()))
                    .collect()
            }
            "method_declaration" => {
                let this = self.variable("this", owner, !has_modifier(node, "static"));
                parameters(node)
                    .into_iter()
                    .filter_map(|one| named(one, one, true))
                    .chain([this])
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn captures(&self, _: Node<'_>) -> bool {
        false
    }

    /// A variable cannot be shown to the probe until it has been set.
    fn adapt(&mut self, node: Node<'_>, _: SiteId, _: SiteId) -> Vec<Insertion> {
        let mut unset = fields(node, "declarator");
        unset.retain(|&one| {
            field(one, "value").is_none()
                && may_hold_grids(node, one)
                && !has_modifier(node, "final")
        });
        unset.into_iter().map(|one| (one.end_byte(), "=null".to_owned())).collect()
    }

    fn ending(&self) -> &'static str {
        concat!("\n", include_str!("../../probes/Slide2048.java"))
    }
}
