//! The update of a simple graph's pairs, for any combination of shapes.

use std::ops::Range;

use rand_pcg::Pcg32;

use super::bits::Bits;
use super::coin::Coin;
use crate::finite::sampling::energy::{CLIQUE, EDGE, Energy, PATH, PENTAGON, SHAPES, SQUARE, TRIANGLE};
use crate::finite::sampling::walks::{Quartic, Walks};

/// The graph and its homomorphism counts.
pub struct Counted {
    pub bits: Bits,
    pub counts: [i64; SHAPES],
    /// Kept only where the odds are a sum.
    pub degrees: Vec<i32>,
    /// For paths and cycles. Bits are faster for the rest.
    pub walks: Option<Walks<i16>>,
}

/// What decides whether a pair is an edge.
pub struct Toss<'a> {
    pub energy: &'a Energy,
    /// The log odds before any subgraph is counted.
    pub bias: f64,
    /// What the stars at a vertex gain from one more edge, by degree.
    pub star_gain: &'a [f64],
    pub coin: &'a Coin,
}

impl Counted {
    /// Redraws the pairs of `i` with `columns`.
    /// Without `WALKS` the loop leaves them out, which frees enough registers to make it half as fast again.
    #[inline(never)]
    pub fn visit<const WALKS: bool>(
        &mut self,
        toss: &Toss,
        i: usize,
        columns: Range<usize>,
        rng: &mut Pcg32,
    ) {
        let Toss { energy, bias, star_gain, coin } = *toss;
        let Self { bits, counts, degrees, walks } = self;
        let (degrees, mut walks) = (&mut degrees[..], walks.as_mut().filter(|_| WALKS));
        if let Some(walks) = walks.as_mut().filter(|_| columns.start == i + 1) {
            walks.open(i);
        }
        let (mut degree, per_count) = (degrees[i], &energy.per_count);
        let other_edges = (counts[EDGE] / 2) as i32 - degree;
        for j in columns.clone() {
            let edges = (other_edges + degree) as u32;
            // The homomorphisms that would use the pair.
            let triangles = if energy.needs[TRIANGLE] { 6 * bits.common_neighbours(i, j) as i32 } else { 0 };
            let cliques = if energy.needs[CLIQUE] { 24 * bits.common_edges(i, j, edges) as i32 } else { 0 };
            let (mut paths, mut squares, mut pentagons) = (0.0, 0.0, 0.0);
            let mut counted =
                per_count[CLIQUE] * f64::from(cliques) + per_count[TRIANGLE] * f64::from(triangles);
            if let Some(walks) = &mut walks {
                let through = walks.through(j);
                paths = at_one(&through[PATH]);
                squares = at_one(&through[SQUARE]);
                pentagons = at_one(&through[PENTAGON]);
                counted +=
                    (per_count[PATH] * paths + per_count[SQUARE] * squares) + per_count[PENTAGON] * pentagons;
            }
            let was = i32::from(bits.has(i, j));
            let settled = (bias + star_gain[(degrees[j] - was) as usize]) + counted;
            let present = coin.toss(settled + star_gain[(degree - was) as usize], rng);
            let change = i32::from(present) - was;
            bits.flip_if(i, j, change != 0);
            degree += change;
            degrees[j] += change;
            counts[TRIANGLE] += i64::from(change * triangles);
            counts[CLIQUE] += i64::from(change * cliques);
            if let Some(walks) = &mut walks
                && change != 0
            {
                walks.set(j, present.into());
                counts[PATH] += i64::from(change) * paths as i64;
                counts[SQUARE] += i64::from(change) * squares as i64;
                counts[PENTAGON] += i64::from(change) * pentagons as i64;
            }
        }
        counts[EDGE] = 2 * i64::from(other_edges + degree);
        degrees[i] = degree;
        if let Some(walks) = walks.filter(|_| columns.end == energy.n) {
            walks.close();
        }
    }
}

#[inline(always)]
fn at_one([a, b, c, d]: &Quartic) -> f64 {
    (a + b) + (c + d)
}
