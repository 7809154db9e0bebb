//! One walk over a syntax tree, which numbers its sites and puts in the calls to the probe.

use std::cell::Cell;

use slide2048_source::syntax::{Node, Tree, all, children, descendants, field, fields, text};

use super::dialect::{Dialect, Form, Insertion, Reach, Variable};
use super::kinds::{
    function_name, is_block, is_class_body, is_function, is_loop, is_routine, is_simple,
    may_make_a_board,
};
use super::scope::Scope;
use crate::code::{Effects, Jump, Kind, Site, SiteId};

/// Code that is nested deeper is left as it is, so that no source can overflow the stack.
const DEEPEST: usize = 100;

/// The nodes of a syntax tree. A solution has a few thousand.
const MOST_NODES: usize = 100_000;
/// The most sites that a probe has room for. A solution has a few hundred.
const MOST_SITES: usize = 8000;
/// How many variables may be declared, each as often as the walk meets it.
const MOST_DECLARED: usize = 200_000;
/// The bytes of looks in a copy that still builds in a few seconds.
const LONGEST_COPY: usize = 2 << 20;

/// The sites and the probed copy, unless the source is too large. If some sites are `counted`, the
/// copy reports nothing else.
pub(super) fn instrument(
    tree: &Tree,
    source: &str,
    dialect: &mut dyn Dialect,
    counted: Option<&[SiteId]>,
) -> Option<(Vec<Site>, String)> {
    if tree.root_node().descendant_count() > MOST_NODES {
        return None;
    }
    let (sites, insertions, shown) = Default::default();
    let scope = Scope::new(tree.root_node(), source);
    let mut walk = Walk {
        source,
        dialect,
        counted,
        sites,
        insertions,
        shown,
        scope,
        current: 0,
        depth: 0,
        is_quiet: false,
    };
    let root = tree.root_node();
    walk.open(Kind::Function, root, None);
    if walk.dialect.is_script() {
        let statements = children(root);
        walk.statements(&statements[walk.dialect.preamble(&statements)..]);
    } else {
        walk.definitions(root);
    }
    walk.close();
    if walk.is_too_large() {
        return None;
    }

    walk.insertions.sort_by_key(|&(at, _)| at);
    let (mut probed, mut copied) = (String::new(), 0);
    for (at, inserted) in &walk.insertions {
        probed.extend([&source[copied..*at], inserted]);
        copied = *at;
    }
    probed.extend([&source[copied..], walk.dialect.ending()]);
    Some((walk.sites, probed))
}

struct Walk<'a> {
    source: &'a str,
    dialect: &'a mut dyn Dialect,
    counted: Option<&'a [SiteId]>,
    sites: Vec<Site>,
    insertions: Vec<Insertion>,
    /// The bytes of all looks so far, which are most of a large copy.
    shown: Cell<usize>,
    scope: Scope,
    current: SiteId,
    depth: usize,
    /// Whether it is in a loop that is reported as one statement.
    is_quiet: bool,
}

impl Walk<'_> {
    fn is_too_large(&self) -> bool {
        self.sites.len() > MOST_SITES
            || self.scope.declared() > MOST_DECLARED
            || self.shown.get() > LONGEST_COPY
    }

    fn function(&self) -> SiteId {
        self.sites.get(self.current).map_or(0, |site| site.function)
    }

    /// Starts a site. Its head ends where `body` starts.
    fn open(&mut self, kind: Kind, node: Node<'_>, body: Option<Node<'_>>) -> SiteId {
        let site = self.sites.len();
        let mut head = node.start_byte()..body.map_or(node.end_byte(), |body| body.start_byte());
        if let Some(condition) = field(node, "condition").filter(|_| node.kind() == "do_statement")
        {
            head = condition.byte_range();
        }
        let has_effects = !matches!(kind, Kind::Function | Kind::Turn);
        let written = text(node, self.source).trim_end();
        let first_line = node.start_position().row + 1;
        self.sites.push(Site {
            kind,
            parent: self.current,
            function: if kind == Kind::Function { site } else { self.function() },
            end: site + 1,
            name: None,
            first_line,
            last_line: first_line + written.matches('\n').count(),
            effects: if has_effects {
                Effects::of(node, &head, self.source)
            } else {
                Effects::default()
            },
            head,
            is_quiet: self.is_quiet,
            is_counted: !self.is_quiet && kind != Kind::Function,
        });
        self.current = site;
        site
    }

    fn close(&mut self) {
        self.sites[self.current].end = self.sites.len();
        self.current = self.sites[self.current].parent;
    }

    fn scoped(&mut self, walk: impl FnOnce(&mut Self)) {
        let outer = self.scope.len();
        self.depth += 1;
        if self.depth < DEEPEST && !self.is_too_large() {
            walk(self);
        }
        self.depth -= 1;
        self.scope.truncate(outer);
    }

    fn declare(&mut self, node: Node<'_>) {
        let owner = self.function();
        self.dialect.declared(node, owner).into_iter().for_each(|one| self.scope.push(owner, one));
    }

    fn adapt(&mut self, node: Node<'_>) {
        if self.counted.is_none() {
            let function = self.function();
            self.insertions.extend(self.dialect.adapt(node, self.current, function));
        }
    }

    /// The report that the open site is reached, and of these values.
    fn at(&self, reads: &[String]) -> String {
        let site = &self.sites[self.current];
        match site.kind {
            _ if self.counted.is_some_and(|all| !all.contains(&self.current)) => String::new(),
            _ if self.is_quiet => self.dialect.quietly_at(self.current),
            Kind::Turn if site.effects.has_test => {
                self.dialect.turn(self.current) + &self.values(reads, false)
            }
            _ => self.dialect.at(self.current) + &self.values(reads, false),
        }
    }

    fn values(&self, reads: &[String], is_after: bool) -> String {
        if self.counted.is_some() {
            return String::new();
        }
        let show = |read: &String| {
            let form = self.scope.within_reach(read.split('.').next()?)?.form;
            let is_readable = form == Form::Any || (form != Form::Hidden && !read.contains('.'));
            is_readable.then(|| self.dialect.show(read, form))
        };
        self.dialect.showing(
            self.current,
            is_after,
            &String::from_iter(reads.iter().filter_map(show)),
        )
    }

    fn look(&self) -> String {
        if self.is_quiet {
            return String::new();
        }
        self.look_at(&self.sites[self.current].effects.names)
    }

    fn look_at(&self, names: &[String]) -> String {
        if self.counted.is_some() {
            return String::new();
        }
        let sees = self.scope.sees(names);
        self.shown.update(|bytes| bytes + sees.len());
        self.dialect.look(self.function(), &sees)
    }

    /// A file or a class, in a language where only functions have statements.
    fn definitions(&mut self, node: Node<'_>) {
        self.scoped(|walk| {
            if walk.dialect.sees_later_names() {
                children(node)
                    .into_iter()
                    .filter(|&one| !is_function(one))
                    .for_each(|one| walk.declare(one));
            }
            for child in children(node) {
                walk.nested(child);
                if !walk.dialect.sees_later_names() && !is_function(child) {
                    walk.declare(child);
                }
            }
            walk.adapt(node);
        });
    }

    /// The functions and classes within a node that is not a site itself.
    fn nested(&mut self, node: Node<'_>) {
        for inner in descendants(node, |inner| is_function(inner) || is_class_body(inner)) {
            if is_function(inner) {
                self.scoped(|walk| walk.function_definition(inner));
            } else if is_class_body(inner) {
                self.apart_from_locals(inner, |walk| walk.definitions(inner));
            }
        }
    }

    fn apart_from_locals(&mut self, node: Node<'_>, walk: impl FnOnce(&mut Self)) {
        let reach = self.dialect.reach(node);
        let outer = self.scope.limit;
        if reach != Reach::All {
            self.scope.limit = Some((self.scope.len(), reach));
        }
        walk(self);
        self.scope.limit = outer;
    }

    fn function_definition(&mut self, node: Node<'_>) {
        let Some(body) = field(node, "body") else { return };
        let frame = |dialect: &dyn Dialect, site, look: &str| match is_block(body) {
            true => dialect.frame(node, site, look),
            false => dialect.expression_frame(node, site, look),
        };
        if !(is_block(body) || may_make_a_board(body)) || frame(self.dialect, 0, "").is_none() {
            return;
        }
        self.apart_from_locals(node, |walk| {
            let site = walk.open(Kind::Function, node, Some(body));
            walk.sites[site].name = function_name(node, walk.source);
            walk.declare(node);
            let frame = frame(walk.dialect, site, &walk.look()).filter(|_| walk.counted.is_none());
            let [start, end] = frame.unwrap_or_default();
            walk.insertions.extend(start);
            if is_block(body) {
                walk.statements(&children(body));
            } else {
                let value = walk.open(Kind::Statement, body, None);
                walk.sites[value].is_counted = false;
                walk.sites[value].effects.jump = Some(Jump::Return);
                walk.nested(body);
                walk.close();
            }
            walk.insertions.extend(end);
            walk.close();
        });
    }

    fn statements(&mut self, statements: &[Node<'_>]) {
        self.scoped(|walk| {
            for (index, &statement) in statements.iter().enumerate() {
                if walk.is_too_large() {
                    return;
                } else if is_function(statement) && walk.dialect.sees_later_names() {
                    walk.scoped(|walk| {
                        statements[index..]
                            .iter()
                            .filter(|&&later| !is_function(later) && !is_loop(later))
                            .for_each(|&later| walk.declare(later));
                        walk.nested(statement);
                    });
                } else {
                    walk.statement(statement, statement);
                }
            }
        });
    }

    /// `start` is the statement itself, or the label that must stay directly before it.
    fn statement(&mut self, node: Node<'_>, start: Node<'_>) {
        let kind = node.kind();
        if is_block(node) {
            self.statements(&children(node));
        } else if is_loop(node) {
            self.scoped(|walk| walk.repetition(node, start));
        } else if matches!(
            kind,
            "if_statement" | "switch_statement" | "switch_expression" | "match_statement"
        ) {
            self.scoped(|walk| walk.choice(node, start));
        } else if let ("labeled_statement", Some(&inner)) = (kind, children(node).last()) {
            self.statement(inner, start);
        } else if kind.starts_with("try_")
            || matches!(kind, "with_statement" | "synchronized_statement")
        {
            for block in descendants(node, |inner| is_block(inner) || is_function(inner)) {
                if is_block(block) {
                    self.statements(&children(block));
                }
            }
        } else if is_simple(node) && !node.has_error() {
            self.simple(node, start);
        } else {
            self.nested(node);
            if !is_function(node) && !node.has_error() {
                self.declare(node);
            }
        }
    }

    fn reach(
        &mut self,
        kind: Kind,
        node: Node<'_>,
        body: Option<Node<'_>>,
        start: Node<'_>,
    ) -> SiteId {
        let site = self.open(kind, node, body);
        // The tests of a choice run one after another, so all their values are shown at its start.
        let tests = std::iter::successors(Some(vec![node]), |nodes| {
            let next = nodes.iter().flat_map(|&one| match one.kind() {
                "else_clause" => children(one),
                _ => fields(one, "alternative"),
            });
            Some(next.collect()).filter(|next: &Vec<_>| kind == Kind::Choice && !next.is_empty())
        });
        let later = tests.skip(1).flatten().filter_map(|branch| field(branch, "condition"));
        let mut reads = self.sites[site].effects.reads.clone();
        reads.extend(
            later.flat_map(|test| Effects::of(test, &test.byte_range(), self.source).reads),
        );
        // Before a declaration, its name means another variable, which may not be readable here.
        let declared = self.dialect.declared(node, 0);
        reads.retain(|read| declared.iter().all(|one| read.split('.').next() != Some(&one.name)));
        let finish = if self.sites[site].effects.exits { self.dialect.finish() } else { "" };
        self.insertions.push(self.dialect.before(start, &(self.at(&reads) + finish)));
        site
    }

    fn simple(&mut self, node: Node<'_>, start: Node<'_>) {
        let site = self.reach(Kind::Statement, node, None, start);
        self.adapt(node);
        self.scoped(|walk| {
            // A function may call itself, or read a grid, by the name that this statement declares.
            for one in walk.dialect.declared(node, 0) {
                walk.scope.push(0, Variable { see: String::new(), form: Form::Hidden, ..one });
            }
            walk.nested(node);
        });
        self.declare(node);
        let jumps = !node.kind().contains("declaration") && node.kind() != "expression_statement";
        let effects = &self.sites[site].effects;
        let is_number = |name: &String| self.scope.get(name).is_some_and(|one| one.see.is_empty());
        let changes_no_grid = effects.only_counts
            || (effects.calls.is_empty()
                && !effects.stores
                && effects.assigns.iter().all(is_number));
        if !jumps && !self.is_quiet {
            let look = if changes_no_grid { String::new() } else { self.look() };
            let sets = !effects.assigns.is_empty();
            let hook = look + &if sets { self.values(&effects.reads, true) } else { String::new() };
            self.insertions.extend((!hook.is_empty()).then(|| self.dialect.after(node, &hook)));
        }
        self.close();
    }

    fn repetition(&mut self, node: Node<'_>, start: Node<'_>) {
        let Some(body) = field(node, "body") else { return };
        let site = self.reach(Kind::Loop, node, Some(body), start);
        let was_quiet = self.is_quiet;
        self.is_quiet |= is_routine(node, self.source);
        let look = (self.is_quiet && !was_quiet).then(|| {
            let Effects { names, mut reads, assigns, .. } =
                Effects::of(node, &node.byte_range(), self.source);
            let own =
                Vec::from_iter(all(node).into_iter().flat_map(|one| self.dialect.declared(one, 0)));
            reads.retain(|name| assigns.contains(name) && own.iter().all(|one| one.name != *name));
            self.insertions.push(self.dialect.before(start, &self.values(&reads, false)));
            self.look_at(&names) + &self.values(&reads, true)
        });
        self.adapt(node);
        self.declare(node);
        let takes_items = ["right", "value"].iter().any(|name| field(node, name).is_some());
        let effects = &self.sites[site].effects;
        let may_be_grids = takes_items && !effects.calls.iter().any(|name| name == "range");
        let turn = self.open(Kind::Turn, node, Some(body));
        self.sites[turn].effects.has_test = !takes_items;
        self.body(body, may_be_grids);
        self.close();
        self.is_quiet = was_quiet;
        let look = look.filter(|look| !look.is_empty());
        self.insertions.extend(look.map(|look| self.dialect.after(node, &look)));
        self.close();
    }

    /// The statements of the site that is open, after a report that it was reached.
    fn body(&mut self, body: Node<'_>, with_look: bool) {
        let Site { kind, parent, .. } = self.sites[self.current];
        let reads = if kind == Kind::Turn { &self.sites[parent].effects.reads[..] } else { &[] };
        let hook = self.at(reads) + &if with_look { self.look() } else { String::new() };
        let statements = if is_block(body) { children(body) } else { vec![body] };
        let has_braces = text(body, self.source).starts_with('{')
            && body.child(0).is_some_and(|first| first.kind() == "{");
        if has_braces {
            self.insertions.push((body.start_byte() + 1, hook));
            self.statements(&statements);
        } else if !is_block(body) {
            self.insertions.push((body.start_byte(), format!("{{{hook}")));
            self.statements(&statements);
            self.insertions.push((body.end_byte(), "}".to_owned()));
        } else if let Some(&first) = statements.first() {
            self.insertions.push(self.dialect.before(first, &hook));
            self.statements(&statements);
        }
    }

    fn choice(&mut self, node: Node<'_>, start: Node<'_>) {
        let body = field(node, "consequence").or(field(node, "body"));
        self.reach(Kind::Choice, node, body, start);
        if node.kind() == "if_statement" {
            let mut waiting = vec![node];
            while let Some(branch) = waiting.pop() {
                let inner =
                    children(branch).last().copied().filter(|_| branch.kind() == "else_clause");
                let branch_or_if =
                    inner.filter(|inner| inner.kind() == "if_statement").unwrap_or(branch);
                waiting.extend(fields(branch_or_if, "alternative").into_iter().rev());
                self.arm(
                    branch_or_if,
                    field(branch_or_if, "consequence").or(inner).unwrap_or(branch),
                );
            }
        } else {
            body.map(children).unwrap_or_default().into_iter().for_each(|case| self.case(case));
        }
        self.close();
    }

    fn arm(&mut self, node: Node<'_>, body: Node<'_>) {
        let site = self.open(Kind::Arm, node, Some(body));
        let written = self.source[node.start_byte()..body.end_byte()].trim_end();
        self.sites[site].last_line = self.sites[site].first_line + written.matches('\n').count();
        self.adapt(node);
        // A call in the condition may have made a move.
        self.body(body, !self.sites[site].effects.calls.is_empty());
        self.close();
    }

    fn case(&mut self, case: Node<'_>) {
        let colon = case.children(&mut case.walk()).find(|token| token.kind() == ":");
        match (case.kind(), colon, children(case).last()) {
            ("switch_rule" | "case_clause", _, Some(&body)) => self.arm(case, body),
            (_, Some(colon), _) => {
                self.open(Kind::Arm, case, Some(colon));
                self.insertions.push((colon.end_byte(), self.at(&[])));
                let mut statements = children(case);
                statements.retain(|statement| statement.start_byte() >= colon.end_byte());
                self.statements(&statements);
                self.close();
            }
            _ => {}
        }
    }
}
