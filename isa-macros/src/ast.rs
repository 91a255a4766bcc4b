//! A struct with its attributes, as the later stages see it.

use std::cell::Cell;

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Fields, GenericArgument, Generics, PathArguments, Type, Visibility};

use crate::attr::{self, Arg, Attrs, OperandAttrs, Piece, Syntax};
use crate::errors::Errors;
use crate::gather::{Add, Gather};
use crate::split::Compound;
use crate::table::{Body, Line, Table};

/// Which derive was asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Instruction,
    Format,
}

/// A struct with a compound or an optional word is split into a family and its forms.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// It is as it was written.
    Written,
    /// What is left of such a struct.
    Split,
    /// One of its forms, with the role that the struct has, and whether it lacks an optional word.
    Variant { of: Role, is_shortened: bool },
}

pub enum Shape {
    /// Its fields are the operands of one form.
    Form,
    /// An instruction round a format.
    Wrapper(Box<Type>),
    /// A format whose fields go to the formats in `forms(...)`.
    Family,
}

pub enum FieldKind {
    Integer {
        unsigned_64: bool,
    },
    Bool,
    Float,
    /// An `Option`, with the kind of what it holds.
    Optional(Box<FieldKind>),
    /// With the type of each operand.
    Variadic(Box<Type>),
    Other,
}

pub struct Field {
    pub ident: Ident,
    pub name: String,
    pub ty: Type,
    pub doc: String,
    pub kind: FieldKind,
    pub attrs: OperandAttrs,
    /// For a compound, its fields, each under the name that it has as an operand.
    pub parts: Vec<Field>,
    /// Set once a mistake has been reported in it, so that later checks do not report what follows from that.
    pub broken: Cell<bool>,
}

pub struct Item {
    pub role: Role,
    pub shape: Shape,
    pub ident: Ident,
    pub vis: Visibility,
    pub generics: Generics,
    pub doc: String,
    /// Tells it from every other struct.
    pub id: u64,
    /// The path of `isa_core`.
    pub core: TokenStream,
    pub attrs: Attrs,
    /// Whether any build runs its const checks.
    pub is_checked: bool,
    pub origin: Origin,
    pub fields: Vec<Field>,
    /// The first word of an instruction's own syntax.
    pub mnemonic: Option<String>,
    /// Absent if it did not parse.
    pub syntax: Option<Syntax>,
    /// For a format, the rule of its macro that gives its fields to `#[includes]`.
    pub lending: Option<TokenStream>,
}

const SHARED: [&str; 9] = ["crate", "isa", "name", "requires", "flags", "flow", "properties", "reads", "writes"];
const OF_FORM: [&str; 5] = ["syntax", "encoding", "opcode_fields", "mir", "suffixes"];
const OF_OPERATION: [&str; 12] = [
    "mnemonic",
    "checked_if",
    "opcode",
    "llvm",
    "also",
    "renamed",
    "replaced",
    "alias",
    "overrides",
    "expands",
    "early_clobber",
    "form",
];

impl Item {
    pub fn new(input: DeriveInput, role: Role, origin: Origin, errors: &Errors) -> Option<Self> {
        let what = if role == Role::Instruction { "an instruction" } else { "a format" };
        let lending = None;
        let fields = match input.data {
            Data::Struct(data) => data.fields,
            Data::Enum(data) => {
                errors.on(data.enum_token, format!("{what} is a struct; make each variant a struct of its own"));
                return None;
            }
            Data::Union(data) => {
                errors.on(data.union_token, format!("{what} is a struct, not a union"));
                return None;
            }
        };
        let args = attr::args(&input.attrs, if role == Role::Instruction { "instruction" } else { "format" }, errors);
        let shape = match &fields {
            Fields::Unnamed(list) if role == Role::Instruction && list.unnamed.len() == 1 => {
                Shape::Wrapper(Box::new(list.unnamed[0].ty.clone()))
            }
            Fields::Unnamed(list) => {
                errors.on(list, "operands need names; use named fields, or wrap one format");
                return None;
            }
            _ if origin == Origin::Split => Shape::Family,
            _ if role == Role::Format && args.iter().any(|arg| arg.name == "forms") => Shape::Family,
            _ => Shape::Form,
        };
        let attrs = attributes(args, role, &shape, errors);
        let fields = fields.into_iter().filter_map(|field| Field::new(field, errors)).gather();
        let (mnemonic, syntax) = match &attrs.syntax {
            Some(template)
                if role == Role::Instruction || matches!(origin, Origin::Variant { of: Role::Instruction, .. }) =>
            {
                Syntax::whole(template, errors).unzip()
            }
            Some(template) => {
                (None, Syntax::operands(template, fields.iter().any(|field| field.name == "mnemonic"), errors))
            }
            None => (None, Some(listing(&fields, &input.ident))),
        };
        let (id, mnemonic) = (crate::identity(&input.ident), mnemonic.filter(|word| !word.is_empty()));
        let core = attrs.core.as_ref().map_or_else(|| quote!(::isa_core), ToTokens::to_token_stream);
        let (doc, ident, vis, generics) = (attr::doc(&input.attrs), input.ident, input.vis, input.generics);
        Some(Self {
            is_checked: attrs.may_be_checked(),
            origin,
            role,
            shape,
            ident,
            vis,
            generics,
            doc,
            id,
            core,
            attrs,
            fields,
            mnemonic,
            syntax,
            lending,
        })
    }

    /// The instruction of a table's `type` row.
    pub fn alias(table: &Table, line: &Line, errors: &Errors) -> Option<Self> {
        let Body::Alias(format) = &line.body else { return None };
        let (role, shape, mut args) =
            (Role::Instruction, Shape::Wrapper(format.clone()), attr::parse_all(&table.each, errors));
        args.add(attr::args(&line.attributes, "instruction", errors));
        let attrs = attributes(args, role, &shape, errors);
        Some(Self {
            is_checked: attrs.may_be_checked(),
            origin: Origin::Written,
            attrs,
            role,
            shape,
            ident: line.ident.clone(),
            vis: line.vis.clone(),
            generics: Generics::default(),
            doc: attr::doc(&line.attributes),
            id: crate::identity(&line.ident),
            core: table.core.clone(),
            fields: Vec::new(),
            mnemonic: None,
            syntax: Some(listing(&[], &line.ident)),
            lending: None,
        })
    }

    pub fn is_shortened(&self) -> bool {
        matches!(self.origin, Origin::Variant { is_shortened: true, .. })
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| field.name == name)
    }

    /// The fields, with the parts of a compound in its place, each with its path in the struct.
    pub fn leaves(&self) -> Vec<(TokenStream, &Field)> {
        self.fields.iter().flat_map(Field::leaves).gather()
    }

    /// The position of the field that `field` is tied to.
    pub fn tie(&self, field: &Field) -> Option<usize> {
        self.position(&field.attrs.tied.as_ref()?.ident()?.unraw().to_string())
    }

    /// Whether `tokens` may mean something else for each instance of a generic format.
    pub fn varies(&self, tokens: impl ToTokens) -> bool {
        let is_parameter = |word: &Ident| {
            let types = self.generics.type_params().map(|it| &it.ident);
            types.chain(self.generics.const_params().map(|it| &it.ident)).any(|it| it == word)
        };
        tokens.into_token_stream().into_iter().any(|tree| match tree {
            TokenTree::Group(group) => self.varies(group.stream()),
            TokenTree::Ident(word) => is_parameter(&word) || word == "Self" && !self.generics.params.is_empty(),
            TokenTree::Punct(_) | TokenTree::Literal(_) => false,
        })
    }

    /// An instruction's name: the one given, or else its mnemonic.
    pub fn name(&self) -> Option<String> {
        self.attrs.name.as_ref().map(syn::LitStr::value).or_else(|| self.mnemonic.clone())
    }
}

/// Reads the keys that such an item may have.
fn attributes(args: Vec<Arg>, role: Role, shape: &Shape, errors: &Errors) -> Attrs {
    let known = match (role, shape) {
        (Role::Format, Shape::Family) => vec!["crate", "isa", "forms", "into"],
        (Role::Format, _) => [&SHARED[..], &["rules", "forms", "into", "overrides_forms"], &OF_FORM].concat(),
        (Role::Instruction, Shape::Form) => [&SHARED[..], &["rules"], &OF_FORM, &OF_OPERATION[1..10]].concat(),
        (Role::Instruction, Shape::Family) => [&SHARED[..], &["forms", "syntax"], &OF_OPERATION[1..10]].concat(),
        (Role::Instruction, _) => [&SHARED[..], &["rules"], &OF_OPERATION].concat(),
    };
    let misplaced = |key: &str| match (role, shape) {
        (Role::Format, _) if OF_OPERATION.contains(&key) => Some("put it on each instruction of the format"),
        (_, Shape::Family)
            if OF_FORM.contains(&key) || SHARED.contains(&key) || ["rules", "overrides_forms"].contains(&key) =>
        {
            Some("put it on the forms")
        }
        (_, Shape::Wrapper(_)) if OF_FORM.contains(&key) => Some("the format states it"),
        (_, Shape::Form) if OF_OPERATION.contains(&key) => Some("it is for an instruction that wraps a format"),
        _ => None,
    };
    Attrs::new(args, &known, misplaced, errors)
}

/// The syntax where none is given: the operands between commas.
fn listing(fields: &[Field], ident: &Ident) -> Syntax {
    let shown = fields.iter().filter(|field| field.attrs.tied.is_none() && field.attrs.implied.is_none());
    let pieces = shown.enumerate().flat_map(|(at, field)| {
        let pieces = vec![Piece::Text(if at == 0 { " " } else { ", " }.to_owned()), Piece::Operand(field.name.clone())];
        match field.kind {
            FieldKind::Variadic(_) => vec![Piece::Group { always: false, pieces }],
            FieldKind::Bool => vec![Piece::Group {
                always: false,
                pieces: vec![Piece::Text(" ".to_owned()), Piece::Operand(field.name.clone())],
            }],
            _ => pieces,
        }
    });
    Syntax { span: ident.span(), pieces: pieces.gather() }
}

impl Field {
    pub fn new(field: syn::Field, errors: &Errors) -> Option<Self> {
        let before = errors.count();
        let mut attrs = OperandAttrs::new(&field.attrs, errors);
        let Some(ident) = field.ident else {
            if let Some((_, span)) = attrs.keys.first() {
                errors.at(*span, "the format describes the operands; put this on its field");
            }
            return None;
        };
        let (name, kind, broken) =
            (ident.unraw().to_string(), FieldKind::of(&field.ty), Cell::new(errors.count() > before));
        if matches!(kind, FieldKind::Optional(_)) {
            attrs.default.get_or_insert(None);
        }
        let compound =
            attrs.compound.as_ref().and_then(|tokens| syn::parse2::<Compound>(tokens.to_token_stream()).ok());
        // Their mistakes are reported with the modes.
        let parts =
            compound.into_iter().flat_map(|it| it.fields.named).filter_map(|part| Self::new(part, &Errors::default()));
        let parts = parts.map(|part| Self { name: format!("{name}_{}", part.name), ..part }).gather();
        Some(Self { ident, name, ty: field.ty, doc: attr::doc(&field.attrs), kind, attrs, parts, broken })
    }

    fn leaves(&self) -> Vec<(TokenStream, &Self)> {
        let ident = &self.ident;
        if self.attrs.compound.is_none() {
            return vec![(quote!(#ident), self)];
        }
        self.parts.iter().map(|part @ Self { ident: inner, .. }| (quote!(#ident.#inner), part)).gather()
    }

    /// Its type, or that of each operand of a variadic tail.
    pub fn item_type(&self) -> &Type {
        if let FieldKind::Variadic(item) = &self.kind { item } else { &self.ty }
    }

    /// The functions of its code, unless something is wrong with it.
    pub fn computed(&self) -> Option<&attr::Computed> {
        self.attrs.computed.as_ref().filter(|_| matches!(self.kind, FieldKind::Integer { .. } | FieldKind::Float))
    }

    pub fn is_variadic(&self) -> bool {
        matches!(self.kind, FieldKind::Variadic(_))
    }

    pub fn is_primitive(&self) -> bool {
        matches!(self.kind, FieldKind::Integer { .. } | FieldKind::Bool | FieldKind::Float)
    }
}

pub fn ungroup(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => ungroup(&group.elem),
        Type::Paren(paren) => ungroup(&paren.elem),
        _ => ty,
    }
}

/// The `T` of `Name<T>`.
pub fn argument(ty: &Type) -> Option<&Type> {
    let Type::Path(path) = ungroup(ty) else { return None };
    let PathArguments::AngleBracketed(list) = &path.path.segments.last()?.arguments else { return None };
    if let Some(GenericArgument::Type(item)) = list.args.first() { Some(item) } else { None }
}

impl FieldKind {
    pub fn of(ty: &Type) -> Self {
        let Type::Path(path) = ungroup(ty) else { return Self::Other };
        let Some(last) = path.path.segments.last() else { return Self::Other };
        match (last.ident.to_string().as_str(), &last.arguments) {
            ("u64" | "usize", _) => Self::Integer { unsigned_64: true },
            ("i8" | "i16" | "i32" | "i64" | "isize" | "u8" | "u16" | "u32", _) => Self::Integer { unsigned_64: false },
            ("bool", _) => Self::Bool,
            ("f64", _) => Self::Float,
            ("Variadic", _) => argument(ty).map_or(Self::Other, |item| Self::Variadic(Box::new(item.clone()))),
            ("Option", _) => argument(ty).map_or(Self::Other, |item| Self::Optional(Box::new(Self::of(item)))),
            _ => Self::Other,
        }
    }
}
