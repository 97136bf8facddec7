//! The annotations that only proofs read: postconditions, invariants of loops and of structs.

use super::{Local, Result, Scope, refuse};
use crate::ir::{Expr, Kind, Ty, USIZE};

/// Whether a path is `hax_lib::NAME`.
pub fn is_hax(path: &syn::Path, name: &str) -> bool {
    path.segments.iter().map(|segment| &segment.ident).eq(["hax_lib", name].iter())
}

fn both(a: Expr, b: Expr) -> Expr {
    Expr { kind: Kind::Binary("&&", Box::new(a), Box::new(b)), ty: Ty::Bool }
}

/// The bound of a test that starts with `counter >= bound ||`.
fn bound_of<'a>(counter: &str, test: &'a Expr) -> Option<&'a Expr> {
    let Kind::Binary("||", first, _) = &test.kind else { return None };
    match &first.kind {
        Kind::Binary(">=", k, bound) if k.kind == Kind::Local(counter.into(), false) => Some(bound),
        _ => bound_of(counter, first),
    }
}

/// The name of a closure's only parameter.
fn parameter(closure: &syn::ExprClosure) -> Option<String> {
    let pattern = match closure.inputs.iter().collect::<Vec<_>>()[..] {
        [syn::Pat::Type(typed)] => &*typed.pat,
        [pattern] => pattern,
        _ => return None,
    };
    match pattern {
        syn::Pat::Ident(name) => Some(name.ident.to_string()),
        syn::Pat::Wild(_) => Some("_".to_string()),
        _ => None,
    }
}

impl Scope<'_> {
    /// Lets a condition name a value. It sees an array or a struct through a reference.
    fn show(&mut self, name: &str, ty: &Ty) {
        let to = Box::new(ty.clone());
        let ty = if ty.is_aggregate() { Ty::Ref { mutable: false, to } } else { *to };
        self.locals.push(Local { name: name.to_string(), ty, mutable: false });
    }

    /// All that is stated of a field, which stays in scope for those after it.
    pub fn refinement<'a>(
        &mut self,
        name: &str,
        ty: &Ty,
        marks: impl Iterator<Item = &'a syn::Attribute>,
    ) -> Result<Option<Expr>> {
        self.show(name, ty);
        let tests = marks.map(|mark| self.expr(&mark.parse_args()?, Some(&Ty::Bool)));
        Ok(tests.collect::<Result<Vec<_>>>()?.into_iter().reduce(both))
    }

    /// A test, a `forall`, or several of them joined by `&`, as hax joins propositions.
    pub fn condition(&mut self, condition: &syn::Expr) -> Result<Expr> {
        match condition {
            syn::Expr::Block(block) if block.block.stmts.len() == 1 => {
                if let syn::Stmt::Expr(inner, None) = &block.block.stmts[0] {
                    return self.condition(inner);
                }
            }
            syn::Expr::Binary(pair) if matches!(pair.op, syn::BinOp::BitAnd(_)) => {
                return Ok(both(self.condition(&pair.left)?, self.condition(&pair.right)?));
            }
            syn::Expr::Call(call) => {
                if let (syn::Expr::Path(name), Some(syn::Expr::Closure(closure))) =
                    (&*call.func, call.args.first())
                    && is_hax(&name.path, "forall")
                {
                    return self.forall(closure);
                }
            }
            _ => {}
        }
        let test = self.expr(condition, Some(&Ty::Bool))?;
        if *test.ty.plain() == Ty::Bool { Ok(test) } else { refuse(condition, "this condition") }
    }

    fn forall(&mut self, closure: &syn::ExprClosure) -> Result<Expr> {
        let form = "a `forall` other than `|k: usize| k >= bound || …` with a new name";
        let (Some(counter), Some(syn::Pat::Type(typed))) =
            (parameter(closure), closure.inputs.first())
        else {
            return refuse(closure, form);
        };
        if self.ty(&typed.ty)? != USIZE || self.local(&counter).is_some() {
            return refuse(closure, form);
        }
        self.show(&counter, &USIZE);
        let test = self.condition(&closure.body);
        self.locals.pop();
        let test = test?;
        let Some(bound) = bound_of(&counter, &test).cloned() else { return refuse(closure, form) };
        Ok(Expr { kind: Kind::Forall(counter, Box::new(bound), Box::new(test)), ty: Ty::Bool })
    }

    pub fn postcondition(&mut self, closure: &syn::ExprClosure) -> Result<Expr> {
        if !matches!(parameter(closure).as_deref(), Some("result" | "_")) {
            return refuse(
                closure,
                "a postcondition that starts with neither `|result|` nor `|_|`",
            );
        }
        let outer = self.locals.len();
        let changed = self.locals.iter().filter(|local| local.ty.is_mut_ref());
        let futures: Vec<_> = changed.map(|x| (format!("{}_", x.name), x.ty.clone())).collect();
        for (name, ty) in futures {
            self.show(&name, &ty);
        }
        self.show("result", &self.result.clone());
        let test = self.condition(&closure.body);
        self.locals.truncate(outer);
        test
    }

    pub fn future(&self, call: &syn::ExprCall) -> Result<Expr> {
        if let Some(syn::Expr::Path(path)) = call.args.first()
            && let Some(local) = self.local(&format!("{}_", path.path.require_ident()?))
        {
            return Ok(Expr { kind: Kind::Local(local.name.clone(), true), ty: local.ty.clone() });
        }
        refuse(call, "`future` of anything but a `&mut` parameter, in a postcondition")
    }

    /// The invariant that opens the body of a loop over `counter`, if there is one.
    pub fn invariant(&mut self, counter: &str, body: &syn::Block) -> Result<Option<Expr>> {
        let Some(syn::Stmt::Macro(syn::StmtMacro { mac, .. })) = body.stmts.first() else {
            return Ok(None);
        };
        if !is_hax(&mac.path, "loop_invariant") {
            return Ok(None);
        }
        let closure: syn::ExprClosure = mac.parse_body()?;
        if !parameter(&closure).is_some_and(|name| name == counter || name == "_") {
            return refuse(mac, "an invariant whose parameter is not the loop's variable");
        }
        self.condition(&closure.body).map(Some)
    }
}
