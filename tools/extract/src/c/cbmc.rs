//! The parts from which proofs/check/cbmc_extracted.py puts together one program for each function:
//! each item's C, each function's contract as a body, and a harness that holds the one to the other.

use super::expr::{Printer, declare};
use super::ghost::{Ghost, MARK, field, holds_structs, is_struct, stated};
use super::reliance::{callees, predicates, refuse_cycles};
use super::stmt::{Body, variable};
use super::text::{braced, mentions};
use super::walk::{parts, quantifies, statements};
use super::{boot, item_lines, parameters, prototype};
use crate::ir::{Definition, Expr, Function, Item, Kind, Member, Program, Stmt, Ty};
use serde::Serialize;
use std::collections::HashSet;

#[derive(Default, Serialize)]
struct Part {
    name: String,
    module: String,
    /// The other identifiers that it defines.
    defines: Vec<String>,
    /// Its C as it is shipped, with a ghost's lines. A refined struct's test is not shipped.
    code: String,
    shipped: bool,
    /// What callers see instead of `code`. If this is empty, they see `code`.
    stub: String,
    harness: String,
}

struct Prover<'a> {
    program: &'a Program,
    print: Printer<'a>,
    ghost: Ghost<'a>,
    predicates: HashSet<&'a String>,
}

fn argument(param: &Member) -> Expr {
    variable(&param.name, &param.ty, param.ty.is_ref())
}

fn changed_structs(function: &Function) -> impl Iterator<Item = &Member> {
    function.params.iter().filter(|param| param.ty.is_mut_ref() && is_struct(&param.ty))
}

/// From here on `x_` is a `&mut` parameter as it will be, and if it is a struct, `x` is as it was.
fn remember(function: &Function) -> Vec<String> {
    let line = |Member { name, ty, .. }: &Member| {
        let future = format!("{} = {name};", declare(ty, &format!("{name}_")));
        match ty.target() {
            Ty::Struct(owner) => {
                format!("{future} {owner} {name}_old_ = *{name}; {name} = &{name}_old_;")
            }
            Ty::Slice(_) => format!("{future} size_t {name}__len = {name}_len;"),
            _ => future,
        }
    };
    function.params.iter().filter(|param| param.ty.is_mut_ref()).map(line).collect()
}

impl Prover<'_> {
    /// Whether callers see the body. That takes a function that changes nothing, and that either
    /// serves a condition or is a plain formula with no postcondition to stand for it.
    fn is_exact(&self, name: &String) -> bool {
        let function = self.program.function(name);
        let has_loop =
            statements(&function.body).iter().any(|stmt| matches!(stmt, Stmt::For { .. }));
        let is_formula = || {
            !has_loop
                && function.ensures.is_empty()
                && !function.requires.iter().any(quantifies)
                && callees(function).iter().all(|callee| *callee != name && self.is_exact(callee))
        };
        !function.params.iter().any(|param| param.ty.is_mut_ref())
            && !self.is_abstract(function)
            && !function.folded
            && (self.predicates.contains(name) || is_formula())
    }

    /// Whether callers know its postcondition, and that equal arguments give it equal results.
    fn is_abstract(&self, function: &Function) -> bool {
        let is_plain = |x: &Member| !x.ty.is_mut_ref() && self.ghost.is_flat(&argument(x));
        function.result.is_scalar()
            && !function.ensures.is_empty()
            && !function.params.is_empty()
            && function.params.iter().all(is_plain)
    }

    /// The lines with which a harness assumes the precondition, or a stub proves it.
    fn precondition(&self, function: &Function, assumed: bool) -> Vec<String> {
        let (how, mut lines) = (if assumed { "GRANT" } else { "DEMAND" }, Vec::new());
        for param in function.params.iter().filter(|param| is_struct(&param.ty)) {
            let value = argument(param);
            let valid = stated(how, &self.ghost.valid(&value));
            match self.ghost.known(&value).filter(|_| !param.ty.is_mut_ref()) {
                None => lines.extend(valid),
                Some(_) if assumed => lines.extend([valid, self.ghost.remembered(&value)].concat()),
                Some(known) => {
                    lines.extend(braced(&format!("if ({} != {known})", param.name), valid))
                }
            }
        }
        let tests: Vec<_> = function.requires.iter().flat_map(|x| self.ghost.truth(x)).collect();
        [lines, stated(how, &tests)].concat()
    }

    fn postcondition(&self, function: &Function) -> Vec<String> {
        let mut structs: Vec<_> = changed_structs(function)
            .map(|x| variable(&format!("{}_", x.name), &x.ty, true))
            .collect();
        structs.extend(
            is_struct(&function.result).then(|| variable("result", &function.result, true)),
        );
        let valid = structs.iter().flat_map(|value| self.ghost.valid(value));
        valid.chain(function.ensures.iter().flat_map(|test| self.ghost.truth(test))).collect()
    }

    fn stub(&self, name: &str, function: &Function) -> Vec<String> {
        let mut lines = Vec::new();
        let result = &function.result;
        let returned = result.is_aggregate().then(|| (variable("result", result, true), true));
        let references = function.params.iter().filter(|param| param.ty.is_ref());
        let mut arrays = Vec::new();
        for (place, changes) in references.map(|x| (argument(x), x.ty.is_mut_ref())).chain(returned)
        {
            let (address, size) = (self.print.address(&place), self.print.size(&place));
            lines.push(format!(
                "DEMAND({}({address}, {size}));",
                if changes { "WRITABLE" } else { "READABLE" }
            ));
            if changes && holds_structs(&place.ty) {
                let items = self.ghost.members(&place).into_iter().map(|x| self.print.exact(&x));
                arrays.extend(items.map(|item| format!("ARBITRARY({item});")));
            } else if changes && !is_struct(&place.ty) {
                arrays.push(format!("WRITTEN({address});"));
            }
        }
        lines.extend([self.precondition(function, false), arrays, remember(function)].concat());
        for param in changed_structs(function) {
            lines.push(self.ghost.effect(function, param, &format!("{}_", param.name)));
        }
        let mut opening = Vec::new();
        match result.plain() {
            _ if self.is_abstract(function) => {
                let scalars = function.params.iter().flat_map(|x| self.ghost.scalars(&argument(x)));
                let args: Vec<_> = scalars.map(|each| format!("(uint64_t){each}")).collect();
                let (unknown, ty) =
                    (format!("__CPROVER_uninterpreted_{name}"), declare(result, ""));
                let word = if *result.plain() == Ty::Bool { "uint8_t" } else { &ty };
                opening.push(format!(
                    "{word} {unknown}({});",
                    vec!["uint64_t"; args.len()].join(", ")
                ));
                lines.push(format!("{ty} result = {unknown}({});", args.join(", ")));
            }
            Ty::Struct(_) => lines.push("ARBITRARY(*result);".to_string()),
            Ty::Bool => lines.push("bool result = nondet_number() != 0;".to_string()),
            _ if result.is_scalar() => lines.push(declare(result, "result") + ";"),
            _ => {}
        }
        lines.extend(stated("GRANT", &self.postcondition(function)));
        lines.extend(result.is_scalar().then(|| "return result;".to_string()));
        [opening, braced(&prototype(name, function), lines)].concat()
    }

    fn harness(&self, name: &str, function: &Function) -> Vec<String> {
        let mut lines = Vec::new();
        let returned = function.result.is_aggregate().then_some(("result", &function.result));
        for (name, ty) in function.params.iter().map(|x| (&*x.name, &x.ty)).chain(returned) {
            let pointer =
                declare(&Ty::Ref { mutable: true, to: Box::new(ty.target().clone()) }, name);
            lines.push(match ty.target() {
                Ty::Slice(item) => format!(
                    "size_t {name}_len = any_length(); {pointer} = ALLOCATE({name}_len * sizeof({}));",
                    declare(item, "")
                ),
                Ty::Bool => format!("bool {name} = nondet_number() != 0;"),
                Ty::Array(..) => format!("{}; {pointer} = {name}_own_;", declare(ty.target(), &format!("{name}_own_"))),
                Ty::Struct(owner) => format!("{owner} {name}_own_; {pointer} = &{name}_own_;"),
                _ => declare(ty, name) + ";",
            });
        }
        lines.extend([self.precondition(function, true), remember(function)].concat());
        let mut args = parameters(function).1;
        for arg in &mut args {
            if changed_structs(function).any(|param| param.name == *arg) {
                arg.push('_');
            }
        }
        let call = format!("{name}({});", args.join(", "));
        let is_scalar = function.result.is_scalar();
        lines.push(if is_scalar {
            format!("{} = {call}", declare(&function.result, "result"))
        } else {
            call
        });
        for param @ Member { name, .. } in changed_structs(function) {
            let (now, old) = (format!("{name}_"), format!("{name}_old_"));
            lines.extend(stated("DEMAND", &self.ghost.kept(function, param, &now, &old)));
        }
        lines.extend(stated("DEMAND", &self.postcondition(function)));
        lines
    }

    /// The function that tests the refinements of a struct's own fields.
    fn validity(&self, name: &str, fields: &[Member]) -> Vec<String> {
        let tests = fields.iter().flat_map(|member| &member.refinement);
        let tests: Vec<_> =
            tests.flat_map(|test| self.ghost.truth(test)).map(|test| format!("({test})")).collect();
        let whole = variable("whole_", &Ty::Struct(name.to_string()), true);
        let named = fields.iter().filter(|member| mentions(&tests, &member.name)).map(|member| {
            let place = field(&whole, member);
            let reference = Ty::Ref { mutable: false, to: Box::new(member.ty.clone()) };
            let ty = if member.ty.is_scalar() { &member.ty } else { &reference };
            let value = if ty.is_ref() {
                self.print.reference(&place, ty)
            } else {
                self.print.exact(&place)
            };
            format!("{} = {value};", declare(ty, &member.name))
        });
        let lines = named.chain([format!("return {};", tests.join(" && "))]).collect();
        let test = braced(&format!("bool {name}_valid_(const {name} *whole_)"), lines);
        if !self.ghost.is_repeated(name) {
            return test;
        }
        // These reads are the proof's own. Checks of them would be most of the formula.
        let pragma = |what: &str| vec![format!("#pragma CPROVER check {what}")];
        [pragma("push"), pragma("disable \"pointer\""), test, pragma("pop")].concat()
    }

    fn parts(&self, module: &str, item: &Item) -> Result<Vec<Part>, String> {
        let name = &item.name;
        let (declaration, definition) = item_lines(self.program, item);
        let mut part = Part {
            name: name.clone(),
            module: module.to_string(),
            code: if definition.is_empty() { declaration } else { definition }.join("\n"),
            shipped: true,
            ..Part::default()
        };
        if let Definition::Struct(_) = &item.definition
            && let Some(known) =
                self.ghost.known(&variable("whole_", &Ty::Struct(name.clone()), true))
        {
            part.code += &format!("\n{MARK}static const {name} *{known};");
            part.defines.push(known);
        }
        match &item.definition {
            Definition::Enum(variants) => {
                part.defines =
                    variants.iter().map(|variant| format!("{name}_{}", variant.0)).collect();
            }
            Definition::Const(value) if boot::is_given(self.program, name) => {
                part.code = boot::given(name, value);
            }
            Definition::Const(value) => {
                let table = Expr { kind: Kind::Const(name.clone()), ty: value.ty.clone() };
                part.harness = stated("DEMAND", &self.ghost.valid(&table)).join("\n");
            }
            Definition::Struct(fields) if fields.iter().any(|field| field.refinement.is_some()) => {
                let code = self.validity(name, fields).join("\n");
                let (name, module) = (format!("{name}_valid_"), module.to_string());
                return Ok(vec![part, Part { name, module, code, ..Part::default() }]);
            }
            Definition::Function(function) => {
                let changing = |x: &Expr| {
                    x.ty.item().is_some()
                        && function
                            .params
                            .iter()
                            .any(|param| param.ty.is_mut_ref() && x.kind == argument(param).kind)
                };
                if function.ensures.iter().flat_map(parts).any(changing) {
                    return Err(format!("{name}: a postcondition names an array as it was"));
                }
                let exact = self.is_exact(name);
                if exact && function.requires.iter().any(quantifies) {
                    return Err(format!("{name}: callers see its body, so it can have no forall"));
                }
                let own = if function.kernel.is_some() {
                    format!("{name}_portable")
                } else {
                    name.clone()
                };
                let unwinds = exact || self.predicates.contains(name);
                let ghost = Some(Ghost::of(self.program, function, unwinds));
                let body = Body::lines_with(ghost, self.program, function, &parameters(function).1);
                part.code = braced(&prototype(&own, function), body).join("\n");
                part.harness = self.harness(&own, function).join("\n");
                if !exact {
                    part.stub = self.stub(name, function).join("\n");
                }
                if function.folded && self.is_abstract(function) {
                    let (name, module) = (format!("{name}_unfolded_"), module.to_string());
                    let ghost = Some(Ghost::of(self.program, function, true));
                    let names = parameters(function).1;
                    let body = Body::lines_with(ghost, self.program, function, &names);
                    let code = braced(&prototype(&name, function), body).join("\n");
                    return Ok(vec![part, Part { name, module, code, ..Part::default() }]);
                }
            }
            _ => {}
        }
        Ok(vec![part])
    }
}

/// The name and the text of the one file.
pub fn files(program: &Program) -> Result<Vec<(String, String)>, String> {
    let (print, ghost) = (Printer(Some(program)), Ghost::new(program, true));
    let prover = Prover { program, print, ghost, predicates: predicates(program) };
    refuse_cycles(program, &prover.predicates)?;
    let mut all = Vec::new();
    for module in program.0.iter().filter(|module| module.name != "prelude") {
        for item in &module.items {
            all.extend(prover.parts(&module.name, item)?);
        }
    }
    Ok(vec![("cbmc.json".to_string(), serde_json::to_string(&all).expect("parts are JSON"))])
}
