//! L and its derivatives over a range of u, at one β.

use crate::Result;
use crate::model::{Model, Tilt};
use crate::numerics::{Probe, find_root};
use crate::phase::{maximizers, objective};
use crate::plot::{Point, Scale, quantile};

/// L′ touches zero if it comes this close, as it does at a spinodal given to six decimals.
const TOUCH: f64 = 2e-6;
/// So it does if a maximum stands out by less than this share of the height of its neighbour.
const SHOULDER: f64 = 1e-8;
/// Evenly spaced values of u from which the scales are judged.
const PROBES: usize = 64;

/// What a stationary point of L is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Global,
    Local,
    Minimum,
    /// L′ touches zero without crossing it: the point is on a side of the V.
    Inflection,
}

/// One state, with L, L′ and L″ there.
#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub tilt: Tilt,
    pub derivatives: [f64; 3],
}

impl Node {
    pub fn new(model: &Model, beta: &[f64], tilt: Tilt) -> Self {
        let found = objective(model, beta, &tilt);
        Self { tilt, derivatives: [found.value, found.slope, found.curvature] }
    }

    /// Its place on the graph of the derivative of this order.
    pub fn point(&self, order: usize) -> Point {
        [self.tilt.u, self.derivatives[order]]
    }
}

pub struct Profile {
    /// By rising u, with the stationary points among them.
    pub nodes: Vec<Node>,
    /// By rising u, in the range or not.
    pub stationary: Vec<(Kind, Node)>,
}

impl Profile {
    pub fn new(model: &Model, beta: &[f64], states: &[Tilt]) -> Result<Self> {
        let node = |theta: f64| Node::new(model, beta, model.law().tilt(theta));
        // A zero of L′ or L″, given a θ at which it is negative and one at which it is positive.
        let zero = |bracket: [f64; 2], order: usize| {
            find_root(bracket, f64::NAN, |theta| {
                let at = node(theta);
                let slope = if order == 1 { at.derivatives[2] * at.tilt.variance } else { f64::NAN };
                (Probe::new(at.derivatives[order], slope, theta.abs() + beta[0].abs()), at)
            })
        };
        let mut nodes: Vec<Node> = states.iter().map(|tilt| Node::new(model, beta, *tilt)).collect();
        let mut stationary: Vec<(Kind, Node)> = Vec::new();
        for maximum in maximizers(model, beta)?.maxima {
            if let Some((_, before)) = stationary.last() {
                stationary.push((Kind::Minimum, zero([before.tilt.theta, maximum.theta], 1)));
            }
            stationary.push((if maximum.global { Kind::Global } else { Kind::Local }, node(maximum.theta)));
        }
        merge_shoulders(&mut stationary);
        for pair in nodes.windows(2).filter(|pair| pair[0].derivatives[2] * pair[1].derivatives[2] < 0.0) {
            let [a, b] = [pair[0], pair[1]];
            let reach = (b.tilt.u - a.tilt.u) * a.derivatives[2].abs().max(b.derivatives[2].abs());
            if a.derivatives[1].abs() < reach + TOUCH {
                let bracket = if a.derivatives[2] < 0.0 { [a, b] } else { [b, a] };
                let turn = zero(bracket.map(|end| end.tilt.theta), 2);
                let is_new = stationary.iter().all(|(_, other)| (other.tilt.u - turn.tilt.u).abs() > 0.01);
                if turn.derivatives[1].abs() < TOUCH && is_new {
                    let place = stationary.partition_point(|(_, other)| other.tilt.theta < turn.tilt.theta);
                    stationary.insert(place, (Kind::Inflection, turn));
                }
            }
        }
        for (_, at) in &stationary {
            nodes.insert(nodes.partition_point(|other| other.tilt.theta < at.tilt.theta), *at);
        }
        Ok(Self { nodes, stationary })
    }

    /// The graph of a derivative between two values of θ.
    pub fn graph(&self, order: usize, [from, to]: [f64; 2]) -> Vec<Point> {
        let inside = self.nodes.iter().filter(|node| (from..=to).contains(&node.tilt.theta));
        inside.map(|node| node.point(order)).collect()
    }

    /// Each stretch between neighbouring stationary points: its ends in θ, and the signed area under L′.
    pub fn lobes(&self) -> Vec<([f64; 2], f64)> {
        let lobe = |pair: &[(Kind, Node)]| {
            let [a, b] = [pair[0].1, pair[1].1];
            ([a.tilt.theta, b.tilt.theta], b.derivatives[0] - a.derivatives[0])
        };
        self.stationary.windows(2).map(lobe).collect()
    }

    /// A scale for one derivative that shows what happens between the maxima, and lets the steep ends go,
    /// unless L `is_bounded`. It changes smoothly with β, except when a maximum appears.
    pub fn scale(&self, order: usize, [low, high]: [f64; 2], is_bounded: bool) -> Scale {
        let probe = |index: usize| {
            let u = low + (high - low) * (index as f64 + 0.5) / PROBES as f64;
            self.nodes[self.nodes.partition_point(|node| node.tilt.u < u).min(self.nodes.len() - 1)]
                .derivatives[order]
        };
        let probes: Vec<f64> = (0..PROBES).map(probe).collect();
        let in_view = || self.nodes.iter().filter(|node| (low..=high).contains(&node.tilt.u));
        let [first, last] = [0, self.stationary.len() - 1].map(|index| self.stationary[index].1.tilt.theta);
        let between = in_view().filter(|node| (first..=last).contains(&node.tilt.theta));
        let [least, most] =
            Scale::holding(&mut in_view().map(|node| node.derivatives[order]), false, 0.0).range;
        if order == 0 {
            let valley = between.map(|node| most - node.derivatives[0]).fold(0.0, f64::max);
            let usual = quantile(&mut probes.iter().map(|value| most - value), 0.6);
            let depth = (if is_bounded { f64::INFINITY } else { 2.5 * usual })
                .max(1.3 * valley)
                .min(1.05 * (most - least));
            return Scale::holding(&mut [most - depth, most + 0.22 * depth].into_iter(), false, 0.0);
        }
        let lobe = between.map(|node| node.derivatives[order].abs()).fold(0.0, f64::max);
        let usual = quantile(&mut probes.iter().map(|value| value.abs()), 0.62);
        let reach = (1.6 * usual).max(if order == 1 { 1.3 * lobe } else { 1.3 * most });
        Scale::holding(&mut [least.max(-reach), most.min(reach)].into_iter(), false, 0.04)
    }
}

/// Rounding may leave a point on a side of the V just inside it. Then a maximum and a minimum are all but one.
fn merge_shoulders(stationary: &mut Vec<(Kind, Node)>) {
    for valley in (1..stationary.len()).step_by(2).rev() {
        let height = |index: usize| stationary[index].1.derivatives[0] - stationary[valley].1.derivatives[0];
        let Some(&(Kind::Global | Kind::Local, _)) = stationary.get(valley + 1) else { continue };
        let sides = [[valley - 1, valley + 1], [valley + 1, valley - 1]];
        if let Some([slight, _]) = sides.into_iter().find(|[slight, other]| {
            stationary[*slight].0 == Kind::Local && height(*slight) < SHOULDER * height(*other)
        }) {
            stationary[valley].0 = Kind::Inflection;
            stationary.remove(slight);
        }
    }
}
