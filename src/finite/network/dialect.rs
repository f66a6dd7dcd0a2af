//! Whether a text is a delimited table at all, and what parts its cells.

use super::cell::is_number;
use super::columns::names_weights;
use super::findings::at_line;
use super::rows::{Row, Rows, head};
use super::{Form, Options, Separator};
use crate::model::text::quote;
use crate::{Error, Result};

/// Every format below declares itself within this many bytes.
const OPENING_BYTES: usize = 4096;

/// The text's opening in lower case, where formats and comments declare what it holds.
pub(super) fn opening(text: &str) -> String {
    head(text, OPENING_BYTES).trim_start().to_ascii_lowercase()
}

/// Names the format of a text that is no delimited table, and the way to get one.
pub(super) fn refuse_other_formats(text: &str) -> Result<()> {
    let opening = opening(text);
    let tight: String = opening.split_whitespace().collect();
    let starts = |marks: &[&str]| marks.iter().any(|mark| tight.starts_with(mark));
    let holds = |marks: &[&str]| marks.iter().any(|mark| tight.contains(mark));
    let format = if starts(&["pk\u{3}\u{4}"]) {
        "a spreadsheet or a zip archive"
    } else if opening.matches('\0').count() > 8 || starts(&["\u{1f}\u{fffd}", "\u{fffd}\u{fffd}"]) {
        return Err(Error::invalid("this is not UTF-8 text: unpack it, or save it as CSV in UTF-8"));
    } else if starts(&["graph["]) || (holds(&["graph["]) && holds(&["node["])) {
        "GML"
    } else if starts(&["<?xml", "<graphml", "<gexf"]) {
        "XML, such as GraphML or GEXF"
    } else if starts(&["{", "[{", "[["]) {
        "JSON"
    } else if holds(&["*vertices"]) {
        "a Pajek file"
    } else if starts(&["%%matrixmarket"]) {
        "a Matrix Market file"
    } else if starts(&["dln="]) {
        "a UCINET DL file"
    } else if starts(&["graph", "digraph", "strict"]) && holds(&["{"]) && holds(&["--", "->"]) {
        "a Graphviz file"
    } else if opening.contains(" {'") {
        "a list with Python dictionaries"
    } else if starts(&["%bip"]) {
        return Err(at_line(1, "this is a two-mode network, and the model has one kind of vertex"));
    } else {
        return Ok(());
    };
    Err(Error::invalid(format!(
        "this is {format}, not delimited text. Export an edge list as CSV: in R, \
         write.csv(igraph::as_data_frame(g), \"edges.csv\"); in Python, \
         networkx.to_pandas_edgelist(G).to_csv(\"edges.csv\"); in Gephi, File > Export > Graph file"
    )))
}

/// The first separator that splits most rows. Rarer ones come first, since names hold commas and spaces.
pub(super) fn detect_separator(text: &str, options: &Options) -> Result<Separator> {
    let sample = |separator| Rows::sample(text, separator, options.skip.unwrap_or(0)).0;
    for separator in
        [Separator::Tab, Separator::Semicolon, Separator::Bar, Separator::Comma, Separator::Space]
    {
        let rows = sample(separator);
        let lower = &rows[rows.len() / 3..];
        if 2 * lower.iter().filter(|row| row.cells.len() > 1).count() <= lower.len() {
            continue;
        }
        let is_spaced_numbers = |cell: &String| cell.contains(' ') && cell.split(' ').all(is_number);
        return Ok(match separator {
            Separator::Tab if lower.iter().all(|row| is_spaced_numbers(&row.cells[0])) => Separator::Space,
            Separator::Comma if has_commas_inside_cells(&sample(Separator::Space)) => Separator::Space,
            Separator::Comma if is_one_column(&rows, options)? => Separator::None,
            _ => separator,
        });
    }
    Ok(Separator::None)
}

/// `Ada Ben 1,5`, or `[1,] 0 1` as R prints a matrix.
fn has_commas_inside_cells(rows: &[Row]) -> bool {
    let is_whole_cell = |cell: &String| {
        !cell.contains(',')
            || (is_number(cell) && !cell.ends_with(','))
            || (cell.starts_with('[') && cell.ends_with(']'))
    };
    rows[rows.len() / 3..].iter().all(|row| row.cells.len() > 1 && row.cells.iter().all(is_whole_cell))
}

/// Lines such as `1,5` are edges between numbered vertices, or weights with decimal commas.
fn is_one_column(rows: &[Row], options: &Options) -> Result<bool> {
    let start = rows.iter().position(|row| is_number(row.cell(0))).unwrap_or(rows.len());
    let (above, body) = rows.split_at(start);
    if body.is_empty() || !body.iter().all(|row| row.cells.len() == 1 || is_number(&row.cells.join(","))) {
        return Ok(false);
    }
    if let Some(form) = options.form {
        return Ok(form == Form::Weights && above.last().is_none_or(|header| header.cells.len() == 1));
    }
    match above.last() {
        Some(header) if header.width() > 1 => return Ok(false),
        Some(header) if names_weights(header.cell(0)) => return Ok(true),
        _ => {}
    }
    let column = |index| body.iter().filter_map(|row| row.cell(index).parse().ok()).collect::<Vec<u64>>();
    let (first, second) = (column(0), column(1));
    let [top_first, top_second] = [&first, &second].map(|ids| ids.iter().copied().max().unwrap_or(0));
    let is_star = top_first == 0 && second.iter().copied().eq(1..=body.len() as u64);
    // Vertex numbers fill both columns alike; the digits after a decimal comma do not.
    let odd_for_edges = second.len() < body.len()
        || top_second / 10 > top_first
        || top_first == 0
        || (top_second > 4 * body.len() as u64 && top_second / 4 > top_first)
        || body.iter().any(|row| {
            row.cell(1).len() > 1 && row.cell(1).starts_with('0') && !row.cell(0).starts_with('0')
        });
    if is_star || !odd_for_edges {
        return Ok(false);
    }
    let row = body.iter().find(|row| row.cells.len() > 1).unwrap_or(&body[0]);
    let text = quote(&row.cells.join(","));
    Err(at_line(
        row.line,
        &format!("{text} may be an edge or a weight with a decimal comma: set form to edges or weights"),
    ))
}
