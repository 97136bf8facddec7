//! Statements, as lines of `let … in`. A change binds a variable's name again.
//!
//! A variable that is a `&mut` holds a copy of its place, and each change to it is written through
//! to that place at once. The borrow checker has shown that nothing else touches the place meanwhile.

use super::{Result, Theory, product};
use crate::ir::{Expr, Kind, Stmt, Ty};

/// Stands where a block's text reaches its end, until the caller puts what follows there.
const NEXT: &str = "\0";

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub ty: String,
    /// Whether it is a `&mut`.
    pub borrowed: bool,
    /// What such a variable refers to, unless it is a parameter.
    place: Option<Expr>,
}

pub fn tuple(names: &[String]) -> String {
    match names {
        [] => "tt".to_string(),
        [name] => name.clone(),
        _ => format!("({})", names.join(", ")),
    }
}

fn indented(text: &str) -> String {
    format!("  {}", text.replace('\n', "\n  "))
}

fn returns(stmt: &Stmt) -> bool {
    match stmt {
        Stmt::Return(_) => true,
        Stmt::Block(body) | Stmt::For { body, .. } => body.iter().any(returns),
        Stmt::If(_, a, b) => a.iter().chain(b).any(returns),
        _ => false,
    }
}

/// The variables that a loop or a choice changes.
struct State {
    value: String,
    /// A function's parameter for them, and the line that takes it apart.
    param: String,
    opening: String,
}

impl Theory<'_> {
    pub fn declare(&mut self, name: &str, ty: &Ty, place: Option<Expr>) -> Result<Variable> {
        let (name, borrowed) = (format!("{name}_"), ty.is_mut_ref());
        let variable = Variable { name, ty: self.ty(ty)?, borrowed, place };
        self.scope.push(variable.clone());
        Ok(variable)
    }

    pub fn body(&mut self, stmts: &[Stmt]) -> Result<String> {
        Ok(indented(&self.block(stmts)?.replace(NEXT, &self.outputs(None))))
    }

    fn outputs(&self, result: Option<String>) -> String {
        let borrowed = self.scope[..self.params].iter().filter(|param| param.borrowed);
        tuple(&borrowed.map(|param| param.name.clone()).chain(result).collect::<Vec<_>>())
    }

    /// The variables in scope that have changed since `changes` had this length.
    fn state(&self, since: usize) -> State {
        let changed = self.scope.iter().filter(|v| self.changes[since..].contains(&v.name));
        let (names, types): (Vec<_>, Vec<_>) =
            changed.map(|v| (v.name.clone(), v.ty.clone())).unzip();
        let (value, ty) = (tuple(&names), product(&types));
        let (param, opening) = match names.len() {
            0 => ("state'", String::new()),
            1 => (&*value, String::new()),
            _ => ("state'", format!("let {value} = state' in\n")),
        };
        State { param: format!("({param} : {ty})"), opening, value }
    }

    fn block(&mut self, stmts: &[Stmt]) -> Result<String> {
        let (outer, mut text) = (self.scope.len(), String::new());
        let mut end = NEXT.to_string();
        for (k, stmt) in stmts.iter().enumerate() {
            if returns(stmt) {
                end = self.returning(stmt, &stmts[k + 1..])?;
                break;
            }
            self.stmt(stmt, &mut text)?;
        }
        self.scope.truncate(outer);
        Ok(text + &end)
    }

    /// The body of a loop, as a function of the state and the counter, without its first line.
    fn pass(&mut self, counter: &str, body: &[Stmt]) -> Result<(State, String)> {
        let since = self.changes.len();
        let text = self.block(body)?;
        let state = self.state(since);
        let head = format!("fun {} ({counter}_ : int)", state.param);
        let text = format!("{head}\n{}", indented(&(state.opening.clone() + &text)));
        Ok((state, text))
    }

    fn choice(&mut self, test: &Expr, a: &[Stmt], b: &[Stmt]) -> Result<String> {
        let (test, a, b) = (self.expr(test)?, self.block(a)?, self.block(b)?);
        Ok(format!("(if {test} then\n{}\nelse\n{})", indented(&a), indented(&b)))
    }

    /// A statement that may return, and all that follows it.
    fn returning(&mut self, stmt: &Stmt, rest: &[Stmt]) -> Result<String> {
        Ok(match stmt {
            Stmt::Return(value) => {
                let mut text = String::new();
                let value = value.as_ref().map(|v| self.effect(v, &mut text)).transpose()?;
                text + &self.outputs(value)
            }
            Stmt::Block(body) => self.block(body)?.replace(NEXT, &self.block(rest)?),
            Stmt::If(test, a, b) => {
                let text = self.choice(test, a, b)?;
                text.replace(NEXT, &self.block(rest)?.replace('\n', "\n  "))
            }
            Stmt::For { name, from, to, body, .. } => {
                let bounds = format!("{} {}", self.expr(from)?, self.expr(to)?);
                let (State { value, param, opening }, pass) = self.pass(name, body)?;
                let pass = pass
                    .replacen('\n', " next' =>\n", 1)
                    .replace(NEXT, &format!("(next' {value})"));
                let rest = indented(&(opening + &self.block(rest)?));
                format!("(Rust.leavable_loop {bounds} {value} ({pass})\n(fun {param} =>\n{rest}))")
            }
            _ => unreachable!("no other statement returns"),
        })
    }

    /// Adds the lines of a statement that does not return.
    fn stmt(&mut self, stmt: &Stmt, text: &mut String) -> Result<()> {
        let since = self.changes.len();
        let value = match stmt {
            Stmt::Comment(_) | Stmt::Claim(_) | Stmt::Return(_) => return Ok(()),
            Stmt::Let { name, value, .. } => {
                let borrowed = value.ty.is_mut_ref();
                let place = borrowed.then(|| self.fixed(value, name, text)).transpose()?;
                let first = self.effect(place.as_ref().unwrap_or(value), text)?;
                *text +=
                    &format!("let {} = {first} in\n", self.declare(name, &value.ty, place)?.name);
                return Ok(());
            }
            Stmt::Assign(place, value) | Stmt::Copy(place, value) => {
                let value = self.expr(value)?;
                return self.store(place, value, text);
            }
            Stmt::Call(name, args) => return self.call(name, args, text).map(drop),
            Stmt::Block(body) => format!("(\n{})", indented(&self.block(body)?)),
            Stmt::If(test, a, b) => self.choice(test, a, b)?,
            Stmt::For { name, from, to, body, .. } => {
                let bounds = format!("{} {}", self.expr(from)?, self.expr(to)?);
                let (state, pass) = self.pass(name, body)?;
                format!(
                    "(Rust.loop {bounds} {} ({}))",
                    state.value,
                    pass.replacen('\n', " =>\n", 1)
                )
            }
        };
        let state = self.state(since).value;
        if state != "tt" {
            *text += &format!("let {state} = {} in\n", value.replace(NEXT, &state));
        }
        Ok(())
    }

    /// An initialiser or a result, which may be a call that changes its arguments.
    fn effect(&mut self, value: &Expr, text: &mut String) -> Result<String> {
        match &value.kind {
            Kind::Call(name, args) => self.call(name, args, text),
            _ => self.expr(value),
        }
    }

    /// Adds the lines of a call, and gives its result.
    fn call(&mut self, name: &str, args: &[Expr], text: &mut String) -> Result<String> {
        let function = self.program.function(name);
        let changed = args.iter().zip(&function.params).filter(|pair| pair.1.ty.is_mut_ref());
        let places: Vec<_> = changed.map(|pair| pair.0).collect();
        let name = self.need(name)?;
        let call = self.apply(&name, &args.iter().collect::<Vec<_>>())?;
        match places[..] {
            [] => return Ok(call),
            [place] if function.result == Ty::Unit => self.store(place, call, text)?,
            _ => {
                let mut names: Vec<_> = (1..=places.len()).map(|k| format!("out'{k}")).collect();
                let fixed =
                    places.iter().zip(&names).map(|(place, own)| self.fixed(place, own, text));
                let places = fixed.collect::<Result<Vec<_>>>()?;
                names.extend((function.result != Ty::Unit).then(|| "result'".to_string()));
                *text += &format!("let {} = {call} in\n", tuple(&names));
                for (place, value) in places.iter().zip(names) {
                    self.store(place, value, text)?;
                }
            }
        }
        Ok("result'".to_string())
    }

    /// The same place, with its offsets kept in variables that no later change can move.
    fn fixed(&mut self, place: &Expr, prefix: &str, text: &mut String) -> Result<Expr> {
        let mut place = place.clone();
        let (whole, offsets) = match &mut place.kind {
            Kind::Index(whole, index) => (whole, vec![("at", index)]),
            Kind::Part(whole, start, count) => (whole, vec![("at", start), ("count", count)]),
            Kind::Field(whole, _) => (whole, Vec::new()),
            _ => return Ok(place),
        };
        **whole = self.fixed(whole, &format!("{prefix}'"), text)?;
        for (role, offset) in offsets {
            if !matches!(offset.kind, Kind::Number { .. } | Kind::Const(_)) {
                *text += &format!("let {prefix}'{role}_ = {} in\n", self.expr(offset)?);
                offset.kind = Kind::Local(format!("{prefix}'{role}"), false);
            }
        }
        Ok(place)
    }

    /// Adds the lines after which `place` holds `value`.
    fn store(&mut self, place: &Expr, value: String, text: &mut String) -> Result<()> {
        let (whole, value) = match &place.kind {
            Kind::Index(whole, index) => {
                (whole, format!("(Rust.set {} {} {value})", self.expr(whole)?, self.expr(index)?))
            }
            Kind::Part(whole, start, count) => {
                let at = [self.expr(whole)?, self.expr(start)?, self.expr(count)?].join(" ");
                (whole, format!("(Rust.set_part {at} {value})"))
            }
            Kind::Field(whole, name) => {
                let field = self.field(&whole.ty, name)?;
                (whole, format!("{{| {} with {field} = {value} |}}", self.expr(whole)?))
            }
            _ => {
                let name = self.expr(place)?;
                *text += &format!("let {name} = {value} in\n");
                self.changes.push(name.clone());
                let variable = self.scope.iter().find(|variable| variable.name == name);
                return match variable.and_then(|variable| variable.place.clone()) {
                    Some(referent) => self.store(&referent, name, text),
                    None => Ok(()),
                };
            }
        };
        self.store(whole, value, text)
    }
}
