//! A sweep in words and in numbers.

use super::SweepView;
use super::measure::{Quantity, column, height, name};
use crate::Result;
use crate::phase::branches::{self, Sample};
use crate::phase::maximizers;
use crate::plot::format::{beta_name, resolved_to, short, significant};
use crate::plot::sample::Measure;
use crate::plot::{Setting, Table, unproved};

impl SweepView {
    /// The lines of a tooltip at `t`, which is known to within `pixel`.
    pub(super) fn numbers_at(&self, at: &Setting, t: f64, pixel: f64) -> Result<String> {
        let beta = self.beta(at, t);
        let found = maximizers(&at.model, &beta)?;
        let proved = found.free_energy.is_some();
        let mut text = format!("{} = {}", beta_name(self.axis), resolved_to(t, pixel));
        if self.level.is_some() {
            text += &format!(", β₁ = {}", short(beta[0]));
        }
        if let Some(top) = found.maxima.iter().find(|maximum| maximum.global) {
            let sample = Sample::new(&at.model, &beta, t, at.model.law().tilt(top.theta));
            for measure in
                self.quantities().iter().flat_map(|quantity| quantity.measures(&at.model, self.axis))
            {
                let value = significant(height(&at.model, measure, &sample), 5);
                text += &format!("\n{} = {value}", name(&at.model, measure, proved));
            }
        }
        for maximum in found.maxima.iter().filter(|maximum| !maximum.global) {
            text += &format!("\n{}: u = {}", unproved::rival_name(proved), significant(maximum.u, 5));
        }
        Ok(if proved { text } else { format!("{text}\n{}", unproved::LABEL) })
    }

    pub(super) fn in_words(&self, at: &Setting) -> String {
        let (swept, proved) = (beta_name(self.axis), self.unproved(at).is_empty());
        let place = |t: f64| resolved_to(t, (self.x[1] - self.x[0]) / 1000.0);
        let [from, to] = self.x.map(place);
        let (title, model) = (self.quantity.title(proved), at.model_in_words());
        let mut text =
            format!("A sweep of {title} for the model {model}, as {swept} runs from {from} to {to}.");
        if let Some(line) = &self.level {
            text += &format!(
                " β₁ follows so that u = {} stays stationary; the Erdős–Rényi model with that u has the value {}.",
                short(line.tilt().u),
                short(line.erdos_renyi_value())
            );
        }
        let fresh = (!self.branches.holds(&self.key(at))).then(|| self.solve(at, true).unwrap_or_default());
        let found = fresh.as_deref().unwrap_or(self.branches());
        let jumps = branches::jumps(found);
        for [low, high] in &jumps {
            let [from, to] = [low, high].map(|sample| short(sample.tilt.u));
            text += &format!(" At {swept} = {} the maximizer u* jumps from {from} to {to}.", place(low.t));
        }
        if let Some(sample) = branches::critical(found) {
            text += &format!(
                " At {swept} = {} the line meets a critical point, where the second derivatives diverge.",
                place(sample.t)
            );
        } else if jumps.is_empty() {
            text += " There is no jump.";
        }
        text += &self.overlay.describe();
        if proved { text } else { text + unproved::SENTENCE }
    }

    pub(super) fn numbers(&self, at: &Setting) -> Table {
        let mut measures = vec![Measure::U, Measure::Value];
        if matches!(self.quantity, Quantity::Densities | Quantity::Susceptibility) {
            measures.extend(self.quantity.measures(&at.model, self.axis));
        }
        let mut columns: Vec<String> = measures.iter().map(|measure| column(&at.model, *measure)).collect();
        columns.extend(["theta", "proved"].map(String::from));
        columns.extend(self.level.is_some().then(|| "erdos_renyi_L".into()));
        let mut table = Table::with_beta(&["kind", "curve"], at.beta.len(), &columns);

        for (index, branch) in self.branches().iter().enumerate() {
            for sample in &branch.samples {
                let beta = self.beta(at, sample.t);
                let mut row = [&[index as f64 + 1.0], &beta[..]].concat();
                row.extend(measures.iter().map(|measure| height(&at.model, *measure, sample)));
                row.extend([sample.tilt.theta, f64::from(u8::from(at.model.is_proved(&beta)))]);
                row.extend(self.level.as_ref().map(|line| line.erdos_renyi_value()));
                table.labelled(if branch.global { "global" } else { "local" }, &row);
            }
        }
        for quantity in self.quantities() {
            let plotted = quantity.measure(self.axis, self.axis);
            for series in self.overlays(quantity) {
                for [t, value] in series.points {
                    let mut row = [&[f64::NAN], &self.beta(at, t)[..]].concat();
                    row.extend(
                        measures.iter().map(|measure| if *measure == plotted { value } else { f64::NAN }),
                    );
                    table.labelled(&series.label, &row);
                }
            }
        }
        table
    }
}
