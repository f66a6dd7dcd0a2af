//! Which columns of a list hold the vertices and the weights.

use super::cell::{is_among, is_missing, is_number};
use super::findings::Finding;
use super::rows::Row;
use super::{Form, Options};
use crate::model::text::quote;
use crate::{Error, Result};

const SOURCES: [&str; 9] = ["source", "from", "src", "tail", "sender", "ego", "origin", "fromnode", "start"];
const TARGETS: [&str; 11] =
    ["target", "to", "dst", "head", "receiver", "alter", "destination", "tonode", "end", "dest", "recipient"];
const WEIGHTS: [&str; 9] = ["w", "wt", "value", "values", "count", "strength", "freq", "frequency", "n"];
/// Numeric columns that are plainly not weights.
const BOOKKEEPING: [&str; 9] = ["id", "index", "#", "key", "row", "time", "timestamp", "date", "year"];

/// Columns by index. A column of weights has no `ends`, and an unweighted list no `weight`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Columns {
    /// The two vertices of an edge.
    pub ends: Option<[usize; 2]>,
    /// Its weight.
    pub weight: Option<usize>,
}

fn is_named(cell: &str, name: &str) -> bool {
    let letters: String = cell.chars().filter(char::is_ascii_alphanumeric).collect();
    let rest = letters
        .get(..name.len())
        .filter(|start| start.eq_ignore_ascii_case(name))
        .map(|_| &letters[name.len()..]);
    rest.is_some_and(|rest| is_among(rest, &["", "id", "name", "node"]))
}

/// The columns that a header calls source and target, in any of the usual words.
pub(super) fn named_ends(names: &[String]) -> Option<[usize; 2]> {
    let find =
        |words: &[&str]| words.iter().find_map(|word| names.iter().position(|name| is_named(name, word)));
    Some([find(&SOURCES)?, find(&TARGETS)?])
}

pub(super) fn names_weights(name: &str) -> bool {
    name.to_ascii_lowercase().contains("weight") || is_among(name, &WEIGHTS)
}

/// Whether most of what a column holds is numbers.
pub(super) fn is_numeric(rows: &[Row], column: usize) -> bool {
    let given = || rows.iter().map(|row| row.cell(column)).filter(|cell| !is_missing(cell));
    2 * given().filter(|cell| is_number(cell)).count() > given().count()
}

/// Whether a column could hold vertices: names, or whole numbers.
pub(super) fn may_be_vertices(rows: &[Row], column: usize) -> bool {
    let is_fraction =
        |cell: &str| cell.replace(',', ".").parse::<f64>().is_ok_and(|value| value.fract().abs() > 0.0);
    rows.iter().any(|row| !row.cell(column).is_empty())
        && !rows.iter().any(|row| is_fraction(row.cell(column)))
}

/// Picks the columns. `names` has one entry for each, empty without a header.
pub(super) fn pick(
    form: Form,
    names: &[String],
    body: &[Row],
    options: &Options,
) -> Result<(Columns, Option<Finding>)> {
    let has_header = names.iter().any(|name| !name.is_empty());
    let chosen =
        |option, text: &Option<String>| text.as_deref().map(|text| find(option, text, names)).transpose();
    let unweighted = options.weight.as_deref() == Some("none");
    let named_weight = match names.iter().position(|name| is_among(name, &["weight", "weights"])) {
        _ if unweighted => None,
        _ if options.weight.is_some() => chosen("weight", &options.weight)?,
        None => {
            let mut named = (0..names.len()).filter(|&i| names_weights(&names[i]) && is_numeric(body, i));
            named.next().filter(|_| named.next().is_none())
        }
        exact => exact,
    };
    // R and pandas write their row numbers under an empty name.
    let is_bookkeeping =
        |i: usize| is_among(&names[i], &BOOKKEEPING) || (i == 0 && has_header && names[0].is_empty());
    let mut free: Vec<usize> =
        (0..names.len()).filter(|&i| Some(i) != named_weight && !is_bookkeeping(i)).collect();

    let mut ends = None;
    if form == Form::Edges {
        let usual =
            named_ends(names).or_else(|| unnamed_ends(&free, body)).or((names.len() == 2).then_some([0, 1]));
        let source = chosen("source", &options.source)?.or(usual.map(|ends| ends[0]));
        let target = chosen("target", &options.target)?.or(usual.map(|ends| ends[1]));
        match (source, target) {
            (Some(source), Some(target))
                if source != target && ![Some(source), Some(target)].contains(&named_weight) =>
            {
                ends = Some([source, target]);
                free.retain(|&i| i != source && i != target);
            }
            _ => {
                return Err(Error::invalid(
                    "an edge list needs two columns of vertices beside its weights: set source and target, or form",
                ));
            }
        }
    }

    free.retain(|&i| names.len() == 1 || is_numeric(body, i));
    let open = named_weight.is_none() && !unweighted;
    // Without a header the third column is the weight by convention.
    let is_unclear = open && free.len() > 1 && (has_header || form == Form::Weights);
    let question = is_unclear.then(|| {
        let mut choices: Vec<String> = free.iter().map(|i| (i + 1).to_string()).collect();
        choices.extend(ends.map(|_| "none".into()));
        let listed: Vec<String> = free.iter().map(|&i| describe(names, i)).collect();
        let message = format!("The weights could be in {}.", listed.join(" or "));
        Finding { option: "weight", message, choices, chosen: None }
    });
    let weight = named_weight.or(free.first().copied().filter(|_| open));
    if weight.is_none() && ends.is_none() {
        return Err(Error::invalid("no column holds weights: set weight, or form"));
    }
    Ok((Columns { ends, weight }, question))
}

/// The first two neighbouring columns that are alike: both names, or both whole numbers.
fn unnamed_ends(free: &[usize], body: &[Row]) -> Option<[usize; 2]> {
    let pairs = || free.windows(2).map(|pair| [pair[0], pair[1]]);
    let possible = |pair: &[usize; 2]| pair.iter().all(|&i| may_be_vertices(body, i));
    let alike = |pair: &[usize; 2]| is_numeric(body, pair[0]) == is_numeric(body, pair[1]);
    pairs().filter(possible).find(alike).or_else(|| pairs().find(possible))
}

fn find(option: &str, text: &str, names: &[String]) -> Result<usize> {
    let numbered = text.parse::<usize>().ok().filter(|number| (1..=names.len()).contains(number));
    let named = || names.iter().position(|name| !name.is_empty() && name.eq_ignore_ascii_case(text));
    numbered.map(|number| number - 1).or_else(named).ok_or_else(|| {
        let (count, text) = (names.len(), quote(text));
        Error::invalid(format!(
            "{option} must be a column's name or its number from 1 to {count}, not {text}"
        ))
    })
}

/// `column 4 ("weight")`
pub(super) fn describe(names: &[String], column: usize) -> String {
    match names[column].as_str() {
        "" => format!("column {}", column + 1),
        name => format!("column {} ({})", column + 1, quote(name)),
    }
}
