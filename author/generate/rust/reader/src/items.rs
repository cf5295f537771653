//! From a file's tokens to its declarations.
//!
//! Authors write newer Rust than our `syn` knows. Nearly all that is new stands in bodies and in private items, so
//! neither is parsed: the tokens are cut into items first, and a function loses its body.
//!
//!     pub fn size(&self) -> usize { let Some(n) = self.0 else { ... }; n }     is read as     pub fn size(&self) -> usize {}

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::Parser;
use syn::spanned::Spanned;
use syn::{
    Attribute, FnArg, GenericArgument, Generics, Item, Pat, PathArguments, ReturnType, Type, UseTree, Visibility,
};

use crate::json::Json;

type Members = Vec<(&'static str, Json)>;

/// One item's tokens. Its attributes come first, and what is in its final braces is set aside.
struct Piece {
    attributes: Vec<Attribute>,
    head: Vec<TokenTree>,
    braces: Option<Group>,
}

impl Piece {
    /// The words before the first bracket or punctuation, such as `pub const fn new`. Of `pub(crate)`, neither counts.
    fn words(&self) -> Vec<String> {
        let is_restricted = matches!(self.head.get(1), Some(TokenTree::Group(_))) && self.head[0].to_string() == "pub";
        let rest = self.head.iter().skip(if is_restricted { 2 } else { 0 });
        rest.take_while(|token| matches!(token, TokenTree::Ident(_))).map(TokenTree::to_string).collect()
    }

    fn parse(&self, with_contents: bool) -> syn::Result<Item> {
        let braces = self.braces.iter().map(|braces| match with_contents {
            true => braces.clone(),
            false => Group::new(Delimiter::Brace, TokenStream::new()),
        });
        syn::parse2(self.head.iter().cloned().chain(braces.map(TokenTree::Group)).collect())
    }

    /// The arguments of each `#[NAME ...]`, without spaces.
    fn arguments_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = String> + 'a {
        let named = self.attributes.iter().filter(move |attribute| attribute.path.is_ident(name));
        named.map(|attribute| attribute.tokens.to_string().replace(' ', ""))
    }

    /// The text of each `#[NAME = "text"]`.
    fn texts_of(&self, name: &str) -> Vec<String> {
        let texts = self.attributes.iter().filter_map(|attribute| match attribute.parse_meta() {
            Ok(syn::Meta::NameValue(syn::MetaNameValue { path, lit: syn::Lit::Str(text), .. }))
                if path.is_ident(name) =>
            {
                Some(text.value())
            }
            _ => None,
        });
        texts.collect()
    }
}

fn is_punct(token: Option<&TokenTree>, character: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == character)
}

/// An item ends at `;`, or at its braces unless they are part of a value or of a `use`.
fn cut_into_pieces(tokens: TokenStream) -> Vec<Piece> {
    let empty = || Piece { attributes: Vec::new(), head: Vec::new(), braces: None };
    let mut pieces = Vec::new();
    let mut piece = empty();
    let mut tokens = tokens.into_iter().peekable();

    while let Some(token) = tokens.next() {
        if piece.head.is_empty() && is_punct(Some(&token), '#') {
            // `#![...]` is about what encloses the items. One that `syn` cannot read says nothing that we look for.
            let is_inner = tokens.next_if(|next| is_punct(Some(next), '!')).is_some();
            let attribute = [Some(token), tokens.next()].into_iter().flatten().collect();
            if !is_inner {
                piece.attributes.extend(Attribute::parse_outer.parse2(attribute).unwrap_or_default());
            }
            continue;
        }

        let ends_at_semicolon = || {
            let words = piece.words();
            let has = |word: &str| words.iter().any(|own| own == word);
            !has("fn") && !has("impl") && !has("extern") && (has("use") || has("const") || has("static"))
        };
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace && !ends_at_semicolon() => {
                piece.braces = Some(group)
            }
            token => piece.head.push(token),
        }
        if piece.braces.is_some() || is_punct(piece.head.last(), ';') {
            pieces.push(std::mem::replace(&mut piece, empty()));
        }
    }
    pieces
}

/// Without the `r#` of a raw identifier.
fn name_of(name: &Ident) -> Json {
    Json::text(name.unraw())
}

fn has_type_parameters(generics: &Generics) -> bool {
    generics.type_params().count() + generics.const_params().count() > 0
}

/// The names that a `use` brings in. A glob gives `*`.
fn names_in(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => names_in(&path.tree),
        UseTree::Name(name) => vec![name.ident.unraw().to_string()],
        UseTree::Rename(rename) => vec![rename.rename.unraw().to_string()],
        UseTree::Glob(_) => vec!["*".to_owned()],
        UseTree::Group(group) => group.items.iter().flat_map(names_in).collect(),
    }
}

pub struct Reader<'a> {
    source: &'a str,
    lines: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, lines: source.split('\n').collect() }
    }

    pub fn read_file(&self) -> syn::Result<Json> {
        self.read_items(self.source.parse()?)
    }

    /// The source's own text, on one line.
    fn text_of(&self, node: &impl Spanned) -> Json {
        let (start, end) = (node.span().start(), node.span().end());
        let mut text = String::new();
        for number in start.line..=end.line {
            let first = if number == start.line { start.column } else { 0 };
            let limit = if number == end.line { end.column } else { usize::MAX };
            text.extend(self.lines[number - 1].chars().take(limit).skip(first));
            text.push(' ');
        }
        Json::text(text.split_whitespace().collect::<Vec<_>>().join(" ").replace("( ", "(").replace(", )", ")"))
    }

    fn read_items(&self, tokens: TokenStream) -> syn::Result<Json> {
        let mut items = Vec::new();
        for piece in cut_into_pieces(tokens) {
            if piece.arguments_of("cfg").any(|condition| condition == "(test)") {
                continue;
            }
            let words = piece.words();
            for mut members in self.read_piece(&piece, &words)? {
                members.extend([
                    ("line", Json::Number(piece.head[0].span().start().line)),
                    ("public", Json::Flag(words[0] == "pub")),
                    ("conditional", Json::Flag(piece.arguments_of("cfg").next().is_some())),
                    ("doc", Json::list(piece.texts_of("doc").into_iter().map(Json::Text))),
                ]);
                items.push(Json::Object(members));
            }
        }
        Ok(Json::List(items))
    }

    /// Besides what is public, modules and `impl` blocks may hold something that is, and a signature may use an alias.
    fn read_piece(&self, piece: &Piece, words: &[String]) -> syn::Result<Vec<Members>> {
        let has = |word: &str| words.iter().any(|own| own == word);
        // An `extern "C"` function is a hand-written part of the adapter.
        if !(has("pub") || has("mod") || has("impl") || has("type")) || has("extern") || has("trait") {
            return Ok(Vec::new());
        }

        let kind = |kind: &str, name: &Ident| vec![("kind", Json::text(kind)), ("name", name_of(name))];
        let with = |mut members: Members, more: Members| {
            members.extend(more);
            vec![members]
        };
        let contents = || piece.braces.as_ref().map_or(Ok(Json::Null), |braces| self.read_items(braces.stream()));

        // Only the type of a constant matters, so its value is not parsed either.
        if has("const") && !has("fn") && !has("impl") {
            let typed = piece.head.iter().skip(4).take_while(|token| !is_punct(Some(token), '='));
            let (name, kind_of) = (syn::parse2(piece.head[2].clone().into())?, syn::parse2(typed.cloned().collect())?);
            return Ok(with(kind("constant", &name), vec![("type", self.read_type(&kind_of))]));
        }
        if has("static") {
            return Ok(vec![vec![("kind", Json::text("other")), ("name", Json::text(&words[words.len() - 1]))]]);
        }

        Ok(match piece.parse(has("struct") || has("enum") || has("union"))? {
            Item::Fn(item) => with(kind("function", &item.sig.ident), self.read_signature(&item.sig)),
            Item::Struct(item) => with(kind("struct", &item.ident), self.read_struct(&item)),
            Item::Enum(item) => with(kind("enum", &item.ident), Self::read_enum(&item)),
            Item::Union(item) => vec![kind("other", &item.ident)],
            Item::Type(item) => {
                let is_generic = Json::Flag(has_type_parameters(&item.generics));
                with(kind("alias", &item.ident), vec![("type", self.read_type(&item.ty)), ("generic", is_generic)])
            }
            Item::Mod(item) => {
                let path = piece.texts_of("path").pop().map_or(Json::Null, Json::Text);
                with(kind("module", &item.ident), vec![("items", contents()?), ("path", path)])
            }
            Item::Impl(item) if item.trait_.is_none() => {
                vec![vec![
                    ("kind", Json::text("impl")),
                    ("type", self.read_type(&item.self_ty)),
                    ("items", contents()?),
                ]]
            }
            Item::Use(item) => {
                let names = names_in(&item.tree).into_iter();
                names.map(|name| vec![("kind", Json::text("use")), ("name", Json::Text(name))]).collect()
            }
            _ => Vec::new(),
        })
    }

    fn read_signature(&self, signature: &syn::Signature) -> Members {
        let inputs = signature.inputs.iter().map(|input| {
            let (name, kind) = match input {
                FnArg::Receiver(receiver) => {
                    let own = self.type_node("path", "Self", Vec::new(), receiver);
                    let form = if receiver.mutability.is_some() { "mutable" } else { "reference" };
                    let is_lent = receiver.reference.is_some();
                    (Json::text("self"), if is_lent { self.type_node(form, "", vec![own], receiver) } else { own })
                }
                FnArg::Typed(typed) => match &*typed.pat {
                    Pat::Ident(pattern) => (name_of(&pattern.ident), self.read_type(&typed.ty)),
                    _ => (Json::Null, self.read_type(&typed.ty)),
                },
            };
            Json::object([("name", name), ("type", kind)])
        });
        let result = match &signature.output {
            ReturnType::Default => Json::object([("form", Json::text("unit"))]),
            ReturnType::Type(_, result) => self.read_type(result),
        };

        vec![
            ("text", self.text_of(signature)),
            ("fields", Json::list(inputs)),
            ("type", result),
            ("generic", Json::Flag(has_type_parameters(&signature.generics))),
            ("unsafe", Json::Flag(signature.unsafety.is_some())),
            ("async", Json::Flag(signature.asyncness.is_some())),
        ]
    }

    /// Only a struct that anyone can build and take apart has `fields`.
    fn read_struct(&self, item: &syn::ItemStruct) -> Members {
        let fields = item.fields.iter().map(|field| match (&field.ident, &field.vis) {
            (Some(name), Visibility::Public(_)) => {
                Some(Json::object([("name", name_of(name)), ("type", self.read_type(&field.ty))]))
            }
            _ => None,
        });
        vec![
            ("fields", fields.collect::<Option<_>>().map_or(Json::Null, Json::List)),
            ("generic", Json::Flag(has_type_parameters(&item.generics))),
        ]
    }

    /// Only an enum whose variants hold nothing has `fields`.
    fn read_enum(item: &syn::ItemEnum) -> Members {
        let variants = item.variants.iter().map(|variant| {
            matches!(variant.fields, syn::Fields::Unit).then(|| Json::object([("name", name_of(&variant.ident))]))
        });
        vec![
            ("fields", variants.collect::<Option<_>>().map_or(Json::Null, Json::List)),
            ("generic", Json::Flag(has_type_parameters(&item.generics))),
        ]
    }

    fn type_node(&self, form: &str, name: &str, arguments: Vec<Json>, written: &impl Spanned) -> Json {
        Json::object([
            ("form", Json::text(form)),
            ("name", Json::text(name)),
            ("arguments", Json::List(arguments)),
            ("text", self.text_of(written)),
        ])
    }

    fn read_type(&self, written: &Type) -> Json {
        let around = |form, inner| self.type_node(form, "", vec![self.read_type(inner)], written);
        match written {
            Type::Paren(inner) => self.read_type(&inner.elem),
            Type::Reference(inner) => {
                around(if inner.mutability.is_some() { "mutable" } else { "reference" }, &inner.elem)
            }
            Type::Slice(inner) => around("slice", &inner.elem),
            Type::Array(inner) => around("array", &inner.elem),
            Type::Tuple(tuple) if tuple.elems.is_empty() => self.type_node("unit", "", Vec::new(), written),
            Type::Path(path) if path.qself.is_none() => {
                let last = &path.path.segments[path.path.segments.len() - 1];
                let mut arguments = Vec::new();
                if let PathArguments::AngleBracketed(list) = &last.arguments {
                    arguments.extend(list.args.iter().filter_map(|argument| match argument {
                        GenericArgument::Type(argument) => Some(self.read_type(argument)),
                        _ => None,
                    }));
                }
                self.type_node("path", &last.ident.unraw().to_string(), arguments, written)
            }
            _ => self.type_node("other", "", Vec::new(), written),
        }
    }
}
