//! What kind of line or word this is, in a session of R.

use super::Term;
use super::tokens::{Token, names, numbers};

/// The first words of lines that R prints around a fit, and that could pass for a term and its value.
const CHATTER: &str = "signif aic bic iteration iterations residual log log-likelihood model table missing \
                       non-missing mcmc convergence optimizing using num r version attr p";
/// How the commonest other terms begin. Any name with a value is refused; these are even without one.
const OTHER_TERMS: &str =
    "gw nodem nodef nodec mutual absdiff edgecov degree isolates kstar cycle ttriple istar ostar";

/// The places of these among the numbers of each row. A table of something else, such as `confint(fit)`, has none.
#[derive(Default, Clone, Copy)]
pub(super) struct Table {
    pub estimate: Option<usize>,
    pub error: Option<usize>,
    /// How many numbers a row must have.
    pub columns: usize,
}

pub(super) fn is_term(name: &&str) -> bool {
    name.parse::<Term>().is_ok()
}

pub(super) fn is_other_term(name: &str) -> bool {
    OTHER_TERMS.split(' ').any(|stem| name.to_ascii_lowercase().starts_with(stem))
}

pub(super) fn is_count(number: &str) -> bool {
    number.bytes().all(|byte| byte.is_ascii_digit())
}

/// R's prompt, a comment, or code. An operator's term, such as `Form~edges`, has no space at its tilde.
pub(super) fn is_code(line: &str) -> bool {
    let is_command = line.starts_with(['>', '#']) || line.starts_with("+ ") || line.contains("<-");
    let is_formula = line.contains(" ~") || line.contains("~ ") || line.starts_with("summary(");
    (is_command && !line.contains("c(edges")) || is_formula || line.starts_with("```")
}

/// What R prints around a fit, given in lower case.
pub(super) fn is_chatter(lower: &str) -> bool {
    let first_word = lower.trim_start_matches(['\'', '"', '*', ' ']).split([' ', ':', '.', '(']).next();
    lower == "---" || lower.starts_with("[1]") || CHATTER.split(' ').any(|word| Some(word) == first_word)
}

/// The table that a line heads, if it heads one. A narrow console continues a table under more heads.
pub(super) fn header(lower: &str, tokens: &[Token]) -> Option<Table> {
    if lower.contains('%') && names(tokens).is_empty() {
        return Some(Table::default());
    }
    let mut joined = lower.split_whitespace().collect::<Vec<_>>().join(" ");
    for (words, name) in
        [("std. error", "se"), ("std.error", "se"), ("std error", "se"), ("z value", "z"), ("mcmc %", "z")]
    {
        joined = joined.replace(words, name);
    }
    let tokens = super::tokens::tokens(&joined);
    let mut columns = names(&tokens);
    columns.retain(|column| !["term", "name"].contains(column));
    let place = |words: &[&str]| columns.iter().position(|column| words.contains(column));
    let (estimate, error) = (place(&["estimate", "coefficient", "coef"]), place(&["se", "s.e."]));
    let is_numeric = |column: &str| {
        ["estimate", "coefficient", "coef", "se", "s.e.", "z"].contains(&column) || column.starts_with("pr(")
    };
    let numeric = columns.iter().filter(|column| is_numeric(column)).count();
    let is_known = columns.first().is_some_and(|column| is_numeric(column));
    (is_known && numbers(&tokens).is_empty()).then_some(Table { estimate, error, columns: numeric })
}
