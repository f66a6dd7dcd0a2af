//! How far the transition lies from the universal line β₁ + β₂ + … = 0, beside its true asymptote.

use crate::Result;
use crate::phase::asymptotics::asymptote;
use crate::phase::{critical_points_in, transitions};
use crate::plot::chart::{Chart, Role};
use crate::plot::{Point, Scale, Setting, defaults, format, unproved};

/// The range ends this many critical values further on. A Beta law nears its asymptote only as 1/β.
const REACH_OF_ATOMS: f64 = 6.0;
const REACH_OF_BETA: f64 = 20.0;
pub const NO_SUBGRAPH: &str = "Edges alone have no transition.";
const NO_TRANSITION: &str = "No transition is within the limits.";

pub struct Gap {
    /// The β of each transition found, and the β₁ of the asymptote there.
    pub points: Vec<(Vec<f64>, Option<f64>)>,
    pub chart: Chart,
}

impl Gap {
    /// In the plane of β₁ and the parameter at `term`.
    pub fn new(at: &Setting, term: Option<usize>, is_draft: bool) -> Result<Self> {
        let empty = |note| Ok(Self { points: Vec::new(), chart: Chart::empty(note) });
        let Some(term) = term else { return empty(NO_SUBGRAPH) };
        let mut corners = critical_points_in(&at.model, &at.freeing(&[0, term]))?;
        corners.retain(|corner| corner.stable);
        let Some(start) = corners.iter().map(|corner| corner.beta[term]).min_by(f64::total_cmp) else {
            return empty(NO_TRANSITION);
        };
        let reach = if at.model.law().atoms().is_some() { REACH_OF_ATOMS } else { REACH_OF_BETA };
        let range = defaults::rounded([start, start + reach * start.abs().max(defaults::scale(at, term))]);

        let cells = if is_draft { 8 } else { 64 };
        let (mut points, mut guess) = (Vec::new(), Vec::new());
        // Each curve so far, with the middle of its last jump; a transition continues the nearest that is free.
        let place = |beta: &[f64]| [beta[term], beta.iter().sum()];
        let mut curves: Vec<(Vec<Point>, f64)> =
            corners.iter().map(|at| (vec![place(&at.beta)], at.u)).collect();
        for cell in 1..=cells {
            let x = start + (range[1] - start) * (f64::from(cell) / f64::from(cells)).powi(2);
            let beta = at.with(&[(term, x)]);
            let line: Vec<_> =
                beta.iter().enumerate().map(|(index, value)| (index > 0).then_some(*value)).collect();
            let limit = asymptote(&at.model, &beta[1..]);
            guess.push([x, limit.map_or(f64::NAN, |beta1| beta1 + beta[1..].iter().sum::<f64>())]);
            for jump in transitions(&at.model, &line)? {
                let middle = f64::midpoint(jump.low.u, jump.high.u);
                let free = curves.iter_mut().filter(|(curve, _)| curve[curve.len() - 1][0] < x);
                match free.min_by(|a, b| (a.1 - middle).abs().total_cmp(&(b.1 - middle).abs())) {
                    Some((curve, last)) => {
                        curve.push(place(&jump.beta));
                        *last = middle;
                    }
                    None => curves.push((vec![place(&jump.beta)], middle)),
                }
                points.push((jump.beta, limit));
            }
        }

        let exact: Vec<Point> = curves.iter().flat_map(|(curve, _)| curve).copied().collect();
        let heights = exact.iter().chain(guess.last()).map(|point| point[1]);
        // A curve that is the universal line itself is not worth magnifying.
        let y = Scale::holding(&mut heights.chain([0.0, -0.01, 0.01]), false, 0.08);
        let title = if at.beta.len() == 2 { "β₁ + β₂ at the jump" } else { "Σβ at the jump" };
        let mut chart = Chart::new([format::beta_name(term), title], Scale::linear(range), y);
        let [from, to] = range.map(|x| at.with(&[(term, x)]));
        chart.unproved = unproved::stretches(&at.model, &from, &to);
        let exact =
            curves.into_iter().flat_map(|(curve, _)| curve.into_iter().chain([[f64::NAN; 2]])).collect();
        let chart = chart
            .with("transition", Role::Exact, exact)
            .with("asymptote", Role::Theory, guess)
            .with("universal line", Role::Guide, range.map(|x| [x, 0.0]).to_vec())
            .with("", Role::Marks, corners.iter().map(|corner| place(&corner.beta)).collect());
        Ok(Self { points, chart })
    }
}
