//! One line of R's output as names and numbers.

use crate::model::text::{DecimalMark, parse_number_with};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Name(&'a str),
    /// The value, which is NaN for `NA`, and its text, whose length shows how it was rounded.
    Number(f64, &'a str),
}

/// Splits a line at spaces and punctuation, and drops significance stars.
/// Brackets stay with the name that they follow: `gwesp(0.25, fixed = TRUE)` is one name.
pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut words = Vec::new();
    let (mut start, mut depth) = (0, 0);
    for (index, character) in line.char_indices().chain([(line.len(), ' ')]) {
        let word = &line[start..index];
        let is_call = word.starts_with(char::is_alphabetic) && word != "c";
        match character {
            '(' if depth > 0 || is_call => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ if depth > 0 && index < line.len() => {}
            ',' if is_decimal_comma(line, word, index) => {}
            _ if character.is_whitespace() || "()[]{},;:=|&\"'`±<*\\".contains(character) => {
                words.push(if character == '(' && word == "c" { "" } else { word });
                start = index + character.len_utf8();
            }
            _ => {}
        }
    }
    words.retain(|word| *word == "-" || word.chars().any(char::is_alphanumeric));
    let mut tokens: Vec<Token> = words.into_iter().map(token).collect();
    // A dash that stands apart before a number may or may not be its sign, so it stays, to be refused.
    tokens.dedup_by(|next, dash| {
        let is_idle = *dash == Token::Name("-") && matches!(next, Token::Name(_));
        is_idle.then(|| *dash = *next).is_some()
    });
    tokens
}

fn is_decimal_comma(line: &str, before: &str, index: usize) -> bool {
    let follows_whole_number =
        !before.contains(['.', ',']) && parse_number_with(before, DecimalMark::Point).is_some();
    let digits = line[index + 1..].trim_start_matches(|c: char| c.is_ascii_digit());
    follows_whole_number && digits.len() < line.len() - index - 1 && !digits.starts_with('.')
}

fn token(word: &str) -> Token<'_> {
    let mark = if word.contains(',') { DecimalMark::Comma } else { DecimalMark::Point };
    let special = || match word.trim_start_matches(['-', '+']) {
        "NA" | "NaN" | "Inf" => Some(f64::NAN),
        _ => None,
    };
    parse_number_with(word, mark)
        .or_else(special)
        .map_or(Token::Name(word), |value| Token::Number(value, word))
}

/// Half a unit in the last printed place of a number.
pub(super) fn rounding(text: &str) -> f64 {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let decimals = digits.split_once(['.', ',']).map_or(0, |(_, fraction)| fraction.len());
    0.5 * 10f64.powi(exponent.parse::<i16>().map_or(0, i32::from) - decimals as i32)
}

pub(super) fn names<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().filter_map(|token| if let Token::Name(name) = *token { Some(name) } else { None }).collect()
}

pub(super) fn numbers<'a>(tokens: &[Token<'a>]) -> Vec<(f64, &'a str)> {
    let number =
        |token: &Token<'a>| if let Token::Number(value, text) = *token { Some((value, text)) } else { None };
    tokens.iter().filter_map(number).collect()
}
