//! The pictures of K, I, and DeMuse's n, m and f.

use crate::Result;
use crate::model::{Law, Model, Subgraph, Tilt};
use crate::phase::branches::quick_tilt;
use crate::phase::shape::{shape, turning_points};
use crate::plot::chart::{Chart, Role};
use crate::plot::states::states;
use crate::plot::{Point, Scale, defaults, quantile};

/// Steps across each range.
const CELLS: usize = 200;
/// The range of θ holds every state at which n is above this share of its peak.
const FOOT: f64 = 0.03;
/// m and f are shown for as long as m is below this multiple of its highest dip.
const RISE: f64 = 4.0;

/// The title of each function, and whether it is drawn against θ rather than u.
pub const FUNCTIONS: [(&str, bool); 5] =
    [("K(θ)", true), ("I(u)", false), ("n(θ)", true), ("m(u)", false), ("f(u)", false)];

/// Each of [`FUNCTIONS`] at one state.
pub fn values(edges: u32, tilt: &Tilt) -> [f64; 5] {
    let found = shape(edges, tilt);
    [tilt.cumulant(), tilt.rate, found.n, found.m, found.f]
}

/// A state's place on the graph of one of [`FUNCTIONS`].
pub fn point(edges: u32, tilt: &Tilt, function: usize) -> Point {
    [if FUNCTIONS[function].1 { tilt.theta } else { tilt.u }, values(edges, tilt)[function]]
}

/// The states at which the functions are drawn.
pub struct Transforms {
    pub edges: u32,
    /// By rising θ.
    pub states: Vec<Tilt>,
    /// The zeros of (13).
    pub turns: Vec<Tilt>,
    theta_range: [f64; 2],
    support: [f64; 2],
}

impl Transforms {
    pub fn new(law: &Law, edges: u32) -> Result<Self> {
        let (model, support) = (Model::with_law(vec![Subgraph::Edges(edges)], law.clone())?, law.support());
        let (mut states, turns) = (states(&model, support, CELLS as f64)?, turning_points(law, edges)?);
        let n = |tilt: &Tilt| shape(edges, tilt).n;
        let foot = FOOT * turns.iter().map(n).fold(0.0, f64::max);
        let thetas = states.iter().filter(|tilt| n(tilt) > foot).chain(&turns).map(|tilt| tilt.theta);
        let theta_range =
            defaults::rounded(Scale::holding(&mut thetas.chain([-1.0, 1.0]), false, 0.05).range);
        let even = (0..=CELLS).map(|cell| Scale::linear(theta_range).value(cell as f64 / CELLS as f64));
        for tilt in even.map(|theta| quick_tilt(law, theta)).chain(turns.iter().copied()) {
            states.insert(states.partition_point(|other| other.theta < tilt.theta), tilt);
        }
        Ok(Self { edges, states, turns, theta_range, support })
    }

    /// The chart of one of [`FUNCTIONS`].
    pub fn chart(&self, function: usize) -> Chart {
        let (title, in_theta) = FUNCTIONS[function];
        let graph = |states: &[Tilt]| states.iter().map(|tilt| point(self.edges, tilt, function)).collect();
        let m = |tilt: &Tilt| shape(self.edges, tilt).m;
        let lowest = self.turns.iter().map(m).fold(f64::INFINITY, f64::min);
        let dips = self.turns.iter().step_by(2).map(m).filter(|dip| *dip < 100.0 * lowest);
        let ceiling = RISE * dips.fold(0.0, f64::max);
        let rate_ceiling = 3.0 * quantile(&mut self.states.iter().map(|tilt| tilt.rate.abs()), 0.5);
        let shown: Vec<Tilt> = (self.states.iter().copied())
            .filter(|tilt| match function {
                _ if in_theta => (self.theta_range[0]..=self.theta_range[1]).contains(&tilt.theta),
                1 => tilt.rate <= rate_ceiling,
                _ => m(tilt) <= ceiling,
            })
            .collect();

        let points: Vec<Point> = graph(&shown);
        // n and m are sizes, so their axes start from zero.
        let zero = matches!(function, 2 | 3).then_some(0.0);
        let mut y = Scale::holding(&mut points.iter().map(|point| point[1]).chain(zero), false, 0.06);
        y.range[0] = zero.unwrap_or(y.range[0]);
        let [from, to] = Scale::holding(&mut points.iter().map(|point| point[0]), false, 0.5).range;
        let [low, high] = self.support;
        let x = match function {
            _ if in_theta => self.theta_range,
            3.. if to - from < 0.3 * (high - low) && from.max(low) < to.min(high) => {
                [from.max(low), to.min(high)]
            }
            _ => self.support,
        };
        let marks = if function >= 2 { graph(&self.turns) } else { Vec::new() };
        Chart::new([if in_theta { "θ" } else { "u" }, title], Scale::linear(x), y)
            .with(title, Role::Exact, graph(&self.states))
            .with("", Role::Marks, marks)
    }
}
