//! The subgraphs whose densities a model rewards.

use std::{fmt, str::FromStr};

use crate::numerics::parse_decimal;
use crate::{Error, Result};

/// The most edges that a subgraph may have.
pub const MAX_EDGES: u32 = 1000;

/// One of H₂ … H_k. The large-n limit depends on its number of edges alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subgraph {
    /// Any shape with this many edges.
    Edges(u32),
    /// This many edges at one vertex.
    Star(u32),
    /// A path of this many edges.
    Path(u32),
    /// A cycle of this many edges.
    Cycle(u32),
    /// The complete graph on this many vertices.
    Clique(u32),
}

impl Subgraph {
    /// The cycle of three edges.
    pub const TRIANGLE: Self = Self::Cycle(3);

    /// The number of edges, which is the power of u in the objective.
    pub fn edges(self) -> u32 {
        match self {
            Self::Edges(k) | Self::Star(k) | Self::Path(k) | Self::Cycle(k) => k,
            Self::Clique(k) => k.saturating_mul(k.saturating_sub(1)) / 2,
        }
    }

    /// The number of vertices, if the shape is known.
    pub fn vertices(self) -> Option<u32> {
        match self {
            Self::Edges(_) => None,
            Self::Star(k) | Self::Path(k) => Some(k.saturating_add(1)),
            Self::Cycle(k) | Self::Clique(k) => Some(k),
        }
    }

    /// The edges as pairs of vertices, if the shape is known. A star's centre is vertex 0.
    pub fn links(self) -> Option<Vec<[u32; 2]>> {
        match self {
            Self::Edges(_) => None,
            Self::Star(k) => Some((1..=k).map(|i| [0, i]).collect()),
            Self::Path(k) => Some((0..k).map(|i| [i, i + 1]).collect()),
            Self::Cycle(k) => Some((0..k).map(|i| [i, (i + 1) % k]).collect()),
            Self::Clique(k) => Some((0..k).flat_map(|j| (0..j).map(move |i| [i, j])).collect()),
        }
    }

    /// Whether this is known to be a star. The bare edge count 2 means the 2-star.
    pub fn is_star(self) -> bool {
        matches!(self, Self::Star(_) | Self::Path(2) | Self::Edges(2))
    }

    /// Returns the subgraph if it exists and is within the limits.
    pub fn checked(self) -> Result<Self> {
        if matches!(self, Self::Cycle(0..3)) {
            Err(Error::invalid(format!("a cycle needs at least 3 edges, but got {self}")))
        } else if (2..=MAX_EDGES).contains(&self.edges()) {
            Ok(self)
        } else {
            Err(edges_out_of_range(&self))
        }
    }
}

fn edges_out_of_range(given: &dyn fmt::Display) -> Error {
    Error::invalid(format!("a subgraph needs a whole number of edges from 2 to {MAX_EDGES}, but got {given}"))
}

impl fmt::Display for Subgraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TRIANGLE => f.write_str("triangle"),
            Self::Edges(k) => write!(f, "{k}"),
            Self::Star(k) => write!(f, "{k}-star"),
            Self::Path(k) => write!(f, "{k}-path"),
            Self::Cycle(k) => write!(f, "{k}-cycle"),
            Self::Clique(k) => write!(f, "{k}-clique"),
        }
    }
}

impl FromStr for Subgraph {
    type Err = Error;

    /// Reads an edge count, `triangle`, `k-star`, `k-path`, `k-cycle` or `k-clique`, in any letter case.
    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_ascii_lowercase();
        if name == "triangle" {
            return Ok(Self::TRIANGLE);
        }
        let (size, shape) = name.split_at(name.find(|c: char| !c.is_ascii_digit()).unwrap_or(name.len()));
        let build = match shape.trim_start_matches(['-', '‐', '‑', '–', '−', ' ']) {
            _ if size.is_empty() => None,
            "" => Some(Self::Edges as fn(u32) -> Self),
            "star" => Some(Self::Star as _),
            "path" => Some(Self::Path as _),
            "cycle" => Some(Self::Cycle as _),
            "clique" => Some(Self::Clique as _),
            _ => None,
        };
        match build {
            Some(build) => build(size.parse().map_err(|_| edges_out_of_range(&name))?).checked(),
            None if parse_decimal(&name).is_some() => Err(edges_out_of_range(&name)),
            None => Err(Error::invalid(format!(
                "unknown subgraph \"{text}\": give an edge count, or a name such as triangle, 2-star, 3-path, \
                 4-cycle or 4-clique"
            ))),
        }
    }
}
