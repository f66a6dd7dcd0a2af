//! R's output, line by line: tables, rows of values under rows of names, and typed pairs.

use super::lines::{Table, header, is_chatter, is_code, is_count, is_other_term, is_term};
use super::term::MAX_NAMED;
use super::tokens::{Token, names, numbers, rounding, tokens};
use super::{Coefficient, Printout, Term};
use crate::model::text::{format_number, quote};
use crate::{Error, Result};

/// What the lines above have announced.
#[derive(Default)]
enum Context<'a> {
    #[default]
    Loose,
    /// A line of names, whose values should follow.
    Names(Vec<&'a str>),
    Table(Table),
}

#[derive(Default)]
pub(super) struct Scan<'a> {
    printout: Printout,
    context: Context<'a>,
    /// How finely each coefficient was printed.
    roundings: Vec<f64>,
    /// The terms that this model lacks.
    others: Vec<&'a str>,
}

impl<'a> Scan<'a> {
    pub fn line(&mut self, line: &'a str) -> Result<()> {
        let (lower, tokens) = (line.to_ascii_lowercase(), tokens(line));
        let last_number = numbers(&tokens).last().map(|(value, _)| *value).filter(|value| *value > 0.0);
        self.printout.pseudolikelihood |= lower.starts_with("maximum pseudo");
        if lower.replace(' ', "") == "directed=true" {
            return Err(Error::invalid("the network is directed, and this model is undirected"));
        } else if lower.starts_with("null") && lower.contains("degrees") {
            self.printout.pairs = last_number;
        } else if lower.starts_with("total edges") {
            self.printout.edges = last_number;
        } else if let Some(table) = header(&lower, &tokens) {
            self.end_context()?;
            self.context = Context::Table(table);
            return Ok(());
        } else if !is_code(line) && !is_chatter(&lower) {
            return if tokens.is_empty() { Ok(()) } else { self.content(line, &tokens) };
        }
        self.end_context()
    }

    pub fn finish(mut self) -> Result<Printout> {
        self.end_context()?;
        Term::require_all(&self.others)?;
        Ok(self.printout)
    }

    fn end_context(&mut self) -> Result<()> {
        let is_read = |term| self.printout.coefficients.iter().any(|given| given.term == term);
        match std::mem::take(&mut self.context) {
            Context::Names(names)
                if names.iter().all(|name| name.parse().is_ok_and(|term| !is_read(term))) =>
            {
                Err(Error::invalid(format!("no value is given for {}", names.join(", "))))
            }
            Context::Names(names) if names.len() == 1 && is_other_term(names[0]) => {
                self.add(names[0], None, None)
            }
            _ => Ok(()),
        }
    }

    fn content(&mut self, line: &str, tokens: &[Token<'a>]) -> Result<()> {
        let (names, values) = (names(tokens), numbers(tokens));
        match &self.context {
            _ if values.is_empty() => {
                self.end_context()?;
                self.context = Context::Names(names);
            }
            Context::Names(above) if names.is_empty() => self.values_under(&above.clone(), &values)?,
            // The terms label both the rows and the columns of `vcov(fit)`.
            Context::Names(above)
                if above.len() == values.len() && names == above[..1] && above.len() > 1 =>
            {
                self.context = Context::Table(Table::default());
            }
            // texreg and journals put a standard error in brackets under its estimate.
            Context::Loose if names.is_empty() && line.starts_with('(') && values.len() == 1 => {
                if let Some(last) = self.printout.coefficients.last_mut() {
                    last.error = last.error.or(Some(values[0].0));
                }
            }
            _ if names.is_empty() => {}
            &Context::Table(Table { estimate, error, columns }) if names.len() == 1 || values.len() > 2 => {
                // A tibble numbers its rows.
                let values = numbers(
                    &tokens[usize::from(matches!(tokens, [Token::Number(..), Token::Name(_), ..]))..],
                );
                let [estimate, error] = [estimate, error].map(|place| values.get(place?).copied());
                let is_bracketed = estimate.is_some_and(|(_, text)| {
                    line.contains(&format!("({text})")) && values[1..].iter().all(|other| other.1 != text)
                });
                if (values.len() < columns || is_bracketed) && is_term(&names[0]) {
                    return Err(Error::invalid(format!(
                        "{} lacks a plain number for each of the {columns} columns",
                        quote(line)
                    )));
                }
                self.add(names[0], estimate, error.map(|(error, _)| error))?;
            }
            _ => self.typed(line, tokens)?,
        }
        Ok(())
    }

    /// A named vector: `coef(fit)`, or the counts that `summary(network ~ terms)` prints in the same way.
    fn values_under(&mut self, names: &[&'a str], values: &[(f64, &str)]) -> Result<()> {
        self.context = Context::Loose;
        let are_counts = values.iter().all(|(_, text)| is_count(text));
        if names.len() != values.len() {
            // Some name holds a space, or the text was cut.
            names.iter().try_for_each(|name| self.add(name, None, None))?;
            if names.iter().all(is_term) {
                return Err(Error::invalid(format!(
                    "{} numbers stand under {} names",
                    values.len(),
                    names.len()
                )));
            }
        } else if are_counts && names[0] == "edges" && values[0].0 > 0.0 {
            self.printout.edges = Some(values[0].0);
        } else {
            names.iter().zip(values).try_for_each(|(name, value)| self.add(name, Some(*value), None))?;
        }
        Ok(())
    }

    /// Names, each followed by its value and perhaps its standard error. A sentence is passed over.
    fn typed(&mut self, line: &str, tokens: &[Token<'a>]) -> Result<()> {
        self.end_context()?;
        let is_label = |name: &str| ["se", "s.e.", "sd"].iter().any(|label| name.eq_ignore_ascii_case(label));
        let mut tokens = tokens.to_vec();
        tokens.retain(|token| !matches!(token, Token::Name(name) if is_label(name)));
        let may_be_sentence = !line.starts_with(char::is_lowercase) && !line.contains('=');
        let mut words_before = Vec::new();
        for group in tokens.chunk_by(|_, next| matches!(next, Token::Number(..))) {
            let (Token::Name(name), values) = (group[0], numbers(group)) else { continue };
            match values[..] {
                [] if is_term(&name) && !(may_be_sentence && words_before.len() > 1) => {
                    return Err(Error::invalid(format!("no value is given for {name}")));
                }
                [] => words_before.push(name),
                [(n, text)] if ["n", "N", "vertices", "nodes"].contains(&name) => {
                    if !(n >= 2.0 && n <= u32::MAX.into() && n.fract() == 0.0) {
                        return Err(Error::invalid(format!(
                            "n must be a whole number from 2, not {}",
                            quote(text)
                        )));
                    }
                    self.printout.n = Some(n as usize);
                }
                [(_, text), ..]
                    if may_be_sentence
                        && !is_term(&name)
                        && !is_other_term(name)
                        && (words_before.len() > 1 || is_count(text)) => {}
                _ if !is_term(&name) => self.add(words_before.first().unwrap_or(&name), None, None)?,
                [estimate] => self.add(name, Some(estimate), None)?,
                [estimate, (error, _), ..] => self.add(name, Some(estimate), Some(error))?,
            }
        }
        Ok(())
    }

    /// Records a term. The same fit may be printed twice; the finer printing is kept.
    fn add(&mut self, name: &'a str, estimate: Option<(f64, &str)>, error: Option<f64>) -> Result<()> {
        let Ok(term) = name.parse::<Term>() else {
            if self.others.len() < MAX_NAMED && !self.others.contains(&name) {
                self.others.push(name);
            }
            return Ok(());
        };
        let known = self.printout.coefficients.iter().position(|given| given.term == term);
        match (estimate, known) {
            (Some((value, text)), _) if value.is_nan() => {
                return Err(Error::invalid(format!(
                    "{name} is {}: the fit has no finite estimate for it",
                    quote(text)
                )));
            }
            (Some((value, text)), None) => {
                self.printout.coefficients.push(Coefficient::new(term, value));
                self.roundings.push(rounding(text));
            }
            (Some((value, text)), Some(index)) => {
                let (earlier, finest) =
                    (&mut self.printout.coefficients[index].estimate, &mut self.roundings[index]);
                if (value - *earlier).abs() > rounding(text) + *finest {
                    let earlier = format_number(*earlier);
                    return Err(Error::invalid(format!(
                        "{name} is {text} here and {earlier} above: give one fit at a time"
                    )));
                } else if rounding(text) < *finest {
                    (*earlier, *finest) = (value, rounding(text));
                }
            }
            (None, _) => {}
        }
        if let Some(given) = self.printout.coefficients.iter_mut().find(|given| given.term == term) {
            given.error = given.error.or(error.filter(|error| error.abs() > 0.0));
        }
        Ok(())
    }
}
