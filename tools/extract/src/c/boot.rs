//! The verifier for boot loaders in one file: all that the module `boot` reaches, each item after
//! those that it names, and none of them visible to the linker.

use super::expr::declare;
use super::text::{braced, comments, render, words};
use super::{banner, item_lines, parameters, prototype, stmt};
use crate::ir::{Definition, Expr, Item, Module, Program};
use std::collections::{HashMap, HashSet};

/// The module whose items are wanted.
const ROOT: &str = "boot";
/// The module whose constants the build gives, each with the prefix `HG_`.
const SET: &str = "boot_set";
/// The module that a hook replaces. Its one struct is the public header's.
const HASH: &str = "boot_hash";

/// Its test that a hash can be used.
const STARTED: &str = "boot_hash_is_started(";

const OPENING: &str = "
// Each set leaves some of these unused.
#ifdef __GNUC__
#define BOOT_STATIC static __attribute__((unused))
#else
#define BOOT_STATIC static
#endif";

/// Whether a module is the verifier's own, and so no part of the library.
pub fn owns(module: &Module) -> bool {
    module.name.split('_').next() == Some(ROOT)
}

/// Whether the build gives this constant, so that its value in the specification means nothing.
pub fn is_given(program: &Program, name: &str) -> bool {
    let set = program.0.iter().filter(|module| module.name == SET);
    set.flat_map(|module| &module.items).any(|item| item.name == name)
}

/// The C of such a constant.
pub fn given(name: &str, value: &Expr) -> String {
    format!("#define {name} (({})HG_{name})", declare(&value.ty, ""))
}

fn definition(program: &Program, module: &str, item: &Item) -> Vec<String> {
    let name = &item.name;
    match &item.definition {
        Definition::Const(value) if module == SET => vec![given(name, value)],
        Definition::Struct(_) if module == HASH => vec![format!("typedef hg_boot_hash {name};")],
        Definition::Const(value) if !value.ty.is_scalar() => {
            let (private, public) = item_lines(program, item);
            let mut lines = if item.public { public } else { private };
            lines[0] = format!("BOOT_STATIC {}", lines[0].trim_start_matches("static "));
            lines
        }
        Definition::Function(function) => {
            let mut body = stmt::Body::lines(program, function, &parameters(function).1);
            // A verifier is given no secret, and a hook's hash has no state that could be tested.
            body.retain(|line| !line.trim_start().starts_with("secret_wipe("));
            body.retain(|line| !(line.starts_with("REQUIRES(") && line.contains(STARTED)));
            braced(&format!("BOOT_STATIC {}", prototype(name, function)), body)
        }
        _ => item_lines(program, item).0,
    }
}

struct Amalgam<'a> {
    program: &'a Program,
    /// The module and the item that define each identifier.
    owners: HashMap<String, (&'a str, &'a Item)>,
    reached: HashSet<&'a str>,
    lines: Vec<String>,
}

impl<'a> Amalgam<'a> {
    fn reach(&mut self, word: &str) {
        let Some(&(module, item)) = self.owners.get(word) else { return };
        if !self.reached.insert(&item.name) {
            return;
        }
        let mut own = definition(self.program, module, item);
        words(&own).for_each(|word| self.reach(word));
        if module == HASH && matches!(item.definition, Definition::Function(_)) {
            own.insert(0, "#if !HG_BOOT_HOOKED".to_string());
            own.push("#endif".to_string());
        }
        self.lines.extend([vec![String::new()], comments(&item.docs), own].concat());
    }
}

/// The name and the text of the one file.
pub fn files(program: &Program) -> Result<Vec<(String, String)>, String> {
    let mut owners = HashMap::new();
    for module in program.0.iter().filter(|module| module.name != "prelude") {
        for item in &module.items {
            owners.insert(item.name.clone(), (&*module.name, item));
            if let Definition::Enum(variants) = &item.definition {
                let names = variants.iter().map(|variant| format!("{}_{}", item.name, variant.0));
                owners.extend(names.map(|name| (name, (&*module.name, item))));
            }
        }
    }
    let root = program.0.iter().find(|module| module.name == ROOT);
    let root = root.ok_or(format!("there is no module `{ROOT}`"))?;
    let mut amalgam = Amalgam { program, owners, reached: HashSet::new(), lines: Vec::new() };
    root.items.iter().for_each(|item| amalgam.reach(&item.name));
    let text = format!(
        "{}\n// Only hashgrove_boot.c includes it.\n\n{}{OPENING}\n{}",
        banner("spec/hacspec/src/boot.rs and all that it reaches"),
        include_str!("prelude.h"),
        render(&amalgam.lines)
    );
    Ok(vec![("hashgrove_boot_spec.h".to_string(), text)])
}
