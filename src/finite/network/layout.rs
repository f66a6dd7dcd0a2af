//! How a file is to be read, decided from its first rows and the user's options.

use std::ops::Range;

use super::cell::{decimal_mark, is_among, is_entry, is_number};
use super::columns::{self, Columns, describe, is_numeric, may_be_vertices, named_ends, names_weights};
use super::findings::{Findings, at_line, counted};
use super::matrix::MatrixShape;
use super::rows::{Row, Rows};
use super::{Form, Options, Separator, dialect, start};
use crate::model::text::{DecimalMark, quote};
use crate::{Error, Result};

/// How a file is read. [`Options`] can overrule each part.
#[derive(Debug, Clone, PartialEq)]
pub struct Layout {
    /// What the table holds.
    pub form: Form,
    /// What parts its cells.
    pub separator: Separator,
    /// The decimal mark, if the first rows show one.
    pub decimal: Option<DecimalMark>,
    /// How many lines stand above the table.
    pub skip: usize,
    /// Whether its first row names the columns.
    pub header: bool,
    /// The column that names the rows of a matrix.
    pub labels: Option<usize>,
    /// The columns that hold the entries of a matrix.
    pub entries: Range<usize>,
    /// Every column's name; empty where it has none.
    pub names: Vec<String>,
    /// What the columns of a list hold.
    pub columns: Columns,
    /// The first few rows below the header, each with its line number.
    pub preview: Vec<(usize, Vec<String>)>,
    /// A column that marks each edge as directed or undirected, as Gephi's does.
    pub(super) direction_column: Option<usize>,
    /// Whether a comment calls the network directed, as KONECT's and SNAP's do.
    pub(super) declared_directed: bool,
}

const PREVIEW_ROWS: usize = 5;

impl Layout {
    pub(super) fn detect(text: &str, options: &Options, findings: &mut Findings) -> Result<Self> {
        dialect::refuse_other_formats(text)?;
        let separator = options.separator.map_or_else(|| dialect::detect_separator(text, options), Ok)?;
        let (rows, whole) = Rows::sample(text, separator, options.skip.unwrap_or(0));
        if rows.is_empty() {
            Rows::new(text.into(), separator).next()?;
            return Err(Error::invalid("the text has no rows of data"));
        }
        let width = start::usual_width(&rows);
        let (start, header) = match start::find_start(&rows, width) {
            (start, header) if options.skip.is_some() => (0, header || start > 0),
            (start, false) if start > 0 && options.header == Some(true) => (start - 1, true),
            found => found,
        };
        let table = &rows[start..];
        let matrix = MatrixShape::new(table, width, options.header.unwrap_or(header), whole);
        let form = options.form.unwrap_or(match () {
            () if matrix.is_likely => Form::Matrix,
            () if is_weight_column(table, width, header) => Form::Weights,
            () => Form::Edges,
        });
        let header = options.header.unwrap_or(if form == Form::Matrix { matrix.header } else { header });
        let (labels, entries) = match options.labels {
            _ if form != Form::Matrix => (None, 0..0),
            Some(labelled) => (labelled.then_some(0), usize::from(labelled)..matrix.entries.end),
            None => (matrix.labels, matrix.entries),
        };
        let body = &table[usize::from(header)..];
        if rows.len() == 1 && width > 3 && table[0].cells.iter().all(|cell| is_entry(cell)) {
            return Err(at_line(
                table[0].line,
                "this is one row of numbers: give each weight a line of its own",
            ));
        }
        let is_only_names =
            rows.len() == 1 && width > 2 && !table[0].cells.iter().any(|cell| is_number(cell));
        if body.is_empty() || (is_only_names && options.header.is_none()) {
            return Err(Error::invalid(format!(
                "there are no rows below the header on line {}",
                table[0].line
            )));
        }

        let names = column_names(header.then(|| &table[0]), body, width);
        let mut columns = Columns::default();
        if form != Form::Matrix {
            let question;
            (columns, question) = columns::pick(form, &names, body, options)?;
            findings.list.extend(question);
        }
        let weighted = columns.weight.map_or(entries.clone(), |column| column..column + 1);
        let mut weights = body.iter().flat_map(|row| weighted.clone().map(|column| row.cell(column)));
        let opening = dialect::opening(text);
        let is_direction = |cell: &str| is_among(cell, &["directed", "undirected", "mutual"]);
        let layout = Self {
            form,
            separator,
            decimal: options.decimal.or_else(|| decimal_mark(&mut weights)),
            skip: table[0].line - 1,
            header,
            labels,
            entries,
            direction_column: (2..names.len()).find(|&column| is_direction(body[0].cell(column))),
            declared_directed: opening.starts_with("% asym") || opening.starts_with("# directed"),
            preview: body.iter().take(PREVIEW_ROWS).map(|row| (row.line, row.cells.clone())).collect(),
            names,
            columns,
        };
        layout.note_what_is_unread(&rows[..start], body, options, findings);
        Ok(layout)
    }

    fn note_what_is_unread(&self, above: &[Row], body: &[Row], options: &Options, findings: &mut Findings) {
        if let Some(first) = above.first() {
            let (count, text) = (counted(above.len(), "line"), quote(first.cells.join(" ").trim()));
            findings.note(format!("Skipped {count} above the table, from line {}: {text}.", first.line));
        }
        let Columns { ends, weight } = self.columns;
        let is_read = |i: usize| {
            [weight, self.labels].contains(&Some(i))
                || ends.is_some_and(|ends| ends.contains(&i))
                || self.entries.contains(&i)
        };
        let unread = (0..self.names.len()).filter(|&i| !is_read(i) && Some(i) != self.direction_column);
        let unread: Vec<String> = unread.map(|i| describe(&self.names, i)).collect();
        if !unread.is_empty() {
            findings.note(format!("Not used: {}.", unread.join(", ")));
        }
        let is_guessed = |&column: &usize| {
            options.weight.is_none() && !self.names[column].is_empty() && !names_weights(&self.names[column])
        };
        if let Some(column) = weight.filter(is_guessed).filter(|_| ends.is_some()) {
            findings.note(format!("The weights were taken from {}.", describe(&self.names, column)));
        }
        let first = &body[0];
        let could_be_header =
            ends.is_some() && weight.is_none() && !is_entry(first.cell(0)) && body.len() > 2;
        if could_be_header && !self.header && options.header.is_none() && !start::recurs(first, &body[1..]) {
            let (line, text) = (first.line, quote(&first.cells.join(" ")));
            findings.note(format!(
                "Line {line}, {text}, was read as an edge. If it names the columns, set header."
            ));
        }
    }
}

fn column_names(header: Option<&Row>, body: &[Row], width: usize) -> Vec<String> {
    let mut names = header.map_or(Vec::new(), |row| row.cells[..row.width()].to_vec());
    let is_one_short =
        names.len() + 1 == width && header.is_some_and(|row| row.cells.len() < body[0].cells.len());
    if is_one_short {
        names.insert(0, String::new());
    }
    // A list may give weights on only some of its rows.
    let widest = if header.is_some() {
        width
    } else {
        body.iter().map(Row::width).max().unwrap_or(0).min(3).max(width)
    };
    names.resize(names.len().max(widest), String::new());
    names
}

/// One column, or one column of weights beside row numbers or remarks.
fn is_weight_column(table: &[Row], width: usize, header: bool) -> bool {
    let (top, body) = (&table[0], &table[usize::from(header)..]);
    let is_weights = |j| (header && names_weights(top.cell(j))) || !may_be_vertices(body, j);
    let has_row_numbers = header && (top.cell(0).is_empty() || top.width() < width);
    let has_weights = has_row_numbers || (0..2).any(|j| is_numeric(body, j) && is_weights(j));
    width == 1 || (width == 2 && has_weights && named_ends(&top.cells).is_none())
}
