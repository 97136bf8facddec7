//! The EasyCrypt back end: the functions marked `cfg_attr(extract, easycrypt)`, and all that they
//! use, as operators. A function gives the last values of its `&mut` parameters, then its result.
//!
//! It covers less than the subset: unsigned integers and lists of them, without recursion or an
//! early return.

use crate::ir::{Definition, Expr, Function, Int, Kind, Program, Stmt, Ty};

type Result<T> = std::result::Result<T, String>;

fn ty(ty: &Ty) -> Result<&'static str> {
    let unsigned = |ty: &Ty| ty.int().is_some_and(|int| !int.signed());
    match ty.target() {
        Ty::Bool => Ok("bool"),
        ty if unsigned(ty) => Ok("int"),
        ty if ty.item().is_some_and(unsigned) => Ok("int list"),
        _ => Err("a type other than bool, an unsigned integer or a list of them".to_string()),
    }
}

/// Keywords of EasyCrypt that are likely names in Rust. EasyCrypt itself refuses any other.
const KEYWORDS: &str = "beta case delta end eta export import iota local op pred proof res split \
    swap then theory with zeta";

/// A variable's name in EasyCrypt. No name in the subset ends in `_`.
fn variable(name: &str) -> String {
    let taken = KEYWORDS.split(' ').any(|word| word == name);
    format!("{name}{}", if taken { "_" } else { "" })
}

fn tuple(names: &[String]) -> String {
    if names.len() == 1 { names[0].clone() } else { format!("({})", names.join(", ")) }
}

/// 2^bits for a type whose width does not depend on the machine.
fn modulus(ty: &Ty) -> Result<u128> {
    match ty.int() {
        Some(Int::Usize) | None => Err("wrapping at the width of usize".to_string()),
        Some(int) => Ok(1 << int.bits()),
    }
}

struct Theory<'a> {
    program: &'a Program,
    started: Vec<String>,
    finished: Vec<String>,
    text: String,
}

impl Theory<'_> {
    /// Writes an item, after all that it uses.
    fn need(&mut self, name: &str) -> Result<String> {
        if matches!(name, "load_le32" | "store_le32") {
            return Ok(format!("Rust.{name}"));
        }
        let name = name.to_string();
        if self.finished.contains(&name) {
            return Ok(name);
        }
        if self.started.contains(&name) {
            return Err("recursion".to_string());
        }
        let mut prelude = self.program.0.iter().filter(|module| module.name == "prelude");
        if prelude.any(|module| module.items.iter().any(|item| item.name == name)) {
            return Err(format!("{name}, whose body is in the prelude"));
        }
        self.started.push(name.clone());
        let text = match self.program.find(&name) {
            Definition::Const(value) => {
                format!("op {name} : {} = {}.", ty(&value.ty)?, self.expr(value)?)
            }
            Definition::Function(function) => {
                self.function(&name, function).map_err(|error| format!("{name}: {error}"))?
            }
            _ => unreachable!("expressions name constants and functions"),
        };
        self.text += &format!("\n{text}\n");
        self.finished.push(name.clone());
        Ok(name)
    }

    fn function(&mut self, name: &str, function: &Function) -> Result<String> {
        let (mut head, mut outputs) = (format!("op {name}"), Vec::new());
        for param in &function.params {
            head += &format!(" ({} : {})", variable(&param.name), ty(&param.ty)?);
            outputs.extend(param.ty.is_mut_ref().then(|| variable(&param.name)));
        }
        let body = match &function.body[..] {
            [body @ .., Stmt::Return(Some(value))] => {
                outputs.push(self.expr(value)?);
                body
            }
            _ if function.result != Ty::Unit => return Err("a result that is not last".to_string()),
            body => body,
        };
        Ok(format!("{head} =\n{}  {}.", self.block(body, 1, &mut Vec::new())?, tuple(&outputs)))
    }

    fn expr(&mut self, expr: &Expr) -> Result<String> {
        // A bare shift count is an i32, and no literal is negative.
        if !matches!(expr.kind, Kind::Number { .. }) {
            ty(&expr.ty)?;
        }
        let bits = expr.ty.int().map_or(0, Int::bits);
        Ok(match &expr.kind {
            Kind::Number { value, .. } => value.to_string(),
            Kind::Bool(truth) => truth.to_string(),
            Kind::Local(name, _) => variable(name),
            Kind::Const(name) => self.need(name)?,
            Kind::Length(name) => format!("(Rust.length {})", variable(name)),
            Kind::Not(operand) if expr.ty.int().is_some_and(|int| int != Int::Usize) => {
                format!("(Rust.not{bits} {})", self.expr(operand)?)
            }
            Kind::Binary(op, a, b) => {
                let (a, b) = (self.expr(a)?, self.expr(b)?);
                match *op {
                    "/" => format!("({a} %/ {b})"),
                    "%" => format!("({a} %% {b})"),
                    "==" => format!("({a} = {b})"),
                    "!=" => format!("({a} <> {b})"),
                    ">" | ">=" => format!("({b} {} {a})", op.replace('>', "<")),
                    "<<" => format!("({a} * 2 ^ {b} %% {})", modulus(&expr.ty)?),
                    ">>" => format!("({a} %/ 2 ^ {b})"),
                    "&" => format!("(Rust.and{bits} {a} {b})"),
                    "|" => format!("(Rust.or{bits} {a} {b})"),
                    "^" => format!("(Rust.xor{bits} {a} {b})"),
                    _ => format!("({a} {op} {b})"),
                }
            }
            Kind::Wrapping(op, a, b) => {
                format!("(({} {op} {}) %% {})", self.expr(a)?, self.expr(b)?, modulus(&expr.ty)?)
            }
            Kind::RotateLeft(a, b) => {
                format!("(Rust.rotate_left{bits} {} {})", self.expr(a)?, self.expr(b)?)
            }
            Kind::Cast(operand) => match operand.ty.int() {
                Some(from) if from.bits() <= bits.min(32) => self.expr(operand)?,
                _ => format!("({} %% {})", self.expr(operand)?, modulus(&expr.ty)?),
            },
            Kind::Choice(test, a, b) => {
                format!("(if {} then {} else {})", self.expr(test)?, self.expr(a)?, self.expr(b)?)
            }
            Kind::Index(whole, index) => {
                format!("(Rust.get {} {})", self.expr(whole)?, self.expr(index)?)
            }
            Kind::Part(whole, start, count) => {
                format!(
                    "(Rust.part {} {} {})",
                    self.expr(whole)?,
                    self.expr(start)?,
                    self.expr(count)?
                )
            }
            Kind::Repeat(item) => {
                format!("(Rust.repeat {} {})", self.expr(item)?, self.expr(&expr.length())?)
            }
            Kind::Array(items) => format!("[{}]", self.list(items)?.join("; ")),
            Kind::Call(name, args)
                if !args.is_empty()
                    && args
                        .iter()
                        .zip(&self.program.function(name).params)
                        .all(|pair| !pair.1.ty.is_mut_ref()) =>
            {
                format!("({} {})", self.need(name)?, self.list(args)?.join(" "))
            }
            Kind::Call(name, args) if args.is_empty() => self.need(name)?,
            _ => return Err("an expression without a translation".to_string()),
        })
    }

    fn list(&mut self, items: &[Expr]) -> Result<Vec<String>> {
        items.iter().map(|item| self.expr(item)).collect()
    }

    /// The new value of a place's variable, once the place holds `value`.
    fn stored(&mut self, place: &Expr, value: String) -> Result<String> {
        let (whole, value) = match &place.kind {
            Kind::Index(whole, index) => {
                (whole, format!("(Rust.set {} {} {value})", self.expr(whole)?, self.expr(index)?))
            }
            Kind::Part(whole, start, count) => {
                let at =
                    format!("{} {} {}", self.expr(whole)?, self.expr(start)?, self.expr(count)?);
                (whole, format!("(Rust.set_part {at} {value})"))
            }
            Kind::Local(..) => return Ok(value),
            _ => return Err("a change to a field".to_string()),
        };
        self.stored(whole, value)
    }

    /// Lines of `let … in`. Adds the outer variables that they change to `changed`.
    fn block(&mut self, stmts: &[Stmt], depth: usize, changed: &mut Vec<String>) -> Result<String> {
        let (indent, mut text, mut own) = ("  ".repeat(depth), String::new(), Vec::new());
        for stmt in stmts {
            let mut names = Vec::new();
            let (place, value) = match stmt {
                Stmt::Comment(_) | Stmt::Claim(_) => continue,
                Stmt::Let { name, value, .. } if !value.ty.is_mut_ref() => {
                    own.push(variable(name));
                    names.push(variable(name));
                    (None, self.expr(value)?)
                }
                Stmt::Assign(place, value) | Stmt::Copy(place, value) => {
                    (Some(place), self.expr(value)?)
                }
                Stmt::Call(name, args) => {
                    let params = &self.program.function(name).params;
                    let outputs: Vec<_> =
                        args.iter().zip(params).filter(|pair| pair.1.ty.is_mut_ref()).collect();
                    let [(place, _)] = outputs[..] else {
                        return Err("a call that does not change exactly one argument".to_string());
                    };
                    (Some(place), format!("({} {})", self.need(name)?, self.list(args)?.join(" ")))
                }
                Stmt::If(test, yes, no) => {
                    let yes = self.block(yes, depth + 1, &mut names)?;
                    let no = self.block(no, depth + 1, &mut names)?;
                    let (test, last) = (self.expr(test)?, format!("{indent}  {}", tuple(&names)));
                    (None, format!("if {test} then (\n{yes}{last}) else (\n{no}{last})"))
                }
                Stmt::For { name, from, to, body, .. } => {
                    let name = variable(name);
                    let lines = self.block(body, depth + 1, &mut names)?;
                    let (state, bounds) =
                        (tuple(&names), format!("{} {}", self.expr(from)?, self.expr(to)?));
                    let head = match names.len() {
                        1 => format!("fun {state} {name} =>"),
                        _ => format!("fun state_ {name} => let {state} = state_ in"),
                    };
                    (None, format!("Rust.loop {bounds} ({head}\n{lines}{indent}  {state}) {state}"))
                }
                _ => return Err("a statement without a translation".to_string()),
            };
            let value = match place {
                Some(place) => {
                    names.push(self.expr(place.root())?);
                    self.stored(place, value)?
                }
                None => value,
            };
            text += &format!("{indent}let {} = {value} in\n", tuple(&names));
            for name in names {
                if !own.contains(&name) && !changed.contains(&name) {
                    changed.push(name);
                }
            }
        }
        Ok(text)
    }
}

/// The name and the text of the one file.
pub fn files(program: &Program) -> Result<Vec<(String, String)>> {
    let banner = "(* Generated from spec/hacspec by `make extract`. Do not edit. *)\n";
    let text = format!("{banner}{}", include_str!("prelude.ec"));
    let mut theory = Theory { program, started: Vec::new(), finished: Vec::new(), text };
    for module in &program.0 {
        for item in &module.items {
            if let Definition::Function(Function { easycrypt: true, .. }) = item.definition {
                theory
                    .need(&item.name)
                    .map_err(|error| format!("{}.rs: no EasyCrypt for {error}", module.name))?;
            }
        }
    }
    Ok(vec![("Spec.ec".to_string(), theory.text)])
}
