//! Coefficients from what R prints for a fit, or from what a person types.

use super::call::formula_terms;
use super::scan::Scan;
use super::{Coefficient, Term};
use crate::model::text::{format_number, plain_character};
use crate::{Error, Result};

/// A whole R session is far shorter; anything longer is some other file.
const MAX_BYTES: usize = 1 << 20;

/// What a pasted text says of a fit.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Printout {
    /// The coefficients, in the order of the text.
    pub coefficients: Vec<Coefficient>,
    /// The number of vertices, if the text states it.
    pub n: Option<usize>,
    /// The number of edges in the fitted network, if the text gives it.
    pub edges: Option<f64>,
    /// The null deviance's degrees of freedom, which is the number of observed pairs.
    pub pairs: Option<f64>,
    /// Whether this is a pseudolikelihood fit, whose standard errors are too small.
    pub pseudolikelihood: bool,
}

/// Reads `summary(fit)`, `coef(fit)`, `print(fit)` or typed pairs such as `edges = -1.7 ± 0.3`.
///
/// Any other term is refused by name, as are constraints and a directed network.
pub fn read_printout(text: &str) -> Result<Printout> {
    if text.len() > MAX_BYTES {
        return Err(Error::invalid(format!(
            "the text has {} bytes, and the limit is {MAX_BYTES}",
            text.len()
        )));
    }
    let text = plain(text);
    let mut scan = Scan::default();
    let (mut call, mut formula) = (String::new(), Vec::new());
    let mut open_brackets = 0;
    for (index, line) in text.lines().enumerate() {
        let line = line.trim_start();
        // knitr and reprex put these marks before R's output.
        let line = ["#>", "##"].iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line).trim();
        if open_brackets > 0 || ["ergm(", "ergm::", "Formula:"].iter().any(|start| line.starts_with(start)) {
            call += line;
            open_brackets += line.matches('(').count() as isize - line.matches(')').count() as isize;
            if open_brackets <= 0 || line.is_empty() {
                formula.extend(formula_terms(&std::mem::take(&mut call))?);
                open_brackets = 0;
            }
        } else {
            scan.line(line).map_err(|error| Error::invalid(format!("line {}: {error}", index + 1)))?;
        }
    }
    let printout = scan.finish()?;
    Term::require_all(&formula.iter().map(String::as_str).collect::<Vec<_>>())?;
    if printout.coefficients.is_empty() {
        let counts = if printout.edges.is_some() { ", only the network's counts" } else { "" };
        return Err(Error::invalid(format!(
            "no coefficients found{counts}: paste summary(fit) or coef(fit), or type edges = -1.7"
        )));
    }
    let is_found = |name: &str| printout.coefficients.iter().any(|given| name.parse() == Ok(given.term));
    if let Some(name) = formula.iter().find(|name| !is_found(name)) {
        return Err(Error::invalid(format!(
            "the formula has {name}, but the text has no coefficient for it"
        )));
    }
    printout.warnings(None)?;
    Ok(printout)
}

/// The text with one spelling for each line end, space, sign and ±.
fn plain(text: &str) -> String {
    let mut text: String =
        text.chars().map(|c| if matches!(c, '\r' | '\n') { c } else { plain_character(c) }).collect();
    let spellings = [
        ("\r\n", "\n"),
        ("\r", "\n"),
        ("\u{feff}", ""),
        ("+/-", "±"),
        ("+-", "±"),
        ("= - ", "= -"),
        (": - ", ": -"),
    ];
    for (other, usual) in spellings {
        text = text.replace(other, usual);
    }
    text
}

/// The n for which n(n − 1) is this number.
fn order(ordered_pairs: f64) -> Option<usize> {
    let n = ordered_pairs.sqrt().ceil();
    (n > 1.0 && n * (n - 1.0) == ordered_pairs).then_some(n as usize)
}

impl Printout {
    /// The number of vertices: as given, or as the text states it, or as its degrees of freedom imply it.
    pub fn vertices(&self, given: Option<usize>) -> Option<usize> {
        given.or(self.n).or(self.pairs.and_then(|pairs| order(2.0 * pairs)))
    }

    /// What to bear in mind about this fit. Fails if the given number of vertices makes it a directed one.
    pub fn warnings(&self, given: Option<usize>) -> Result<Vec<String>> {
        let mut warnings = Vec::from_iter(self.check_freedom(given.or(self.n))?);
        if self.pseudolikelihood {
            warnings
                .push("This is a pseudolikelihood fit, so its standard errors are not to be trusted.".into());
        }
        if self.coefficients.iter().all(|given| given.term != Term::Edges) {
            warnings.push("There is no coefficient for edges, so it is 0.".into());
        }
        Ok(warnings)
    }

    fn check_freedom(&self, stated: Option<usize>) -> Result<Option<String>> {
        let Some(pairs) = self.pairs else { return Ok(None) };
        let freedom = format!("{} degrees of freedom", format_number(pairs));
        let warning = match (order(pairs), stated) {
            (_, Some(n)) if Term::Edges.copies(n) == pairs => return Ok(None),
            (Some(directed), Some(n)) if n == directed => {
                let cause = format!(
                    "{freedom} mean a directed network on {n} vertices, and this model is undirected"
                );
                return Err(Error::invalid(cause));
            }
            (_, Some(n)) => format!(
                "The fit has {freedom}, but {n} vertices have {} pairs. Check n, unless some pairs were missing.",
                Term::Edges.copies(n)
            ),
            (Some(directed), None) => format!(
                "A directed network on {directed} vertices has these {freedom}. This model is undirected: give n \
                 to confirm that yours is."
            ),
            (None, None) => return Ok(None),
        };
        Ok(Some(warning))
    }
}
