//! The C back end: a header and a source file for each module, the prelude, and a list of kernels.

pub mod boot;
pub mod cbmc;
mod expr;
mod ghost;
mod reliance;
mod stmt;
mod text;
mod walk;

use crate::ir::{Definition, Function, Item, Kind, Member, Module, Program, Ty};
use expr::{Printer, declare, parameter};
use text::{braced, comments, render};

/// The C parameters of a function, as declarations and as names.
fn parameters(function: &Function) -> (Vec<String>, Vec<String>) {
    let ty = Ty::Ref { mutable: true, to: Box::new(function.result.clone()) };
    let result = Member { name: "result".to_string(), ty, docs: Vec::new(), refinement: None };
    let first = function.result.is_aggregate().then_some(&result);
    first.into_iter().chain(&function.params).flat_map(parameter).unzip()
}

fn prototype(name: &str, function: &Function) -> String {
    let list = parameters(function).0.join(", ");
    let result = if function.result.is_aggregate() { &Ty::Unit } else { &function.result };
    declare(result, &format!("{name}({})", if list.is_empty() { "void" } else { &list }))
}

/// Gives a name its prefix for the linker.
fn rename(name: &str) -> String {
    format!("#define {name} hg_spec_{name}")
}

fn typedef(keyword: &str, name: &str, members: Vec<String>) -> Vec<String> {
    let mut lines = braced(&format!("typedef {keyword} {name}"), members);
    *lines.last_mut().expect("there is a brace") = format!("}} {name};");
    lines
}

/// What an item declares for its users, and what it defines once.
fn item_lines(program: &Program, item: &Item) -> (Vec<String>, Vec<String>) {
    let (name, print) = (&item.name, Printer(Some(program)));
    let declaration = match &item.definition {
        Definition::Const(value) if value.ty.is_scalar() => {
            vec![format!("#define {name} ({})", print.exact(value))]
        }
        Definition::Const(value) => {
            let head = format!("const {}", declare(&value.ty, name));
            let mut lines = match &value.kind {
                Kind::Array(rows) if rows[0].ty.is_aggregate() => braced(
                    &format!("{head} ="),
                    rows.iter().map(|row| print.exact(row) + ",").collect(),
                ),
                _ => vec![format!("{head} = {}", print.exact(value))],
            };
            *lines.last_mut().expect("there is a value") += ";";
            if item.public {
                return (vec![rename(name), format!("extern {head};")], lines);
            }
            lines[0].insert_str(0, "static ");
            lines
        }
        Definition::Alias(ty) => vec![format!("typedef {};", declare(ty, name))],
        Definition::Struct(fields) => {
            let field = |field: &Member| {
                [comments(&field.docs), vec![declare(&field.ty, &field.name) + ";"]].concat()
            };
            typedef("struct", name, fields.iter().flat_map(field).collect())
        }
        Definition::Enum(variants) => {
            let lines = variants.iter().flat_map(|(variant, value, docs)| {
                [comments(docs), vec![format!("{name}_{variant} = {value},")]].concat()
            });
            typedef("enum", name, lines.collect())
        }
        Definition::Function(function) => {
            let body = stmt::Body::lines(program, function, &parameters(function).1);
            let head = prototype(name, function);
            let mut declaration = vec![rename(name), format!("{head};")];
            return match (item.public, function.inline) {
                _ if function.kernel.is_some() => {
                    let portable = format!("{name}_portable");
                    declaration.extend([rename(&portable), prototype(&portable, function) + ";"]);
                    (declaration, braced(&prototype(&portable, function), body))
                }
                (true, true) => (braced(&format!("static inline {head}"), body), Vec::new()),
                (true, false) => (declaration, braced(&head, body)),
                (false, inline) => {
                    let head = format!("static {}{head}", if inline { "inline " } else { "" });
                    (vec![format!("{head};")], braced(&head, body))
                }
            };
        }
    };
    (declaration, Vec::new())
}

fn banner(source: &str) -> String {
    format!("// Generated from {source} by `make extract`. Do not edit.")
}

fn guarded(name: &str, opening: Vec<String>, body: Vec<String>) -> String {
    let guard = format!("HG_SPEC_{}_H", name.to_uppercase());
    let start = vec![format!("#ifndef {guard}"), format!("#define {guard}"), String::new()];
    render(&[opening, start, body, vec![String::new(), "#endif".to_string()]].concat())
}

fn module_files(program: &Program, module: &Module) -> Vec<(String, String)> {
    let name = &module.name;
    let opening = vec![banner(&format!("spec/hacspec/src/{name}.rs"))];
    let mut header: Vec<_> =
        module.imports.iter().map(|other| format!("#include \"{other}.h\"")).collect();
    let (mut private, mut definitions) = (Vec::new(), Vec::new());
    for item in &module.items {
        let (declaration, definition) = item_lines(program, item);
        let documented = |lines| [vec![String::new()], comments(&item.docs), lines].concat();
        match (item.public, definition.is_empty()) {
            (true, _) => header.extend(documented(declaration)),
            (false, true) => private.extend(documented(declaration)),
            (false, false) => private.extend([vec![String::new()], declaration].concat()),
        }
        if !definition.is_empty() {
            definitions.extend(documented(definition));
        }
    }
    let introduction = [opening.clone(), vec!["//".to_string()], comments(&module.docs)].concat();
    let mut files = vec![(format!("{name}.h"), guarded(name, introduction, header))];
    if !definitions.is_empty() {
        let include = vec![format!("#include \"{name}.h\"")];
        files.push((
            format!("{name}.c"),
            render(&[opening, include, private, definitions].concat()),
        ));
    }
    files
}

/// `KERNELS(X)` applies X to each kernel's name, twins, parameters and arguments.
fn kernel_list(program: &Program) -> String {
    let (mut includes, mut rows) = (Vec::new(), Vec::new());
    for module in &program.0 {
        for item in &module.items {
            if let Definition::Function(function @ Function { kernel: Some(twins), .. }) =
                &item.definition
            {
                let (declarations, names) = parameters(function);
                includes.push(format!("#include \"{}.h\"", module.name));
                rows.push(format!(
                    " \\\n    X({}, {twins}, ({}), ({}))",
                    item.name,
                    declarations.join(", "),
                    names.join(", ")
                ));
            }
        }
    }
    includes.dedup();
    let about = "// Each kernel's name, twins, parameters and arguments. The library defines NAME, which\n\
                 // calls NAME_portable or a faster twin.";
    let list =
        vec![String::new(), about.to_string(), format!("#define KERNELS(X){}", rows.concat())];
    guarded("kernels", vec![banner("spec/hacspec")], [includes, list].concat())
}

/// The name and the text of every file.
pub fn files(program: &Program) -> Vec<(String, String)> {
    let prelude =
        format!("{}\n{}", banner("tools/extract/src/c/prelude.h"), include_str!("prelude.h"));
    let mut files =
        vec![("prelude.h".to_string(), prelude), ("kernels.h".to_string(), kernel_list(program))];
    let modules = program.0.iter().filter(|module| module.name != "prelude" && !boot::owns(module));
    files.extend(modules.flat_map(|module| module_files(program, module)));
    files
}
