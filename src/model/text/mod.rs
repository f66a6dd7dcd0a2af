//! Numbers, subgraphs and weight laws as people type them, and the way back to text.
//!
//! Every `format_*` function writes text that its `parse_*` twin reads back to the same bits.

mod list;
mod number;
mod subgraphs;
mod weights;

pub use list::{format_numbers, parse_counted_numbers, parse_numbers};
pub use number::{DecimalMark, format_number, parse_number, parse_number_with};
pub use subgraphs::{format_subgraphs, parse_subgraphs};
pub use weights::{format_weights, parse_weights};

/// Enough of a text to recognize it; a pasted megabyte must not become the message.
const QUOTED_CHARACTERS: usize = 40;

/// The user's text in quotation marks, shortened if long, for a message.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// Word processors and PDFs turn a typed hyphen into any of these.
fn is_dash(character: char) -> bool {
    matches!(character, '-' | '−' | '\u{2010}'..='\u{2014}' | '－')
}

/// The keyboard's character for one that a word processor or an East Asian input method puts in its place.
pub fn plain_character(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (character as u32 - '！' as u32) as u8),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ if is_dash(character) => '-',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}
