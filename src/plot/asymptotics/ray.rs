//! The exact maximizer along the ray tβ, beside what Theorems 5.1 to 5.4 give.

use crate::Result;
use crate::model::{MAX_BETA, Model, Tilt};
use crate::phase::asymptotics::{Estimate, estimate, estimate_near};
use crate::phase::branches::{Branch, Sample, along_path, dominant};
use crate::plot::chart::{Chart, Role};
use crate::plot::{Point, Scale, defaults, unproved};

/// The default range takes θ to this multiple of 1/K″(0), where the leading terms have taken over.
const REACH: f64 = 3.0;
/// It doubles at most this often in search of the last jump.
const MOST_DOUBLINGS: usize = 6;

pub fn scaled(beta: &[f64], t: f64) -> Vec<f64> {
    beta.iter().map(|value| (value * t).clamp(-MAX_BETA, MAX_BETA)).collect()
}

/// The greatest t that keeps tβ within the limits.
pub fn farthest(beta: &[f64]) -> f64 {
    MAX_BETA / beta.iter().fold(1e-6, |most, value| value.abs().max(most))
}

/// From the origin to where the estimate is plainly the right one.
pub fn default_range(model: &Model, beta: &[f64]) -> [f64; 2] {
    let Some(first) = estimate(model, beta) else { return [0.0, farthest(beta).min(5.0)] };
    let mut end = (REACH / (model.law().tilt(0.0).variance * first.theta.abs())).max(2.0);
    for _ in 0..MOST_DOUBLINGS {
        let exact = dominant(model, &scaled(beta, 0.6 * end));
        if exact.is_ok_and(|exact| exact.theta * first.theta <= 0.0) {
            end *= 2.0;
        } else {
            break;
        }
    }
    [0.0, defaults::rounded([0.0, end.min(MAX_BETA)])[1].min(farthest(beta))]
}

pub struct Ray {
    pub branches: Vec<Branch>,
    /// Which end u* tends to, if the theorems apply.
    pub dense: Option<bool>,
    /// The estimate at each sample in turn, but for the origin's.
    pub estimates: Vec<(f64, Estimate)>,
    /// Of θ, u and the free energy.
    pub charts: [Chart; 3],
}

impl Ray {
    pub fn new(model: &Model, beta: &[f64], range: [f64; 2], is_draft: bool) -> Result<Self> {
        let branches = along_path(model, &|t| scaled(beta, t), range, if is_draft { 12.0 } else { 96.0 })?;
        let dense = estimate(model, beta).map(|found| found.dense);
        let ts =
            branches.iter().flat_map(|branch| &branch.samples).map(|sample| sample.t).filter(|t| *t > 0.0);
        let estimates: Vec<_> =
            ts.filter_map(|t| Some((t, estimate_near(model, &scaled(beta, t), dense?)))).collect();
        let stretches = unproved::stretches(model, &scaled(beta, range[0]), &scaled(beta, range[1]));

        let chart = |title: &str,
                     log: bool,
                     exact: &dyn Fn(&Sample) -> f64,
                     guess: &dyn Fn(&Estimate) -> f64| {
            let pieces =
                branches.iter().map(|branch| branch.samples.iter().map(|sample| [sample.t, exact(sample)]));
            let exact: Vec<Point> = pieces.flat_map(|piece| piece.chain([[f64::NAN; 2]])).collect();
            let guess: Vec<Point> = estimates.iter().map(|(t, found)| [*t, guess(found)]).collect();
            // Near the origin an estimate may be anywhere; further out it must be in view.
            let far = guess.iter().filter(|point| point[0] > f64::midpoint(range[0], range[1]));
            let y = Scale::holding(&mut exact.iter().chain(far).map(|point| point[1]), log, 0.06);
            let chart =
                Chart { unproved: stretches.clone(), ..Chart::new(["t", title], Scale::linear(range), y) };
            chart.with(title, Role::Exact, exact).with("estimate", Role::Theory, guess)
        };
        let charts = [
            chart("θ", false, &|sample| sample.tilt.theta, &|found| found.theta),
            chart(
                &distance_name(model, dense),
                dense.is_some(),
                &|sample| distance(&sample.tilt, dense),
                &|found| found.leading_distance,
            ),
            chart(unproved::value_name(stretches.is_empty()), false, &|sample| sample.value, &|found| {
                found.value
            }),
        ];
        Ok(Self { branches, dense, estimates, charts })
    }
}

/// How far a state is from the end that it tends to, or else its u.
pub fn distance(tilt: &Tilt, dense: Option<bool>) -> f64 {
    dense.map_or(tilt.u, |dense| if dense { tilt.to_high } else { tilt.to_low })
}

fn distance_name(model: &Model, dense: Option<bool>) -> String {
    let [low, high] = model.law().support();
    match dense {
        Some(true) => format!("{} − u*", crate::plot::format::short(high)),
        Some(false) if low > 0.0 => format!("u* − {}", crate::plot::format::short(low)),
        _ => "u*".into(),
    }
}
