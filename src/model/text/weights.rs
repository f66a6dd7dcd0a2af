//! Typed weight laws.

use super::list::{items, tighten};
use super::{format_number, parse_counted_numbers, parse_number, quote};
use crate::model::Weights;
use crate::{Error, Result};

/// Reads `simple`, `bernoulli(0.3)`, `uniform`, `beta(2, 2)`, `discrete(0:1, 0.5:10, 1:1)` with
/// masses after the colons, or `discrete(0, 0.5, 1)` with equal masses.
///
/// Only the form is checked here; `Law::new` checks the values.
pub fn parse_weights(text: &str) -> Result<Weights> {
    let text = text.trim();
    let (name, arguments) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    let numbers = |count, form: &str| {
        parse_counted_numbers(arguments, count).map_err(|error| Error::invalid(format!("in {form}, {error}")))
    };
    match name.to_ascii_lowercase().as_str() {
        "simple" => numbers(0, "simple").map(|_| Weights::Simple),
        "uniform" if parse_counted_numbers(arguments, 2).is_ok_and(|ends| ends == [0.0, 1.0]) => {
            Ok(Weights::Uniform)
        }
        "uniform" => numbers(0, "uniform, which is on [0, 1]").map(|_| Weights::Uniform),
        "bernoulli" => numbers(1, "bernoulli(p)").map(|p| Weights::Bernoulli { p: p[0] }),
        "beta" => numbers(2, "beta(a, b)").map(|shapes| Weights::Beta { a: shapes[0], b: shapes[1] }),
        "discrete" => parse_atoms(arguments),
        _ => Err(Error::invalid(format!(
            "{} is not a weight law: write simple, bernoulli(p), uniform, beta(a, b) or discrete(value:mass, …)",
            quote(text)
        ))),
    }
}

fn parse_atoms(text: &str) -> Result<Weights> {
    let list = tighten(text);
    let weighted = list.contains(':');
    let (mut values, mut masses) = (Vec::new(), Vec::new());
    for item in items(&list, None)? {
        match item.split_once(':') {
            Some((value, mass)) => {
                values.push(parse_number(value)?);
                masses.push(parse_number(mass)?);
            }
            None if weighted => {
                let item = quote(item);
                return Err(Error::invalid(format!("{item} has no mass: give every value one, or none")));
            }
            None => values.push(parse_number(item)?),
        }
    }
    Ok(Weights::Discrete { values, masses })
}

/// The law in the form that [`parse_weights`] reads, at full precision.
pub fn format_weights(weights: &Weights) -> String {
    match weights {
        Weights::Simple => "simple".into(),
        Weights::Uniform => "uniform".into(),
        Weights::Bernoulli { p } => format!("bernoulli({})", format_number(*p)),
        Weights::Beta { a, b } => format!("beta({}, {})", format_number(*a), format_number(*b)),
        Weights::Discrete { values, masses } => {
            let atom = |(index, &value): (usize, &f64)| match masses.get(index) {
                Some(&mass) => format!("{}:{}", format_number(value), format_number(mass)),
                None => format_number(value),
            };
            format!("discrete({})", values.iter().enumerate().map(atom).collect::<Vec<_>>().join(", "))
        }
    }
}
