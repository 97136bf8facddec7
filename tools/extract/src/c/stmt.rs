//! Function bodies in C. Names that end in `_` are this module's own.

use super::expr::{Printer, declare, is_narrow};
use super::ghost::{self, Ghost};
use super::text::{braced, comment, mentions};
use super::walk::quantifies;
use crate::ir::{Expr, Function, Kind, Program, Stmt, Ty, USIZE};

pub struct Body<'a> {
    program: &'a Program,
    print: Printer<'a>,
    result: &'a Ty,
    /// The variables in scope that must be wiped.
    secrets: Vec<Expr>,
    temporaries: usize,
    /// In a proof, what writes the lines that CBMC alone reads.
    ghost: Option<Ghost<'a>>,
}

pub fn variable(name: &str, ty: &Ty, is_pointer: bool) -> Expr {
    Expr { kind: Kind::Local(name.to_string(), is_pointer), ty: ty.clone() }
}

/// Declares storage. Arrays of arrays are what kernels load as vectors.
fn storage(ty: &Ty, name: &str) -> String {
    let nested = ty.item().is_some_and(|item| item.item().is_some());
    format!("{}{};", if nested { "ALIGNED " } else { "" }, declare(ty, name))
}

/// Tells the compiler about the names that `lines` do not use.
fn unused<'a>(names: impl Iterator<Item = &'a String>, lines: &[String]) -> Vec<String> {
    names.filter(|name| !mentions(lines, name)).map(|name| format!("(void){name};")).collect()
}

impl<'a> Body<'a> {
    pub fn lines(program: &'a Program, function: &'a Function, names: &[String]) -> Vec<String> {
        Self::lines_with(None, program, function, names)
    }

    /// The same lines, with a ghost's among them.
    pub fn lines_with(
        ghost: Option<Ghost<'a>>,
        program: &'a Program,
        function: &'a Function,
        names: &[String],
    ) -> Vec<String> {
        let print = Printer(Some(program));
        let mut body = Body {
            program,
            print,
            result: &function.result,
            secrets: Vec::new(),
            temporaries: 0,
            ghost,
        };
        let mut lines: Vec<_> = function
            .requires
            .iter()
            .filter(|test| !quantifies(test))
            .map(|test| format!("REQUIRES({});", print.exact(test)))
            .collect();
        lines.extend(body.block(&function.body, true));
        [unused(names.iter(), &lines), lines].concat()
    }

    fn temporary(&mut self, role: &str) -> String {
        self.temporaries += 1;
        format!("{role}{}_", self.temporaries)
    }

    fn wipe(&self, secret: &Expr) -> String {
        format!("secret_wipe({}, sizeof {});", self.print.address(secret), self.print.exact(secret))
    }

    /// `is_last` says that the function ends when this block does.
    fn block(&mut self, stmts: &[Stmt], is_last: bool) -> Vec<String> {
        let outer = self.secrets.len();
        let ends = is_last && outer == 0;
        let mut parts: Vec<_> = stmts
            .iter()
            .enumerate()
            .map(|(k, stmt)| {
                let before =
                    self.ghost.as_mut().map(|ghost| ghost.before(stmt)).unwrap_or_default();
                let lines = [before, self.stmt(stmt, ends && k + 1 == stmts.len())].concat();
                match &mut self.ghost {
                    Some(ghost) => ghost.picking(stmt, lines),
                    None => lines,
                }
            })
            .collect();
        for (k, stmt) in stmts.iter().enumerate() {
            if let Stmt::Let { name, value, .. } = stmt {
                let mut names = vec![name.clone()];
                if let Ty::Slice(_) = value.ty.target() {
                    names.push(format!("{name}_len"));
                }
                let quiet = unused(names.iter(), &parts[k + 1..].concat());
                parts[k].extend(quiet);
            }
        }
        let own = self.secrets.split_off(outer);
        if !matches!(stmts.last(), Some(Stmt::Return(_))) {
            parts.push(own.iter().rev().map(|secret| self.wipe(secret)).collect());
        }
        parts.concat()
    }

    fn stmt(&mut self, stmt: &Stmt, is_last: bool) -> Vec<String> {
        let print = self.print;
        match stmt {
            Stmt::Comment(text) => vec![text.as_deref().map(comment).unwrap_or_default()],
            Stmt::Let { name, mutable, value } => self.binding(name, *mutable, value),
            Stmt::Assign(place, value) => self.assign(place, value),
            Stmt::Copy(to, from) => {
                vec![format!(
                    "memcpy({}, {}, {});",
                    print.exact(to),
                    print.exact(from),
                    print.size(to)
                )]
            }
            Stmt::Call(name, args) => vec![format!("{};", print.call(name, None, args))],
            Stmt::Block(body) => braced("", self.block(body, is_last)),
            Stmt::If(test, then, otherwise) => {
                let mut lines =
                    braced(&format!("if ({})", print.exact(test)), self.block(then, is_last));
                if !otherwise.is_empty() {
                    let mut rest = self.block(otherwise, is_last);
                    if !matches!(otherwise[..], [Stmt::If(..)]) {
                        rest = braced("", rest);
                    }
                    // The checks of a whole chain stand before its first test.
                    rest.drain(..rest.iter().take_while(|line| ghost::wrote(line)).count());
                    lines.pop();
                    rest[0] = format!("}} else {}", rest[0]);
                    lines.extend(rest);
                }
                lines
            }
            Stmt::For { name, from, to, steady, body, .. } => {
                let start = format!("{} = {}", declare(&to.ty, name), print.loose(from));
                let head = if *steady {
                    format!("for ({start}; {name} < {}; {name}++)", print.operand("<", to, false))
                } else {
                    format!(
                        "for ({start}, {name}_end = {}; {name} < {name}_end; {name}++)",
                        print.loose(to)
                    )
                };
                let (enter, leave) =
                    self.ghost.as_ref().map(|ghost| ghost.pass(stmt)).unwrap_or_default();
                braced(&head, [enter, self.block(body, false), leave].concat())
            }
            Stmt::Return(value) => self.exit(value.as_ref(), is_last),
            Stmt::Claim(_) => Vec::new(),
        }
    }

    fn binding(&mut self, name: &str, mutable: bool, value: &Expr) -> Vec<String> {
        let (print, ty) = (self.print, &value.ty);
        if ty.is_scalar() {
            let constant = if mutable || *ty == Ty::Str { "" } else { "const " };
            return vec![format!("{constant}{} = {};", declare(ty, name), print.loose(value))];
        }
        if ty.is_ref() {
            let mut lines =
                vec![format!("{} = {};", declare(ty, name), print.reference(value, ty))];
            if let Ty::Slice(_) = ty.target() {
                lines.push(format!("const size_t {name}_len = {};", print.loose(&value.length())));
            }
            return lines;
        }
        let place = variable(name, ty, false);
        let lines = [vec![storage(ty, name)], self.initialise(&place, value)].concat();
        if self.program.holds_secret(ty) {
            self.secrets.push(place);
        }
        lines
    }

    /// Stores a value in a place that it does not read.
    fn initialise(&mut self, place: &Expr, value: &Expr) -> Vec<String> {
        let print = self.print;
        let within = |kind, part: &Expr| Expr { kind, ty: part.ty.clone() };
        let owner = || Box::new(place.clone());
        match &value.kind {
            _ if value.ty.is_scalar() => {
                vec![format!("{} = {};", print.exact(place), print.loose(value))]
            }
            _ if value.is_zero() => {
                let mut lines =
                    vec![format!("memset({}, 0, {});", print.exact(place), print.size(value))];
                lines.extend(self.ghost.iter().flat_map(|ghost| ghost.filled(place, value)));
                lines
            }
            Kind::Call(name, args) => {
                vec![format!("{};", print.call(name, Some(print.address(place)), args))]
            }
            Kind::Struct(fields) => fields
                .iter()
                .flat_map(|(name, part)| {
                    self.initialise(&within(Kind::Field(owner(), name.clone()), part), part)
                })
                .collect(),
            Kind::Array(items) => (0..)
                .zip(items)
                .flat_map(|(k, item)| {
                    let index = Box::new(Expr::number(k, USIZE));
                    self.initialise(&within(Kind::Index(owner(), index), item), item)
                })
                .collect(),
            Kind::Repeat(item) => {
                let k = self.temporary("k");
                let each =
                    within(Kind::Index(owner(), Box::new(variable(&k, &USIZE, false))), item);
                let head = format!(
                    "for (size_t {k} = 0; {k} < {}; {k}++)",
                    print.operand("<", &value.length(), false)
                );
                braced(&head, self.initialise(&each, item))
            }
            _ => self.copy("memcpy", place, value),
        }
    }

    fn copy(&self, function: &str, place: &Expr, value: &Expr) -> Vec<String> {
        let print = self.print;
        let (to, from, size) = (print.address(place), print.address(value), print.size(value));
        let mut lines = vec![format!("{function}({to}, {from}, {size});")];
        lines.extend(self.ghost.iter().flat_map(|ghost| ghost.filled(place, value)));
        lines
    }

    /// Stores a value that may read its destination.
    fn assign(&mut self, place: &Expr, value: &Expr) -> Vec<String> {
        let print = self.print;
        match &value.kind {
            Kind::Binary(op, a, b) | Kind::Wrapping(op, a, b)
                if **a == *place && place.ty.int().is_some() && !is_narrow(&place.ty) =>
            {
                vec![format!("{} {op}= {};", print.exact(place), print.loose(b))]
            }
            _ if value.ty.is_scalar() || value.is_zero() => self.initialise(place, value),
            _ if value.is_place() => self.copy("memmove", place, value),
            _ => {
                let name = self.temporary("value");
                let copy = variable(&name, &value.ty, false);
                let mut lines = vec![storage(&value.ty, &name)];
                lines.extend(self.initialise(&copy, value));
                lines.extend(self.initialise(place, &copy));
                // Nothing here says whether the value is secret.
                lines.push(self.wipe(&copy));
                lines
            }
        }
    }

    fn exit(&mut self, value: Option<&Expr>, is_last: bool) -> Vec<String> {
        let wipes: Vec<_> = self.secrets.iter().rev().map(|secret| self.wipe(secret)).collect();
        let (before, after) = match value {
            Some(value) if value.ty.is_scalar() && wipes.is_empty() => {
                (Vec::new(), Some(format!("return {};", self.print.loose(value))))
            }
            Some(value) if value.ty.is_scalar() => {
                let saved =
                    format!("{} = {};", declare(self.result, "result"), self.print.loose(value));
                (vec![saved], Some("return result;".to_string()))
            }
            Some(Expr { kind: Kind::Call(name, args), ty: Ty::Unit }) => (
                vec![format!("{};", self.print.call(name, None, args))],
                Some("return;".to_string()),
            ),
            _ => {
                let place = variable("result", self.result, true);
                let stores = value.map(|value| self.initialise(&place, value)).unwrap_or_default();
                (stores, (!is_last).then(|| "return;".to_string()))
            }
        };
        [before, wipes, Vec::from_iter(after)].concat()
    }
}
