//! What the user may decide about a network file. Whatever is left open is detected, or asked.

use crate::model::text::{DecimalMark, quote};
use crate::{Error, Result};

/// An option whose values are a few words.
pub trait Choice: Copy + PartialEq + 'static {
    /// Every value, with its word.
    const WORDS: &'static [(Self, &'static str)];

    /// The word for this value.
    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    /// Every word.
    fn words() -> Vec<&'static str> {
        Self::WORDS.iter().map(|(_, word)| *word).collect()
    }
}

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($(#[$meaning:meta])* $value:ident = $word:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $name { $($(#[$meaning])* $value,)* }

        impl Choice for $name {
            const WORDS: &'static [(Self, &'static str)] = &[$((Self::$value, $word),)*];
        }
    )*};
}

choices! {
    /// What the table holds.
    Form {
        /// A row for each edge.
        Edges = "edges",
        /// A row and a column for each vertex.
        Matrix = "matrix",
        /// One column of weights, and no vertices.
        Weights = "weights",
    }
    /// What parts the cells of a row.
    Separator {
        /// One tab.
        Tab = "tab",
        /// One semicolon.
        Semicolon = "semicolon",
        /// One vertical bar.
        Bar = "bar",
        /// One comma.
        Comma = "comma",
        /// Any run of spaces and tabs.
        Space = "space",
        /// Nothing: each line is one cell.
        None = "none",
    }
    /// How the two directions of a pair, or its repeats, become one weight.
    Combine {
        /// The largest: for directions, a tie either way.
        Max = "max",
        /// The smallest: for directions, mutual ties only.
        Min = "min",
        /// Their mean.
        Mean = "mean",
        /// Their sum.
        Sum = "sum",
    }
    /// What becomes of a negative weight.
    Negative {
        /// It is no edge.
        Zero = "zero",
        /// It loses its sign.
        Absolute = "absolute",
    }
    /// What becomes of a missing weight.
    Missing {
        /// It is no edge.
        Zero = "zero",
        /// The pair's other entries stand for it; without any, the pair is left out.
        Omit = "omit",
        /// As `Omit`, once the vertices whose whole row of a matrix is missing are removed.
        Vertices = "vertices",
    }
    /// What becomes of a row of an edge list that lacks one of its two vertices.
    Incomplete {
        /// It is skipped.
        Omit = "omit",
        /// It names a vertex, and no edge.
        Vertex = "vertex",
    }
    /// What becomes of names that differ only in letter case, accents or punctuation.
    Similar {
        /// They are one vertex.
        Merge = "merge",
        /// They are different vertices.
        Keep = "keep",
    }
    /// How weights are brought into [0, 1].
    Scale {
        /// They are there already.
        None = "none",
        /// w / max.
        Max = "max",
        /// log(1 + w) / log(1 + max).
        Log = "log",
        /// Every edge weighs 1.
        Binary = "binary",
    }
    /// Whether pairs with no edge belong to the weight law.
    Absent {
        /// They do, with weight 0.
        Zero = "zero",
        /// They are left out.
        Omit = "omit",
    }
}

impl Choice for DecimalMark {
    const WORDS: &'static [(Self, &'static str)] = &[(Self::Point, "point"), (Self::Comma, "comma")];
}

impl Choice for bool {
    const WORDS: &'static [(Self, &'static str)] = &[(true, "true"), (false, "false")];
}

/// The user's decisions. The default leaves all of them open.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Options {
    /// What the table holds.
    pub form: Option<Form>,
    /// What parts its cells.
    pub separator: Option<Separator>,
    /// The decimal mark of its weights.
    pub decimal: Option<DecimalMark>,
    /// How many lines stand above the table.
    pub skip: Option<usize>,
    /// Whether its first row names the columns.
    pub header: Option<bool>,
    /// Whether the first column of a matrix names the rows.
    pub labels: Option<bool>,
    /// The column of an edge's first vertex, by name or by number from 1.
    pub source: Option<String>,
    /// The column of its second vertex.
    pub target: Option<String>,
    /// The column of its weight, or `none`.
    pub weight: Option<String>,
    /// The number of vertices, where some have no edge and so are not in the file.
    pub vertices: Option<usize>,
    /// How the two directions of a pair are combined.
    pub directed: Option<Combine>,
    /// How the repeats of an edge are combined.
    pub repeated: Option<Combine>,
    /// What becomes of negative weights.
    pub negative: Option<Negative>,
    /// What becomes of missing weights.
    pub missing: Option<Missing>,
    /// What becomes of rows that lack a vertex.
    pub incomplete: Option<Incomplete>,
    /// What becomes of nearly equal names.
    pub similar: Option<Similar>,
    /// How weights are brought into [0, 1].
    pub scale: Option<Scale>,
    /// Whether pairs with no edge belong to the weight law.
    pub absent: Option<Absent>,
    /// The most values that the weight law may have; neighbouring weights are pooled to fit.
    pub bins: Option<usize>,
}

impl Options {
    /// Every name that [`set`](Self::set) takes.
    pub const NAMES: [&str; 19] = [
        "form",
        "separator",
        "decimal",
        "skip",
        "header",
        "labels",
        "source",
        "target",
        "weight",
        "vertices",
        "directed",
        "repeated",
        "negative",
        "missing",
        "incomplete",
        "similar",
        "scale",
        "absent",
        "bins",
    ];

    /// Sets an option from its name and its value as text.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let whole = || match value.parse::<u32>() {
            Ok(number) => Ok(Some(number as usize)),
            Err(_) => Err(refusal(name, "a whole number", value)),
        };
        match name {
            "form" => self.form = choose(name, value)?,
            "separator" => self.separator = choose(name, value)?,
            "decimal" => self.decimal = choose(name, value)?,
            "skip" => self.skip = whole()?,
            "header" => self.header = choose(name, value)?,
            "labels" => self.labels = choose(name, value)?,
            "source" => self.source = Some(value.into()),
            "target" => self.target = Some(value.into()),
            "weight" => self.weight = Some(value.into()),
            "vertices" => self.vertices = whole()?,
            "directed" => self.directed = choose(name, value)?,
            "repeated" => self.repeated = choose(name, value)?,
            "negative" => self.negative = choose(name, value)?,
            "missing" => self.missing = choose(name, value)?,
            "incomplete" => self.incomplete = choose(name, value)?,
            "similar" => self.similar = choose(name, value)?,
            "scale" => self.scale = choose(name, value)?,
            "absent" => self.absent = choose(name, value)?,
            "bins" => self.bins = whole()?,
            _ => {
                return Err(Error::invalid(format!(
                    "{} is not an option for reading a network",
                    quote(name)
                )));
            }
        }
        Ok(())
    }
}

fn choose<T: Choice>(name: &str, value: &str) -> Result<Option<T>> {
    Ok(Some(T::WORDS[position(name, &T::words(), value)?].0))
}

fn position(name: &str, words: &[&str], value: &str) -> Result<usize> {
    let found = words.iter().position(|word| *word == value);
    found.ok_or_else(|| refusal(name, &format!("one of {}", words.join(", ")), value))
}

fn refusal(name: &str, expected: &str, value: &str) -> Error {
    Error::invalid(format!("{name} must be {expected}, not {}", quote(value)))
}
