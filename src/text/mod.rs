//! Sentences for people, in English and Russian.
//!
//! The wording lives in `data/translations`, in Fluent's syntax. Message keys and the
//! wording itself may change in any release; only the types here are stable.

mod place;
pub(crate) mod quoting;

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(crate) use place::Place;
pub(crate) use quoting::{excerpt, markup, printable};

/// A language that Life+ speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Russian.
    #[serde(rename = "ru")]
    Russian,
}

impl Language {
    /// The two-letter code: `en` or `ru`.
    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Russian => "ru",
        }
    }

    /// The language of a code or a locale such as `ru_RU.UTF-8`, if Life+ speaks it.
    pub fn from_locale(locale: &str) -> Option<Language> {
        let code = locale.split(['_', '-', '.', '@']).next()?;
        [Language::English, Language::Russian].into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Terminals print the Unicode isolation marks as rubbish.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source().to_owned()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }

    /// All the language's files, which `build.rs` has joined.
    fn source(self) -> &'static str {
        match self {
            Language::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Language::Russian => include_str!(concat!(env!("OUT_DIR"), "/ru.ftl")),
        }
    }
}

/// A sentence that speaks of commands or their options has a second wording, its attribute `.page`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reader {
    Anyone,
    Page,
}

/// A sentence whose language is not yet chosen. `Display` gives the English.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
}

impl Message {
    pub(crate) fn new(key: impl Into<Cow<'static, str>>) -> Message {
        Message { key: key.into(), values: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Message {
        self.values.push((name, value.into()));
        self
    }

    /// The sentence in one language.
    pub fn text(&self, language: Language) -> String {
        self.text_for(Reader::Anyone, language)
    }

    pub(crate) fn text_for(&self, reader: Reader, language: Language) -> String {
        let bundle = language.bundle();
        let message = bundle.get_message(&self.key);
        let for_page = message.as_ref().filter(|_| reader == Reader::Page).and_then(|it| it.get_attribute("page"));
        let Some(pattern) = for_page.map(|wording| wording.value()).or_else(|| message?.value()) else {
            return self.key.to_string();
        };
        let values: FluentArgs = self.values.iter().map(|(name, it)| (*name, it.fluent(reader, language))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        text.into_owned()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

/// Builds a [`Message`] from its key and the values that fill its gaps.
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use message;

/// What fills a gap in a [`Message`]. Whole numbers choose plural forms.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Text(String),
    Number(i128),
    Message(Message),
    /// A place in a text, whose numbers an error keeps.
    Place {
        line: usize,
        column: Option<usize>,
        words: Message,
    },
}

impl Value {
    fn fluent(&self, reader: Reader, language: Language) -> FluentValue<'_> {
        match self {
            Value::Text(text) => text.as_str().into(),
            // Fluent's numbers are floats, which would round a larger one.
            Value::Number(number) if number.unsigned_abs() < 1 << 53 => (*number as f64).into(),
            Value::Number(number) => number.to_string().into(),
            Value::Message(message) | Value::Place { words: message, .. } => message.text_for(reader, language).into(),
        }
    }
}

macro_rules! value_from {
    ($($from:ty),+ => |$value:ident| $body:expr) => {
        $(impl From<$from> for Value {
            fn from($value: $from) -> Value {
                $body
            }
        })+
    };
}

value_from!(&str, String, &String, char => |text| Value::Text(text.to_string()));
value_from!(u8, u32, u64, usize, i32, i64 => |number| Value::Number(number as i128));
value_from!(Message => |message| Value::Message(message));

#[cfg(test)]
mod tests;
