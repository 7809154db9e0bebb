//! Reading what one statement does.

use std::ops::Range;

use slide2048_source::syntax::{Node, all, children, descendants, field, text};

use super::kinds::is_function;
use crate::code::{Effects, Jump};

const PRINTERS: [&str; 8] =
    ["print", "println", "printf", "printf_s", "pprint", "puts", "putchar", "write"];
/// With one of these names, a statement prints where no judge reads.
const ERROR_OUTPUT: [&str; 3] = ["stderr", "err", "file"];
/// Calls that end a program with no clean-up.
const EXITS: [&str; 4] = ["_exit", "_Exit", "quick_exit", "halt"];
/// Library calls that put something into a collection, or take it out.
const STORERS: [&str; 20] = [
    "swap",
    "set",
    "append",
    "appendleft",
    "extend",
    "insert",
    "add",
    "addLast",
    "addFirst",
    "offer",
    "offerLast",
    "push",
    "push_back",
    "push_front",
    "emplace_back",
    "unshift",
    "splice",
    "remove",
    "erase",
    "pop",
];

/// More values than this would not be read.
const MOST_READS: usize = 12;

impl Effects {
    /// Those of the part of `node` that lies in `head`.
    pub(super) fn of(node: Node<'_>, head: &Range<usize>, source: &str) -> Self {
        let jump = match node.kind() {
            "return_statement" => Some(Jump::Return),
            "break_statement" => Some(Jump::Break),
            "continue_statement" => Some(Jump::Continue),
            _ => None,
        };
        let mut effects =
            Self { jump, has_test: field(node, "condition").is_some(), ..Self::default() };
        let is_outside =
            |part: Node<'_>| part.start_byte() >= head.end || part.end_byte() <= head.start;
        let parts =
            descendants(node, |part| is_outside(part) || (is_function(part) && part != node));
        // A node comes before its children.
        let mut not_values = Vec::new();
        for part in parts.into_iter().filter(|&part| !is_outside(part)) {
            effects.add(part, source);
            not_values.extend(no_values(part).iter().map(Node::id));
            if effects.reads.len() < MOST_READS && !not_values.contains(&part.id()) {
                effects.reads.extend(read(part, source).filter(|one| !effects.reads.contains(one)));
            }
        }
        let has = |wanted: &[&str]| effects.names.iter().any(|name| wanted.contains(&&name[..]));
        let calls = |wanted: &[&str]| effects.calls.iter().any(|name| wanted.contains(&&name[..]));
        let streams = has(&["cout"]) && source[head.clone()].contains("<<");
        let logs = has(&["console"]) && calls(&["log", "info", "table", "dir"]);
        let prints = streams || logs || (calls(&PRINTERS) && !has(&ERROR_OUTPUT));
        (effects.prints, effects.exits) = (effects.prints || prints, calls(&EXITS));
        effects.only_counts = matches!(children(node)[..], [only] if counts(only));
        effects
    }

    fn add(&mut self, part: Node<'_>, source: &str) {
        let name_in = |node: Option<Node<'_>>, is_last: bool| {
            let mut names = all(node?)
                .into_iter()
                .filter(|one| one.kind().ends_with("identifier") && one.child_count() == 0);
            (if is_last { names.next_back() } else { names.next() })
                .map(|name| text(name, source).to_owned())
        };
        match part.kind() {
            "identifier" | "field_identifier" | "property_identifier" => {
                self.names.push(text(part, source).to_owned())
            }
            "call" | "call_expression" | "method_invocation" => {
                let callee = name_in(field(part, "function").or(field(part, "name")), true)
                    .unwrap_or_default();
                if STORERS.contains(&&callee[..]) {
                    self.stores = true;
                    self.assigns.extend(name_in(Some(part), false));
                }
                // A prompt is output too.
                self.prints |= callee == "input"
                    && field(part, "arguments").is_some_and(|list| list.named_child_count() > 0);
                self.calls.push(callee);
            }
            "object_creation_expression" | "new_expression" => self.calls.push(
                name_in(field(part, "type").or(field(part, "constructor")), false)
                    .unwrap_or_default(),
            ),
            "assignment"
            | "assignment_expression"
            | "augmented_assignment"
            | "augmented_assignment_expression"
            | "update_expression" => {
                let Some(target) = field(part, "left").or(part.named_child(0)) else { return };
                let targets =
                    if target.kind().contains("pattern") { children(target) } else { vec![target] };
                for target in targets {
                    self.stores |= target.kind() != "identifier";
                    self.sets_cell |= is_item(target) && target.named_child(0).is_some_and(is_item);
                    self.assigns.extend(name_in(Some(target), is_field(target)));
                }
            }
            "conditional_expression" | "ternary_expression" | "if_clause" | "while_statement" => {
                self.chooses = true
            }
            "for_statement" => {
                self.assigns.extend(
                    field(part, "left")
                        .map(all)
                        .unwrap_or_default()
                        .into_iter()
                        .filter_map(|one| read(one, source)),
                );
                self.chooses |=
                    field(part, "condition").is_some_and(|test| all(test).into_iter().any(is_item))
            }
            "yield" => self.stores = true,
            "for_in_statement" | "enhanced_for_statement" => {
                self.assigns.extend(name_in(field(part, "left").or(field(part, "name")), false))
            }
            "init_declarator" | "variable_declarator" | "declaration" => {
                self.assigns
                    .extend(name_in(field(part, "declarator").or(field(part, "name")), false));
            }
            _ => {}
        }
        // As in `cin >> board[i][j]`.
        self.stores |= field(part, "operator").is_some_and(|operator| operator.kind() == ">>");
        self.doubles |= doubles(part, source);
    }
}

/// The variable, or the field of a variable, that a node stands for.
fn read(node: Node<'_>, source: &str) -> Option<String> {
    let written = text(node, source);
    let is_name = |name: &str| name.chars().all(|one| one.is_alphanumeric() || one == '_');
    let is_read = node.kind() == "identifier"
        || (is_field(node)
            && written.split_once('.').is_some_and(|(a, b)| is_name(a) && is_name(b)));
    is_read.then(|| written.to_owned())
}

/// The children of a node that name a function or a field.
fn no_values(node: Node<'_>) -> Vec<Node<'_>> {
    match node.kind() {
        "qualified_identifier" | "method_reference" => children(node),
        "method_invocation" | "keyword_argument" => Vec::from_iter(field(node, "name")),
        _ => {
            ["function", "field", "attribute"].iter().filter_map(|role| field(node, role)).collect()
        }
    }
}

fn is_number(node: Node<'_>) -> bool {
    matches!(node.kind(), "integer" | "number" | "number_literal" | "decimal_integer_literal")
}

fn is_item(node: Node<'_>) -> bool {
    matches!(node.kind(), "subscript" | "subscript_expression" | "array_access")
}

fn is_field(node: Node<'_>) -> bool {
    matches!(node.kind(), "attribute" | "field_access" | "member_expression" | "field_expression")
}

/// As in `tile + queue.poll()`.
fn takes_item(node: Node<'_>, source: &str) -> bool {
    let callee = field(node, "function").or(field(node, "name")).map(|name| text(name, source));
    callee
        .and_then(|name| name.rsplit('.').next())
        .is_some_and(|name| ["pop", "poll", "shift"].iter().any(|start| name.starts_with(start)))
}

fn counts(node: Node<'_>) -> bool {
    let target = field(node, "left").or(node.named_child(0));
    let is_step = node.kind() == "update_expression"
        || (node.kind().contains("assignment") && field(node, "right").is_some_and(is_number));
    is_step && target.is_some_and(|target| target.kind() == "identifier")
}

fn doubles(node: Node<'_>, source: &str) -> bool {
    let (Some(left), Some(operator), Some(right)) =
        (field(node, "left"), field(node, "operator"), field(node, "right"))
    else {
        return false;
    };
    match operator.kind() {
        "*" | "*=" => [left, right].iter().any(|&side| text(side, source) == "2"),
        "<<" | "<<=" => text(right, source) == "1",
        "+" | "+=" if takes_item(right, source) => true,
        "+=" => is_item(left) && !is_number(right),
        "+" => {
            [left, right].iter().all(|&side| is_item(side) || is_field(side))
                && [left, right].into_iter().flat_map(all).any(is_item)
        }
        _ => false,
    }
}
