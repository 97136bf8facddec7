//! What a value consists of, and the refinements that it must meet.

use super::Ghost;
use crate::c::boot;
use crate::c::stmt::variable;
use crate::ir::{Definition, Expr, Kind, Member, Ty, USIZE};

/// An array of no more scalars than this is followed item by item, like a struct.
const FEW: u64 = 8;
/// With more tests of refinements than this, a constant argument is not tested again at each call.
const MANY: usize = 12;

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

impl Ghost<'_> {
    pub(super) fn constant(&self, expr: &Expr) -> Option<u64> {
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
}
