//! The parts of expressions and statements, for the passes that CBMC's proofs make over them.

use crate::ir::{Expr, Function, Kind, Program, Stmt};

/// An expression and all that it is made of.
pub fn parts(expr: &Expr) -> Vec<&Expr> {
    [vec![expr], operands(expr).into_iter().flat_map(parts).collect()].concat()
}

pub fn operands(expr: &Expr) -> Vec<&Expr> {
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

/// Whether a condition has a `forall`.
pub fn quantifies(test: &Expr) -> bool {
    parts(test).iter().any(|part| matches!(part.kind, Kind::Forall(..)))
}
