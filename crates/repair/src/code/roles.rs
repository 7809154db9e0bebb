//! What the parts of a solution are for, as far as its syntax tells.

use slide2048_source::{Form, Language, Part};

use super::{
    Code, base, call_name, function_name, function_of, is_loop, mentions, number, setting,
    squeezed, unique,
};

/// If a statement or an expression may merge two tiles, what it doubles.
fn doubled(part: Part<'_>) -> Option<Part<'_>> {
    let (left, right) =
        part.sides().filter(|_| matches!(part.form(), Form::Assign | Form::Binary))?;
    let is_item = |one: Part<'_>| one.all().any(|it| matches!(it.form(), Form::Index | Form::Call));
    let is_compared = |one: Part<'_>| {
        let test = part.outwards().find_map(|outer| outer.field("condition"));
        test.is_some_and(|test| {
            test.text().contains("==") && test.all().any(|it| squeezed(it) == squeezed(one))
        })
    };
    let is_in_index = part.outwards().any(|one| one.is(Form::Index) || one.role() == "condition");
    match (part.operator(), number(left), number(right)) {
        _ if is_in_index => None,
        ("*" | "*=", None, Some(2)) | ("<<" | "<<=", None, Some(1)) if !left.is(Form::List) => {
            Some(left)
        }
        ("*", Some(2), None) => Some(right),
        ("+=", _, None) if left.is(Form::Index) || (is_compared(left) && is_item(right)) => {
            Some(left)
        }
        ("+", None, None)
            if squeezed(left) == squeezed(right)
                || (is_item(left)
                    && is_item(right)
                    && !left.is(Form::List)
                    && !right.is(Form::Binary)) =>
        {
            Some(left)
        }
        ("+", None, None) if is_compared(right) && (is_compared(left) || left.is(Form::Index)) => {
            Some(left)
        }
        _ => None,
    }
}

pub fn has_doubling(part: Part<'_>) -> bool {
    part.all().any(|one| doubled(one).is_some())
}

impl<'a> Code<'a> {
    /// The program's own functions that some code calls, and those that they call.
    pub fn reached_from(self, part: Part<'a>) -> Vec<Part<'a>> {
        let (functions, mut found) = (Vec::from_iter(self.functions()), vec![part]);
        let mut done = 0;
        while let Some(&next) = found.get(done) {
            let is_named = |one: &Part<'_>| {
                one.grammar().ends_with("identifier")
                    && next
                        .field("body")
                        .is_none_or(|body| !super::is_function(next) || body.contains(*one))
            };
            let names = Vec::from_iter(next.all().filter(is_named));
            let is_new = |function: &&Part<'a>| {
                let own = function_name(**function);
                names.iter().any(|&name| name.text() == own && super::may_mean(name, **function))
                    && !found[1..].contains(function)
            };
            let new = Vec::from_iter(functions.iter().filter(is_new).copied());
            found.extend(new);
            done += 1;
        }
        found.split_off(1)
    }

    /// Whether some code may merge tiles, by itself or by a call.
    pub fn merges(self, part: Part<'a>) -> bool {
        has_doubling(part) || self.reached_from(part).into_iter().any(has_doubling)
    }

    /// The functions that call themselves, and that do more than to push one tile.
    pub fn searches(self) -> Vec<Part<'a>> {
        let is_search = |&function: &Part<'a>| {
            let calls = Vec::from_iter(self.calls_back(function));
            let fans_out = calls.len() > 2
                || calls
                    .iter()
                    .any(|call| call.outwards().take_while(|&it| it != function).any(is_loop));
            fans_out || (!calls.is_empty() && !has_doubling(function))
        };
        self.functions().filter(is_search).collect()
    }

    /// The calls in a function that may come back to it.
    pub fn calls_back(self, function: Part<'a>) -> impl Iterator<Item = Part<'a>> {
        let comes_back =
            move |called| called == function || self.reached_from(called).contains(&function);
        function
            .all()
            .filter(move |&one| one.is(Form::Call) && self.called(one).is_some_and(comes_back))
    }

    /// The parameter that counts the moves of a search: a call passes it one larger or smaller.
    pub fn depth_of(self, search: Part<'a>) -> Option<Part<'a>> {
        let mut names = search.parameters().into_iter().filter_map(Part::declared);
        names.find(|name| {
            let steps = |one: Part<'_>| {
                matches!(one.form(), Form::Binary | Form::Update) && mentions(one, name.text())
            };
            self.calls_back(search).flat_map(Part::arguments).any(steps)
        })
    }

    /// The name for the side of the board at a place: the commonest end of a loop.
    pub fn side_at(self, place: Part<'a>) -> Option<&'a str> {
        let heads = self.loops().filter_map(|one| {
            one.field("condition").or(one.field("right")).map(|head| (one, head))
        });
        let heads = heads
            .map(|(_, head)| head)
            .chain(self.all(Form::Call).filter(|&call| call_name(call) == "range"));
        let ends = Vec::from_iter(
            heads.flat_map(Part::all).filter(|one| one.is(Form::Name) && one.role() != "left"),
        );
        let is_fixed = |name: &Part<'a>| {
            let is_changed = |one: Part<'_>| {
                setting(one)
                    .is_some_and(|(target, value)| target.text() == name.text() && value.is_none())
            };
            !self.root.all().any(is_changed)
                && self.dimensions(name.text()) == 0
                && name.parent().is_none_or(|it| it.field("value").and_then(number).is_none())
        };
        let count = |name: &Part<'_>| ends.iter().filter(|end| end.text() == name.text()).count();
        self.variables_at(place)
            .into_iter()
            .filter(|name| count(name) > 0)
            .filter(is_fixed)
            .rev()
            .max_by_key(count)
            .map(Part::text)
    }

    /// The most indices that follow a name anywhere.
    pub fn dimensions(self, name: &str) -> usize {
        let counts = self.all(Form::Index).map(base).filter(|(list, _)| list.text() == name);
        counts.map(|(_, indices)| indices).max().unwrap_or(0)
    }

    /// Whether an expression may be a whole board. A script does not say, so it is guessed.
    pub fn may_be_board(self, part: Part<'a>) -> bool {
        let declaration = self
            .declaration(part.text(), part)
            .and_then(|name| name.outwards().find(|one| one.field("type").is_some()));
        match self.language {
            Language::Java => declaration.is_some_and(|one| {
                squeezed(one).split('=').next().unwrap_or_default().matches("[]").count() == 2
            }),
            _ => {
                part.is(Form::Name)
                    && !self.is_number(part.text())
                    && self.function_named(part.text()).is_none()
            }
        }
    }

    /// Whether a name is used as only a number can be.
    pub fn is_number(self, name: &str) -> bool {
        self.dimensions(name) == 0 && self.is_counted(name)
    }

    /// Whether it is used so anywhere. Another variable of that name may be a list.
    pub fn is_counted(self, name: &str) -> bool {
        let is_counted = |one: Part<'_>| {
            one.parent().is_some_and(|parent| match parent.form() {
                Form::Index => one != parent.child(0).unwrap_or(one),
                Form::Binary | Form::Assign => parent.children().any(|side| number(side).is_some()),
                Form::Arguments => parent.parent().is_some_and(|call| call_name(call) == "range"),
                _ => parent.is(Form::Update) || parent.grammar() == "subscript_argument_list",
            })
        };
        self.all(Form::Name).any(|one| one.text() == name && is_counted(one))
    }

    /// The statements that print.
    pub fn prints(self) -> impl Iterator<Item = Part<'a>> {
        self.statements().filter(|statement| {
            let first = statement.child(0).filter(|_| statement.is(Form::Statement));
            let prints = |call| {
                matches!(
                    call_name(call),
                    "print"
                        | "pprint"
                        | "printf"
                        | "println"
                        | "puts"
                        | "putchar"
                        | "log"
                        | "table"
                        | "write"
                )
            };
            first.is_some_and(|one| {
                prints(one)
                    || one.text().trim_start_matches("std::").starts_with("cout")
                        && one.is(Form::Binary)
            })
        })
    }

    /// The variables that may hold the answer: those that are printed, and are no lists.
    pub fn answers(self) -> Vec<Part<'a>> {
        let names = self
            .prints()
            .filter(|print| !print.outwards().any(is_loop))
            .flat_map(Part::all)
            .filter(|&one| super::is_use(one));
        let is_answer = |name: &Part<'a>| {
            self.dimensions(name.text()) == 0 && self.declaration(name.text(), *name).is_some()
        };
        unique(names.filter(is_answer))
    }

    /// The function round a part, or else the file.
    pub fn unit_of(self, part: Part<'a>) -> Part<'a> {
        function_of(part).unwrap_or(self.root)
    }
}
