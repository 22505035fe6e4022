//! The Fluent files have exactly the messages that the source uses, and each use gives the arguments it needs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Expr, Token};
use walkdir::WalkDir;

type Names = BTreeSet<String>;

const FUNCTIONS: [&str; 9] =
    ["AND", "OR", "NOR", "LIST", "QUOTED", "SENTENCES", "COUNT", "NUMBER", "PERCENT"];

#[test]
fn the_source_and_the_fluent_files_agree() {
    let (catalog, uses) = (catalog(), uses());
    let mut faults = Vec::new();
    for (id, given) in &uses {
        match catalog.get(id) {
            None => faults.push(format!("{id} is missing")),
            Some(needed) => faults.extend(needed.difference(given).map(|name| format!("{id} lacks ${name}"))),
        }
    }
    // The JavaScript package makes the `client-` messages.
    let is_used = |id: &String| id.starts_with("client-") || uses.iter().any(|(used, _)| used == id);
    let unused = catalog.keys().filter(|&id| !is_used(id));
    faults.extend(unused.map(|id| format!("{id} is unused")));
    assert!(faults.is_empty(), "{faults:#?}");
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
    let paths =
        entries.filter_entry(|entry| entry.file_name() != "tests").map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

/// The variables of each English message.
fn catalog() -> BTreeMap<String, Names> {
    let mut catalog = BTreeMap::new();
    // The browser tests check the app's messages against its JavaScript.
    for path in files("locales/en", "ftl").into_iter().filter(|path| !path.parent().unwrap().ends_with("app"))
    {
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut variables = Names::new();
            visit_pattern(&message.value.unwrap(), &mut variables);
            let id = message.id.name;
            assert!(catalog.insert(id.to_owned(), variables).is_none(), "{id} is defined twice");
        }
    }
    catalog
}

fn visit_pattern(pattern: &Pattern<&str>, variables: &mut Names) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            visit_expression(expression, variables);
        }
    }
}

fn visit_expression(expression: &Expression<&str>, variables: &mut Names) {
    match expression {
        Expression::Inline(inline) => visit_inline(inline, variables),
        Expression::Select { selector, variants } => {
            visit_inline(selector, variables);
            variants.iter().for_each(|variant| visit_pattern(&variant.value, variables));
        }
    }
}

fn visit_inline(inline: &InlineExpression<&str>, variables: &mut Names) {
    match inline {
        InlineExpression::VariableReference { id } => drop(variables.insert(id.name.to_owned())),
        InlineExpression::FunctionReference { id, arguments } => {
            assert!(FUNCTIONS.contains(&id.name), "there is no function {}", id.name);
            arguments.positional.iter().for_each(|argument| visit_inline(argument, variables));
        }
        InlineExpression::Placeable { expression } => visit_expression(expression, variables),
        InlineExpression::MessageReference { id, .. } | InlineExpression::TermReference { id, .. } => {
            panic!("{} is spliced into another message; write each sentence out whole", id.name)
        }
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
    }
}

/// The id and the argument names of each `message!` in the workspace's crates, apart from their `tests` folders.
fn uses() -> Vec<(String, Names)> {
    let mut uses = Vec::new();
    for path in files("..", "rs") {
        find_uses(fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
    }
    uses
}

fn find_uses(stream: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
            && name == "message"
            && mark.as_char() == '!'
            && let Some(TokenTree::Literal(id)) = group.stream().into_iter().next()
        {
            let arguments = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(group.stream()).unwrap();
            let names = arguments.iter().skip(1).map(argument_name).collect();
            uses.push((id.to_string().trim_matches('"').to_owned(), names));
        }
        find_uses(group.stream(), uses);
    }
}

fn argument_name(argument: &Expr) -> String {
    match argument {
        Expr::Assign(assignment) => argument_name(&assignment.left),
        Expr::Path(name) => name.path.require_ident().unwrap().to_string(),
        _ => panic!("an argument of message! is `name` or `name = value`"),
    }
}
