//! The functions n, m and f with which DeMuse, Larcomb and Yin locate the critical point, and their assumption (13).

use crate::Result;
use crate::model::{Law, Model, Subgraph, Tilt};
use crate::numerics::{Probe, find_root};

/// No zero of (13) that a float can hold lies beyond this θ.
const FARTHEST_THETA: f64 = 1e12;

/// One state's values, for a subgraph of p edges. Where n peaks, (−f, m) is a critical point.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shape {
    /// 2p(p − 1) K″ u^(p−2), their (19).
    pub n: f64,
    /// 1/n, their (18): the β₂ at which L″(u) = 0.
    pub m: f64,
    /// u I″/(2(p − 1)) − I′/2, their (22): there L′(u) = β₁ + f.
    pub f: f64,
}

/// n, m and f at one state, for a subgraph of `edges` ≥ 2 edges.
pub fn shape(edges: u32, tilt: &Tilt) -> Shape {
    let p = f64::from(edges);
    let n = 2.0 * p * (p - 1.0) * tilt.variance * tilt.power(edges.saturating_sub(2));
    Shape { n, m: 1.0 / n, f: tilt.u / (2.0 * (p - 1.0) * tilt.variance) - tilt.theta / 2.0 }
}

/// The zeros of (13), K‴K′ + (p − 2)K″² = 0, by rising θ: the peaks of n and the dips between them.
/// The paper assumes that there is just one.
pub fn turning_points(law: &Law, edges: u32) -> Result<Vec<Tilt>> {
    let model = Model::with_law(vec![Subgraph::Edges(edges)], law.clone())?;
    // The first two derivatives of log n, which keep their digits where n itself underflows.
    let growth = |tilt: &Tilt| {
        let (skew, drift, extra) = (tilt.third / tilt.variance, tilt.variance / tilt.u, f64::from(edges - 2));
        [skew + extra * drift, tilt.fourth / tilt.variance - skew * skew + extra * drift * (skew - drift)]
    };
    let root = |bracket: [f64; 2], order: usize| {
        find_root(bracket, f64::NAN, |theta| {
            let tilt = law.tilt(theta);
            let values = [growth(&tilt)[0], growth(&tilt)[1], f64::NAN];
            // Where K″ has underflowed, n is falling away from the middle of the law.
            let value = if values[order].is_nan() { -theta } else { values[order] };
            (Probe::new(value, values[order + 1], 0.0), tilt)
        })
    };

    let mut signs = vec![(-FARTHEST_THETA, true)];
    let resolved: Vec<_> = model.grid().iter().filter(|tilt| tilt.variance > f64::MIN_POSITIVE).collect();
    for (index, tilt) in resolved.iter().enumerate() {
        let [slope, bend] = growth(tilt);
        signs.push((tilt.theta, slope > 0.0));
        // Two zeros may share a cell; then log n has an inflection between them.
        if let Some(next) = resolved.get(index + 1).filter(|next| bend * growth(next)[1] < 0.0) {
            let between =
                root(if bend < 0.0 { [tilt.theta, next.theta] } else { [next.theta, tilt.theta] }, 1);
            signs.push((between.theta, growth(&between)[0] > 0.0));
        }
    }
    signs.push((FARTHEST_THETA, false));
    let changes = signs.windows(2).filter(|pair| pair[0].1 != pair[1].1);
    let zero =
        |pair: &[(f64, bool)]| root([pair[usize::from(pair[0].1)].0, pair[usize::from(pair[1].1)].0], 0);
    Ok(changes.map(zero).collect())
}
