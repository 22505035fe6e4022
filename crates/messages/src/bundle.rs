//! Words messages from the Fluent files.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::functions::{self, List};
use crate::{Arg, Catalog, Language, Message};

type Bundle = FluentBundle<FluentResource>;

/// A language's files are parsed when it is first used.
static BUNDLES: LazyLock<Vec<(Language, OnceLock<Bundle>)>> =
    LazyLock::new(|| Language::all().map(|language| (language, OnceLock::new())).collect());

fn load(language: Language) -> Bundle {
    // The catalog test rejects malformed tags and files.
    let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
    let resource = FluentResource::try_new(Catalog::Engine.source(language));
    bundle.add_resource_overriding(resource.unwrap_or_else(|(valid_part, _)| valid_part));
    // Isolation marks would end up in terminals and in JSON.
    bundle.set_use_isolating(false);
    functions::add_to(&mut bundle);
    bundle
}

/// Words `message` in the current language.
pub(crate) fn write(message: &Message, out: &mut impl fmt::Write) -> fmt::Result {
    let language = Language::current();
    let (_, bundle) = BUNDLES.iter().find(|(own, _)| *own == language).ok_or(fmt::Error)?;
    let bundle = bundle.get_or_init(|| load(language));
    let pattern = bundle.get_message(message.id()).and_then(|entry| entry.value());
    debug_assert!(pattern.is_some(), "no Fluent file has the message {}", message.id());
    let Some(pattern) = pattern else { return out.write_str(message.id()) };

    let args: FluentArgs<'_> = message.args().map(|(name, arg)| (name, value(arg))).collect();
    let mut errors = Vec::new();
    bundle.write_pattern(out, pattern, Some(&args), &mut errors)?;
    debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id());
    Ok(())
}

fn value(arg: &Arg) -> FluentValue<'_> {
    match arg {
        Arg::Text(text) => text.into(),
        // Fluent's numbers are floating point, which would round these.
        Arg::Integer(number) if number.unsigned_abs() > 1 << f64::MANTISSA_DIGITS => {
            number.to_string().into()
        }
        Arg::Integer(number) => number.into(),
        Arg::Decimal(number) => number.into(),
        Arg::List(items) => FluentValue::Custom(Box::new(List(items.iter().map(text).collect()))),
        Arg::Message(message) => message.to_string().into(),
    }
}

fn text(arg: &Arg) -> String {
    match arg {
        Arg::Text(text) => text.clone(),
        Arg::Integer(number) => number.to_string(),
        Arg::Decimal(number) => number.to_string(),
        Arg::List(items) => items.iter().map(text).collect::<Vec<_>>().join(", "),
        Arg::Message(message) => message.to_string(),
    }
}
