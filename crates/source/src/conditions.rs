//! Which lines of C and C++ a judge's preprocessor leaves out.

use crate::syntax::{Node, all, field, text};

const ON_A_JUDGE: [&str; 3] = ["ONLINE_JUDGE", "BOJ", "__linux__"];
const ELSEWHERE: [&str; 6] = ["_WIN32", "_WIN64", "_MSC_VER", "_DEBUG", "__MINGW32__", "__APPLE__"];
/// A condition that is nested deeper is not read.
const DEEPEST: usize = 16;

pub(super) struct Macros<'a> {
    source: &'a str,
    /// Those that the source may define itself.
    own: Vec<&'a str>,
}

impl<'a> Macros<'a> {
    pub fn of(root: Node<'_>, source: &'a str) -> Self {
        let defined = all(root).into_iter().filter(|node| node.kind() == "preproc_def");
        let own = defined.filter_map(|node| Some(text(field(node, "name")?, source))).collect();
        Self { source, own }
    }

    /// Whether a judge may compile this node.
    pub fn leave_in(&self, mut node: Node<'_>) -> bool {
        while let Some(parent) = node.parent() {
            let is_else = field(parent, "alternative") == Some(node);
            if self.branch(parent) == Some(is_else) {
                return false;
            }
            node = parent;
        }
        true
    }

    /// Whether the condition of an `#if` or its like holds, if that is known.
    fn branch(&self, node: Node<'_>) -> Option<bool> {
        match node.kind() {
            "preproc_ifdef" | "preproc_elifdef" => {
                let is_negated = node.child(0)?.kind().ends_with("ndef");
                Some(self.is_defined(field(node, "name")?)? != is_negated)
            }
            "preproc_if" | "preproc_elif" => self.holds(field(node, "condition")?, DEEPEST),
            _ => None,
        }
    }

    fn holds(&self, condition: Node<'_>, depth: usize) -> Option<bool> {
        let part = |node| self.holds(node?, depth.checked_sub(1)?);
        let operator = field(condition, "operator").map(|operator| operator.kind());
        match (condition.kind(), operator) {
            ("number_literal", _) => Some(text(condition, self.source) != "0"),
            ("identifier", _) => self.is_defined(condition),
            ("preproc_defined", _) => self.is_defined(condition.named_child(0)?),
            ("parenthesized_expression", _) => part(condition.named_child(0)),
            (_, Some("!")) => part(field(condition, "argument")).map(|holds| !holds),
            (_, Some(both @ ("&&" | "||"))) => {
                let sides = ["left", "right"].map(|side| part(field(condition, side)));
                let decisive = Some(both == "||");
                if sides.contains(&decisive) { decisive } else { sides[0].and(sides[1]) }
            }
            _ => None,
        }
    }

    /// A name such as `LOCAL` comes from the flags of the user's own compiler. Those that start
    /// with an underscore may come from any compiler.
    fn is_defined(&self, name: Node<'_>) -> Option<bool> {
        match text(name, self.source) {
            name if ON_A_JUDGE.contains(&name) => Some(true),
            name if self.own.contains(&name) => None,
            name => (ELSEWHERE.contains(&name) || !name.starts_with('_')).then_some(false),
        }
    }
}
