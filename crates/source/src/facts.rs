//! What a judge must know of a source before it runs it.

use crate::Language;
use crate::conditions::Macros;
use crate::syntax::{Node, Tree, all, children, field, text};

/// Facts that are read from the syntax tree, so comments and strings cannot be taken for code.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// What stands between the quotes of each string, with its escapes as they are written.
    pub strings: Vec<String>,
    /// Whether it calls `system` with a string, as in `system("pause")`.
    pub calls_system: bool,
    /// Whether such a call is left on a judge, which runs Linux and defines `ONLINE_JUDGE`.
    pub calls_system_on_a_judge: bool,
    /// Whether it calls C's `tmpfile`.
    pub calls_tmpfile: bool,
    /// The name of a Java file's public top-level class.
    pub public_class: Option<String>,
}

impl Facts {
    pub(crate) fn of(language: Language, tree: Option<&Tree>, source: &str) -> Self {
        let mut facts = Self::default();
        match tree {
            Some(tree) => facts.read(language, tree, source, true),
            // With no grammar, whatever lies between quotes may be a string.
            None => facts.strings.extend(source.split('"').map(str::to_owned)),
        }
        facts
    }

    fn add_system_call(&mut self, is_left_in: impl Fn() -> bool) {
        self.calls_system = true;
        self.calls_system_on_a_judge = self.calls_system_on_a_judge || is_left_in();
    }

    fn read(&mut self, language: Language, tree: &Tree, source: &str, with_macros: bool) {
        let macros = Macros::of(tree.root_node(), source);
        for node in all(tree.root_node()) {
            match node.kind() {
                "string" | "string_literal" | "template_string" => {
                    let quoted = text(node, source).trim_start_matches(char::is_alphanumeric);
                    self.strings.push(quoted.trim_matches(['"', '\'', '`']).to_owned());
                }
                "raw_string_content" => self.strings.push(text(node, source).to_owned()),
                "call_expression" => {
                    let callee = field(node, "function").map(|callee| text(callee, source));
                    let first = field(node, "arguments").and_then(|list| list.named_child(0));
                    self.calls_tmpfile |=
                        first.is_none() && matches!(callee, Some("tmpfile" | "std::tmpfile"));
                    if language.is_c_or_cpp()
                        && matches!(callee, Some("system" | "std::system" | "::system"))
                        && first.is_some_and(|first| first.kind() == "string_literal")
                    {
                        self.add_system_call(|| macros.leave_in(node));
                    }
                }
                // The grammar leaves the body of a macro as one piece of text.
                "preproc_arg" if with_macros => {
                    let code = format!("void f() {{ {}\n; }}", text(node, source));
                    let mut body = Self::default();
                    if let Some(tree) = language.parse(&code) {
                        body.read(language, &tree, &code, false);
                    }
                    self.strings.extend(body.strings);
                    if body.calls_system {
                        self.add_system_call(|| macros.leave_in(node));
                    }
                }
                _ => {}
            }
        }
        let is_public = |node: &Node<'_>| {
            let modifiers = node.named_child(0).filter(|first| first.kind() == "modifiers");
            modifiers.is_some_and(|list| {
                list.children(&mut list.walk()).any(|one| one.kind() == "public")
            })
        };
        let public = children(tree.root_node()).into_iter().find(is_public);
        self.public_class =
            public.and_then(|class| Some(text(field(class, "name")?, source).to_owned()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn facts_of(language: Language, text: &str) -> Facts {
        crate::Source::new(language, "main", text).facts
    }

    #[test]
    fn the_public_class_is_the_one_at_the_top_level() {
        let public_class = |text| facts_of(Language::Java, text).public_class;
        let text = "// public class A\n/* public class B { */ class C { char c = '}'; String s = \"\\\"}\"; public class D {} }\npublic final class E{}";
        assert_eq!(public_class(text).as_deref(), Some("E"));
        assert_eq!(public_class("class Main { public class Inner {} }"), None);
        assert_eq!(public_class("public class A { void f() { int x = } }").as_deref(), Some("A"));
    }

    #[test]
    fn comments_and_strings_are_not_code() {
        let text = "/* system(\"a\"); */ int main() { puts(\"system(\\\"b\\\")\"); } // \"c.txt\"";
        let facts = facts_of(Language::Cpp, text);
        assert!(!facts.calls_system);
        assert_eq!(facts.strings.len(), 1);
    }

    #[test]
    fn macros_are_read_too() {
        let facts =
            facts_of(Language::C, "#define END system (\"pause\")\n#define IN \"in.txt\"\n");
        assert!(facts.calls_system);
        assert_eq!(facts.strings, ["pause", "in.txt"]);
    }

    #[test]
    fn a_call_that_a_judge_never_compiles_is_told_apart() {
        for (before, after, is_left) in [
            ("", "", true),
            ("#ifndef ONLINE_JUDGE", "#endif", false),
            ("#ifdef ONLINE_JUDGE", "#endif", true),
            ("#ifdef BOJ\n#else", "#endif", false),
            ("#if !defined(ONLINE_JUDGE) && FAST > 1", "#endif", false),
            ("#if defined(_WIN32) || defined _DEBUG", "#endif", false),
            ("#ifdef _WIN32\n#elif (1)", "#endif", true),
            ("#if 0\n#ifdef BOJ", "#endif\n#endif", false),
            ("#ifdef LOCAL", "#endif", false),
            ("#define LOCAL\n#ifdef LOCAL", "#endif", true),
            ("#ifdef __GNUC__", "#endif", true),
        ] {
            for call in ["system(\"pause\");", "#define END system(\"pause\")"] {
                let text = format!("int main() {{\n{before}\n{call}\n{after}\n}}\n");
                let facts = facts_of(Language::Cpp, &text);
                assert!(facts.calls_system && facts.calls_system_on_a_judge == is_left, "{text}");
            }
        }
    }

    #[test]
    fn a_string_loses_its_prefix_and_its_quotes() {
        let facts = facts_of(Language::Python, "# it's\nopen(r'a.txt'); open(\"b.txt\")");
        assert_eq!(facts.strings, ["a.txt", "b.txt"]);
    }
}
