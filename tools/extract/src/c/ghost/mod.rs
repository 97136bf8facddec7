//! The lines that a proof adds to a function's C. proofs/cbmc/README.md explains them.

mod checks;
mod effects;
mod values;

use super::expr::{Printer, declare};
use super::stmt::variable;
use super::walk::{claims, expressions, parts, quantifies, unfolded};
use crate::ir::{Expr, Function, Kind, Program, Stmt, Ty};
use effects::Region;
use std::collections::HashMap;
pub use values::{field, holds_structs, is_struct};

/// It makes a line a comment, and no comment of the specification can start with it.
pub const MARK: &str = "//\u{1}";

/// Within a line, a proof reads `x` in the place of `y` where these stand around them.
const INSTEAD: [char; 3] = ['\u{2}', '\u{3}', '\u{4}'];

pub fn wrote(line: &str) -> bool {
    line.starts_with(MARK)
}

fn marked(lines: Vec<String>) -> Vec<String> {
    lines.iter().map(|line| format!("{MARK}{line}")).collect()
}

/// It starts a test that is a `forall`: `_EACH(counter, bound, test)`.
const EACH: &str = "_EACH(";

/// An operand would get the items that an array has after the statement.
const READ_FIRST: &str = "a statement reads an array that it fills; name the value with let";

/// `HOW(test);` for each test.
pub fn stated(how: &str, tests: &[String]) -> Vec<String> {
    let line = |test: &String| {
        if test.starts_with(EACH) { format!("{how}{test};") } else { format!("{how}({test});") }
    };
    tests.iter().map(line).collect()
}

#[derive(Clone)]
pub struct Ghost<'a> {
    program: &'a Program,
    print: Printer<'a>,
    /// Whether loops without an invariant are left as they are, for CBMC to unwind.
    exact: bool,
    /// What each local reference refers to.
    references: HashMap<String, Region>,
    /// The variables of whose items a condition speaks.
    watched: Vec<String>,
    picks: usize,
}

impl<'a> Ghost<'a> {
    pub fn new(program: &'a Program, exact: bool) -> Self {
        let (references, watched) = (HashMap::new(), Vec::new());
        Ghost { program, print: Printer(Some(program)), exact, references, watched, picks: 0 }
    }

    /// The ghost of one function's body.
    pub fn of(program: &'a Program, function: &Function, exact: bool) -> Self {
        let conditions = claims(function).chain(&function.ensures);
        let watched = conditions.flat_map(parts).filter_map(|part| match &part.kind {
            Kind::Index(whole, _) => match &whole.root().kind {
                Kind::Local(name, _) => Some(name.trim_end_matches('_').to_string()),
                _ => None,
            },
            _ => None,
        });
        Ghost { watched: watched.collect(), ..Ghost::new(program, exact) }
    }

    /// What stands before a statement. Neither a callee's contract nor the model of `memcpy` writes
    /// to an array, so the arrays that they would write to are forgotten here.
    pub fn before(&mut self, stmt: &Stmt) -> Vec<String> {
        let mut lines = stated("DEMAND", &self.checks(stmt));
        if let Stmt::Claim(test) = stmt {
            for (name, call) in unfolded(self.program, test) {
                let call = self.print.exact(call);
                let body = call.replacen(name, &format!("{name}_unfolded_"), 1);
                lines.push(format!("GRANT({call} == {body});"));
            }
            let tests = self.truth(test);
            lines.extend([stated("DEMAND", &tests), stated("GRANT", &tests)].concat());
        }
        for (place, _) in self.changes(stmt).into_iter().filter(|x| x.0.ty.item().is_some()) {
            // The contract forgets an array of structs itself.
            if !self.is_passed_whole(stmt, place) {
                let Region { root, path, .. } = self.region(place);
                lines.push(self.forget(&root, &[path]));
                if self.reads(stmt, place) {
                    lines.push(format!("DEMAND(nondet_number() && \"{READ_FIRST}\");"));
                }
            }
        }
        self.meet(stmt);
        marked(lines)
    }

    /// Has a statement read a copy, where a variable index picks one of a constant struct's few
    /// structs. CBMC would take the whole of it apart into bytes.
    pub fn picking(&mut self, stmt: &Stmt, mut lines: Vec<String>) -> Vec<String> {
        if matches!(stmt, Stmt::If(..) | Stmt::For { .. }) {
            return lines;
        }
        let (mut copies, print) = (Vec::new(), self.print);
        let mut done = Vec::new();
        let read = match stmt {
            Stmt::Claim(test) if !quantifies(test) => vec![test],
            _ => expressions(stmt),
        };
        for place in read.into_iter().flat_map(parts) {
            let Kind::Index(whole, index) = &place.kind else { continue };
            let (root, text) = (&place.root().ty, print.exact(place));
            let is_constant = root.is_ref() && !root.is_mut_ref();
            let is_picked = is_struct(&place.ty) && matches!(whole.kind, Kind::Field(..));
            if !is_constant || !is_picked || self.constant(index).is_some() || done.contains(&text)
            {
                continue;
            }
            self.picks += 1;
            let copy = format!("pick{}_", self.picks);
            // One expression, without branches, so that equal indices give the solver equal terms.
            let items = self.members(whole).into_iter().map(|item| print.exact(&item));
            let choice = items.enumerate().fold(String::new(), |rest, (k, item)| match k {
                0 => item,
                _ => format!("{} == {k} ? {item} : {rest}", print.tight(index)),
            });
            copies.push(format!("{} = {choice};", declare(place.ty.target(), &copy)));
            // The copy is one of the items, whatever the index, so it meets what they all meet.
            if let Kind::Field(owner, _) = &whole.kind
                && let Some(known) = self.known(owner)
            {
                let valid = self.valid(&variable(&copy, place.ty.target(), false));
                let grants = stated("GRANT", &valid).join(" ");
                copies.push(format!("if ({} == {known}) {{ {grants} }}", print.address(owner)));
            }
            let [open, middle, close] = INSTEAD;
            let both = format!("{open}{copy}{middle}{text}{close}");
            lines = lines.iter().map(|line| line.replace(&text, &both)).collect();
            done.push(text);
        }
        [marked(copies), lines].concat()
    }

    /// What it does to copy `value`, or zeros, to a struct or to an array that a condition watches.
    pub fn filled(&self, place: &Expr, value: &Expr) -> Vec<String> {
        let (to, print) = (self.print.tight(place), self.print);
        if is_struct(&value.ty) {
            return marked(vec![format!("{to} = {};", print.exact(value))]);
        }
        let is_watched = matches!(&place.kind, Kind::Local(name, _) if self.watched.contains(name));
        if !is_watched || !value.ty.item().is_some_and(Ty::is_scalar) {
            return Vec::new();
        }
        // To forget the items and then assume their values is to assign them.
        let item = if value.is_zero() { "0".into() } else { print.tight(value) + "[item_]" };
        let length = print.exact(&value.length());
        marked(vec![format!("FORGET({to}); GRANT{EACH}item_, {length}, {to}[item_] == {item});")])
    }

    /// The first and last lines of a loop's body. They turn its first pass into an arbitrary one.
    pub fn pass(&self, stmt: &Stmt) -> (Vec<String>, Vec<String>) {
        let Stmt::For { name, to, steady, invariant, body, .. } = stmt else {
            unreachable!("only a loop has passes")
        };
        if self.exact && invariant.is_none() {
            return (marked(vec![format!("UNWOUND({name});")]), Vec::new());
        }
        let end = if *steady { self.print.tight(to) } else { format!("{name}_end") };
        let written = self.written(body);
        let structs = written.iter().filter(|(root, _)| is_struct(&root.ty));
        let mut holds: Vec<_> = structs.flat_map(|(root, _)| self.valid(root)).collect();
        holds.extend(invariant.iter().flat_map(|test| self.truth(test)));
        let mut enter = stated("DEMAND", &holds);
        enter.push(format!("const {} = {name};", declare(&to.ty, &format!("{name}_first_"))));
        for (root, paths) in &written {
            enter.push(self.forget(root, paths));
        }
        enter.push(self.forget(&variable(name, &to.ty, false), &[]));
        enter.push(format!("GRANT({name}_first_ <= {name} && {name} <= {end});"));
        enter.extend(stated("GRANT", &holds));
        enter.push(format!("if ({name} == {end}) break;"));
        let leave =
            [vec![format!("{name}++;")], stated("DEMAND", &holds), vec!["GRANT(false);".into()]];
        (marked(enter), marked(leave.concat()))
    }
}
