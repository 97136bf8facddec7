//! The lines that a proof adds to a function's C. proofs/cbmc/README.md explains them.

use super::boot;
use super::expr::{Printer, declare};
use super::stmt::variable;
use crate::ir::{Definition, Expr, Function, Kind, Member, Program, Stmt, Ty, USIZE};
use std::collections::HashMap;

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
/// An array of no more scalars than this is followed item by item, like a struct.
const FEW: u64 = 8;
/// With more tests of refinements than this, a constant argument is not tested again at each call.
const MANY: usize = 12;

/// `HOW(test);` for each test.
pub fn stated(how: &str, tests: &[String]) -> Vec<String> {
    let line = |test: &String| {
        if test.starts_with(EACH) { format!("{how}{test};") } else { format!("{how}({test});") }
    };
    tests.iter().map(line).collect()
}

/// Whether a condition has a `forall`.
pub fn quantifies(test: &Expr) -> bool {
    parts(test).iter().any(|part| matches!(part.kind, Kind::Forall(..)))
}

/// An expression and all that it is made of.
pub fn parts(expr: &Expr) -> Vec<&Expr> {
    [vec![expr], operands(expr).into_iter().flat_map(parts).collect()].concat()
}

fn operands(expr: &Expr) -> Vec<&Expr> {
    match &expr.kind {
        Kind::Number { .. }
        | Kind::Bool(_)
        | Kind::Str(_)
        | Kind::Local(..)
        | Kind::Const(_)
        | Kind::Variant(..)
        | Kind::Length(_) => Vec::new(),
        Kind::Not(a) | Kind::Cast(a) | Kind::Field(a, _) | Kind::Repeat(a) => vec![a],
        Kind::Binary(_, a, b)
        | Kind::Wrapping(_, a, b)
        | Kind::RotateLeft(a, b)
        | Kind::Forall(_, a, b)
        | Kind::Index(a, b) => vec![a, b],
        Kind::Choice(a, b, c) | Kind::Part(a, b, c) => vec![a, b, c],
        Kind::Call(_, items) | Kind::Array(items) => items.iter().collect(),
        Kind::Struct(fields) => fields.iter().map(|field| &field.1).collect(),
    }
}

/// Statements and all those inside them, in the order of the source.
pub fn statements(stmts: &[Stmt]) -> Vec<&Stmt> {
    let mut all = Vec::new();
    for stmt in stmts {
        all.push(stmt);
        match stmt {
            Stmt::Block(body) | Stmt::For { body, .. } => all.extend(statements(body)),
            Stmt::If(_, then, otherwise) => {
                all.extend([statements(then), statements(otherwise)].concat())
            }
            _ => {}
        }
    }
    all
}

/// What a statement evaluates, apart from the statements inside it.
pub fn expressions(stmt: &Stmt) -> Vec<&Expr> {
    match stmt {
        Stmt::Comment(_) | Stmt::Claim(_) | Stmt::Block(_) | Stmt::Return(None) => Vec::new(),
        Stmt::Let { value, .. } | Stmt::If(value, ..) | Stmt::Return(Some(value)) => vec![value],
        Stmt::Assign(a, b) | Stmt::Copy(a, b) | Stmt::For { from: a, to: b, .. } => vec![a, b],
        Stmt::Call(_, args) => args.iter().collect(),
    }
}

/// The calls that a statement makes, apart from the statements inside it.
pub fn calls(stmt: &Stmt) -> Vec<(&String, &Vec<Expr>)> {
    let inner = expressions(stmt).into_iter().flat_map(parts).filter_map(|part| match &part.kind {
        Kind::Call(name, args) => Some((name, args)),
        _ => None,
    });
    inner.chain(if let Stmt::Call(name, args) = stmt { Some((name, args)) } else { None }).collect()
}

/// The conditions that stand among a function's statements.
pub fn claims(function: &Function) -> impl Iterator<Item = &Expr> {
    statements(&function.body).into_iter().filter_map(|stmt| match stmt {
        Stmt::For { invariant: Some(test), .. } | Stmt::Claim(test) => Some(test),
        _ => None,
    })
}

/// The calls in an `assert_prop!` whose results a proof takes from the callee's body.
pub fn unfolded<'e>(program: &Program, claim: &'e Expr) -> Vec<(&'e String, &'e Expr)> {
    let calls = parts(claim).into_iter().filter_map(|part| match &part.kind {
        Kind::Call(name, _) if program.function(name).folded => Some((name, part)),
        _ => None,
    });
    calls.collect()
}

pub fn field(owner: &Expr, member: &Member) -> Expr {
    Expr { kind: Kind::Field(Box::new(owner.clone()), member.name.clone()), ty: member.ty.clone() }
}

pub fn is_struct(ty: &Ty) -> bool {
    matches!(ty.target(), Ty::Struct(_))
}

/// Whether this is an array of few structs. A callee's contract may speak of it as it was on entry.
pub fn holds_structs(ty: &Ty) -> bool {
    matches!(ty.target(), Ty::Array(item, length) if is_struct(item)
        && matches!(length.kind, Kind::Number { value: ..=FEW, .. }))
}

/// The test that Rust makes of an index or a range.
fn is_in_bounds(print: Printer, expr: &Expr) -> Option<String> {
    match &expr.kind {
        Kind::Index(whole, index) => {
            Some(format!("{} < {}", print.tight(index), print.tight(&whole.length())))
        }
        Kind::Part(whole, offset, length) => {
            let list = [&**offset, length, &whole.length()].map(|each| print.loose(each));
            Some(format!("in_range_({})", list.join(", ")))
        }
        _ => None,
    }
}

/// A test under which Rust does not panic at an operation, in a condition.
fn is_defined(print: Printer, expr: &Expr) -> Option<String> {
    let Kind::Binary(op, a, b) = &expr.kind else { return is_in_bounds(print, expr) };
    let name = match *op {
        "+" => "HAS_SUM",
        "-" => "HAS_DIFFERENCE",
        "*" => "HAS_PRODUCT",
        "/" | "%" => "HAS_QUOTIENT",
        "<<" | ">>" => "HAS_SHIFT",
        _ => return None,
    };
    Some(format!("{name}({}, {}, {})", declare(&expr.ty, ""), print.exact(a), print.exact(b)))
}

/// A variable that is no mere name for another, and the fields that lead to a part of it.
#[derive(Clone)]
struct Region {
    root: Expr,
    path: String,
    /// Whether the part lies in an item of the array that the fields lead to.
    indexed: bool,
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

    fn constant(&self, expr: &Expr) -> Option<u64> {
        match &expr.kind {
            Kind::Number { value, .. } => Some(*value),
            Kind::Cast(inner) => self.constant(inner),
            Kind::Const(name) if boot::is_given(self.program, name) => None,
            Kind::Const(name) => match self.program.find(name) {
                Definition::Const(value) => self.constant(value),
                _ => unreachable!("names are resolved"),
            },
            Kind::Binary("+", a, b) => Some(self.constant(a)? + self.constant(b)?),
            Kind::Binary("-", a, b) => Some(self.constant(a)? - self.constant(b)?),
            Kind::Binary("*", a, b) => Some(self.constant(a)? * self.constant(b)?),
            _ => None,
        }
    }

    /// The fields of a struct, or the items of an array of structs or of few scalars.
    pub fn members(&self, whole: &Expr) -> Vec<Expr> {
        match whole.ty.target() {
            Ty::Struct(name) => match self.program.find(name) {
                Definition::Struct(fields) => {
                    fields.iter().map(|each| field(whole, each)).collect()
                }
                _ => unreachable!("names are resolved"),
            },
            Ty::Array(item, length) => {
                let count = match self.constant(length) {
                    Some(count) if is_struct(item) || item.is_scalar() && count <= FEW => count,
                    None if is_struct(item) => {
                        panic!("{} has no plain length", self.print.exact(whole))
                    }
                    _ => 0,
                };
                (0..count)
                    .map(|k| Kind::Index(Box::new(whole.clone()), Box::new(Expr::number(k, USIZE))))
                    .map(|kind| Expr { kind, ty: (**item).clone() })
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// The tests that a value, and each struct in it, meets the refinements of its type.
    pub fn valid(&self, value: &Expr) -> Vec<String> {
        let mut tests: Vec<_> =
            self.members(value).iter().flat_map(|each| self.valid(each)).collect();
        if let Ty::Struct(name) = value.ty.target()
            && let Definition::Struct(fields) = self.program.find(name)
            && fields.iter().any(|field| field.refinement.is_some())
        {
            tests.push(format!("{name}_valid_({})", self.print.address(value)));
        }
        tests
    }

    /// For a struct with many refinements, the variable that points to one which is known to meet them.
    pub fn known(&self, value: &Expr) -> Option<String> {
        match value.ty.target() {
            Ty::Struct(name) if self.valid(value).len() > MANY => Some(format!("{name}_known_")),
            _ => None,
        }
    }

    /// Whether such a struct has an array of this one.
    pub fn is_repeated(&self, name: &str) -> bool {
        self.program.0.iter().flat_map(|module| &module.items).any(|item| {
            let Definition::Struct(fields) = &item.definition else { return false };
            let repeats = |x: &Member| matches!(x.ty.item(), Some(Ty::Struct(own)) if own == name);
            let whole = variable("whole_", &Ty::Struct(item.name.clone()), true);
            fields.iter().any(repeats) && self.known(&whole).is_some()
        })
    }

    /// The lines that point those variables at a value that never changes, and at its fields.
    pub fn remembered(&self, value: &Expr) -> Vec<String> {
        let Some(known) = self.known(value) else { return Vec::new() };
        let inner = self.members(value).into_iter().flat_map(|each| self.remembered(&each));
        inner.chain([format!("{known} = {};", self.print.address(value))]).collect()
    }

    /// The scalars in a value that lie in no long array of scalars.
    pub fn scalars(&self, value: &Expr) -> Vec<String> {
        if value.ty.is_scalar() {
            return vec![self.print.exact(value)];
        }
        self.members(value).iter().flat_map(|each| self.scalars(each)).collect()
    }

    /// Whether `scalars` leaves nothing of a value out.
    pub fn is_flat(&self, value: &Expr) -> bool {
        let members = self.members(value);
        value.ty.is_scalar() || !members.is_empty() && members.iter().all(|each| self.is_flat(each))
    }

    /// The tests that `own` gives for each part of an expression, where that part is evaluated.
    fn guarded(&self, expr: &Expr, own: fn(Printer, &Expr) -> Option<String>) -> Vec<String> {
        let print = self.print;
        let all = |part: &Expr| self.guarded(part, own);
        let unless = |skipped: String, part: &Expr| -> Vec<String> {
            all(part).iter().map(|test| format!("{skipped} || {test}")).collect()
        };
        match &expr.kind {
            Kind::Binary("&&", a, b) => {
                [all(a), unless(format!("!{}", print.tight(a)), b)].concat()
            }
            Kind::Binary("||", a, b) => [all(a), unless(print.tight(a), b)].concat(),
            Kind::Choice(test, a, b) => {
                let skip = print.tight(test);
                [all(test), unless(format!("!{skip}"), a), unless(skip, b)].concat()
            }
            _ => operands(expr).into_iter().flat_map(all).chain(own(print, expr)).collect(),
        }
    }

    /// The tests that a condition can be evaluated, and holds.
    pub fn truth(&self, test: &Expr) -> Vec<String> {
        if let Kind::Binary("&&", a, b) = &test.kind {
            return [self.truth(a), self.truth(b)].concat();
        }
        if let Kind::Forall(counter, bound, each) = &test.kind {
            let (bound, each) = (self.print.exact(bound), self.truth(each).join(") && ("));
            return vec![format!("{EACH}{counter}, {bound}, ({each}))")];
        }
        [self.guarded(test, is_defined), vec![self.print.exact(test)]].concat()
    }

    fn checks(&self, stmt: &Stmt) -> Vec<String> {
        let print = self.print;
        let mut tests: Vec<_> = expressions(stmt)
            .into_iter()
            .flat_map(|each| self.guarded(each, is_in_bounds))
            .collect();
        match stmt {
            Stmt::Copy(to, from) => {
                tests.push(format!(
                    "{} == {}",
                    print.tight(&to.length()),
                    print.tight(&from.length())
                ));
            }
            Stmt::If(first, _, otherwise) => {
                if let [next @ Stmt::If(..)] = &otherwise[..] {
                    tests.extend(
                        self.checks(next)
                            .iter()
                            .map(|test| format!("{} || {test}", print.tight(first))),
                    );
                }
            }
            _ => {}
        }
        tests
    }

    fn region(&self, place: &Expr) -> Region {
        match &place.kind {
            Kind::Index(whole, _) | Kind::Part(whole, ..) => {
                Region { indexed: true, ..self.region(whole) }
            }
            Kind::Field(owner, name) => match self.region(owner) {
                whole if whole.indexed => whole,
                whole => Region { path: format!("{}.{name}", whole.path), ..whole },
            },
            Kind::Local(name, true) if self.references.contains_key(name) => {
                self.references[name].clone()
            }
            _ => Region { root: place.clone(), path: String::new(), indexed: false },
        }
    }

    /// Takes note of a variable. Its name may have served in an earlier scope.
    fn meet(&mut self, stmt: &Stmt) {
        if let Stmt::Let { name, value, .. } = stmt {
            self.references.remove(name);
            if value.ty.is_ref() {
                self.references.insert(name.clone(), self.region(value));
            }
        }
    }

    /// The places that a statement may change, apart from the statements inside it. With each come
    /// the paths to those of its parts that may change.
    fn changes<'s>(&self, stmt: &'s Stmt) -> Vec<(&'s Expr, Vec<String>)> {
        let mut places = Vec::new();
        if let Stmt::Assign(place, _) | Stmt::Copy(place, _) = stmt {
            places.push((place, vec![String::new()]));
        }
        for (name, args) in calls(stmt) {
            let callee = self.program.function(name);
            for (param, arg) in callee.params.iter().zip(args).filter(|x| x.0.ty.is_mut_ref()) {
                let by_field = is_struct(&param.ty) && !self.region(arg).indexed;
                let paths = if by_field { self.frame(callee, param) } else { vec![String::new()] };
                places.push((arg, paths));
            }
        }
        places
    }

    /// The paths to the fields of a `&mut` struct that a function may change, at any depth of calls.
    fn frame(&self, function: &Function, param: &Member) -> Vec<String> {
        let written = Ghost::new(self.program, false).written(&function.body);
        let own = written.into_iter().find(|x| x.0.kind == Kind::Local(param.name.clone(), true));
        let mut paths = own.map(|x| x.1).unwrap_or_default();
        paths.sort();
        paths.dedup();
        paths
    }

    /// The scalars of a struct that lie on none of these paths, each beside its namesake in `other`.
    fn untouched(&self, root: &Expr, other: &str, paths: &[String]) -> Vec<(String, String)> {
        let within = |scalar: &str, path: &str| {
            scalar[other.len()..]
                .strip_prefix(path)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        let namesakes = self.scalars(&variable(other, root.ty.target(), false));
        (namesakes.into_iter().zip(self.scalars(root)))
            .filter(|(namesake, _)| !paths.iter().any(|path| within(namesake, path)))
            .collect()
    }

    /// What a call does to a `&mut` struct, to which `now` points.
    pub fn effect(&self, function: &Function, param: &Member, now: &str) -> String {
        self.forget(&variable(now, &param.ty, true), &self.frame(function, param))
    }

    /// The tests that a call has had no other effect on the struct, of which `old` is a copy.
    pub fn kept(&self, function: &Function, param: &Member, now: &str, old: &str) -> Vec<String> {
        let root = variable(now, &param.ty, true);
        let pairs = self.untouched(&root, old, &self.frame(function, param));
        pairs.iter().map(|(old, now)| format!("{old} == {now}")).collect()
    }

    /// Makes arbitrary these parts of a variable, and all of its long arrays of scalars.
    fn forget(&self, root: &Expr, paths: &[String]) -> String {
        let name = self.print.exact(root);
        match root.ty.target() {
            Ty::Struct(_) => {
                let pairs = self.untouched(root, "fresh_", paths);
                let kept: String =
                    pairs.iter().map(|(new, old)| format!("{new} = {old}; ")).collect();
                format!("{{ {}; {kept}{name} = fresh_; }}", declare(root.ty.target(), "fresh_"))
            }
            Ty::Array(..) | Ty::Slice(_) => format!("FORGET({name});"),
            Ty::Bool => format!("{name} = nondet_number() != 0;"),
            ty => format!("{name} = ({})nondet_number();", declare(ty, "")),
        }
    }

    /// Whether a statement passes a place to a `&mut` array of structs.
    fn is_passed_whole(&self, stmt: &Stmt, place: &Expr) -> bool {
        calls(stmt).into_iter().any(|(name, args)| {
            let mut pairs = self.program.function(name).params.iter().zip(args);
            pairs.any(|(param, arg)| std::ptr::eq(arg, place) && holds_structs(&param.ty))
        })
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

    /// What a loop's body changes outside itself, by variable.
    fn written(&self, body: &[Stmt]) -> Vec<(Expr, Vec<String>)> {
        let (mut inner, mut own) = (self.clone(), Vec::new());
        let mut written: Vec<(Expr, Vec<String>)> = Vec::new();
        for stmt in statements(body) {
            for (place, within) in inner.changes(stmt) {
                let Region { root, path, .. } = inner.region(place);
                let own = within.iter().map(|rest| format!("{path}{rest}"));
                match written.iter_mut().find(|(known, _)| known.kind == root.kind) {
                    Some((_, paths)) => paths.extend(own),
                    None => written.push((root, own.collect())),
                }
            }
            inner.meet(stmt);
            if let Stmt::Let { name, .. } = stmt {
                own.push(name);
            }
        }
        // No name hides another, so one that the body declares is not in scope around it.
        written
            .retain(|(root, _)| !matches!(&root.kind, Kind::Local(name, _) if own.contains(&name)));
        written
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
