//! Modules, imports, attributes and items.

use super::{Result, Scope, Source, checked_name, refuse};
use crate::ir::{Definition, Function, Item, Kind, Member, Model, Module, Ty};
use std::collections::HashMap;
use syn::visit::Visit;

/// An attribute's path, followed by its arguments if it has any.
fn spelling(attribute: &syn::Attribute) -> String {
    let segments: Vec<_> = attribute.path().segments.iter().map(|s| s.ident.to_string()).collect();
    match &attribute.meta {
        syn::Meta::List(list) => {
            format!("{}({})", segments.join("::"), list.tokens).replace(' ', "")
        }
        _ => segments.join("::"),
    }
}

/// The marks of a kernel, each with the back ends that have a twin of it.
const KERNELS: [(&str, &str); 3] = [
    ("cfg_attr(extract,kernel(avx2))", "avx2"),
    ("cfg_attr(extract,kernel(shani))", "shani"),
    ("cfg_attr(extract,kernel(avx2,shani))", "avx2_shani"),
];
const EASYCRYPT: &str = "cfg_attr(extract,easycrypt)";
const MODEL: &str = "cfg_attr(extract,model)";
const FOLDED: &str = "cfg_attr(extract,folded)";
const OPAQUE: [(&str, Model); 2] = [
    ("cfg_attr(extract,opaque)", Model::Opaque),
    ("cfg_attr(extract,opaque(fills))", Model::Fills),
];
const REQUIRES: &str = "hax_lib::requires(";
const ENSURES: &str = "hax_lib::ensures(";
const REFINE: &str = "hax_lib::refine(";

/// Finds, at any depth, the attributes and generics that could change what rustc compiles.
struct Vetting(Result<()>);

impl Visit<'_> for Vetting {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        let text = spelling(attribute);
        let known = ["doc", "inline", "rustfmt::skip", EASYCRYPT, MODEL, FOLDED].contains(&&*text)
            || OPAQUE.iter().any(|(mark, _)| text == *mark)
            || KERNELS.iter().any(|(mark, _)| text == *mark)
            || text == "hax_lib::attributes"
            || ["derive(", "allow(", REQUIRES, ENSURES, REFINE]
                .iter()
                .any(|start| text.starts_with(start));
        if !known && self.0.is_ok() {
            self.0 = refuse(attribute, &format!("the attribute `{text}`"));
        }
    }

    fn visit_generic_param(&mut self, param: &syn::GenericParam) {
        if self.0.is_ok() {
            self.0 = refuse(param, "generics");
        }
    }

    // An import may carry cfg(hax), for a name that only a contract uses.
    fn visit_item_use(&mut self, _: &syn::ItemUse) {}
}

/// An item's name, visibility and attributes. An import has none of them.
fn head(item: &syn::Item) -> Result<Option<(&syn::Ident, &syn::Visibility, &[syn::Attribute])>> {
    Ok(Some(match item {
        syn::Item::Use(_) => return Ok(None),
        syn::Item::Const(item) => (&item.ident, &item.vis, &item.attrs),
        syn::Item::Type(item) => (&item.ident, &item.vis, &item.attrs),
        syn::Item::Struct(item) => (&item.ident, &item.vis, &item.attrs),
        syn::Item::Enum(item) => (&item.ident, &item.vis, &item.attrs),
        syn::Item::Fn(item) => (&item.sig.ident, &item.vis, &item.attrs),
        _ => return refuse(item, "an item other than use, const, type, struct, enum and fn"),
    }))
}

/// Adds a file's items to the one namespace that C has.
pub fn collect<'a>(file: &'a syn::File, items: &mut HashMap<String, &'a syn::Item>) -> Result<()> {
    for item in &file.items {
        if let Some((ident, ..)) = head(item)?
            && items.insert(checked_name(ident)?, item).is_some()
        {
            return refuse(ident, &format!("a second item named `{ident}`"));
        }
        if let syn::Item::Enum(owner) = item {
            for variant in &owner.variants {
                let name = format!("{}_{}", owner.ident, variant.ident);
                if items.insert(name.clone(), item).is_some() {
                    return refuse(variant, &format!("a second item named `{name}`"));
                }
            }
        }
    }
    let mut vetting = Vetting(Ok(()));
    vetting.visit_file(file);
    vetting.0
}

fn docs(attributes: &[syn::Attribute]) -> Vec<String> {
    let line = |attribute: &syn::Attribute| match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    };
    attributes.iter().filter_map(line).collect()
}

/// The module that `use crate::module::names` imports from.
fn import(item: &syn::ItemUse) -> Result<String> {
    let is_name = |tree: &syn::UseTree| matches!(tree, syn::UseTree::Name(_));
    if let syn::UseTree::Path(root) = &item.tree
        && root.ident == "crate"
        && let syn::UseTree::Path(module) = &*root.tree
        && (is_name(&module.tree)
            || matches!(&*module.tree, syn::UseTree::Group(group) if group.items.iter().all(is_name)))
    {
        return Ok(module.ident.to_string());
    }
    refuse(item, "an import other than `use crate::module::{names}`")
}

impl Scope<'_> {
    pub fn module(&mut self, source: &Source, bodies: bool) -> Result<Module> {
        let (mut imports, mut items) = (vec!["prelude".to_string()], Vec::new());
        for item in &source.syntax.items {
            self.locals.clear();
            if let Some((ident, visibility, attributes)) = head(item)? {
                let public = !matches!(visibility, syn::Visibility::Inherited);
                let definition = self.definition(item, bodies)?;
                items.push(Item {
                    name: ident.to_string(),
                    public,
                    model_root: attributes.iter().any(|mark| spelling(mark) == MODEL),
                    docs: docs(attributes),
                    definition,
                });
            } else if let syn::Item::Use(item) = item {
                imports.push(import(item)?);
            }
        }
        imports.sort();
        imports.dedup();
        Ok(Module { name: source.name.clone(), docs: docs(&source.syntax.attrs), imports, items })
    }

    fn definition(&mut self, item: &syn::Item, bodies: bool) -> Result<Definition> {
        Ok(match item {
            syn::Item::Const(item) => {
                let ty = self.value_ty(&item.ty)?;
                let value = self.value(&item.expr, Some(&ty))?;
                if !is_initialiser(&value) {
                    return refuse(item, "a constant that C cannot initialise");
                }
                Definition::Const(crate::ir::Expr { ty, ..value })
            }
            syn::Item::Type(item) => Definition::Alias(self.value_ty(&item.ty)?),
            syn::Item::Struct(syn::ItemStruct { fields: syn::Fields::Named(fields), .. }) => {
                let mut members = Vec::new();
                for field in &fields.named {
                    let name = checked_name(field.ident.as_ref().expect("the fields are named"))?;
                    let ty = self.value_ty(&field.ty)?;
                    let marks = field.attrs.iter().filter(|a| spelling(a).starts_with(REFINE));
                    let refinement = self.refinement(&name, &ty, marks)?;
                    members.push(Member { name, ty, docs: docs(&field.attrs), refinement });
                }
                Definition::Struct(members)
            }
            syn::Item::Enum(item) => {
                let mut variants: Vec<(String, u64, _)> = Vec::new();
                for variant in &item.variants {
                    let value = match (&variant.fields, &variant.discriminant) {
                        (syn::Fields::Unit, None) => variants.last().map_or(0, |last| last.1 + 1),
                        (
                            _,
                            Some((_, syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(n), .. }))),
                        ) => n.base10_parse::<u16>()?.into(),
                        _ => return refuse(variant, "a variant with data or a computed value"),
                    };
                    variants.push((variant.ident.to_string(), value, docs(&variant.attrs)));
                }
                Definition::Enum(variants)
            }
            syn::Item::Fn(item) => Definition::Function(self.function(item, bodies)?),
            _ => return refuse(item, "a struct without named fields"),
        })
    }

    fn function(&mut self, item: &syn::ItemFn, with_body: bool) -> Result<Function> {
        let sig = &item.sig;
        if sig.constness.is_some()
            || sig.asyncness.is_some()
            || sig.unsafety.is_some()
            || sig.abi.is_some()
        {
            return refuse(sig, "a const, async, unsafe or extern function");
        }
        let (types, result) = self.signature(sig)?;
        let mut params = Vec::new();
        for (input, ty) in sig.inputs.iter().zip(types) {
            let syn::FnArg::Typed(typed) = input else { unreachable!("the signature is checked") };
            let name = self.bind(&typed.pat, &ty)?.0;
            params.push(Member { name, ty, docs: Vec::new(), refinement: None });
        }
        let has = |text: &str| item.attrs.iter().any(|attribute| spelling(attribute) == text);
        let twins = KERNELS.iter().find(|(mark, _)| has(mark)).map(|(_, twins)| *twins);
        if twins.is_some() && (result != Ty::Unit || has("inline")) {
            return refuse(sig, "a kernel that is inline or has a result");
        }
        self.result = result.clone();
        let (mut requires, mut ensures, mut body) = (Vec::new(), Vec::new(), Vec::new());
        if with_body {
            for attribute in item.attrs.iter().filter(|a| spelling(a).starts_with(REQUIRES)) {
                requires.push(self.condition(&attribute.parse_args()?)?);
            }
            for attribute in item.attrs.iter().filter(|a| spelling(a).starts_with(ENSURES)) {
                ensures.push(self.postcondition(&attribute.parse_args()?)?);
            }
            body = self.block(&item.block, result != Ty::Unit)?;
        }
        Ok(Function {
            params,
            result,
            inline: has("inline"),
            kernel: twins,
            easycrypt: has(EASYCRYPT),
            folded: has(FOLDED),
            model: OPAQUE.iter().find(|(mark, _)| has(mark)).map_or(Model::Defined, |pair| pair.1),
            requires,
            ensures,
            body,
        })
    }
}

fn is_initialiser(value: &crate::ir::Expr) -> bool {
    match &value.kind {
        Kind::Array(items) => items.iter().all(is_initialiser),
        Kind::Struct(fields) => fields.iter().all(|field| is_initialiser(&field.1)),
        _ => value.ty.is_scalar(),
    }
}
