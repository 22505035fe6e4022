//! The Fluent files have exactly the messages that the source uses, and each use gives the arguments it needs.
//! Every language has the English messages, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use proc_macro2::{TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Expr, Token};
use walkdir::WalkDir;
use whodunit_messages::{Catalog, Language, Message, message};

type Names = BTreeSet<String>;

const LIST_FUNCTIONS: [&str; 7] = ["AND", "OR", "NOR", "LIST", "QUOTED", "SENTENCES", "COUNT"];
const OTHER_FUNCTIONS: [&str; 2] = ["NUMBER", "PERCENT"];
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[test]
fn the_source_and_the_fluent_files_agree() {
    let (catalog, uses) = (catalog(Catalog::Engine, Language::ENGLISH), uses());
    let mut faults = Vec::new();
    for (id, given) in &uses {
        match catalog.get(id) {
            None => faults.push(format!("{id} is missing")),
            Some(needed) => {
                faults.extend(needed.variables.difference(given).map(|name| format!("{id} lacks ${name}")))
            }
        }
    }
    // The JavaScript package makes the `client-` messages.
    let is_used = |id: &String| id.starts_with("client-") || uses.iter().any(|(used, _)| used == id);
    let unused = catalog.keys().filter(|&id| !is_used(id));
    faults.extend(unused.map(|id| format!("{id} is unused")));
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The browser tests compare the app's English messages with its JavaScript.
#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let mut faults = Vec::new();
    for part in [Catalog::Engine, Catalog::App] {
        let english = catalog(part, Language::ENGLISH);
        for language in Language::all() {
            let own = catalog(part, language);
            let differing =
                english.iter().filter(|&(id, needs)| !own.get(id).is_some_and(|own| own.agrees_with(needs)));
            faults.extend(
                differing.map(|(id, needs)| {
                    format!("{language}: {id} needs {needs:?}, and has {:?}", own.get(id))
                }),
            );
            let extra = own.keys().filter(|&id| !english.contains_key(id));
            faults.extend(extra.map(|id| format!("{language}: {id} is not an English message")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn lists_and_numbers_follow_the_language() {
    let worded = |tag: &str, message: Message| tag.parse::<Language>().unwrap().scope(|| message.to_string());
    assert!(worded("de", message!("text-too-many-lines", limit = 12_000)).contains("12.000"));
    assert!(worded("en", message!("text-too-many-lines", limit = 12_000)).contains("12,000"));
    let choice = || message!("unknown-language", tag = "x", known = vec!["Ana", "Olga"]);
    assert!(worded("es", choice()).contains("Ana u Olga") && worded("nl", choice()).contains("Ana of Olga"));
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
    let paths =
        entries.filter_entry(|entry| entry.file_name() != "tests").map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

/// What a message takes from its caller.
#[derive(Debug, Default)]
struct Needs {
    variables: Names,
    /// Each keyword that it selects on, with its variable. Plural forms differ between languages, and do not count.
    keywords: BTreeSet<(String, String)>,
    /// The variables that it passes to a function of lists.
    lists: Names,
}

impl Needs {
    /// A translation may select on more keywords.
    fn agrees_with(&self, english: &Self) -> bool {
        self.variables == english.variables
            && self.lists == english.lists
            && self.keywords.is_superset(&english.keywords)
    }
}

fn catalog(part: Catalog, language: Language) -> BTreeMap<String, Needs> {
    let source = part.source(language);
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
        let bad: Vec<&str> = errors.iter().filter_map(|error| source.get(error.slice.clone()?)).collect();
        panic!("{language}: {bad:#?}")
    });
    let mut catalog = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let (mut needs, id) = (Needs::default(), message.id.name);
        visit_pattern(&message.value.unwrap(), &mut needs);
        assert!(catalog.insert(id.to_owned(), needs).is_none(), "{language}: {id} is defined twice");
    }
    catalog
}

fn visit_pattern(pattern: &Pattern<&str>, needs: &mut Needs) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            visit_expression(expression, needs);
        }
    }
}

fn visit_expression(expression: &Expression<&str>, needs: &mut Needs) {
    match expression {
        Expression::Inline(inline) => visit_inline(inline, needs),
        Expression::Select { selector, variants } => {
            visit_inline(selector, needs);
            for variant in variants {
                if let (InlineExpression::VariableReference { id }, VariantKey::Identifier { name }) =
                    (selector, &variant.key)
                    && !PLURAL_FORMS.contains(name)
                {
                    needs.keywords.insert((id.name.to_owned(), (*name).to_owned()));
                }
                visit_pattern(&variant.value, needs);
            }
        }
    }
}

fn visit_inline(inline: &InlineExpression<&str>, needs: &mut Needs) {
    match inline {
        InlineExpression::VariableReference { id } => drop(needs.variables.insert(id.name.to_owned())),
        InlineExpression::FunctionReference { id, arguments } => {
            let takes_list = LIST_FUNCTIONS.contains(&id.name);
            assert!(takes_list || OTHER_FUNCTIONS.contains(&id.name), "there is no function {}", id.name);
            for argument in &arguments.positional {
                if let (InlineExpression::VariableReference { id }, true) = (argument, takes_list) {
                    needs.lists.insert(id.name.to_owned());
                }
                visit_inline(argument, needs);
            }
        }
        InlineExpression::Placeable { expression } => visit_expression(expression, needs),
        // This one is a name, and no part of a sentence.
        InlineExpression::MessageReference { id, .. } if id.name == "category-name" => {
            needs.variables.insert("category".into());
        }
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
