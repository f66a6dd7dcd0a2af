//! Every entry of the file, gathered by pair of vertices and still as it was written.

use super::cell::{self, is_missing};
use super::filing::Filing;
use super::findings::{Findings, Tally, at_line, counted};
use super::rows::Row;
use super::vertices::Vertices;
use super::{Choice, Form, Incomplete, Layout, Missing, Options, Similar};
use crate::model::text::{format_number, quote};
use crate::{Error, Result};

/// Sums of millions of weights must stay finite.
const LARGEST_WEIGHT: f64 = 1e290;

#[derive(Default)]
pub(super) struct Entries {
    pub vertices: Vertices,
    pub filing: Filing,
    /// The values of a file that is one column of weights.
    pub column: Vec<f64>,
    /// The vertices of a matrix whose whole row is missing.
    pub unobserved: Vec<u32>,
    pub marked_directed: Tally,
    row_read: Vec<bool>,
    rows: usize,
    last_line: usize,
    gaps: Tally,
    negative: Tally,
    missing: Tally,
    incomplete: Tally,
    loops: Tally,
    zeros: Tally,
    relabelled: Tally,
}

impl Entries {
    pub fn new(layout: &Layout, options: &Options) -> Result<Self> {
        let mut vertices =
            Vertices::new(options.similar == Some(Similar::Merge) && layout.form == Form::Edges);
        if layout.form == Form::Matrix {
            let line = layout.skip + 1;
            for (index, name) in layout.names[layout.entries.clone()].iter().enumerate() {
                let name = if name.is_empty() { (index + 1).to_string() } else { name.clone() };
                if vertices.number(&name, line) as usize != index {
                    return Err(at_line(
                        line,
                        &format!("two columns of the matrix are named {}", quote(&name)),
                    ));
                }
            }
        }
        Ok(Self { row_read: vec![false; vertices.count()], vertices, ..Self::default() })
    }

    pub fn add_row(&mut self, row: &Row<&str>, layout: &Layout, options: &Options) -> Result<()> {
        self.rows += 1;
        let (line, width) = (row.line, layout.names.len());
        let filled = row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        if filled > width || (layout.form == Form::Matrix && row.cells.len() < layout.entries.end) {
            let (text, cells) = (quote(&row.cells.join(" ")), counted(filled, "cell"));
            return Err(at_line(
                line,
                &format!("{text} has {cells}, but the table has {}", counted(width, "column")),
            ));
        }
        if layout.form == Form::Matrix {
            return self.add_matrix_row(row, layout);
        }
        let cell = |column: usize| row.cells.get(column).copied().unwrap_or("");
        let ends = layout.columns.ends.map(|ends| ends.map(cell));
        // `NA` is also Namibia, but R writes it far more often for a vertex that nobody knows.
        let is_named = |name: &str| !name.is_empty() && !matches!(name, "NA" | "NaN" | "#N/A");
        if let Some(ends) = ends.filter(|ends| !ends.iter().all(|name| is_named(name))) {
            self.incomplete.add(line, &|| quote(row.cells.join(" ").trim()));
            for name in ends
                .into_iter()
                .filter(|name| is_named(name) && options.incomplete == Some(Incomplete::Vertex))
            {
                self.vertices.number(name, line);
            }
            return Ok(());
        }
        let weight = match layout.columns.weight {
            Some(column) => self.weight(cell(column), line, column, layout)?,
            None => 1.0,
        };
        let Some(ends) = ends else {
            if self.rows > 1 && line > self.last_line + 1 {
                self.gaps.add(self.last_line + 1, &|| "no weight".into());
            }
            self.last_line = line;
            self.column.push(weight);
            return Ok(());
        };
        if layout.direction_column.is_some_and(|column| cell(column).eq_ignore_ascii_case("directed")) {
            self.marked_directed.add(line, &|| quote(&ends.join(" to ")));
        }
        if weight == 0.0 {
            self.zeros.add(line, &|| quote(&ends.join(" and ")));
        }
        let [from, to] = ends.map(|name| self.vertices.number(name, line));
        self.add(from, to, weight, line);
        Ok(())
    }

    fn add_matrix_row(&mut self, row: &Row<&str>, layout: &Layout) -> Result<()> {
        let (line, size, first) = (row.line, self.row_read.len(), layout.entries.start);
        if self.rows > size {
            return Err(at_line(
                line,
                &format!("the matrix has {size} columns, but this is row {}", self.rows),
            ));
        }
        let mut from = self.rows as u32 - 1;
        if let Some(label) = layout.labels.filter(|_| layout.header).and_then(|column| row.cells.get(column))
        {
            // Rows numbered from 1 under columns numbered from 0 are in order all the same.
            match self
                .vertices
                .find(label)
                .filter(|_| self.relabelled.count == 0 || label.parse::<u32>().is_err())
            {
                Some(vertex) => from = vertex,
                None => self
                    .relabelled
                    .add(line, &|| format!("{} as {}", quote(label), self.vertices.quoted(from))),
            }
        }
        if std::mem::replace(&mut self.row_read[from as usize], true) {
            return Err(at_line(line, &format!("this is a second row for {}", self.vertices.quoted(from))));
        }
        let missing_before = self.missing.count;
        for (to, &cell) in row.cells[first..first + size].iter().enumerate() {
            if cell != "0" && !(to == from as usize && is_missing(cell)) {
                let weight = self.weight(cell, line, first + to, layout)?;
                if weight != 0.0 {
                    self.add(from, to as u32, weight, line);
                }
            }
        }
        if self.missing.count - missing_before == size - 1
            && row.cells[first..].iter().any(|cell| !cell.is_empty() && is_missing(cell))
        {
            self.unobserved.push(from);
        }
        Ok(())
    }

    fn weight(&mut self, cell: &str, line: usize, column: usize, layout: &Layout) -> Result<f64> {
        let refuse = |cause: &dyn std::fmt::Display| {
            Error::invalid(format!("line {line}, column {}: {cause}", column + 1))
        };
        let weight = cell::weight(cell, layout.decimal).map_err(|error| refuse(&error))?.unwrap_or(f64::NAN);
        if weight.abs() > LARGEST_WEIGHT {
            return Err(refuse(&format!("{} is beyond {}", quote(cell), format_number(LARGEST_WEIGHT))));
        } else if weight.is_nan() {
            self.missing.add(line, &|| {
                format!("{} in column {}", if cell.is_empty() { "nothing" } else { cell }, column + 1)
            });
        } else if weight < 0.0 {
            self.negative.add(line, &|| cell.into());
        }
        Ok(weight)
    }

    fn add(&mut self, from: u32, to: u32, weight: f64, line: usize) {
        if from == to {
            return self.loops.add(line, &|| self.vertices.quoted(from));
        }
        self.filing.add(from, to, weight, line);
    }

    /// Checks that the table is complete, and reports what single entries have shown.
    pub fn finish(&self, layout: &Layout, options: &Options, findings: &mut Findings) -> Result<()> {
        if layout.form == Form::Matrix && self.rows != self.row_read.len() {
            return Err(Error::invalid(format!(
                "the matrix from line {} has {} but {}, and must be square. If this is an edge list, set form to edges",
                layout.skip + 1,
                counted(self.row_read.len(), "column"),
                counted(self.rows, "row")
            )));
        }
        let mut missing = self.missing.sentence("Missing weights", "cell");
        let mut words = Missing::words();
        match &mut missing {
            Some(message) if !self.unobserved.is_empty() => {
                *message +=
                    &format!(" That includes {} with nothing else.", counted(self.unobserved.len(), "row"));
            }
            _ => words.retain(|word| *word != Missing::Vertices.word()),
        }
        findings.push("missing", &words, options.missing.map(Missing::word), missing);
        findings.ask("negative", options.negative, self.negative.sentence("Negative weights", "cell"));
        findings.ask(
            "incomplete",
            options.incomplete,
            self.incomplete.sentence("A vertex is missing", "row"),
        );
        if layout.form == Form::Edges {
            findings.ask(
                "similar",
                options.similar,
                self.vertices.similar.sentence("Nearly the same as another", "name"),
            );
        }
        let notes = [
            (&self.loops, "Left out, since the model has no loops", "loop"),
            (&self.gaps, "Skipped between the weights", "gap"),
            (&self.zeros, "Weight 0, and so no edge", "row"),
            (&self.relabelled, "Matched to a column by position, not by name", "row"),
            (&self.vertices.garbled, "Not saved as UTF-8, so different names may have become one", "name"),
        ];
        findings.notes.extend(notes.iter().filter_map(|(tally, title, noun)| tally.sentence(title, noun)));
        Ok(())
    }
}
