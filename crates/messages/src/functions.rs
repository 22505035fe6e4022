//! The functions that the Fluent files may call. The results below are the English ones.
//!
//! | call | result |
//! | --- | --- |
//! | `AND($list)`, `OR($list)`, `LIST($list)` | "A, B and C"; "A, B or C"; "A, B, C" |
//! | `NOR($list)` | "A nor B", to follow "neither". |
//! | `QUOTED($list)` | The same list with each item in quotation marks, for one of the functions above. |
//! | `SENTENCES($list)` | The items with a space between them, as for whole messages. |
//! | `COUNT($list)` | The number of items, to select a plural form. |
//! | `NUMBER($n)` | "1,260". `maximumFractionDigits` or `minimumFractionDigits` fixes the decimal places. A bare `$n` has no separators. |
//! | `PERCENT($p)` | "0%" to "100%", where only a certainty gets either of these. |

use std::borrow::Cow;
use std::cell::OnceCell;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_decimal::DecimalFormatter;
use icu_list::ListFormatter;
use icu_locale_core::Locale;
use intl_memoizer::{IntlLangMemoizer, concurrent};

use crate::english::percent_or_certain;
use crate::{Language, message};

type ListFunction = fn(&[String]) -> FluentValue<'static>;

const LIST_FUNCTIONS: [(&str, ListFunction); 7] = [
    ("AND", |items| join(|formatters| &formatters.and, items)),
    ("OR", |items| join(|formatters| &formatters.or, items)),
    ("NOR", |items| {
        let nor = |first: String, second: String| message!("locale-nor", first, second).to_string();
        items.iter().cloned().reduce(nor).unwrap_or_default().into()
    }),
    ("LIST", |items| items.join(", ").into()),
    ("SENTENCES", |items| items.join(" ").into()),
    ("COUNT", |items| items.len().into()),
    ("QUOTED", |items| {
        let quoted = items.iter().map(|text| message!("locale-quoted", text).to_string());
        FluentValue::Custom(Box::new(List(quoted.collect())))
    }),
];

pub(crate) fn add_to(bundle: &mut FluentBundle<FluentResource>) {
    const UNIQUE: &str = "each function has its own name";
    for (name, function) in LIST_FUNCTIONS {
        bundle
            .add_function(name, move |values, _| items(values).map_or(FluentValue::Error, function))
            .expect(UNIQUE);
    }
    bundle.add_function("NUMBER", number).expect(UNIQUE);
    bundle.add_function("PERCENT", percent).expect(UNIQUE);
}

fn items<'a>(values: &'a [FluentValue<'_>]) -> Option<&'a [String]> {
    let [FluentValue::Custom(value)] = values else { return None };
    Some(&value.as_ref().as_any().downcast_ref::<List>()?.0)
}

struct Formatters {
    and: ListFormatter,
    or: ListFormatter,
    decimal: DecimalFormatter,
}

thread_local! {
    /// ICU's formatters are not `Sync`, so each thread makes its own when it first needs a language's.
    static FORMATTERS: Vec<(Language, OnceCell<Option<Formatters>>)> =
        Language::all().map(|language| (language, OnceCell::new())).collect();
}

impl Formatters {
    fn new() -> Option<Self> {
        let locale = message!("locale-formats").to_string().parse().unwrap_or(Locale::UNKNOWN);
        Some(Self {
            and: ListFormatter::try_new_and((&locale).into(), Default::default()).ok()?,
            or: ListFormatter::try_new_or((&locale).into(), Default::default()).ok()?,
            decimal: DecimalFormatter::try_new((&locale).into(), Default::default()).ok()?,
        })
    }

    /// What `format` writes with those of the current language.
    fn write(format: impl FnOnce(&Self) -> String) -> FluentValue<'static> {
        FORMATTERS.with(|all| {
            let own = all.iter().find(|(language, _)| *language == Language::current());
            let formatters = own.and_then(|(_, cell)| cell.get_or_init(Self::new).as_ref());
            formatters.map_or(FluentValue::Error, |formatters| format(formatters).into())
        })
    }
}

fn join(choose: fn(&Formatters) -> &ListFormatter, items: &[String]) -> FluentValue<'static> {
    Formatters::write(|formatters| choose(formatters).format(items.iter()).to_string())
}

fn number<'a>(values: &[FluentValue<'a>], options: &FluentArgs<'_>) -> FluentValue<'a> {
    let digits = match values {
        [FluentValue::Number(number)] => {
            let mut format = number.options.clone();
            format.merge(options);
            let places = format.maximum_fraction_digits.or(format.minimum_fraction_digits).unwrap_or(0);
            format!("{:.places$}", number.value).parse()
        }
        // A number that is too large for floating point comes as its digits.
        [FluentValue::String(digits)] => digits.parse(),
        _ => return FluentValue::Error,
    };
    let Ok(digits) = digits else { return FluentValue::Error };
    Formatters::write(|formatters| formatters.decimal.format(&digits).to_string())
}

fn percent<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::Number(chance)] = values else { return FluentValue::Error };
    let percentage = percent_or_certain(chance.value);
    message!("locale-percent", number = percentage.trim_end_matches('%')).to_string().into()
}

/// A list argument, with its items already worded.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct List(pub(crate) Vec<String>);

impl FluentType for List {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.0.join(", ").into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.0.join(", ").into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_word_lists_and_numbers() {
        let source = "test = { AND($list) }; { OR(QUOTED($list)) }; { LIST($list) }; { COUNT($list) }; \
            { NUMBER($n) }; { NUMBER($p, maximumFractionDigits: 2) }; { PERCENT($p) }";
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap()]);
        bundle.set_use_isolating(false);
        add_to(&mut bundle);
        bundle.add_resource(FluentResource::try_new(source.into()).unwrap()).unwrap();

        let list = FluentValue::Custom(Box::new(List(vec!["A".into(), "B".into(), "C".into()])));
        let args = FluentArgs::from_iter([("list", list), ("n", 12600.into()), ("p", 0.996.into())]);
        let pattern = bundle.get_message("test").unwrap().value().unwrap();
        assert_eq!(
            bundle.format_pattern(pattern, Some(&args), &mut Vec::new()),
            r#"A, B and C; "A", "B" or "C"; A, B, C; 3; 12,600; 1.00; >99%"#
        );
    }
}
