//! Chooses the values of β₃ at which S is cut, and finds those at which its shape changes.

use crate::model::{MAX_BETA, Tilt};
use crate::numerics::Shown;
use crate::phase::arcs::{Arc, Forest, Terminal};
use crate::phase::arguments::Region;
use crate::phase::landscape::Landscape;
use crate::phase::locus::{extend_steps, strictly_between};
use crate::phase::plane::Plane;
use crate::phase::{critical_curves, ladder};
use crate::{Error, Result};

/// The steps of the first pass, which only looks for S and its changes of shape.
const SURVEY_STEPS: usize = 4;
/// A change of shape at β₃ = 0 is located this closely; elsewhere, to neighbouring floats.
const FINEST_GAP: f64 = 1e-20;
/// A strip this narrow, relative to |β₃|, is only the rounding error of one change of shape.
const THINNEST_STRIP: f64 = 1e-12;
/// The end of an arc moves by at most this many even steps of β₂ between rows, so that borders are smooth.
const LONGEST_STRIDE: f64 = 1.5;
/// The rows that may be spent on locating changes and smoothing borders, before the search is called lost.
const MOST_EXTRA_ROWS: usize = 200_000;

/// The transition curves at one β₃.
pub(super) struct Row<'a> {
    pub z: f64,
    pub plane: Plane<'a>,
    pub arcs: Vec<Arc>,
}

/// Rows by rising β₃ whose arcs correspond one to one. A strip ends a rounding error before the next begins.
pub(super) type Strip<'a> = Vec<Row<'a>>;

impl Row<'_> {
    fn has_shape_of(&self, other: &Self) -> bool {
        let shape = |arc: &Arc| [arc.start.terminal, arc.end.terminal];
        self.arcs.iter().map(shape).eq(other.arcs.iter().map(shape))
    }
}

/// Cuts the region into strips, with at least `count` rows over the part that S covers.
pub(super) fn strips<'a>(landscape: Landscape<'a>, region: &Region, count: usize) -> Result<Vec<Strip<'a>>> {
    let folds = ladder::folds(&landscape, &ladder::shifts(&landscape, &[0, 1, 2]));
    let mut cutter = Cutter { landscape, folds, ys: region.beta2, strides: None, budget: MOST_EXTRA_ROWS };
    let mut survey = Vec::new();
    for z in cutter.landmarks(region)? {
        let row = cutter.row(z)?;
        cutter.append(&mut survey, row)?;
    }

    let occupied = survey.iter().filter(|strip| !strip[0].arcs.is_empty());
    let spacing = occupied.clone().map(|strip| depth(strip)).sum::<f64>() / count as f64;
    let starts = occupied.flatten().flat_map(|row| &row.arcs).map(|arc| arc.start.at[1]);
    let stride = LONGEST_STRIDE / count as f64;
    let [bottom, top] = landscape.law.support();
    cutter.strides =
        Some([stride * (region.beta2[1] - starts.fold(region.beta2[1], f64::min)), stride * (top - bottom)]);

    let mut strips = Vec::new();
    for strip in survey {
        let (mut zs, ends) = (Vec::new(), [strip[0].z, strip[strip.len() - 1].z]);
        if !strip[0].arcs.is_empty() && spacing > 0.0 {
            extend_steps(&mut zs, ends, (depth(&strip) / spacing).ceil() as usize, false);
        }
        let mut zs = zs.into_iter().peekable();
        let mut rows = strip.into_iter();
        strips.push(rows.next().into_iter().collect());
        for known in rows {
            while let Some(z) = zs.next_if(|&z| z < known.z + spacing / 4.0) {
                if z < known.z - spacing / 4.0 {
                    let row = cutter.row(z)?;
                    cutter.append(&mut strips, row)?;
                }
            }
            cutter.append(&mut strips, known)?;
        }
    }
    let thinnest =
        |z: f64| (THINNEST_STRIP * z.abs()).max(FINEST_GAP).min((region.beta3[1] - region.beta3[0]) / 1e3);
    strips.retain(|strip| depth(strip) > thinnest(strip[0].z));
    Ok(strips)
}

fn depth(strip: &[Row]) -> f64 {
    strip[strip.len() - 1].z - strip[0].z
}

struct Cutter<'a> {
    landscape: Landscape<'a>,
    folds: Vec<Tilt>,
    ys: [f64; 2],
    /// How far the end of an arc may move between rows, in β₂ and in u.
    strides: Option<[f64; 2]>,
    budget: usize,
}

impl<'a> Cutter<'a> {
    fn row(&self, z: f64) -> Result<Row<'a>> {
        let plane = Plane::with_folds(self.landscape.with(2, z), [0, 1], &self.folds);
        let arcs = Forest::grow(&plane, [[-MAX_BETA, MAX_BETA], self.ys])?.arcs;
        Ok(Row { z, plane, arcs })
    }

    /// A few even steps, and a β₃ within each stretch that has its own set of stable critical points. Every
    /// branch of S grows from such a point, so none is missed for being narrow.
    fn landmarks(&self, region: &Region) -> Result<Vec<f64>> {
        let mut zs = vec![region.beta3[0]];
        if self.folds.len() > 2 {
            let landscape = self.landscape.with_table(false);
            let mut ends = region.beta3.to_vec();
            for ys in [[-MAX_BETA, self.ys[0]], self.ys] {
                let curves = critical_curves::trace(landscape, &self.folds, [ys, region.beta3], 2)?;
                for curve in curves.iter().filter(|curve| curve.stable) {
                    ends.extend([curve.beta[0][2], curve.beta[curve.beta.len() - 1][2]]);
                }
            }
            ends.sort_unstable_by(f64::total_cmp);
            for pair in ends.windows(2).filter(|pair| pair[1] - pair[0] > THINNEST_STRIP * pair[0].abs()) {
                extend_steps(&mut zs, [pair[0], pair[1]], SURVEY_STEPS, false);
                zs.pop();
            }
        }
        extend_steps(&mut zs, region.beta3, SURVEY_STEPS, false);
        zs.sort_unstable_by(f64::total_cmp);
        zs.dedup();
        Ok(zs)
    }

    /// Adds a row, after those that it takes to get there smoothly or to locate a change of shape on the way.
    fn append(&mut self, strips: &mut Vec<Strip<'a>>, row: Row<'a>) -> Result<()> {
        // Each row waits with a note of whether it only serves the search.
        let mut pending = vec![(row, false)];
        let mut scout: Option<Row> = None;
        while let Some((row, is_scout)) = pending.pop() {
            let Some(strip) = strips.last_mut() else {
                strips.push(vec![row]);
                continue;
            };
            let last = scout.as_ref().unwrap_or(&strip[strip.len() - 1]);
            let is_alike = last.has_shape_of(&row);
            let middle = strictly_between(last.z, row.z).filter(|_| row.z - last.z > FINEST_GAP);
            if let Some(z) = middle.filter(|_| !is_alike || self.is_long_stride(last, &row)) {
                let lost = || Error::NoConvergence(format!("on the shape of S near β₃ = {}", Shown(z)));
                self.budget = self.budget.checked_sub(1).ok_or_else(lost)?;
                pending.extend([(row, is_scout), (self.row(z)?, !is_alike)]);
            } else if !is_alike {
                strip.extend(scout.take());
                strips.push(vec![row]);
            } else if is_scout {
                scout = Some(row);
            } else {
                scout = None;
                strip.push(row);
            }
        }
        Ok(())
    }

    fn is_long_stride(&self, from: &Row, to: &Row) -> bool {
        let Some([of_y, of_u]) = self.strides else { return false };
        let ends = from.arcs.iter().zip(&to.arcs).flat_map(|(a, b)| [(&a.start, &b.start), (&a.end, &b.end)]);
        ends.filter(|(a, _)| a.terminal != Terminal::EdgeOfY).any(|(a, b)| {
            let is_critical = matches!(a.terminal, Terminal::Critical(_));
            (a.at[1] - b.at[1]).abs() > of_y.max(THINNEST_STRIP * a.at[1].abs())
                || (is_critical && (a.low.u - b.low.u).abs() > of_u)
        })
    }
}
