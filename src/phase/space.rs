//! The three parameters over which S and C₃ are traced.

use super::arguments::{Region, check_length, check_range};
use super::ladder;
use super::landscape::Landscape;
use super::plane::Plane;
use crate::model::{Model, Tilt};
use crate::{Error, Result};

/// A checked region, with x for β₁, z for the larger of H₂ and H₃, and y for the other. The borders of S can
/// run parallel to z to within rounding error, but never to y, so they are followed by steps in z.
pub(super) struct Space<'a> {
    /// L at x = y = z = 0.
    pub landscape: Landscape<'a>,
    pub axes: [usize; 3],
    pub ys: [f64; 2],
    pub zs: [f64; 2],
    /// The knots of the top rung.
    pub folds: Vec<Tilt>,
}

impl<'a> Space<'a> {
    pub fn new(model: &'a Model, region: &Region) -> Result<Self> {
        let count = model.subgraphs().len();
        if count < 2 {
            return Err(Error::invalid(format!(
                "S and C₃ need at least two subgraphs, but the model has {count}"
            )));
        }
        check_length("fixed", &region.fixed, model, 3)?;
        check_range("beta2", region.beta2)?;
        check_range("beta3", region.beta3)?;
        let beta = [&[0.0; 3], &region.fixed[..]].concat();
        model.check_beta(&beta)?;
        let landscape = Landscape::new(model, &beta);
        let (axes, ys, zs) = if model.powers()[1] <= model.powers()[2] {
            ([0, 1, 2], region.beta2, region.beta3)
        } else {
            ([0, 2, 1], region.beta3, region.beta2)
        };
        let folds = ladder::folds(&landscape, &ladder::shifts(&landscape, &axes));
        Ok(Self { landscape: landscape.with_table(true), axes, ys, zs, folds })
    }

    /// Whether y is β₃.
    pub fn is_swapped(&self) -> bool {
        self.axes[1] == 2
    }

    /// L at x = y = 0.
    pub fn at(&self, z: f64) -> Landscape<'a> {
        self.landscape.with(self.axes[2], z)
    }

    pub fn plane(&self, z: f64) -> Plane<'a> {
        Plane::with_folds(self.at(z), [0, self.axes[1]], &self.folds)
    }
}
