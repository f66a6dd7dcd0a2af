//! Reads attributes from their text, and notes the value that each one took.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::format;
use crate::Error;
use crate::model::text::{parse_number, parse_numbers, quote};

/// A window narrower than this share of its ends has too few floating-point numbers to draw with.
pub(super) const FINEST_WINDOW: f64 = 1e-12;
/// The same for a window around zero.
pub(super) const SMALLEST_SPAN: f64 = 1e-100;
/// Keeps every sum and product of a window's ends finite.
const LARGEST_END: f64 = 1e100;

/// Names and texts. A text may be megabytes, so copies share it.
pub(super) type Attributes = Vec<(String, Rc<str>)>;

/// Why an attribute was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{attribute}: {message}")]
pub struct Fault {
    /// The attribute's name.
    pub attribute: &'static str,
    /// The cause and the value.
    pub message: String,
}

impl Fault {
    /// Refuses `attribute`.
    pub fn new(attribute: &'static str, message: impl ToString) -> Self {
        Self { attribute, message: message.to_string() }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::invalid(fault.to_string())
    }
}

/// A figure's attributes, as a view reads them.
pub struct Reader<'a> {
    given: &'a Attributes,
    pub(super) resolved: Attributes,
}

impl<'a> Reader<'a> {
    pub(super) fn new(given: &'a Attributes) -> Self {
        Self { given, resolved: Vec::new() }
    }

    /// The text as given, if it was.
    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.given.iter().find(|(key, _)| key == name).map(|(_, text)| text.trim())
    }

    /// The text, unless it is absent or blank.
    pub fn filled(&self, name: &str) -> Option<&'a str> {
        self.text(name).filter(|text| !text.is_empty())
    }

    /// The same, without a copy.
    pub(super) fn shared(&self, name: &str) -> Option<Rc<str>> {
        self.filled(name).and(self.given.iter().find(|(key, _)| key == name)).map(|(_, text)| text.clone())
    }

    /// Notes the value that an attribute took.
    pub fn resolve(&mut self, name: &str, value: impl Into<Rc<str>>) {
        self.resolved.retain(|(key, _)| key != name);
        self.resolved.push((name.into(), value.into()));
    }

    /// Notes the numbers that an attribute took.
    pub fn resolve_numbers(&mut self, name: &str, values: &[f64]) {
        self.resolve(name, format::list(values));
    }

    /// The fault of an attribute that is not `expected`, quoting what it is.
    pub fn refuse(&self, name: &'static str, expected: &str) -> Fault {
        Fault::new(name, format!("expected {expected}, not {}", quote(self.text(name).unwrap_or_default())))
    }

    /// One number within `limits`.
    pub fn number(
        &mut self,
        name: &'static str,
        default: f64,
        limits: RangeInclusive<f64>,
    ) -> Result<f64, Fault> {
        let value = match self.filled(name) {
            None => default,
            Some(text) => parse_number(text).ok().filter(|x| limits.contains(x)).ok_or_else(|| {
                let [low, high] = [limits.start(), limits.end()].map(|end| format::short(*end));
                self.refuse(name, &format!("a number from {low} to {high}"))
            })?,
        };
        self.resolve_numbers(name, &[value]);
        Ok(value)
    }

    /// A list of finite numbers, if one was given.
    pub fn numbers(&mut self, name: &'static str) -> Result<Option<Vec<f64>>, Fault> {
        let Some(text) = self.filled(name) else { return Ok(None) };
        let values = parse_numbers(text).map_err(|error| Fault::new(name, error))?;
        self.resolve_numbers(name, &values);
        Ok(Some(values))
    }

    /// A window, low end first, if one was given.
    pub fn range(&mut self, name: &'static str) -> Result<Option<[f64; 2]>, Fault> {
        let Some(values) = self.numbers(name)? else { return Ok(None) };
        match values[..] {
            [low, high] if low < high && low.abs().max(high.abs()) <= LARGEST_END => {
                let narrowest = (FINEST_WINDOW * low.abs().max(high.abs())).max(SMALLEST_SPAN) / 2.0;
                if high - low < narrowest {
                    return Err(self.refuse(name, "ends that differ within their first 12 digits"));
                }
                Ok(Some([low, high]))
            }
            _ => Err(self.refuse(name, "two numbers, the lower first")),
        }
    }

    /// The index of one of `options`; the first is the default.
    pub fn choice(&mut self, name: &'static str, options: &[&str]) -> Result<usize, Fault> {
        let index = match self.filled(name) {
            None => 0,
            Some(text) => position(options, text)
                .ok_or_else(|| self.refuse(name, &format!("one of {}", options.join(", "))))?,
        };
        self.resolve(name, options[index]);
        Ok(index)
    }

    /// Any of `options`, each once, in the order given. Blank or `none` is none of them.
    pub fn words(
        &mut self,
        name: &'static str,
        options: &[&'static str],
        default: &[&'static str],
    ) -> Result<Vec<&'static str>, Fault> {
        let mut words = Vec::new();
        match self.text(name) {
            None => words.extend(default),
            Some(text) if text.eq_ignore_ascii_case("none") => {}
            Some(text) => {
                for word in
                    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
                {
                    let index = position(options, word)
                        .ok_or_else(|| self.refuse(name, &format!("any of {}", options.join(", "))))?;
                    if !words.contains(&options[index]) {
                        words.push(options[index]);
                    }
                }
            }
        }
        self.resolve(name, if words.is_empty() { "none".into() } else { words.join(" ") });
        Ok(words)
    }
}

fn position(options: &[&str], word: &str) -> Option<usize> {
    options.iter().position(|option| option.eq_ignore_ascii_case(word))
}
