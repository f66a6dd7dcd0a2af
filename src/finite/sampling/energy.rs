//! The exponent n² Σ βᵢ t(Hᵢ, G), written in the homomorphism counts that a chain keeps up to date.

use crate::model::{Model, Subgraph};
use crate::{Error, Result};

/// Places in an array of homomorphism counts. Stars need none: the degrees give them.
pub const EDGE: usize = 0;
pub const TRIANGLE: usize = 1;
pub const PATH: usize = 2;
pub const SQUARE: usize = 3;
pub const PENTAGON: usize = 4;
pub const CLIQUE: usize = 5;
pub const SHAPES: usize = 6;
pub const EDGES: [u32; SHAPES] = [1, 3, 3, 4, 5, 6];
const VERTICES: [u32; SHAPES] = [2, 3, 4, 4, 5, 4];

#[derive(Clone, Copy)]
enum Term {
    Counted(usize),
    Star(u32),
}

fn term(subgraph: &Subgraph) -> Result<Term> {
    match *subgraph {
        Subgraph::Star(k) => Ok(Term::Star(k)),
        Subgraph::Path(2) => Ok(Term::Star(2)),
        Subgraph::Path(3) => Ok(Term::Counted(PATH)),
        Subgraph::Cycle(3) | Subgraph::Clique(3) => Ok(Term::Counted(TRIANGLE)),
        Subgraph::Cycle(4) => Ok(Term::Counted(SQUARE)),
        Subgraph::Cycle(5) => Ok(Term::Counted(PENTAGON)),
        Subgraph::Clique(4) => Ok(Term::Counted(CLIQUE)),
        Subgraph::Edges(edges) => Err(needs_a_shape(edges)),
        _ => Err(Error::invalid(format!(
            "the {subgraph} cannot be sampled: use triangle, k-star, 3-path, 4-cycle, 5-cycle or 4-clique"
        ))),
    }
}

/// The refusal of a subgraph that is given only by its number of edges.
pub fn needs_a_shape(edges: u32) -> Error {
    let other = match edges {
        3 => "triangle or ",
        4 => "4-cycle or ",
        5 => "5-cycle or ",
        6 => "4-clique or ",
        _ => "",
    };
    Error::invalid(format!(
        "subgraph {edges} is only an edge count, and a finite graph needs its shape: \
         name one, such as {other}{edges}-star"
    ))
}

/// `powi`, but with the same rounding on every platform.
pub fn power(mut base: f64, mut exponent: u32) -> f64 {
    let mut result = 1.0;
    while exponent > 1 {
        if exponent & 1 == 1 {
            result *= base;
        }
        base *= base;
        exponent >>= 1;
    }
    if exponent == 1 { result * base } else { result }
}

/// The homomorphism counts of the complete graph: each shape's chromatic polynomial at `n`.
pub fn complete_counts(n: usize) -> [i64; SHAPES] {
    let (n, m) = (n as i64, n as i64 - 1);
    [n * m, n * m * (n - 2), n * m.pow(3), m.pow(4) + m, m.pow(5) - m, n * m * (n - 2) * (n - 3)]
}

/// A model at one β and one size.
#[derive(Clone)]
pub struct Energy {
    pub n: usize,
    /// Which counts the model uses, whatever their β.
    pub needs: [bool; SHAPES],
    /// The energy of one homomorphism of each shape.
    pub per_count: [f64; SHAPES],
    /// A bound on the energy's second derivative in any one weight.
    pub curvature: f64,
    /// k and nβ for each k-star.
    stars: Vec<(u32, f64)>,
    terms: Vec<Term>,
    per_vertex: f64,
}

impl Energy {
    pub fn new(model: &Model, beta: &[f64], n: usize) -> Result<Self> {
        model.check_beta(beta)?;
        let size = n as f64;
        let mut energy = Self {
            n,
            needs: [false; SHAPES],
            per_count: [0.0; SHAPES],
            curvature: 0.0,
            stars: Vec::new(),
            terms: vec![Term::Counted(EDGE)],
            per_vertex: 1.0 / size,
        };
        for subgraph in model.subgraphs() {
            energy.terms.push(term(subgraph)?);
        }
        for (&term, &beta) in energy.terms.iter().zip(beta) {
            let bending_edges = match term {
                Term::Star(k) => {
                    energy.stars.push((k, beta * size));
                    k
                }
                Term::Counted(shape) => {
                    energy.needs[shape] = true;
                    energy.per_count[shape] += beta / power(size, VERTICES[shape] - 2);
                    // No map of a clique uses a pair twice.
                    if matches!(shape, TRIANGLE | CLIQUE) { 1 } else { EDGES[shape] }
                }
            };
            energy.curvature += 2.0 * beta.abs() * f64::from(bending_edges * (bending_edges - 1)) / size;
        }
        Ok(energy)
    }

    pub fn has_stars(&self) -> bool {
        !self.stars.is_empty()
    }

    /// Whether a shape needs walks of more than two steps.
    pub fn has_long_walks(&self) -> bool {
        self.needs[PATH] || self.needs[SQUARE] || self.needs[PENTAGON]
    }

    /// A rough time for one pair update in wasm, on a dense graph.
    pub fn nanoseconds(&self, weighted: bool) -> f64 {
        let n = self.n as f64;
        let by_shape = if weighted {
            [70.0, 0.25 * n, 0.25 * n, 0.8 * n, 1.3 * n, n * (6.0 + 0.08 * n)]
        } else {
            [8.0, 0.015 * n, 25.0 + 0.06 * n, 30.0 + 0.12 * n, 40.0 + 0.3 * n, n * (3.0 + 0.008 * n)]
        };
        by_shape.iter().zip(self.needs).filter(|(_, needed)| *needed).map(|(time, _)| time).sum()
    }

    /// The energy of the stars centred on a vertex of this degree.
    pub fn of_stars(&self, degree: f64) -> f64 {
        self.stars.iter().map(|&(k, scale)| scale * power(degree * self.per_vertex, k)).sum()
    }

    /// t(Hᵢ, G) for each subgraph, the edge first. `degrees` is read only if there are stars.
    pub fn densities(&self, counts: [f64; SHAPES], degrees: &[f64]) -> Vec<f64> {
        let size = self.n as f64;
        let density = |term: &Term| match *term {
            Term::Counted(shape) => counts[shape] / power(size, VERTICES[shape]),
            Term::Star(k) => degrees.iter().map(|d| power(d * self.per_vertex, k)).sum::<f64>() / size,
        };
        // A running sum of weights may be left a rounding error below zero.
        self.terms.iter().map(|term| density(term).max(0.0)).collect()
    }
}
