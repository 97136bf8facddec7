//! The tests that a condition holds, and that Rust would not panic at an index or a range.

use super::{EACH, Ghost};
use crate::c::expr::{Printer, declare};
use crate::c::walk::{expressions, operands};
use crate::ir::{Expr, Kind, Stmt};

/// The test that Rust makes of an index or a range.
fn is_in_bounds(print: Printer, expr: &Expr) -> Option<String> {
    match &expr.kind {
        Kind::Index(whole, index) => {
            Some(format!("{} < {}", print.tight(index), print.tight(&whole.length())))
        }
        Kind::Part(whole, offset, length) => {
            let list = [&**offset, length, &whole.length()].map(|each| print.loose(each));
            Some(format!("in_range_({})", list.join(", ")))
        }
        _ => None,
    }
}

/// A test under which Rust does not panic at an operation, in a condition.
fn is_defined(print: Printer, expr: &Expr) -> Option<String> {
    let Kind::Binary(op, a, b) = &expr.kind else { return is_in_bounds(print, expr) };
    let name = match *op {
        "+" => "HAS_SUM",
        "-" => "HAS_DIFFERENCE",
        "*" => "HAS_PRODUCT",
        "/" | "%" => "HAS_QUOTIENT",
        "<<" | ">>" => "HAS_SHIFT",
        _ => return None,
    };
    Some(format!("{name}({}, {}, {})", declare(&expr.ty, ""), print.exact(a), print.exact(b)))
}

impl Ghost<'_> {
    /// The tests that `own` gives for each part of an expression, where that part is evaluated.
    fn guarded(&self, expr: &Expr, own: fn(Printer, &Expr) -> Option<String>) -> Vec<String> {
        let print = self.print;
        let all = |part: &Expr| self.guarded(part, own);
        let unless = |skipped: String, part: &Expr| -> Vec<String> {
            all(part).iter().map(|test| format!("{skipped} || {test}")).collect()
        };
        match &expr.kind {
            Kind::Binary("&&", a, b) => {
                [all(a), unless(format!("!{}", print.tight(a)), b)].concat()
            }
            Kind::Binary("||", a, b) => [all(a), unless(print.tight(a), b)].concat(),
            Kind::Choice(test, a, b) => {
                let skip = print.tight(test);
                [all(test), unless(format!("!{skip}"), a), unless(skip, b)].concat()
            }
            _ => operands(expr).into_iter().flat_map(all).chain(own(print, expr)).collect(),
        }
    }

    /// The tests that a condition can be evaluated, and holds.
    pub fn truth(&self, test: &Expr) -> Vec<String> {
        if let Kind::Binary("&&", a, b) = &test.kind {
            return [self.truth(a), self.truth(b)].concat();
        }
        if let Kind::Forall(counter, bound, each) = &test.kind {
            let (bound, each) = (self.print.exact(bound), self.truth(each).join(") && ("));
            return vec![format!("{EACH}{counter}, {bound}, ({each}))")];
        }
        [self.guarded(test, is_defined), vec![self.print.exact(test)]].concat()
    }

    pub(super) fn checks(&self, stmt: &Stmt) -> Vec<String> {
        let print = self.print;
        let mut tests: Vec<_> = expressions(stmt)
            .into_iter()
            .flat_map(|each| self.guarded(each, is_in_bounds))
            .collect();
        match stmt {
            Stmt::Copy(to, from) => {
                tests.push(format!(
                    "{} == {}",
                    print.tight(&to.length()),
                    print.tight(&from.length())
                ));
            }
            Stmt::If(first, _, otherwise) => {
                if let [next @ Stmt::If(..)] = &otherwise[..] {
                    tests.extend(
                        self.checks(next)
                            .iter()
                            .map(|test| format!("{} || {test}", print.tight(first))),
                    );
                }
            }
            _ => {}
        }
        tests
    }
}
