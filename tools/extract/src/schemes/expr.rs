//! Expressions. Each one that has parts stands in brackets, so no rule of precedence matters.

use super::{Result, Theory};
use crate::ir::{Expr, Int, Kind, Ty};

/// 2^bits. The model's usize has 64.
fn modulus(ty: &Ty) -> u128 {
    1 << ty.int().map_or(0, Int::bits)
}

impl Theory<'_> {
    pub fn list(&mut self, items: &[Expr]) -> Result<Vec<String>> {
        items.iter().map(|item| self.expr(item)).collect()
    }

    pub fn apply(&mut self, function: &str, args: &[&Expr]) -> Result<String> {
        let mut text = format!("({function}");
        for arg in args {
            text += &format!(" {}", self.expr(arg)?);
        }
        Ok(text + ")")
    }

    /// The name of a field of `owner`, which EasyCrypt wants to differ from those of other types.
    pub fn field(&mut self, owner: &Ty, name: &str) -> Result<String> {
        Ok(format!("{}_{name}", self.ty(owner)?))
    }

    pub fn expr(&mut self, expr: &Expr) -> Result<String> {
        let modulus = modulus(&expr.ty);
        Ok(match &expr.kind {
            Kind::Number { value, .. } => value.to_string(),
            Kind::Bool(truth) => truth.to_string(),
            Kind::Str(_) => "tt".to_string(),
            Kind::Local(name, _) => format!("{name}_"),
            Kind::Const(name) => self.need(name)?,
            Kind::Variant(owner, name) => format!("{}_{name}", self.need(owner)?),
            Kind::Length(name) => format!("(size {name}_)"),
            Kind::Not(a) if expr.ty.int().is_some() => {
                format!("({} - {})", modulus - 1, self.expr(a)?)
            }
            Kind::Not(a) => format!("(! {})", self.expr(a)?),
            Kind::Binary(op, a, b) => self.binary(op, a, b)?,
            Kind::Wrapping(op, a, b) => format!("({} %% {modulus})", self.binary(op, a, b)?),
            Kind::RotateLeft(a, b) => {
                let bits = expr.ty.int().map_or(0, Int::bits);
                self.apply(&format!("Rust.rotate_left {bits}"), &[a, b])?
            }
            Kind::Cast(operand) => self.cast(operand, &expr.ty)?,
            Kind::Choice(test, a, b) => {
                format!("(if {} then {} else {})", self.expr(test)?, self.expr(a)?, self.expr(b)?)
            }
            Kind::Index(whole, index) => self.apply("Rust.get", &[whole, index])?,
            Kind::Field(owner, name) => {
                format!("{}.`{}", self.expr(owner)?, self.field(&owner.ty, name)?)
            }
            Kind::Part(whole, start, count) => self.apply("Rust.part", &[whole, start, count])?,
            Kind::Call(name, args) => {
                let name = self.need(name)?;
                self.apply(&name, &args.iter().collect::<Vec<_>>())?
            }
            Kind::Array(items) => format!("[{}]", self.list(items)?.join("; ")),
            Kind::Repeat(item) => self.apply("Rust.repeat", &[item, &expr.length()])?,
            Kind::Forall(..) => unreachable!("the model has no conditions"),
            Kind::Struct(fields) => {
                let mut texts = Vec::new();
                for (name, value) in fields {
                    texts.push(format!("{} = {}", self.field(&expr.ty, name)?, self.expr(value)?));
                }
                format!("{{| {} |}}", texts.join("; "))
            }
        })
    }

    fn binary(&mut self, op: &str, left: &Expr, right: &Expr) -> Result<String> {
        let (a, b) = (self.expr(left)?, self.expr(right)?);
        let signed = left.ty.int().is_some_and(Int::signed);
        let power = match right.kind {
            Kind::Number { value, .. } if value < 64 => (1_u64 << value).to_string(),
            _ => format!("(2 ^ {b})"),
        };
        Ok(match op {
            "/" if signed => format!("(Rust.quotient {a} {b})"),
            "%" if signed => format!("(Rust.remainder {a} {b})"),
            "/" => format!("({a} %/ {b})"),
            "%" => format!("({a} %% {b})"),
            "==" => format!("({a} = {b})"),
            "!=" => format!("({a} <> {b})"),
            "<" | "<=" | ">" | ">=" => {
                let (a, b) = (self.rank(left)?, self.rank(right)?);
                let (a, b) = if op.starts_with('<') { (a, b) } else { (b, a) };
                format!("({a} {} {b})", op.replace('>', "<"))
            }
            "&&" => format!("({a} /\\ {b})"),
            "||" => format!("({a} \\/ {b})"),
            "<<" => format!("(({a} * {power}) %% {})", modulus(&left.ty)),
            ">>" => format!("({a} %/ {power})"),
            "&" => format!("(Rust.bit_and {a} {b})"),
            "|" => format!("(Rust.bit_or {a} {b})"),
            "^" => format!("(Rust.bit_xor {a} {b})"),
            _ => format!("({a} {op} {b})"),
        })
    }

    /// A scalar as an integer.
    fn rank(&mut self, scalar: &Expr) -> Result<String> {
        match scalar.ty.plain() {
            Ty::Bool => self.apply("b2i", &[scalar]),
            Ty::Enum(name) => {
                let value = format!("{}'value", self.need(name)?);
                self.apply(&value, &[scalar])
            }
            _ => self.expr(scalar),
        }
    }

    /// The subset has no cast to a signed type that may not fit, and no variant above 16 bits.
    fn cast(&mut self, operand: &Expr, to: &Ty) -> Result<String> {
        let fits = match operand.ty.plain() {
            Ty::Int(from) => !from.signed() && modulus(&operand.ty) <= modulus(to),
            Ty::Enum(_) => to.int() != Some(Int::U8),
            _ => true,
        };
        let value = self.rank(operand)?;
        let exact = fits || to.int().is_some_and(Int::signed);
        Ok(if exact { value } else { format!("({value} %% {})", modulus(to)) })
    }
}
