//! The top maximum over a grid of parameters.
//!
//! Between its jumps a row is a smooth function with explicit derivatives. It is solved at a few nodes, and the
//! cells between are interpolated once a node in their middle has confirmed the polynomial.

use super::arguments::{MAX_CELLS, Window, check_count, check_range, free_axes};
use super::landscape::Landscape;
use super::line::Line;
use super::plane::Plane;
use crate::model::{Model, Tilt};
use crate::numerics::hermite::{derivative, evaluate, quintic};
use crate::{Error, Result};

/// The error allowed at a checking node, relative to max(1, |value|). The halves that are then used have 1/64 of it.
const TOLERANCE: f64 = 4e-9;
/// A node's x is uncertain by this share of the terms of L′, which near a critical point outweighs the tolerance.
const BLUR: f64 = 2e-14;
/// This many cells are solved for less than it costs to check a polynomial.
const FEW_CELLS: usize = 1;
/// Where K″L″ is nearer to zero than this, the susceptibility magnifies the table's error in K″ too much.
const SOFT: f64 = -0.05;

/// What a field shows of L's top maximum.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Quantity {
    /// The maximizer.
    #[default]
    U,
    /// L there: the free energy, where that is proved.
    Value,
    /// The second derivative of that value in β₁, which is 1/(−L″).
    Susceptibility,
}

/// A quantity at `width` × `height` points, by rows from y's low end. Both ends of each range are sampled, and on
/// a tie the lower u counts. With one column or row, that range's low end is sampled, and may equal its high end.
pub fn field(
    model: &Model,
    window: &Window,
    width: usize,
    height: usize,
    quantity: Quantity,
) -> Result<Vec<f64>> {
    let (landscape, axes) = free_axes(model, &window.beta)?;
    check_count("width", width, 1..=MAX_CELLS)?;
    check_count("height", height, 1..=MAX_CELLS)?;
    if width.saturating_mul(height) > MAX_CELLS {
        return Err(Error::invalid(format!("a field has at most 4096² cells, but got {width} × {height}")));
    }
    let (xs, ys) = (samples("x", window.x, width)?, samples("y", window.y, height)?);
    let plane = Plane::new(landscape.with_table(true), axes);
    let mut values = vec![0.0; width * height];
    for (row, &y) in values.chunks_exact_mut(width).zip(&ys) {
        let line = plane.row(y);
        let (mut from, mut branch) = (0, 0);
        for jump in line.jumps() {
            let last = jump.at + line.slack(&jump);
            let to = from + xs[from..].partition_point(|&x| x <= last);
            Run::new(&line, branch, quantity).fill(&xs[from..to], &mut row[from..to]);
            (from, branch) = (to, jump.branches[1]);
        }
        Run::new(&line, branch, quantity).fill(&xs[from..], &mut row[from..]);
    }
    Ok(values)
}

fn samples(name: &str, [low, high]: [f64; 2], count: usize) -> Result<Vec<f64>> {
    if !(count == 1 && low == high && super::arguments::is_within_limits(&[low])) {
        check_range(name, [low, high])?;
    }
    let last = (count - 1).max(1);
    Ok((0..count)
        .map(|i| if i == last { high } else { low + (high - low) * i as f64 / last as f64 })
        .collect())
}

/// A solved point of a row. Each array is a value and its first two derivatives in x.
#[derive(Clone, Copy)]
struct Node {
    x: f64,
    /// How far rounding may have moved x.
    blur: f64,
    theta: [f64; 3],
    u: [f64; 3],
    shown: [f64; 3],
}

/// The cells of one row that share a branch.
struct Run<'a> {
    line: &'a Line<'a>,
    landscape: Landscape<'a>,
    branch: usize,
    quantity: Quantity,
}

impl<'a> Run<'a> {
    fn new(line: &'a Line<'a>, branch: usize, quantity: Quantity) -> Self {
        Self { line, landscape: line.landscape, branch, quantity }
    }

    fn fill(&mut self, xs: &[f64], values: &mut [f64]) {
        let Some(last) = xs.len().checked_sub(1) else { return };
        let a = self.solved(xs[0], f64::NAN);
        values[0] = a.shown[0];
        if last > 0 {
            let b = self.solved(xs[last], f64::NAN);
            values[last] = b.shown[0];
            self.fill_between(&a, &b, &xs[1..last], &mut values[1..last]);
        }
    }

    fn fill_between(&mut self, a: &Node, b: &Node, xs: &[f64], values: &mut [f64]) {
        let width = b.x - a.x;
        let theta = quintic(a.theta, b.theta, width);
        if xs.len() <= FEW_CELLS || width <= a.blur {
            for (value, &x) in values.iter_mut().zip(xs) {
                *value = self.solved(x, evaluate(&theta, x - a.x)).shown[0];
            }
            return;
        }
        let middle = self.middle(a, b, evaluate(&theta, width / 2.0));
        let cut = xs.partition_point(|&x| x < middle.x);
        let (left, right) = values.split_at_mut(cut);
        // u is checked too, because it is monotone and so cannot hide a bump between the nodes.
        if is_confirmed(a, b, &middle, |node| node.shown)
            && (self.quantity == Quantity::U || is_confirmed(a, b, &middle, |node| node.u))
        {
            interpolate(a, &middle, &xs[..cut], left);
            interpolate(&middle, b, &xs[cut..], right);
        } else {
            self.fill_between(a, &middle, &xs[..cut], left);
            self.fill_between(&middle, b, &xs[cut..], right);
        }
    }

    /// A node near the middle. It takes no iteration if the guessed state is stationary somewhere near there.
    #[inline(always)]
    fn middle(&mut self, a: &Node, b: &Node, guess: f64) -> Node {
        let (axis, x) = (self.line.axis, f64::midpoint(a.x, b.x));
        if a.theta[0] < guess && guess < b.theta[0] {
            let state = self.landscape.law.tabulated_tilt(guess);
            self.landscape.beta[axis] = x;
            let shift = -self.landscape.slope(&state).value / self.landscape.pull(axis, &state);
            if shift.abs() < (b.x - a.x) / 32.0 {
                return self.node(x + shift, &state);
            }
        }
        self.solved(x, guess)
    }

    fn solved(&mut self, x: f64, guess: f64) -> Node {
        self.node(x, &self.line.climb(self.branch, x, guess))
    }

    fn node(&mut self, x: f64, state: &Tilt) -> Node {
        let (landscape, axis) = (&mut self.landscape, self.line.axis);
        landscape.beta[axis] = x;
        let (mut state, mut slope) = (*state, landscape.slope(state));
        if self.quantity == Quantity::Susceptibility && slope.first > SOFT {
            state = landscape.law.tilt(state.theta);
            slope = landscape.slope(&state);
        }
        let (p, pull, give) = (landscape.powers[axis], landscape.pull(axis, &state), -1.0 / slope.first);
        let growth = if p == 1 {
            0.0
        } else {
            f64::from(p - 1) * pull * state.variance / (state.u + f64::MIN_POSITIVE)
        };
        let speed = pull * give;
        let acceleration = (2.0 * growth + slope.second * speed) * speed * give;
        let in_x = |[value, first, second]: [f64; 3]| {
            [value, first * speed, second * speed * speed + first * acceleration]
        };
        let u = in_x([state.u, state.variance, state.third]);
        let shown = match self.quantity {
            Quantity::U => u,
            Quantity::Value => [landscape.value(&state).value, state.power(p), pull * u[1]],
            Quantity::Susceptibility => {
                // −L″ = −slope.first/K″, and x enters slope.first directly too unless it is β₁.
                let value = slope.susceptibility(&state);
                let (skew, q) = (state.third / (state.u + f64::MIN_POSITIVE), f64::from(p - 1));
                let direct =
                    growth * (q - 1.0) * state.variance / (state.u + f64::MIN_POSITIVE) + q * pull * skew;
                let [_, first, second] = in_x([slope.first, slope.second, slope.third]);
                let (first, second) = (first + growth, second + 2.0 * direct * speed);
                let variance = in_x([state.variance, state.third, state.fourth]);
                let rise = (variance[1] + value * first) * give;
                [value, rise, (variance[2] + 2.0 * rise * first + value * second) * give]
            }
        };
        let blur = if pull > BLUR { BLUR * slope.terms / pull } else { 0.0 };
        Node { x, blur, theta: [state.theta, speed, acceleration], u, shown }
    }
}

/// Whether the polynomial from `a` to `b` passes through `middle`, with the right slope.
#[inline(always)]
fn is_confirmed(a: &Node, b: &Node, middle: &Node, part: impl Fn(&Node) -> [f64; 3]) -> bool {
    let (width, offset, [value, slope, _]) = (b.x - a.x, middle.x - a.x, part(middle));
    let polynomial = quintic(part(a), part(b), width);
    let error = (evaluate(&polynomial, offset) - value).abs()
        + (evaluate::<5>(&derivative(&polynomial), offset) - slope).abs() * width / 4.0;
    let size = value.abs().min(part(a)[0].abs()).min(part(b)[0].abs());
    let size = if part(a)[0] * part(b)[0] > 0.0 { size.max(1.0) } else { 1.0 };
    error < TOLERANCE * size + middle.blur * slope.abs()
}

#[inline(always)]
fn interpolate(a: &Node, b: &Node, xs: &[f64], values: &mut [f64]) {
    let polynomial = quintic(a.shown, b.shown, b.x - a.x);
    for (value, x) in values.iter_mut().zip(xs) {
        *value = evaluate(&polynomial, x - a.x);
    }
}
