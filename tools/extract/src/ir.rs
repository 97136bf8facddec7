//! The subset, as a typed tree. What has no form here is refused before any output is written.

use serde::Serialize;

/// An integer type.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Int {
    U8,
    U16,
    U32,
    U64,
    Usize,
    I32,
    I64,
}

impl Int {
    pub fn named(name: &str) -> Option<Int> {
        let all = [Int::U8, Int::U16, Int::U32, Int::U64, Int::Usize, Int::I32, Int::I64];
        let names = ["u8", "u16", "u32", "u64", "usize", "i32", "i64"];
        names.iter().position(|known| *known == name).map(|k| all[k])
    }

    /// The width, taking usize at its widest.
    pub fn bits(self) -> u32 {
        match self {
            Int::U8 => 8,
            Int::U16 => 16,
            Int::U32 | Int::I32 => 32,
            Int::U64 | Int::Usize | Int::I64 => 64,
        }
    }

    pub fn signed(self) -> bool {
        matches!(self, Int::I32 | Int::I64)
    }
}

#[derive(Clone, PartialEq, Serialize)]
pub enum Ty {
    Unit,
    Bool,
    Int(Int),
    Str,
    Enum(String),
    Struct(String),
    Array(Box<Ty>, Box<Expr>),
    Slice(Box<Ty>),
    Ref { mutable: bool, to: Box<Ty> },
    Secret(Box<Ty>),
    Alias(String, Box<Ty>),
}

pub const USIZE: Ty = Ty::Int(Int::Usize);

impl Ty {
    /// The type without its aliases and secrecy.
    pub fn plain(&self) -> &Ty {
        match self {
            Ty::Secret(ty) | Ty::Alias(_, ty) => ty.plain(),
            _ => self,
        }
    }

    /// The plain type of the value, or of what it refers to.
    pub fn target(&self) -> &Ty {
        match self.plain() {
            Ty::Ref { to, .. } => to.plain(),
            ty => ty,
        }
    }

    pub fn int(&self) -> Option<Int> {
        if let Ty::Int(int) = self.plain() { Some(*int) } else { None }
    }

    pub fn item(&self) -> Option<&Ty> {
        if let Ty::Array(item, _) | Ty::Slice(item) = self.target() { Some(item) } else { None }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.plain(), Ty::Bool | Ty::Int(_) | Ty::Str | Ty::Enum(_))
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(self.plain(), Ty::Array(..) | Ty::Struct(_))
    }

    pub fn is_ref(&self) -> bool {
        matches!(self.plain(), Ty::Ref { .. })
    }

    pub fn is_mut_ref(&self) -> bool {
        matches!(self.plain(), Ty::Ref { mutable: true, .. })
    }
}

/// References leave no trace in `kind`: `&x`, `*x` and `x` differ only in their type.
#[derive(Clone, PartialEq, Serialize)]
pub struct Expr {
    pub kind: Kind,
    pub ty: Ty,
}

#[derive(Clone, PartialEq, Serialize)]
pub enum Kind {
    Number {
        value: u64,
        hex: bool,
    },
    Bool(bool),
    Str(String),
    /// A variable, and whether it is declared as a reference.
    Local(String, bool),
    Const(String),
    Variant(String, String),
    Not(Box<Expr>),
    /// An operator as Rust spells it. Arithmetic is checked: the specification fails on overflow.
    Binary(&'static str, Box<Expr>, Box<Expr>),
    Wrapping(&'static str, Box<Expr>, Box<Expr>),
    RotateLeft(Box<Expr>, Box<Expr>),
    Cast(Box<Expr>),
    Choice(Box<Expr>, Box<Expr>, Box<Expr>),
    Index(Box<Expr>, Box<Expr>),
    Field(Box<Expr>, String),
    /// Part of an array or slice: the whole, the offset and the length.
    Part(Box<Expr>, Box<Expr>, Box<Expr>),
    /// The length of a variable that refers to a slice.
    Length(String),
    Call(String, Vec<Expr>),
    Array(Vec<Expr>),
    Repeat(Box<Expr>),
    Struct(Vec<(String, Expr)>),
    /// Only in a condition: `forall(|k: usize| k >= bound || …)`, as `k`, the bound and the whole test.
    Forall(String, Box<Expr>, Box<Expr>),
}

impl Expr {
    pub fn number(value: u64, ty: Ty) -> Expr {
        Expr { kind: Kind::Number { value, hex: false }, ty }
    }

    /// Whether every scalar in it is the literal 0.
    pub fn is_zero(&self) -> bool {
        match &self.kind {
            Kind::Number { value, .. } => *value == 0,
            Kind::Repeat(item) => item.is_zero(),
            _ => false,
        }
    }

    /// Whether it names storage that exists already.
    pub fn is_place(&self) -> bool {
        matches!(
            self.kind,
            Kind::Local(..) | Kind::Const(_) | Kind::Index(..) | Kind::Field(..) | Kind::Part(..)
        )
    }

    /// The variable or constant in which a place lies.
    pub fn root(&self) -> &Expr {
        match &self.kind {
            Kind::Index(whole, _) | Kind::Field(whole, _) | Kind::Part(whole, ..) => whole.root(),
            _ => self,
        }
    }

    /// The number of items of an array or slice.
    pub fn length(&self) -> Expr {
        match (&self.kind, self.ty.target()) {
            (_, Ty::Array(_, length)) | (Kind::Part(_, _, length), _) => (**length).clone(),
            (Kind::Local(name, _), _) => Expr { kind: Kind::Length(name.clone()), ty: USIZE },
            _ => unreachable!("a slice is a variable or a part"),
        }
    }
}

#[derive(Serialize)]
pub enum Stmt {
    /// A line of comment, or an empty line.
    Comment(Option<String>),
    Let {
        name: String,
        mutable: bool,
        value: Expr,
    },
    Assign(Expr, Expr),
    /// `copy_from_slice`: the destination and the source.
    Copy(Expr, Expr),
    Call(String, Vec<Expr>),
    Block(Vec<Stmt>),
    If(Expr, Vec<Stmt>, Vec<Stmt>),
    /// `steady` says that the body cannot change the value of `to`.
    For {
        name: String,
        from: Expr,
        to: Expr,
        steady: bool,
        /// What holds before each pass, and after the last.
        invariant: Option<Expr>,
        body: Vec<Stmt>,
    },
    Return(Option<Expr>),
    /// What a proof must show at this point, and may then use. It does not run.
    Claim(Expr),
}

#[derive(Clone, Serialize)]
pub struct Member {
    pub name: String,
    pub ty: Ty,
    pub docs: Vec<String>,
    /// For a field, what holds of it and of those before it whenever its struct is passed on.
    pub refinement: Option<Expr>,
}

/// What the model of the schemes says of a function.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Model {
    /// Its definition.
    Defined,
    /// Only that its outputs depend on its arguments alone.
    Opaque,
    /// The same, and that of its first argument, which it fills, only the length counts.
    Fills,
}

#[derive(Serialize)]
pub struct Function {
    pub params: Vec<Member>,
    pub result: Ty,
    pub inline: bool,
    /// For a kernel, the back ends that have a twin of it, joined by `_`.
    pub kernel: Option<&'static str>,
    /// Whether proofs need its definition.
    pub easycrypt: bool,
    pub model: Model,
    /// Whether CBMC's proofs see its body only where an `assert_prop!` calls it.
    #[serde(skip)]
    pub folded: bool,
    pub requires: Vec<Expr>,
    /// In these, the variable `x_` is `future(x)`: the struct or array `x` after the call.
    pub ensures: Vec<Expr>,
    pub body: Vec<Stmt>,
}

#[derive(Serialize)]
pub enum Definition {
    Const(Expr),
    Alias(Ty),
    Struct(Vec<Member>),
    /// Each variant's name, value and comment.
    Enum(Vec<(String, u64, Vec<String>)>),
    Function(Function),
}

#[derive(Serialize)]
pub struct Item {
    pub name: String,
    pub public: bool,
    /// Whether a theorem about the schemes names it.
    pub model_root: bool,
    pub docs: Vec<String>,
    pub definition: Definition,
}

#[derive(Serialize)]
pub struct Module {
    pub name: String,
    pub docs: Vec<String>,
    pub imports: Vec<String>,
    pub items: Vec<Item>,
}

/// The whole specification.
#[derive(Serialize)]
pub struct Program(pub Vec<Module>);

impl Program {
    pub fn find(&self, name: &str) -> &Definition {
        let mut items = self.0.iter().flat_map(|module| &module.items);
        &items.find(|item| item.name == name).expect("names are resolved").definition
    }

    pub fn function(&self, name: &str) -> &Function {
        match self.find(name) {
            Definition::Function(function) => function,
            _ => unreachable!("only functions are called"),
        }
    }

    /// Whether a value of this type holds a secret itself, and not just a reference to one.
    pub fn holds_secret(&self, ty: &Ty) -> bool {
        match ty {
            Ty::Secret(_) => true,
            Ty::Alias(_, ty) | Ty::Array(ty, _) => self.holds_secret(ty),
            Ty::Struct(name) => matches!(self.find(name), Definition::Struct(fields)
                if fields.iter().any(|field| self.holds_secret(&field.ty))),
            _ => false,
        }
    }
}
