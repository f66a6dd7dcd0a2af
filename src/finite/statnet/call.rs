//! The `Call:` that R prints above a fit, which shows what its coefficients alone do not.

use crate::{Error, Result};

/// Arguments of `ergm()` that change the set of graphs or its base measure, with their defaults.
const OTHER_MODELS: [(&str, &str); 3] =
    [("constraints", "~."), ("reference", "~Bernoulli"), ("response", "NULL")];

/// Splits at a mark wherever it stands outside brackets.
fn split_outside_brackets(text: &str, mark: char) -> Vec<&str> {
    let mut depth = 0;
    let at_mark = |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == mark && depth == 0
    };
    // `split` asks about each character once, in order.
    text.split(at_mark).collect()
}

/// The names of the coefficients that a call's formula has: `kstar(2:3)` gives `kstar2` and `kstar3`.
pub(super) fn formula_terms(call: &str) -> Result<Vec<String>> {
    let call: String = call.split_whitespace().collect();
    let inside =
        call.split_once("ergm(").map_or(call.as_str(), |(_, rest)| rest.strip_suffix(')').unwrap_or(rest));
    let arguments = split_outside_brackets(inside, ',');
    for (name, value) in arguments.iter().filter_map(|argument| argument.split_once('=')) {
        if OTHER_MODELS.iter().any(|&(other, default)| name == other && value != default) {
            return Err(Error::invalid(format!(
                "the fit has {name} = {value}, but this model gives a chance to every simple graph on n vertices"
            )));
        }
    }
    let Some((_, formula)) = arguments[0].split_once('~') else { return Ok(Vec::new()) };
    // `update()` leaves a dot for the terms of an earlier formula.
    Ok(split_outside_brackets(formula, '+')
        .into_iter()
        .filter(|term| !matches!(*term, "" | "."))
        .flat_map(expand)
        .collect())
}

fn expand(term: &str) -> Vec<String> {
    let term = term.strip_prefix("offset(").and_then(|inner| inner.strip_suffix(')')).unwrap_or(term);
    let sized = term.split_once('(').filter(|(name, _)| matches!(*name, "kstar" | "cycle"));
    let Some((name, arguments)) = sized else { return vec![term.into()] };
    let sizes = arguments.replace("k=", "").replace(['c', '(', ')', 'L'], "");
    let range = |text: &str| {
        let (first, last) = text.split_once(':').unwrap_or((text, text));
        // So many sizes hold one that is refused, whatever the rest are.
        Some((first.parse::<u32>().ok()?..=last.parse().ok()?).take(4))
    };
    match sizes.split(',').map(range).collect::<Option<Vec<_>>>() {
        Some(ranges) => ranges.into_iter().flatten().map(|size| format!("{name}{size}")).collect(),
        // The sizes are in a variable, and the printed coefficients will show them.
        None if !sizes.contains([',', '"']) => Vec::new(),
        None => vec![term.into()],
    }
}
