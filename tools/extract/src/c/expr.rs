//! Types and expressions in C. An operation's result is always brought back to its Rust type, so
//! C's integer promotions never show.

use crate::ir::{Expr, Int, Kind, Member, Program, Ty};

/// Declares `name` as a `ty`. With an empty name, this spells the type.
pub fn declare(ty: &Ty, name: &str) -> String {
    let base = match ty {
        Ty::Unit => "void".to_string(),
        Ty::Bool => "bool".to_string(),
        Ty::Int(Int::Usize) => "size_t".to_string(),
        Ty::Int(int) => format!("{}int{}_t", if int.signed() { "" } else { "u" }, int.bits()),
        Ty::Str => return format!("const char *{name}"),
        Ty::Enum(named) | Ty::Struct(named) | Ty::Alias(named, _) => named.clone(),
        Ty::Secret(inner) => return declare(inner, name),
        Ty::Array(item, length) => {
            let name = if name.starts_with('*') { format!("({name})") } else { name.to_string() };
            return declare(item, &format!("{name}[{}]", Printer(None).loose(length)));
        }
        Ty::Ref { mutable, to } => {
            let pointer = declare(to.item().unwrap_or(to), &format!("*{name}"));
            return if *mutable { pointer } else { format!("const {pointer}") };
        }
        Ty::Slice(_) => unreachable!("a slice is behind a reference"),
    };
    format!("{base} {name}").trim_end().to_string()
}

/// The C parameters for one of Rust's, as declarations and as names. Rust lets nothing alias a
/// mutable reference, which `restrict` passes on to the C compiler.
pub fn parameter(param: &Member) -> Vec<(String, String)> {
    let name = &param.name;
    let restrict = if param.ty.is_mut_ref() { "restrict " } else { "" };
    let pointer = (declare(&param.ty, &format!("{restrict}{name}")), name.clone());
    match param.ty.target() {
        Ty::Slice(_) => vec![pointer, (format!("size_t {name}_len"), format!("{name}_len"))],
        Ty::Array(item, length) => {
            let array =
                declare(item, &format!("{name}[{restrict}{}]", Printer(None).loose(length)));
            vec![(if restrict.is_empty() { format!("const {array}") } else { array }, name.clone())]
        }
        _ => vec![pointer],
    }
}

/// Where an operator stands among those whose precedence every reader knows.
fn rank(op: &str) -> Option<u8> {
    match op {
        "*" | "/" | "%" => Some(3),
        "+" | "-" => Some(2),
        "==" | "!=" | "<" | "<=" | ">" | ">=" => Some(1),
        _ => None,
    }
}

/// Whether C would promote this type to int.
pub fn is_narrow(ty: &Ty) -> bool {
    ty.int().is_some_and(|int| int.bits() < 32)
}

/// Prints expressions. Those in types are constant, and need no program.
#[derive(Clone, Copy)]
pub struct Printer<'a>(pub Option<&'a Program>);

impl Printer<'_> {
    /// An expression whose context converts it to its type, so a small number can stand bare.
    pub fn loose(self, expr: &Expr) -> String {
        match expr.kind {
            Kind::Number { value, hex: true } if value < 1 << 31 => format!("{value:#x}"),
            Kind::Number { value, .. } if value < 1 << 31 => value.to_string(),
            _ => self.exact(expr),
        }
    }

    /// An expression that binds tighter than any binary operator.
    pub fn tight(self, expr: &Expr) -> String {
        match &expr.kind {
            Kind::Binary(..) | Kind::Wrapping(..) if is_narrow(&expr.ty) => self.exact(expr),
            Kind::Binary(..) | Kind::Wrapping(..) | Kind::Choice(..) => {
                format!("({})", self.exact(expr))
            }
            Kind::Part(_, offset, _) if !offset.is_zero() => format!("({})", self.exact(expr)),
            _ => self.exact(expr),
        }
    }

    /// An operand of `op`, in parentheses unless it plainly needs none.
    pub fn operand(self, op: &str, expr: &Expr, is_left: bool) -> String {
        let bare = match &expr.kind {
            Kind::Number { .. } => return self.loose(expr),
            Kind::Binary(inner, ..) | Kind::Wrapping(inner, ..) => match (rank(inner), rank(op)) {
                (Some(inner), Some(outer)) => {
                    inner > outer || inner == outer && is_left && outer > 1
                }
                (Some(_), None) => op == "&&" || op == "||",
                (None, _) => is_left && *inner == op && op != "<<" && op != ">>",
            },
            Kind::Not(_) if rank(op) == Some(1) => return format!("({})", self.exact(expr)),
            _ => false,
        };
        if bare { self.exact(expr) } else { self.tight(expr) }
    }

    /// An expression with exactly its Rust type. An array is a pointer to its first item.
    pub fn exact(self, expr: &Expr) -> String {
        let ty = || declare(&expr.ty, "");
        match &expr.kind {
            Kind::Number { value, hex } => {
                let digits = if *hex { format!("{value:#x}") } else { value.to_string() };
                match expr.ty.int() {
                    Some(Int::U32) => format!("{digits}u"),
                    Some(Int::U64) => format!("UINT64_C({digits})"),
                    Some(Int::I64) => format!("INT64_C({digits})"),
                    _ => format!("({}){digits}{}", ty(), if *value >> 31 == 0 { "" } else { "u" }),
                }
            }
            Kind::Bool(truth) => truth.to_string(),
            Kind::Str(text) => format!("\"{text}\""),
            Kind::Local(name, true) if expr.ty.item().is_none() => format!("(*{name})"),
            Kind::Local(name, _) | Kind::Const(name) => name.clone(),
            Kind::Length(name) => format!("{name}_len"),
            Kind::Variant(owner, name) => format!("{owner}_{name}"),
            Kind::Not(operand) if expr.ty.int().is_none() => format!("!{}", self.tight(operand)),
            Kind::Not(operand) if is_narrow(&expr.ty) => {
                format!("({})~{}", ty(), self.tight(operand))
            }
            Kind::Not(operand) => format!("~{}", self.tight(operand)),
            Kind::Binary(op, a, b) | Kind::Wrapping(op, a, b) => self.binary(op, a, b, &expr.ty),
            Kind::RotateLeft(word, count) => {
                let bits = expr.ty.int().map_or(0, Int::bits);
                format!("rotate_left{bits}({}, {})", self.loose(word), self.loose(count))
            }
            Kind::Cast(operand) => format!("({}){}", ty(), self.tight(operand)),
            Kind::Choice(test, a, b) if is_narrow(&expr.ty) => {
                format!("({})({} ? {} : {})", ty(), self.tight(test), self.tight(a), self.tight(b))
            }
            Kind::Choice(test, a, b) => {
                format!("{} ? {} : {}", self.tight(test), self.tight(a), self.tight(b))
            }
            Kind::Index(whole, index) => format!("{}[{}]", self.tight(whole), self.loose(index)),
            Kind::Field(owner, field) => match &owner.kind {
                Kind::Local(name, true) => format!("{name}->{field}"),
                _ => format!("{}.{field}", self.exact(owner)),
            },
            Kind::Part(whole, offset, _) if offset.is_zero() => self.tight(whole),
            Kind::Part(whole, offset, _) => {
                format!("{} + {}", self.tight(whole), self.operand("+", offset, false))
            }
            Kind::Call(name, args) => self.call(name, None, args),
            Kind::Array(items) => {
                format!(
                    "{{{}}}",
                    items.iter().map(|item| self.loose(item)).collect::<Vec<_>>().join(", ")
                )
            }
            Kind::Struct(fields) => {
                let field =
                    |(name, value): &(String, Expr)| format!(".{name} = {}", self.loose(value));
                format!("{{{}}}", fields.iter().map(field).collect::<Vec<_>>().join(", "))
            }
            Kind::Repeat(_) => unreachable!("statements fill arrays"),
            Kind::Forall(..) => unreachable!("only a proof states a `forall`"),
        }
    }

    fn binary(self, op: &str, a: &Expr, b: &Expr, ty: &Ty) -> String {
        let is_number = |expr: &Expr| matches!(expr.kind, Kind::Number { .. });
        let left = if is_narrow(ty) && (op == "*" || op == "<<") {
            // As an int, the product of two 16-bit values can overflow.
            format!("(uint32_t){}", self.tight(a))
        } else if is_number(a) && (is_number(b) || op == "<<" || op == ">>") {
            self.exact(a)
        } else {
            self.operand(op, a, true)
        };
        let text = format!("{left} {op} {}", self.operand(op, b, false));
        if is_narrow(ty) { format!("({})({text})", declare(ty, "")) } else { text }
    }

    /// A pointer to an array, slice or struct.
    pub fn address(self, place: &Expr) -> String {
        match &place.kind {
            _ if place.ty.item().is_some() => self.exact(place),
            Kind::Local(name, true) => name.clone(),
            _ => format!("&{}", self.exact(place)),
        }
    }

    /// `place` as a reference of type `ty`. Before C23, const is not added to a nested array.
    pub fn reference(self, place: &Expr, ty: &Ty) -> String {
        if !ty.is_mut_ref() && ty.item().is_some_and(|item| item.item().is_some()) {
            return format!("({}){}", declare(ty, ""), self.tight(place));
        }
        self.address(place)
    }

    /// A call. An array or struct comes back through `result`.
    pub fn call(self, name: &str, result: Option<String>, args: &[Expr]) -> String {
        let function = self.0.expect("a constant has no call").function(name);
        let mut list = Vec::from_iter(result);
        for (param, arg) in function.params.iter().zip(args) {
            list.push(if param.ty.is_ref() {
                self.reference(arg, &param.ty)
            } else {
                self.loose(arg)
            });
            if let Ty::Slice(_) = param.ty.target() {
                list.push(self.loose(&arg.length()));
            }
        }
        format!("{name}({})", list.join(", "))
    }

    /// The size of an array, slice or struct in bytes.
    pub fn size(self, value: &Expr) -> String {
        match value.ty.item() {
            Some(Ty::Int(Int::U8)) => self.loose(&value.length()),
            Some(item) => format!(
                "{} * sizeof({})",
                self.operand("*", &value.length(), true),
                declare(item, "")
            ),
            None => format!("sizeof({})", declare(value.ty.target(), "")),
        }
    }
}
