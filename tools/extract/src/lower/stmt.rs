//! Statements and blocks. In a block whose value is the function's, `returns` is true.

use super::contract::is_hax;
use super::expr::{changeable, operator};
use super::{Result, Scope, refuse};
use crate::ir::{Expr, Kind, Stmt, Ty};
use syn::spanned::Spanned;

impl Scope<'_> {
    pub fn block(&mut self, block: &syn::Block, returns: bool) -> Result<Vec<Stmt>> {
        self.block_after(0, block, returns)
    }

    /// A block without its first `skipped` statements.
    fn block_after(
        &mut self,
        skipped: usize,
        block: &syn::Block,
        returns: bool,
    ) -> Result<Vec<Stmt>> {
        let outer = self.locals.len();
        let mut out = Vec::new();
        let mut line = block.brace_token.span.open().end().line;
        for (k, stmt) in block.stmts.iter().enumerate() {
            if k < skipped {
                line = stmt.span().end().line;
                continue;
            }
            // The parser drops comments, so they are taken from the lines between statements.
            let between = self.lines.get(line..stmt.span().start().line - 1).unwrap_or_default();
            out.extend(
                between
                    .iter()
                    .map(|text| Stmt::Comment(text.trim().strip_prefix("//").map(String::from))),
            );
            line = stmt.span().end().line;
            out.extend(match stmt {
                syn::Stmt::Local(local) => vec![self.binding(local)?],
                syn::Stmt::Expr(expr, semicolon) => {
                    self.stmt(expr, returns && semicolon.is_none() && k + 1 == block.stmts.len())?
                }
                syn::Stmt::Macro(call) if is_hax(&call.mac.path, "assert_prop") => {
                    vec![Stmt::Claim(self.condition(&call.mac.parse_body()?)?)]
                }
                _ => return refuse(stmt, "a macro or an item inside a function"),
            });
        }
        self.locals.truncate(outer);
        Ok(out)
    }

    fn binding(&mut self, local: &syn::Local) -> Result<Stmt> {
        let Some(syn::LocalInit { expr, diverge: None, .. }) = &local.init else {
            return refuse(local, "a `let` without a plain initialiser");
        };
        let (pattern, stated) = match &local.pat {
            syn::Pat::Type(typed) => (&*typed.pat, Some(self.ty(&typed.ty)?)),
            pattern => (pattern, None),
        };
        let mut value = self.effect(expr, stated.as_ref())?;
        if value.ty == Ty::Unit {
            return refuse(local, "a `let` of nothing");
        }
        if let Some(stated) = stated {
            // An array that is taken as a slice keeps its length.
            if let (Ty::Slice(_), Ty::Array(_, length)) = (stated.target(), value.ty.target()) {
                let (start, length) =
                    (Box::new(Expr::number(0, length.ty.clone())), length.clone());
                value.kind = Kind::Part(Box::new(value.clone()), start, length);
            }
            value.ty = stated;
        }
        let (name, mutable) = self.bind(pattern, &value.ty)?;
        Ok(Stmt::Let { name, mutable, value })
    }

    fn stmt(&mut self, expr: &syn::Expr, returns: bool) -> Result<Vec<Stmt>> {
        let result = self.result.clone();
        Ok(vec![match expr {
            syn::Expr::If(branch) => {
                let condition = self.expr(&branch.cond, None)?;
                let otherwise = match &branch.else_branch {
                    Some((_, otherwise)) => self.arm(otherwise, returns)?,
                    None => Vec::new(),
                };
                Stmt::If(condition, self.block(&branch.then_branch, returns)?, otherwise)
            }
            syn::Expr::Match(choice) => return self.arms(choice, &choice.arms, returns),
            syn::Expr::Return(exit) => Stmt::Return(
                exit.expr.as_ref().map(|value| self.effect(value, Some(&result))).transpose()?,
            ),
            _ if returns => Stmt::Return(Some(self.effect(expr, Some(&result))?)),
            syn::Expr::ForLoop(repeat) if repeat.label.is_none() => self.repeat(repeat)?,
            syn::Expr::Assign(assign) => {
                let place = changeable(self.expr(&assign.left, None)?, assign)?;
                let value = self.value(&assign.right, Some(&place.ty))?;
                Stmt::Assign(place, value)
            }
            syn::Expr::Binary(update) if operator(&update.op)?.1 => Stmt::Assign(
                self.expr(&update.left, None)?,
                self.binary(operator(&update.op)?.0, update, None)?,
            ),
            syn::Expr::MethodCall(call) if call.method == "copy_from_slice" => Stmt::Copy(
                changeable(self.expr(&call.receiver, None)?, call)?,
                self.expr(&call.args[0], None)?,
            ),
            syn::Expr::Call(_) => match self.effect(expr, None)? {
                Expr { kind: Kind::Call(name, args), ty: Ty::Unit } => Stmt::Call(name, args),
                _ => return refuse(expr, "a call whose result is dropped"),
            },
            _ => return refuse(expr, "this kind of statement"),
        }])
    }

    fn arm(&mut self, body: &syn::Expr, returns: bool) -> Result<Vec<Stmt>> {
        match body {
            syn::Expr::Block(block) if block.label.is_none() => self.block(&block.block, returns),
            _ => self.stmt(body, returns),
        }
    }

    /// A match on an enum, as a chain of tests. Rustc has shown that the last arm needs none.
    fn arms(
        &mut self,
        choice: &syn::ExprMatch,
        arms: &[syn::Arm],
        returns: bool,
    ) -> Result<Vec<Stmt>> {
        let subject = self.expr(&choice.expr, None)?;
        let (Ty::Enum(_), [arm, rest @ ..]) = (subject.ty.plain(), arms) else {
            return refuse(choice, "a match on anything but an enum");
        };
        let test = match &arm.pat {
            syn::Pat::Path(variant) if arm.guard.is_none() => self.path(&variant.path)?,
            syn::Pat::Wild(_) if arm.guard.is_none() && rest.is_empty() => subject.clone(),
            _ => return refuse(arm, "an arm other than one variant, or a last `_`"),
        };
        let body = self.arm(&arm.body, returns)?;
        if rest.is_empty() {
            // A lone arm has no braces in C, but its variables still end with it.
            let scoped = arms.len() == choice.arms.len()
                && body.iter().any(|s| matches!(s, Stmt::Let { .. }));
            return Ok(if scoped { vec![Stmt::Block(body)] } else { body });
        }
        let condition =
            Expr { kind: Kind::Binary("==", Box::new(subject), Box::new(test)), ty: Ty::Bool };
        Ok(vec![Stmt::If(condition, body, self.arms(choice, rest, returns)?)])
    }

    fn repeat(&mut self, repeat: &syn::ExprForLoop) -> Result<Stmt> {
        let syn::Expr::Range(syn::ExprRange {
            start: Some(from),
            limits: syn::RangeLimits::HalfOpen(_),
            end: Some(to),
            ..
        }) = &*repeat.expr
        else {
            return refuse(&repeat.expr, "a loop over anything but `from..to`");
        };
        let (from, to) = self.pair(from, to, None)?;
        let steady = self.is_steady(&to);
        let (name, mutable) = self.bind(&repeat.pat, &to.ty)?;
        if mutable {
            return refuse(&repeat.pat, "a loop variable that can be changed");
        }
        let invariant = self.invariant(&name, &repeat.body)?;
        let body = self.block_after(invariant.iter().len(), &repeat.body, false)?;
        self.locals.pop();
        Ok(Stmt::For { name, from, to, steady, invariant, body })
    }

    /// Whether nothing can change the value of a loop's bound, which Rust evaluates only once.
    fn is_steady(&self, bound: &Expr) -> bool {
        match &bound.kind {
            Kind::Number { .. } | Kind::Const(_) | Kind::Length(_) => true,
            Kind::Local(name, _) => self.local(name).is_some_and(|local| !local.mutable),
            Kind::Binary(_, a, b) => self.is_steady(a) && self.is_steady(b),
            _ => false,
        }
    }
}
