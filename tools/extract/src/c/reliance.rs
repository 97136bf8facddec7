//! Which functions a proof relies on. No proof may rest on the contract that it proves.

use super::walk::{calls, claims, expressions, parts, statements};
use crate::ir::{Definition, Expr, Function, Kind, Program, Ty};
use std::collections::{HashMap, HashSet};

fn functions(program: &Program) -> impl Iterator<Item = (&String, &Function)> {
    program.0.iter().flat_map(|module| &module.items).filter_map(|item| match &item.definition {
        Definition::Function(function) => Some((&item.name, function)),
        _ => None,
    })
}

/// The functions that a body calls.
pub fn callees(function: &Function) -> Vec<&String> {
    statements(&function.body).into_iter().flat_map(calls).map(|call| call.0).collect()
}

fn called(condition: &Expr) -> impl Iterator<Item = &String> {
    parts(condition).into_iter().filter_map(|part| match &part.kind {
        Kind::Call(name, _) => Some(name),
        _ => None,
    })
}

/// The refinements of a type, and of all types within it.
fn refinements<'a>(program: &'a Program, ty: &Ty) -> Vec<&'a Expr> {
    match ty.target() {
        Ty::Array(item, _) | Ty::Slice(item) => refinements(program, item),
        Ty::Struct(name) => {
            let Definition::Struct(fields) = program.find(name) else {
                unreachable!("names are resolved")
            };
            let inner = fields.iter().flat_map(|field| refinements(program, &field.ty));
            fields.iter().flat_map(|field| &field.refinement).chain(inner).collect()
        }
        _ => Vec::new(),
    }
}

/// The functions that a function's conditions call, and the refinements of the types that it uses.
fn consulted<'a>(program: &'a Program, function: &'a Function) -> HashSet<&'a String> {
    let own: Vec<_> =
        function.requires.iter().chain(&function.ensures).chain(claims(function)).collect();
    let values = statements(&function.body).into_iter().flat_map(expressions).chain(own.clone());
    let mut types: Vec<&Ty> = Vec::new();
    let signature = function.params.iter().map(|param| &param.ty).chain([&function.result]);
    for ty in values.flat_map(parts).map(|part| &part.ty).chain(signature) {
        if !types.contains(&ty) {
            types.push(ty);
        }
    }
    let refined = types.into_iter().flat_map(|ty| refinements(program, ty));
    own.into_iter().chain(refined).flat_map(called).collect()
}

/// The functions that conditions call, at any depth.
pub fn predicates(program: &Program) -> HashSet<&String> {
    let mut waiting: Vec<_> = functions(program).flat_map(|x| consulted(program, x.1)).collect();
    let mut found = HashSet::new();
    while let Some(name) = waiting.pop() {
        if found.insert(name) {
            waiting.extend(callees(program.function(name)));
        }
    }
    found
}

/// A body may call its own function, as induction on the depth of calls allows. A condition must
/// have a value, so it cannot call such a function.
pub fn refuse_cycles(program: &Program, predicates: &HashSet<&String>) -> Result<(), String> {
    let mut needs = HashMap::new();
    for (name, function) in functions(program) {
        let mut own = consulted(program, function);
        own.extend(callees(function).into_iter().filter(|x| *x != name || predicates.contains(x)));
        needs.insert(name, own);
    }
    for (name, _) in functions(program) {
        let (mut waiting, mut seen) = (vec![name], HashSet::new());
        while let Some(next) = waiting.pop() {
            waiting.extend(needs[next].iter().filter(|each| seen.insert(**each)));
        }
        if seen.contains(name) {
            return Err(format!("{name}: its proof would rest on its own contract"));
        }
    }
    Ok(())
}
