//! The view in words and numbers: the readout under the pointer, the description and the table.

use super::camera::Vector;
use super::gestures::GRASP;
use super::sheet::{Role, Sheet};
use super::{SurfaceView, beta_at, hatching, is_cliff};
use crate::Result;
use crate::phase::branches::dominant;
use crate::phase::{transitions, triple_points};
use crate::plot::format::{self, beta_name, short, significant, tuple};
use crate::plot::{Hover, Point, Setting, Table, distance, unproved};

pub const EDGES_ALONE: &str = "With edges alone there is no transition. Add a subgraph to see one.";
pub const NO_SURFACE: &str = "No transition lies in this window.";
/// Steps along each transition curve in the table.
const CURVE_STEPS: usize = 200;
/// A triple point within this share of the window is the one that the mesh has there.
const SAME_TRIPLE: f64 = 1e-6;

/// β with every digit that a pixel tells apart, and two more for the coordinate that was solved for.
fn parameters(beta: &[f64], steps: Vector) -> String {
    let text = |(axis, value): (usize, &f64)| match steps.get(axis) {
        Some(step) => format::resolved_to(*value, if axis == 0 { step / 100.0 } else { *step }),
        None => short(*value),
    };
    format!("β = ({})", beta.iter().enumerate().map(text).collect::<Vec<_>>().join(", "))
}

fn span(axis: usize, [low, high]: [f64; 2]) -> String {
    format!("{} from {} to {}", beta_name(axis), short(low), short(high))
}

impl SurfaceView {
    pub(super) fn readout(&self, at: &Setting, pointer: Point) -> Option<Hover> {
        let shown = self.shown?;
        let steps = [0, 1, 2].map(|axis| shown.view.step(axis));
        if shown.handle.is_some_and(|handle| distance(handle, pointer) <= GRASP) {
            let hint =
                if is_cliff(at) { "Drag to move" } else { "Drag to move; with Shift, across the slice" };
            return Some(Hover { text: format!("β = {}\n{hint}", tuple(&at.beta)), cursor: "move" });
        }
        let (beta, states) = self.states_under(at, pointer, steps)?;
        let mut text = parameters(&beta, steps);
        text += &match states[..] {
            [low, high] => {
                let [low, high, jump] = [low, high, high - low].map(|u| significant(u, 5));
                format!("\nu₁ = {low}\nu₂ = {high}\njump = {jump}")
            }
            _ => format!("\nu* = {}", significant(states[0], 5)),
        };
        if !at.model.is_proved(&beta) {
            text = text + "\n" + unproved::LABEL;
        }
        Some(Hover { text, cursor: "crosshair" })
    }

    /// β under the pointer, with the two densities on a transition or the one off it.
    fn states_under(&self, at: &Setting, pointer: Point, steps: Vector) -> Option<(Vec<f64>, Vec<f64>)> {
        if !is_cliff(at) {
            let jump = self.transition_under(at, pointer)?;
            return Some((jump.beta, vec![jump.low.u, jump.high.u]));
        }
        let point = self.under(pointer)?;
        let beta = [0, 1].map(|axis| format::to_step(point[axis], steps[axis]));
        let jumps = transitions(&at.model, &[None, Some(beta[1])]).ok()?;
        match jumps.into_iter().find(|jump| (jump.low.u..=jump.high.u).contains(&point[2])) {
            Some(jump) => Some((jump.beta, vec![jump.low.u, jump.high.u])),
            None => Some((beta.to_vec(), vec![dominant(&at.model, &beta).ok()?.u])),
        }
    }

    pub(super) fn description(&self, at: &Setting) -> String {
        if at.beta.len() == 1 {
            return EDGES_ALONE.into();
        }
        let ([first, second], blank) = (self.window, Sheet::default());
        let made = self.sheet.last().filter(|_| self.sheet.holds(&self.sheet_key(at, self.fine)));
        let fresh = made.is_none().then(|| self.make_sheet(at, false).ok()).flatten();
        let sheet = made.map(|sheet| &**sheet).or(fresh.as_ref()).unwrap_or(&blank);
        let mut text = if is_cliff(at) {
            let mut text = format!(
                "The maximizer u* of the model {}, as a landscape over {} and {}. With one subgraph the transition is a curve, \
                 along which the landscape has a cliff.",
                at.model_in_words(),
                span(0, first),
                span(1, second)
            );
            for (_, point, u) in &sheet.critical {
                text += &format!(
                    " A cliff ends at the critical point {}, where u = {}.",
                    tuple(&point[..2]),
                    short(*u)
                );
            }
            text
        } else {
            format!(
                "The transition surface S of the model {}, in three dimensions, for {} and {}. ",
                at.model_in_words(),
                span(1, first),
                span(2, second)
            ) + &shape(sheet)
        };
        if self.shows("point") {
            text += &format!(" The current point is β = {}", tuple(&at.beta));
            let jumps = transitions(&at.model, &at.freeing(&[0])).unwrap_or_default();
            let places: Vec<String> = jumps.iter().map(|jump| short(jump.beta[0])).collect();
            text += &match places.is_empty() {
                true => "; changing β₁ from there meets no jump.".into(),
                false => format!("; changing β₁ from there meets a jump at {}.", places.join(" and ")),
            };
        }
        if hatching::is_needed(
            at,
            if is_cliff(at) { [first, second, second] } else { [first, first, second] },
        ) {
            text += unproved::SENTENCE;
        }
        text
    }

    pub(super) fn numbers(&mut self, at: &Setting) -> Result<Table> {
        let mut table = Table::with_beta(&["kind"], at.beta.len(), &["u_low", "u_high", "proved"]);
        if at.beta.len() == 1 {
            return Ok(table);
        }
        let mut add = |part: &str, beta: &[f64], [low, high]: [f64; 2]| {
            table.labelled(part, &[beta, &[low, high, f64::from(at.model.is_proved(beta))]].concat());
        };
        let sheet = self.sheet(at, false)?;
        for (point, [low, high]) in sheet.points.iter().zip(&sheet.states) {
            let (part, low) = if is_cliff(at) { ("maximizer", high) } else { ("S", low) };
            add(part, &beta_at(at, *point), [*low, *high]);
        }
        for (role, point, u) in &sheet.critical {
            let stable = if is_cliff(at) { "critical" } else { "C3" };
            add(
                if *role == Role::Critical { stable } else { "metastable critical" },
                &beta_at(at, *point),
                [*u; 2],
            );
        }
        for point in sheet.curves(Role::Triple).iter().flatten() {
            for triple in triple_points(&at.model, &beta_at(at, *point)[2..])? {
                if (triple.beta[1] - point[1]).abs() <= SAME_TRIPLE * (self.window[0][1] - self.window[0][0])
                {
                    add(
                        "triple",
                        &triple.beta,
                        [triple.states[0].u, triple.states[triple.states.len() - 1].u],
                    );
                }
            }
        }
        let mut sections = vec![("C1", 1, 0.0), ("C2", 2, 0.0)];
        sections.extend(self.curves.iter().map(|value| ("curve", 1, *value)));
        for (part, along, level) in if is_cliff(at) { vec![("transition", 1, 0.0)] } else { sections } {
            let [low, high] = self.window[if is_cliff(at) { 1 } else { along - 1 }];
            if !is_cliff(at) && !(self.window[2 - along][0]..=self.window[2 - along][1]).contains(&level) {
                continue;
            }
            let mut line: Vec<_> = beta_at(at, [level; 3]).into_iter().map(Some).collect();
            line[0] = None;
            for step in 0..=CURVE_STEPS {
                line[along] = Some((low + (high - low) * step as f64 / CURVE_STEPS as f64).min(high));
                for jump in transitions(&at.model, &line)? {
                    add(part, &jump.beta, [jump.low.u, jump.high.u]);
                }
            }
        }
        Ok(table)
    }
}

/// What S is like.
fn shape(sheet: &Sheet) -> String {
    if sheet.points.is_empty() {
        return NO_SURFACE.into();
    }
    let mut text = format!("Across S the maximizer u* jumps, by up to {}.", short(sheet.greatest_jump()));
    let critical = sheet.curves(Role::Critical);
    if critical.is_empty() {
        text += " Its critical curve C₃ is outside the window.";
    }
    for curve in critical.iter().filter(|curve| !curve.is_empty()) {
        let [from, to] = [curve[0], curve[curve.len() - 1]].map(|end| tuple(&end));
        text += &format!(" The jump shrinks to 0 on the critical curve C₃, from {from} to {to}.");
    }
    if !sheet.curves(Role::Triple).is_empty() {
        text += " S branches along a triple line, where three states coexist.";
    }
    text
}
