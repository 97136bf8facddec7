//! What a statement, a loop or a call may change, and the lines that make that arbitrary.

use super::{Ghost, holds_structs, is_struct};
use crate::c::expr::declare;
use crate::c::stmt::variable;
use crate::c::walk::{calls, expressions, parts, statements};
use crate::ir::{Expr, Function, Kind, Member, Stmt, Ty};

/// A variable that is no mere name for another, and the fields that lead to a part of it.
#[derive(Clone)]
pub(super) struct Region {
    pub root: Expr,
    pub path: String,
    /// Whether the part lies in an item of the array that the fields lead to.
    pub indexed: bool,
}

impl Ghost<'_> {
    pub(super) fn region(&self, place: &Expr) -> Region {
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
    pub(super) fn meet(&mut self, stmt: &Stmt) {
        if let Stmt::Let { name, value, .. } = stmt {
            self.references.remove(name);
            if value.ty.is_ref() {
                self.references.insert(name.clone(), self.region(value));
            }
        }
    }

    /// The places that a statement may change, apart from the statements inside it. With each come
    /// the paths to those of its parts that may change.
    pub(super) fn changes<'s>(&self, stmt: &'s Stmt) -> Vec<(&'s Expr, Vec<String>)> {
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
    pub(super) fn forget(&self, root: &Expr, paths: &[String]) -> String {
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

    /// Whether an operand of a statement reads an item of the array in which a place lies, itself
    /// or in a call that returns a value.
    pub(super) fn reads(&self, stmt: &Stmt, place: &Expr) -> bool {
        let changed = self.region(place);
        let all = expressions(stmt).into_iter().flat_map(parts);
        let mut read = all.flat_map(|part| match &part.kind {
            Kind::Index(..) if part.ty.is_scalar() => vec![part],
            Kind::Call(_, args) => args.iter().filter(|arg| !std::ptr::eq(*arg, place)).collect(),
            _ => Vec::new(),
        });
        read.any(|each| {
            let Region { root, path, .. } = self.region(each);
            let [a, b] = [&path, &changed.path].map(|path| format!("{path}."));
            root.kind == changed.root.kind && (a.starts_with(&b) || b.starts_with(&a))
        })
    }

    /// Whether a statement passes a place to a `&mut` array of structs.
    pub(super) fn is_passed_whole(&self, stmt: &Stmt, place: &Expr) -> bool {
        calls(stmt).into_iter().any(|(name, args)| {
            let mut pairs = self.program.function(name).params.iter().zip(args);
            pairs.any(|(param, arg)| std::ptr::eq(arg, place) && holds_structs(&param.ty))
        })
    }

    /// What a loop's body changes outside itself, by variable.
    pub(super) fn written(&self, body: &[Stmt]) -> Vec<(Expr, Vec<String>)> {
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
}
