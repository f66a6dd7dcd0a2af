//! Two free parameters, and the cusps at which maxima merge.

use super::ladder::{self, Root, Rung, solve};
use super::landscape::Landscape;
use super::line::{Line, REACH};
use crate::model::Tilt;

/// L over a plane of parameters, called x and y.
pub(super) struct Plane<'a> {
    pub landscape: Landscape<'a>,
    pub axes: [usize; 2],
    pub cusps: Vec<Root>,
    pub knots: Vec<Tilt>,
    /// Whether C₃ has no folds, so that there are never more than two maxima.
    is_unfolded: bool,
}

/// A point at which two maxima merge.
#[derive(Clone, Copy)]
pub(super) struct Cusp {
    pub at: [f64; 2],
    pub state: Tilt,
    /// Which stretch of C₃, between its folds, the point is on.
    pub segment: usize,
}

impl Cusp {
    /// Places a state where both L′ and L″ vanish.
    pub fn new(landscape: &Landscape, axes: [usize; 2], state: Tilt, segment: usize) -> Self {
        let y = solve(landscape, axes[1], &[f64::from(landscape.powers[axes[0]] - 1)], &state);
        Self { at: [solve(&landscape.with(axes[1], y), axes[0], &[], &state), y], state, segment }
    }
}

impl<'a> Plane<'a> {
    pub fn new(landscape: Landscape<'a>, axes: [usize; 2]) -> Self {
        Self::with_folds(landscape, axes, &ladder::folds(&landscape, &ladder::shifts(&landscape, &axes)))
    }

    /// `folds` are those of any three parameters that include the plane's two.
    pub fn with_folds(landscape: Landscape<'a>, axes: [usize; 2], folds: &[Tilt]) -> Self {
        let (cusps, _) =
            Rung::new(&landscape, &axes.map(|axis| f64::from(landscape.powers[axis] - 1))).roots(folds);
        Self {
            landscape,
            axes,
            knots: ladder::knots(&landscape, &cusps),
            cusps,
            is_unfolded: folds.len() == 2,
        }
    }

    /// L at a point of the plane.
    pub fn at(&self, [x, y]: [f64; 2]) -> Landscape<'a> {
        self.landscape.with(self.axes[0], x).with(self.axes[1], y)
    }

    /// The line along x at this y.
    pub fn row(&self, y: f64) -> Line<'a> {
        Line::new(self.at([0.0, y]), self.axes[0], &self.knots)
    }

    /// The line along y at this x.
    pub fn column(&self, x: f64) -> Line<'a> {
        Line::new(self.at([x, 0.0]), self.axes[1], &self.knots)
    }

    /// The point at which this state is on a spinodal.
    pub fn spinodal_point(&self, state: &Tilt) -> [f64; 2] {
        Cusp::new(&self.landscape, self.axes, *state, 0).at
    }

    /// The critical points within reach, by rising u. At the other cusps two minima merge.
    pub fn critical_points(&self) -> impl Iterator<Item = Cusp> {
        // Two subgraphs of one size act only through their sum, so their plane has lines and no points.
        let is_proper = self.landscape.powers[self.axes[0]] != self.landscape.powers[self.axes[1]];
        let merging = self.cusps.iter().filter(move |root| root.falls && is_proper);
        merging
            .map(|root| Cusp::new(&self.landscape, self.axes, root.state, root.segment))
            .filter(|cusp| cusp.at.iter().all(|value| value.abs() <= REACH))
    }

    /// Whether no other maximum is higher.
    pub fn is_stable(&self, cusp: &Cusp) -> bool {
        self.is_unfolded || {
            let landscape = self.at(cusp.at);
            let own = landscape.value(&cusp.state);
            let line = Line::new(landscape, self.axes[0], &self.knots);
            let is_higher =
                |other: &Tilt| !line.are_together(other, &cusp.state) && landscape.value(other).beats(own);
            !line.maxima(cusp.at[0]).iter().any(is_higher)
        }
    }
}

/// The line along one axis, and the knots that it was built from.
pub(super) fn lone_line(landscape: Landscape<'_>, axis: usize) -> (Line<'_>, Vec<Tilt>) {
    let shifts = ladder::shifts(&landscape, &[axis]);
    let (cusps, _) = Rung::new(&landscape, &shifts[..2]).roots(&ladder::folds(&landscape, &shifts));
    let knots = ladder::knots(&landscape, &cusps);
    (Line::new(landscape, axis, &knots), knots)
}
