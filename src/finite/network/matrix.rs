//! Whether a table is an adjacency matrix, and where its labels and its entries are.

use std::ops::Range;

use super::cell::is_missing;
use super::columns::{is_numeric, may_be_vertices, named_ends, names_weights};
use super::rows::Row;
use super::start::WIDEST_BARE_LIST;

/// How a table is laid out if it is a matrix.
pub(super) struct MatrixShape {
    pub header: bool,
    /// The column that names the rows.
    pub labels: Option<usize>,
    /// The columns of entries. Any beyond them hold remarks.
    pub entries: Range<usize>,
    /// Whether it reads better as a matrix than as an edge list.
    pub is_likely: bool,
}

impl MatrixShape {
    /// `whole` says that `table` is all of the rows, not only the first.
    pub fn new(table: &[Row], width: usize, header: bool, whole: bool) -> Self {
        let top = &table[0];
        let has_row_to_spare = if whole { table.len() == top.width() + 1 } else { width > WIDEST_BARE_LIST };
        let header = header || has_corner(table) || (has_row_to_spare && counts_up(&top.cells));
        let body = &table[usize::from(header).min(table.len() - 1)..];
        let names_rows = |column: usize| {
            let is_named = |row: &&Row| header && top.cells.iter().any(|name| name == row.cell(column));
            body.iter().filter(|row| !row.cell(column).is_empty()).filter(is_named).take(2).count() == 2
        };
        let holds_entries = |j: usize| is_numeric(body, j) || body.iter().all(|row| is_missing(row.cell(j)));

        let has_column_to_spare =
            whole && width == body.len() + 1 && (0..body.len()).all(|i| is_zero(body[i].cell(i + 1)));
        let has_names = !holds_entries(0);
        let is_labelled =
            has_names || has_column_to_spare || (header && (top.cell(0).is_empty() || top.width() < width));
        let mut end = (0..width).rfind(|&j| holds_entries(j)).map_or(width, |last| last + 1);
        let labels = if is_labelled && (has_names || end == width) {
            Some(0)
        } else {
            (end..width).find(|&j| names_rows(j))
        };
        let is_matched = labels.is_some_and(names_rows);
        if !is_matched {
            end = width;
        }
        let entries = usize::from(labels == Some(0))..end;

        let size = entries.len();
        let entry = |i: usize, j: usize| body[i].cell(entries.start + j);
        let names_a_weight = top.cells.iter().any(|name| name.len() > 2 && names_weights(name));
        let is_list_header = header && (named_ends(&top.cells).is_some() || (names_a_weight && !is_matched));
        let looks_square = || {
            let is_symmetric = (0..size).all(|i| (0..i).all(|j| entry(i, j) == entry(j, i)));
            (0..size).all(|i| is_zero(entry(i, i)))
                || (is_symmetric && (size > 3 || (0..size).all(|i| entry(i, i) == "1")))
                || !(0..2).all(|j| may_be_vertices(body, j))
        };
        let is_square = whole && body.len() == size;
        let is_likely = size > 1
            && entries.clone().all(holds_entries)
            && !is_list_header
            && (size > WIDEST_BARE_LIST || has_names || is_matched || (is_square && looks_square()));
        Self { header, labels, entries, is_likely }
    }
}

/// Whether the cells are 0, 1, 2, … or 1, 2, 3, …
fn counts_up(cells: &[String]) -> bool {
    let numbers = || cells.iter().take_while(|cell| !cell.is_empty()).map(|cell| cell.parse::<usize>().ok());
    let count = numbers().count();
    count > 2 && (0..2).any(|first| numbers().eq((first..first + count).map(Some)))
}

/// Whether an empty corner has the same numbers to its right as below it, and they are labels.
/// A symmetric matrix with a blank diagonal begins in the same way.
fn has_corner(table: &[Row]) -> bool {
    let (top, size) = (&table[0], table.len().min(table[0].width()));
    let is_label = |i: usize| {
        let label = top.cell(i);
        label == table[i].cell(0) && label.parse::<u64>().is_ok() && (1..i).all(|j| top.cell(j) != label)
    };
    let has_diagonal = (1..size).any(|i| !table[i].cell(i).is_empty());
    top.cell(0).is_empty()
        && size > 2
        && (1..size).all(is_label)
        && (has_diagonal || counts_up(&top.cells[1..]))
}

fn is_zero(cell: &str) -> bool {
    is_missing(cell) || cell.replace(',', ".").parse() == Ok(0.0) || cell.eq_ignore_ascii_case("false")
}
