//! Writing code as the learner does: the same indentation, line ends and spaces.
//!
//! New code is given with `\n` between its lines, and a tab for each level of indentation.

use slide2048_source::{Form, Language, Part};

use super::{Code, call_name, function_name, is_statement, statements_in};
use crate::change::Edit;

impl<'a> Code<'a> {
    pub fn line_start(self, at: usize) -> usize {
        self.text()[..at].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// Before its line end.
    fn line_end(self, at: usize) -> usize {
        self.text()[at..].find(['\r', '\n']).map_or(self.text().len(), |end| at + end)
    }

    fn indentation(self, part: Part<'_>) -> &'a str {
        let line = &self.text()[self.line_start(part.bytes().start)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn starts_its_line(self, part: Part<'_>) -> bool {
        self.line_start(part.bytes().start) + self.indentation(part).len() == part.bytes().start
    }

    /// Only a comment may follow it.
    fn ends_its_line(self, part: Part<'_>) -> bool {
        let rest = self.text()[self.end(part)..self.line_end(self.end(part))].trim_start();
        rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')
    }

    /// Python's grammar counts the comments below a block as a part of it.
    fn end(self, part: Part<'_>) -> usize {
        let last = part
            .children()
            .last()
            .filter(|_| self.is_python() && part.all().any(|one| one.is(Form::Block)));
        last.map_or(part.bytes().end, |last| self.end(last))
    }

    /// One level of indentation.
    fn level(self) -> &'a str {
        let step = |inner: Part<'a>| {
            let outer =
                inner.outwards().find(|&one| is_statement(one) || one.is(Form::Function))?;
            self.indentation(inner)
                .strip_prefix(self.indentation(outer))
                .filter(|step| !step.is_empty())
        };
        self.statements().find_map(step).unwrap_or("    ")
    }

    /// New code, to follow text that is indented like a part.
    pub fn laid_out(self, code: &str, like: Part<'_>) -> String {
        let newline = if self.text().contains("\r\n") { "\r\n" } else { "\n" };
        let tests = self.all(Form::If).chain(self.all(Form::For));
        let tight = tests
            .map(|one| {
                if one.text().starts_with("if(") || one.text().starts_with("for(") { 1 } else { -1 }
            })
            .sum::<i32>()
            > 0;
        let code = if tight && !self.is_python() {
            code.replace("for (", "for(").replace("if (", "if(")
        } else {
            code.to_owned()
        };
        let lines = code.split('\n').map(|line| {
            let words = line.trim_start_matches('\t');
            self.level().repeat(line.len() - words.len()) + words
        });
        Vec::from_iter(lines).join(&format!("{newline}{}", self.indentation(like)))
    }

    /// The text of a statement, as new code.
    pub fn lifted(self, statement: Part<'_>) -> String {
        let end = if self.ends_its_line(statement) {
            self.line_end(self.end(statement))
        } else {
            self.end(statement)
        };
        let lines = self.text()[statement.bytes().start..end].lines();
        Vec::from_iter(
            lines.map(|line| line.strip_prefix(self.indentation(statement)).unwrap_or(line)),
        )
        .join("\n")
    }

    pub fn replace(self, statement: Part<'_>, code: &str) -> Edit {
        Edit {
            bytes: statement.bytes().start..self.end(statement),
            text: self.laid_out(code, statement),
        }
    }

    /// The same, for statements that follow each other.
    pub fn replace_all(self, first: Part<'_>, last: Part<'_>, code: &str) -> Edit {
        let end =
            if self.ends_its_line(last) { self.line_end(self.end(last)) } else { self.end(last) };
        Edit { bytes: first.bytes().start..end, text: self.laid_out(code, first) }
    }

    pub fn insert_before(self, statement: Part<'a>, code: &str) -> Option<Vec<Edit>> {
        let text = match self.starts_its_line(statement) {
            true => self.laid_out(&format!("{code}\n"), statement),
            false => self.in_one_line(code)? + if self.is_python() { "; " } else { " " },
        };
        self.with_braces(statement, Edit::insert(statement.bytes().start, text))
    }

    pub fn insert_after(self, statement: Part<'a>, code: &str) -> Option<Vec<Edit>> {
        let edit = match self.starts_its_line(statement) && self.ends_its_line(statement) {
            true => Edit::insert(
                self.line_end(self.end(statement)),
                self.laid_out(&format!("\n{code}"), statement),
            ),
            false => {
                let has_semicolon = statement.text().ends_with([';', '}']) && !self.is_python();
                Edit::insert(
                    self.end(statement),
                    format!("{} {}", if has_semicolon { "" } else { ";" }, self.in_one_line(code)?),
                )
            }
        };
        self.with_braces(statement, edit)
    }

    fn in_one_line(self, code: &str) -> Option<String> {
        let needs_lines = code.contains("//") || (self.is_python() && code.contains(['\n', '#']));
        (!needs_lines).then(|| Vec::from_iter(code.lines().map(str::trim)).join(" "))
    }

    /// A body of one statement needs braces to have two.
    fn with_braces(self, statement: Part<'a>, edit: Edit) -> Option<Vec<Edit>> {
        let parent = statement.parent()?;
        if matches!(parent.form(), Form::Block | Form::File | Form::Case) {
            return Some(vec![edit]);
        } else if statement.is(Form::If)
            && (statement.role() == "alternative" || parent.grammar() == "else_clause")
        {
            return None;
        }
        let before = self.text()[..statement.bytes().start].trim_end();
        (!before[self.line_start(before.len())..].contains("//")).then_some(())?;
        let close = match self.starts_its_line(statement) && self.ends_its_line(statement) {
            true => Edit::insert(self.line_end(self.end(statement)), self.laid_out("\n}", parent)),
            false => Edit::insert(self.end(statement), " }"),
        };
        Some(vec![Edit::insert(before.len(), " {"), edit, close])
    }

    /// It takes the lines with it. There is no edit for the only statement of a body that needs one.
    pub fn delete(self, statement: Part<'a>) -> Option<Edit> {
        let parent = statement.parent()?;
        let is_listed = matches!(parent.form(), Form::Block | Form::File | Form::Case)
            || parent.grammar() == "class_body";
        (is_listed && !(self.is_python() && parent.children().count() == 1)).then_some(())?;
        let bytes = match self.starts_its_line(statement) && self.ends_its_line(statement) {
            true => {
                let rest = &self.text()[self.end(statement)..];
                self.line_start(statement.bytes().start)
                    ..self.end(statement) + rest.find('\n').map_or(rest.len(), |end| end + 1)
            }
            false => {
                let rest = &self.text()[self.end(statement)..];
                statement.bytes().start
                    ..self.text().len() - rest.trim_start_matches([' ', ';']).len()
            }
        };
        Some(Edit { bytes, text: String::new() })
    }

    /// The same for several, with their [`shells`](Self::shells).
    pub fn delete_with_shell(self, statements: &[Part<'a>]) -> Option<Vec<Edit>> {
        self.shells(statements).into_iter().map(|one| self.delete(one)).collect()
    }

    /// Some statements, or in their place any loop or `if` that holds nothing else.
    pub fn shells(self, statements: &[Part<'a>]) -> Vec<Part<'a>> {
        let goes = |part: Part<'a>| self.holds_only(part, statements);
        let outermost = statements.iter().map(|&one| {
            one.outwards()
                .filter(|&it| is_statement(it))
                .take_while(|&it| goes(it))
                .last()
                .unwrap_or(one)
        });
        let mut outermost = Vec::from_iter(outermost);
        outermost.dedup();
        outermost
    }

    fn holds_only(self, part: Part<'a>, statements: &[Part<'a>]) -> bool {
        let bodies = part
            .children()
            .filter(|one| matches!(one.role(), "body" | "consequence" | "alternative"));
        let mut inner = bodies.flat_map(statements_in).peekable();
        statements.contains(&part)
            || (inner.peek().is_some() && inner.all(|one| self.holds_only(one, statements)))
    }

    /// A statement, with its semicolon if it needs one.
    pub fn ended(self, code: impl std::fmt::Display) -> String {
        let has_semicolons = self.statements().any(|one| one.text().ends_with(';'));
        format!("{code}{}", if has_semicolons && !self.is_python() { ";" } else { "" })
    }

    /// `a + 1` or `a+1`, whichever the text has more of.
    pub fn joined(self, left: &str, operator: &str, right: impl std::fmt::Display) -> String {
        let sums = self.all(Form::Binary).filter(|one| matches!(one.operator(), "+" | "-"));
        let spaced = sums
            .map(
                |one| if self.text()[one.operator_bytes().end..].starts_with(' ') { 1 } else { -1 },
            )
            .sum::<i32>()
            >= 0;
        if spaced {
            format!("{left} {operator} {right}")
        } else {
            format!("{left}{operator}{right}")
        }
    }

    /// Picks by language: Python, JavaScript, Java, and C or C++.
    pub fn by_language<T>(self, [python, javascript, java, c]: [T; 4]) -> T {
        match self.language {
            Language::Python => python,
            Language::JavaScript => javascript,
            Language::Java => java,
            _ => c,
        }
    }

    pub fn truth(self, is: bool) -> &'static str {
        let words = if self.language == Language::C {
            ["0", "1"]
        } else if self.is_python() {
            ["False", "True"]
        } else {
            ["false", "true"]
        };
        words[usize::from(is)]
    }

    pub fn equals(self) -> &'static str {
        if self.text().contains("===") && self.language == Language::JavaScript {
            "==="
        } else {
            "=="
        }
    }

    /// A new variable for a whole number.
    pub fn declared(self, name: &str, value: impl std::fmt::Display) -> String {
        self.ended(format!("{}{name} = {value}", self.by_language(["", "let ", "int ", "int "])))
    }

    /// Adds one to a variable, or takes one away.
    pub fn stepped(self, name: &str, sign: char) -> String {
        self.ended(if self.is_python() {
            format!("{name} {sign}= 1")
        } else {
            format!("{name}{sign}{sign}")
        })
    }

    /// The larger of two values, where the language has a function for it.
    pub fn larger(self, one: &str, other: &str) -> Option<String> {
        let has_max = self
            .all(Form::Call)
            .find(|&call| call_name(call) == "max" && call.arguments().len() == 2);
        let in_c = has_max.and_then(|call| call.field("function")).map(Part::text);
        Some(format!(
            "{}({one}, {other})",
            self.by_language([Some("max"), Some("Math.max"), Some("Math.max"), in_c])?
        ))
    }

    /// A statement that raises a variable to a value.
    pub fn raised(self, name: &str, value: &str) -> String {
        let by_test = format!("if ({value} > {name}) {name} = {value}");
        self.ended(self.larger(name, value).map_or(by_test, |larger| format!("{name} = {larger}")))
    }

    /// A head such as `if a` or `else`, and its body.
    pub fn nested(self, word: &str, test: &str, body: &str) -> String {
        let body = body.replace('\n', "\n\t");
        match (self.is_python(), test) {
            (true, "") => format!("{word}:\n\t{body}"),
            (true, _) => format!("{word} {test}:\n\t{body}"),
            (false, "") => format!("{word} {{\n\t{body}\n}}"),
            (false, _) => format!("{word} ({test}) {{\n\t{body}\n}}"),
        }
    }

    /// A loop from 0 to before an end.
    pub fn counting(self, name: &str, end: &str, body: &str) -> String {
        let head = match self.by_language(["", "let", "int", "int"]) {
            "" => format!("{name} in range({end})"),
            kind => format!("{kind} {name} = 0; {name} < {end}; {name}++"),
        };
        self.nested("for", &head, body)
    }

    /// An expression for a copy of a board with all its rows. It uses what the text already has.
    pub fn deep_copy(self, board: &str, place: Part<'a>) -> Option<String> {
        let is_copier = |&function: &Part<'a>| {
            let (name, is_ours) =
                (function_name(function).to_lowercase(), function.contains(place));
            let returns = function.all().any(|one| one.is(Form::Return));
            (name.contains("copy") || name.contains("clone"))
                && function.parameters().len() == 1
                && returns
                && !is_ours
        };
        let library = self
            .all(Form::Call)
            .find(|&call| call_name(call) == "deepcopy")
            .and_then(|call| call.field("function"));
        if let Some(name) =
            self.functions().find(is_copier).map(function_name).or(library.map(Part::text))
        {
            return Some(format!("{name}({board})"));
        }
        let row = self.new_local(&["row", "line"], place);
        self.by_language([
            Some(format!("[{row}[:] for {row} in {board}]")),
            Some(format!("{board}.map(({row}) => [...{row}])")),
            Some(format!(
                "{}.stream({board}).map(int[]::clone).toArray(int[][]::new)",
                self.java_arrays()
            )),
            None,
        ])
    }

    pub fn java_arrays(self) -> &'static str {
        let is_imported =
            ["java.util.*", "java.util.Arrays"].iter().any(|name| self.text().contains(name));
        if is_imported { "Arrays" } else { "java.util.Arrays" }
    }
}
