//! The view's numbers as a table. Each row comes from the solver, none from the drawing's interpolation.

use super::sheet::Role;
use super::{SurfaceView, beta_at, is_cliff};
use crate::Result;
use crate::phase::{transitions, triple_points};
use crate::plot::{Setting, Table};

/// Steps along each transition curve.
const CURVE_STEPS: usize = 200;
/// A triple point within this share of the window is the one that the mesh has there.
const SAME_TRIPLE: f64 = 1e-6;

impl SurfaceView {
    pub(super) fn numbers(&mut self, at: &Setting) -> Result<Table> {
        let mut table = Table::with_beta(&["kind"], at.beta.len(), &["u_low", "u_high", "proved"]);
        if at.beta.len() == 1 {
            return Ok(table);
        }
        let mut add = |kind: &str, beta: &[f64], low: f64, high: f64| {
            table.labelled(kind, &[beta, &[low, high, f64::from(at.model.is_proved(beta))]].concat());
        };
        let (sheet, cliff) = (self.sheet(at, false)?, is_cliff(at));
        for (point, &[low, high]) in sheet.points.iter().zip(&sheet.states) {
            let (kind, low) = if cliff { ("maximizer", high) } else { ("S", low) };
            add(kind, &beta_at(at, *point), low, high);
        }
        let critical = if cliff { "critical" } else { "C3" };
        for &(role, point, u) in &sheet.critical {
            let kind = if role == Role::Critical { critical } else { "metastable critical" };
            add(kind, &beta_at(at, point), u, u);
        }
        let slack = SAME_TRIPLE * (self.window[0][1] - self.window[0][0]);
        for point in sheet.curves(Role::Triple).iter().flatten() {
            let found = triple_points(&at.model, &beta_at(at, *point)[2..])?;
            for triple in found.iter().filter(|triple| (triple.beta[1] - point[1]).abs() <= slack) {
                add("triple", &triple.beta, triple.states[0].u, triple.states[triple.states.len() - 1].u);
            }
        }
        for (kind, along, [low, high], level) in self.sections(at) {
            let mut line: Vec<_> = beta_at(at, [level; 3]).into_iter().map(Some).collect();
            line[0] = None;
            for step in 0..=CURVE_STEPS {
                line[along] = Some((low + (high - low) * step as f64 / CURVE_STEPS as f64).min(high));
                for jump in transitions(&at.model, &line)? {
                    add(kind, &jump.beta, jump.low.u, jump.high.u);
                }
            }
        }
        Ok(table)
    }

    /// The transition curves in the window: each one's kind, the parameter that runs along it, that parameter's
    /// range, and the value of the other.
    fn sections(&self, at: &Setting) -> Vec<(&'static str, usize, [f64; 2], f64)> {
        let [first, second] = self.window;
        if is_cliff(at) {
            return vec![("transition", 1, second, 0.0)];
        }
        let mut sections = vec![("C1", 1, first, 0.0), ("C2", 2, second, 0.0)];
        sections.extend(self.curves.iter().map(|value| ("curve", 1, first, *value)));
        sections.retain(|(_, along, _, level)| {
            let [low, high] = self.window[2 - along];
            (low..=high).contains(level)
        });
        sections
    }
}
