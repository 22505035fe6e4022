//! Words messages from the Fluent files.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::functions::{self, List};
use crate::{Arg, Message};

#[derive(rust_embed::Embed)]
#[folder = "locales/en"]
struct EnglishFiles;

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language tag")]);
    // Isolation marks would end up in terminals and in JSON.
    bundle.set_use_isolating(false);
    functions::add_to(&mut bundle);
    for file in EnglishFiles::iter().filter_map(|name| EnglishFiles::get(&name)) {
        // The catalog test rejects files with errors.
        let resource = FluentResource::try_new(String::from_utf8_lossy(&file.data).into_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(valid_part, _)| valid_part));
    }
    bundle
});

pub(crate) fn write(message: &Message, out: &mut impl fmt::Write) -> fmt::Result {
    let pattern = ENGLISH.get_message(message.id()).and_then(|entry| entry.value());
    debug_assert!(pattern.is_some(), "no Fluent file has the message {}", message.id());
    let Some(pattern) = pattern else { return out.write_str(message.id()) };

    let args: FluentArgs<'_> = message.args().iter().map(|(name, arg)| (*name, value(arg))).collect();
    let mut errors = Vec::new();
    ENGLISH.write_pattern(out, pattern, Some(&args), &mut errors)?;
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
