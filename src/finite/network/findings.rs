//! What the reader has to tell the user, and to ask.

use super::Choice;
use crate::{Error, Result};

/// Something in the file that can be read in more than one way.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// The option that settles it.
    pub option: &'static str,
    /// What was found, how often, and where first.
    pub message: String,
    /// The values that the option may take.
    pub choices: Vec<String>,
    /// The user's choice. While a finding has none, there is no network.
    pub chosen: Option<&'static str>,
}

/// Everything the user should know about how a file was read.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Findings {
    /// What needs a choice, made or not.
    pub list: Vec<Finding>,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
}

impl Findings {
    pub(super) fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    pub(super) fn ask<T: Choice>(
        &mut self,
        option: &'static str,
        chosen: Option<T>,
        message: Option<String>,
    ) {
        self.push(option, &T::words(), chosen.map(T::word), message);
    }

    pub(super) fn push(
        &mut self,
        option: &'static str,
        words: &[&str],
        chosen: Option<&'static str>,
        message: Option<String>,
    ) {
        if let Some(message) = message {
            self.list.push(Finding {
                option,
                message,
                choices: words.iter().map(|&word| word.into()).collect(),
                chosen,
            });
        }
    }

    /// Fails, naming every choice that is still to be made.
    pub fn require_choices(&self) -> Result<()> {
        let open = self.list.iter().filter(|finding| finding.chosen.is_none());
        let asked: Vec<String> = open
            .map(|Finding { option, message, choices, .. }| {
                format!("{message} Set {option} to one of {}.", choices.join(", "))
            })
            .collect();
        if asked.is_empty() { Ok(()) } else { Err(Error::invalid(asked.join("\n"))) }
    }
}

/// How often something occurs, and its first example in the file.
#[derive(Default)]
pub(super) struct Tally {
    pub count: usize,
    line: usize,
    example: String,
}

impl Tally {
    pub fn add(&mut self, line: usize, example: &dyn Fn() -> String) {
        if self.count == 0 || line < self.line {
            (self.line, self.example) = (line, example());
        }
        self.count += 1;
    }

    /// `Negative weights: 3 entries, the first on line 7 (-2).`, or nothing if there were none.
    pub fn sentence(&self, title: &str, noun: &str) -> Option<String> {
        let Self { count, line, example } = self;
        let first = if *count > 1 { ", the first" } else { "," };
        (*count > 0).then(|| format!("{title}: {}{first} on line {line} ({example}).", counted(*count, noun)))
    }
}

/// `1 line`, `2 lines`
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(super) fn at_line(line: usize, cause: &str) -> Error {
    Error::invalid(format!("line {line}: {cause}"))
}
