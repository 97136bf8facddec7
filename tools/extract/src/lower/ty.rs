//! Types and signatures.

use super::{Result, Scope, refuse};
use crate::ir::{Int, Ty, USIZE};

impl Scope<'_> {
    /// The type of a parameter or a variable, which may be a reference.
    pub fn ty(&self, ty: &syn::Type) -> Result<Ty> {
        let syn::Type::Reference(reference) = ty else { return self.value_ty(ty) };
        let to = match &*reference.elem {
            syn::Type::Path(path) if path.path.is_ident("str") => return Ok(Ty::Str),
            syn::Type::Slice(slice) => Ty::Slice(Box::new(self.value_ty(&slice.elem)?)),
            other => self.value_ty(other)?,
        };
        if to.is_scalar() {
            return refuse(ty, "a reference to a scalar");
        }
        Ok(Ty::Ref { mutable: reference.mutability.is_some(), to: Box::new(to) })
    }

    /// A type that holds no reference, a string constant apart.
    pub fn value_ty(&self, ty: &syn::Type) -> Result<Ty> {
        match ty {
            syn::Type::Array(array) => {
                let length = self.expr(&array.len, Some(&USIZE))?;
                Ok(Ty::Array(Box::new(self.value_ty(&array.elem)?), Box::new(length)))
            }
            syn::Type::Path(syn::TypePath { qself: None, path }) if path.segments.len() == 1 => {
                self.named_ty(&path.segments[0])
            }
            syn::Type::Reference(_) if self.ty(ty)? == Ty::Str => Ok(Ty::Str),
            syn::Type::Reference(_) => refuse(ty, "a reference that is stored or returned"),
            _ => refuse(ty, "this kind of type"),
        }
    }

    fn named_ty(&self, segment: &syn::PathSegment) -> Result<Ty> {
        let name = segment.ident.to_string();
        if let syn::PathArguments::AngleBracketed(generic) = &segment.arguments {
            return match generic.args.first() {
                Some(syn::GenericArgument::Type(inner)) if name == "Secret" => {
                    secret(self.value_ty(inner)?, segment)
                }
                _ => refuse(segment, &format!("the generic type `{name}`")),
            };
        }
        match (Int::named(&name), self.items.get(&name)) {
            (Some(int), _) => Ok(Ty::Int(int)),
            (_, Some(syn::Item::Struct(_))) => Ok(Ty::Struct(name)),
            (_, Some(syn::Item::Enum(_))) => Ok(Ty::Enum(name)),
            (_, Some(syn::Item::Type(alias))) => {
                Ok(Ty::Alias(name, Box::new(self.value_ty(&alias.ty)?)))
            }
            _ if name == "bool" => Ok(Ty::Bool),
            _ => refuse(segment, &format!("the type `{name}`")),
        }
    }

    /// The types of a function's parameters, and of its result.
    pub fn signature(&self, signature: &syn::Signature) -> Result<(Vec<Ty>, Ty)> {
        let mut params = Vec::new();
        for input in &signature.inputs {
            let syn::FnArg::Typed(typed) = input else { return refuse(input, "`self`") };
            let ty = self.ty(&typed.ty)?;
            if ty.is_aggregate() {
                return refuse(input, "an array or struct passed by value");
            }
            params.push(ty);
        }
        match &signature.output {
            syn::ReturnType::Default => Ok((params, Ty::Unit)),
            syn::ReturnType::Type(_, ty) => Ok((params, self.value_ty(ty)?)),
        }
    }

    pub fn field_ty(&self, owner: &Ty, field: &syn::Member) -> Result<(String, Ty)> {
        if let (Ty::Struct(name), syn::Member::Named(ident)) = (owner.target(), field)
            && let Some(syn::Item::Struct(item)) = self.items.get(name)
            && let Some(found) = item.fields.iter().find(|f| f.ident.as_ref() == Some(ident))
        {
            return Ok((ident.to_string(), self.value_ty(&found.ty)?));
        }
        refuse(field, "this field")
    }
}

/// `Secret<inner>`. A scalar lives in registers, where C cannot wipe it.
pub fn secret(inner: Ty, at: &impl syn::spanned::Spanned) -> Result<Ty> {
    let mut layer = &inner;
    while let Ty::Alias(_, next) = layer {
        layer = next;
    }
    match layer {
        Ty::Array(..) | Ty::Struct(_) => Ok(Ty::Secret(Box::new(inner))),
        _ => refuse(at, "a secret scalar, or a Secret directly inside another"),
    }
}
