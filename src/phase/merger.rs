//! Finds the triple point at which two neighbouring transition curves meet.

use super::arcs::End;
use super::line::{Jump, Line};
use super::plane::Plane;
use super::tie::Tie;
use crate::model::Tilt;

/// Triple points this close, relatively, are one point at which four or more states tie.
const SAME_POINT: f64 = 2e-11;
/// Over this distance in y, relative to max(1, |y|), the curves are straight, and meet no others unseen.
const STRAIGHT: f64 = 1e-11;
/// Beyond a triple point its middle state is hidden, so a rough step towards it stops this much short.
const CAUTION: f64 = 0.999;
/// With no lower bound but the curve's start, a blind step divides its length by the root of this.
const FIRST_RATIO: f64 = 400.0;
/// Newton's steps that a forecast may take.
const MOST_STEPS: usize = 8;

/// A triple point.
#[derive(Debug, Clone, Copy)]
pub(super) struct Merger {
    pub at: [f64; 2],
    pub states: [Tilt; 3],
}

impl Merger {
    /// Where the curves from two neighbouring leaves meet, which is below their common exit.
    pub fn find(plane: &Plane, left: &End, right: &End, exit: &End) -> Self {
        let born = left.at[1].max(right.at[1]);
        let middle = if left.at[1] >= right.at[1] { left.high } else { right.low };
        let mut merged = Self { at: exit.at, states: [exit.low, middle, exit.high] };

        let (mut below, mut forecast) = (born, f64::NAN);
        for probe in 1.. {
            let (above, finest) = (merged.at[1], f64::EPSILON * below.abs().max(1.0));
            if above - below <= 4.0 * finest {
                break;
            }
            // Forecasts that only creep give way to halving.
            if probe > MOST_STEPS && probe % 2 == 0 {
                forecast = f64::NAN;
            }
            // The younger curve may be of any length down to nothing, so a blind step goes by ratios.
            let [short, long] = [below - born, above - born];
            let blind = born
                + if long > 4.0 * short {
                    (long * short.max(long / FIRST_RATIO)).sqrt()
                } else {
                    f64::midpoint(short, long)
                };
            let y = [forecast, blind]
                .into_iter()
                .find(|&y| below < y && y < above)
                .unwrap_or(f64::midpoint(below, above));
            let line = plane.row(y);
            let jumps = line.jumps();
            match [left, right].map(|leaf| jumps.iter().find(|jump| jump.spans(leaf.middle()))) {
                [Some(a), Some(b)] if a.branches == b.branches => {
                    merged = Self { at: [a.at, y], states: [a.low, merged.states[1], a.high] };
                }
                [Some(a), Some(b)] => {
                    let ties = [a, b]
                        .map(|jump| Tie::new(&plane.at([jump.at, y]), plane.axes, &jump.low, &jump.high));
                    let way = way_to_go(&ties);
                    if way.abs() <= STRAIGHT * y.abs().max(1.0) {
                        let Self { at: [x, y], states } = Self::at_crossing(plane, line, [a, b], &ties);
                        return Self { at: [x, y.clamp(born, exit.at[1])], states };
                    }
                    let target = foresee(plane, ties).filter(|target| target - y > way / 4.0);
                    (below, forecast, merged.states[1]) = (y, target.unwrap_or(y + CAUTION * way), a.high);
                }
                // One of them is still too narrow to see.
                [a, b] => {
                    below = y;
                    merged.states[1] = a.map(|a| a.high).or(b.map(|b| b.low)).unwrap_or(merged.states[1]);
                }
            }
        }
        merged
    }

    /// Extends two curves that have all but met.
    fn at_crossing<'a>(plane: &Plane<'a>, mut line: Line<'a>, [a, b]: [&Jump; 2], ties: &[Tie; 2]) -> Self {
        let way = way_to_go(ties);
        let at = [ties[0].x - way * ties[0].steepness, ties[0].y + way];
        line.landscape = plane.at(at);
        let states = [(a.branches[0], a.low), (a.branches[1], a.high), (b.branches[1], b.high)];
        Self { at, states: states.map(|(branch, near)| line.climb(branch, at[0], near.theta)) }
    }

    pub fn is_at(&self, at: [f64; 2]) -> bool {
        (0..2).all(|axis| {
            (self.at[axis] - at[axis]).abs() <= SAME_POINT * at[0].abs().max(at[1].abs()).max(1.0)
        })
    }
}

/// How much higher in y the tangents of two curves cross.
fn way_to_go([a, b]: &[Tie; 2]) -> f64 {
    (b.x - a.x) / (b.steepness - a.steepness)
}

/// A y just short of where the two curves cross, if they can be followed there. It ignores all other maxima.
fn foresee(plane: &Plane, mut ties: [Tie; 2]) -> Option<f64> {
    for _ in 0..MOST_STEPS {
        let (way, margin) = (way_to_go(&ties), STRAIGHT / 4.0 * ties[0].y.abs().max(1.0));
        if way.abs() < margin {
            return Some(ties[0].y + way - margin);
        }
        for tie in &mut ties {
            let guess = [0, 1].map(|side| tie.theta[side] + way * tie.drift[side]);
            *tie = Tie::settle(&plane.landscape.with_table(true), plane.axes, tie.y + way, guess)?;
        }
    }
    None
}
