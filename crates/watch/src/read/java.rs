//! Java.

use slide2048_source::syntax::{Node, all, children, field, fields, text};

use super::dialect::{Dialect, Form, Insertion, Reach, Variable};
use super::kinds::{is_class_body, is_function};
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
    match field(method, "parameters") {
        Some(lone) if lone.kind() == "identifier" => vec![lone],
        list => list.map(children).unwrap_or_default(),
    }
}

/// A lambda's parameter may be only a name.
fn name_of(declarator: Node<'_>) -> Option<Node<'_>> {
    field(declarator, "name").or((declarator.kind() == "identifier").then_some(declarator))
}

/// A source with no class has its fields outside any, where the grammar takes them for locals.
fn is_field(declaration: Node<'_>) -> bool {
    declaration.kind() == "field_declaration"
        || declaration.parent().is_some_and(|parent| parent.kind() == "program")
}

impl Java<'_> {
    fn variable(&self, name: &str, owner: SiteId, is_seen: bool, is_set: bool) -> Variable {
        let see = if is_seen {
            format!("Slide2048.see(\"{owner}.{name}\",{name});")
        } else {
            String::new()
        };
        Variable { name: name.to_owned(), see, form: if is_set { Form::Any } else { Form::Hidden } }
    }

    /// Whether a local variable with no value may be given `null`, so that the probe can be shown
    /// it. One that a lambda or a class uses must be set only once.
    fn may_start_as_null(&self, declaration: Node<'_>, declarator: Node<'_>) -> bool {
        let name = name_of(declarator).map(|name| text(name, self.0));
        let is_captured = || {
            let block = declaration.parent().map(all).unwrap_or_default().into_iter();
            let mut inner =
                block.filter(|&one| is_function(one) || is_class_body(one)).flat_map(all);
            inner.any(|one| Some(text(one, self.0)) == name)
        };
        declaration.kind() == "local_variable_declaration"
            && field(declarator, "value").is_none()
            && may_hold_grids(declaration, declarator)
            && !has_modifier(declaration, "final")
            && !is_captured()
    }
}

impl Dialect for Java<'_> {
    fn at(&self, site: SiteId) -> String {
        format!("Slide2048.at({site});")
    }

    fn turn(&self, site: SiteId) -> String {
        format!("Slide2048.turn({site});")
    }

    fn look(&self, _: SiteId, sees: &str) -> String {
        sees.to_owned()
    }

    fn show(&self, read: &str, _: Form) -> String {
        format!("Slide2048.show(\"{read}\",{});", read.split('.').next().unwrap_or(read))
    }

    fn showing(&self, site: SiteId, is_after: bool, shows: &str) -> String {
        match shows {
            "" => String::new(),
            _ => format!("if(Slide2048.isClose){{Slide2048.showing({site},{is_after});{shows}}}"),
        }
    }

    fn finish(&self) -> &'static str {
        "Slide2048.AT_THE_END.run();"
    }

    fn frame(&self, function: Node<'_>, site: SiteId, look: &str) -> Option<[Vec<Insertion>; 2]> {
        let body = field(function, "body")?;
        // A call of `this(...)` or `super(...)` must stay first.
        let statements = children(body);
        let first = match statements.iter().position(|one| one.kind().contains("constructor_inv")) {
            None => body.start_byte() + 1,
            Some(0) => statements[0].end_byte(),
            Some(_) => return None,
        };
        let names = parameters(function).into_iter().filter_map(name_of);
        let names = names.map(|name| text(name, self.0)).filter(|&name| name != "_");
        let values = String::from_iter(names.map(|name| format!(",(Object){name}")));
        let shortened = match field(function, "type").map(|kind| text(kind, self.0)) {
            Some("void") => format!("if(Slide2048.isTooDeep({site}))return;"),
            Some("int" | "long") => format!("if(Slide2048.isTooDeep({site}))return 0;"),
            _ => String::new(),
        };
        Some([
            vec![(first, format!("{shortened}Slide2048.enter({site}{values});try{{{look}"))],
            vec![(body.end_byte() - 1, format!("}}finally{{Slide2048.leave({site});}}"))],
        ])
    }

    fn declared(&mut self, node: Node<'_>, owner: SiteId) -> Vec<Variable> {
        let named = |declaration: Node<'_>, declarator: Node<'_>, is_set: bool| {
            let name = Some(text(name_of(declarator)?, self.0)).filter(|&name| name != "_")?;
            let is_reachable = !is_field(declaration) || has_modifier(declaration, "static");
            let is_seen = is_set && is_reachable && may_hold_grids(declaration, declarator);
            Some(self.variable(name, owner, is_seen, is_set))
        };
        let declarators = fields(node, "declarator").into_iter();
        let has_value = |declarator| field(declarator, "value").is_some();
        match node.kind() {
            "field_declaration" | "local_variable_declaration" => declarators
                .filter_map(|one| {
                    let is_set = match is_field(node) {
                        true => has_modifier(node, "static") || !has_modifier(node, "final"),
                        false => self.may_start_as_null(node, one),
                    };
                    named(node, one, is_set || has_value(one))
                })
                .collect(),
            "enhanced_for_statement" => Vec::from_iter(named(node, node, true)),
            "for_statement" => {
                let start = field(node, "init").unwrap_or(node);
                let declarators = fields(start, "declarator").into_iter();
                declarators.filter_map(|one| named(start, one, has_value(one))).collect()
            }
            "method_declaration" | "constructor_declaration" | "lambda_expression" => {
                let has_this = node.kind() != "lambda_expression" && !has_modifier(node, "static");
                let this = self.variable("this", owner, has_this, has_this);
                let own = parameters(node).into_iter().filter_map(|one| named(one, one, true));
                own.chain([this]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The constructor of an enum, and a lambda in a field, may not read every static field.
    fn reach(&self, function: Node<'_>) -> Reach {
        match function.kind() {
            "constructor_declaration" | "lambda_expression" => Reach::Named,
            _ => Reach::Globals,
        }
    }

    fn adapt(&mut self, node: Node<'_>, _: SiteId, _: SiteId) -> Vec<Insertion> {
        let mut unset = fields(node, "declarator");
        unset.retain(|&one| self.may_start_as_null(node, one));
        unset.into_iter().map(|one| (one.end_byte(), "=null".to_owned())).collect()
    }

    fn ending(&self) -> &'static str {
        concat!("\n", include_str!("../../probes/Slide2048.java"))
    }
}
