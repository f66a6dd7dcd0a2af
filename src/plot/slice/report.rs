//! A slice in words and in numbers.

use super::draw::quantity_name;
use super::features::{self, Landmarks, Level};
use super::{Plane, SliceView, heat};
use crate::Result;
use crate::phase::{Quantity, maximizers};
use crate::plot::format::{beta_name, resolved_to, short, significant, tuple};
use crate::plot::{Point, Scale, Setting, Table, unproved};

/// Nodes along each side of the grid in the CSV.
const TABLE_NODES: usize = 101;

impl SliceView {
    /// The lines of a tooltip.
    pub(super) fn numbers_at(&self, at: &Setting, plane: &Plane, point: Point) -> Result<String> {
        let (found, pixel) = (maximizers(&at.model, &plane.beta(point))?, self.frame(plane).pixel_size());
        let proved = found.free_energy.is_some();
        let [x, y] =
            [0, 1].map(|i| format!("{} = {}", beta_name(plane.axes[i]), resolved_to(point[i], pixel[i])));
        let mut text = format!("{x}, {y}");
        for maximum in &found.maxima {
            let name =
                if maximum.global { "u*".into() } else { format!("{}: u", unproved::rival_name(proved)) };
            text += &format!("\n{name} = {}", significant(maximum.u, 5));
        }
        if let Some(top) =
            found.maxima.iter().find(|maximum| maximum.global && self.quantity() != Quantity::U)
        {
            let value = if self.quantity() == Quantity::Value { top.value } else { top.susceptibility[0][0] };
            text += &format!("\n{} = {}", quantity_name(self.quantity(), proved), significant(value, 5));
        }
        Ok(if proved { text } else { format!("{text}\n{}", unproved::LABEL) })
    }

    pub(super) fn in_words(&self, at: &Setting, plane: &Plane) -> String {
        let [x, y] = plane.window;
        let corners =
            [[x[0], y[0]], [x[1], y[0]], [x[1], y[1]], [x[0], y[1]]].map(|corner| plane.beta(corner));
        let is_sound =
            |i: usize| unproved::stretches(&at.model, &corners[i], &corners[(i + 1) % 4]).is_empty();
        let proved = (0..4).all(is_sound);
        let [across, up] = [0, 1].map(|side| {
            let [low, high] = plane.window[side];
            let [low, high] = [low, high].map(|end| resolved_to(end, (high - low) / 100.0));
            format!("{} from {low} to {high}", beta_name(plane.axes[side]))
        });
        let mut text =
            format!("A slice of the model {}: {across} across and {up} upward", at.model_in_words());
        for (index, value) in at.beta.iter().enumerate().filter(|(index, _)| !plane.axes.contains(index)) {
            text += &format!(", {} = {}", beta_name(index), short(*value));
        }
        if self.shows("heat") {
            text += &format!(", coloured by {}", quantity_name(self.quantity(), proved));
        }
        text += ".";
        if let Some(Landmarks { critical, triple }) = self.landmarks.last() {
            for beta in critical {
                text += &format!(
                    " A transition curve ends in a critical point at {}.",
                    tuple(&plane.project(beta))
                );
            }
            for beta in triple {
                text += &format!(" Three states meet in a triple point at {}.", tuple(&plane.project(beta)));
            }
        }
        if let (Ok(found), true) = (maximizers(&at.model, &at.beta), self.shows("point")) {
            let tops: Vec<_> = found.maxima.iter().filter(|top| top.global).map(|top| short(top.u)).collect();
            let place = match (tops.len(), found.maxima.len()) {
                (2.., _) => "on a transition",
                (_, 2..) => "inside the V",
                _ => "outside the V",
            };
            let point = tuple(&plane.project(&at.beta));
            text += &format!(" The current point {point} is {place}, with u* = {}.", tops.join(" and "));
        }
        if proved { text } else { text + unproved::SENTENCE }
    }

    pub(super) fn numbers(&mut self, at: &Setting, plane: &Plane) -> Result<Table> {
        let quantity = ["u", "max_L", "susceptibility"][self.quantity];
        let mut table = Table::with_beta(&["kind", "curve"], at.beta.len(), &[quantity, "proved"]);
        let mut add = |kind: &str, curve: f64, point: Point, value: f64| {
            let beta = plane.beta(point);
            let proved = f64::from(u8::from(at.model.is_proved(&beta)));
            table.labelled(kind, &[&[curve], &beta[..], &[value, proved]].concat());
        };
        let kinds = [("transition", "transition"), ("region", "spinodal")];
        for ((layer, kind), curves) in kinds.into_iter().zip(features::trace(&at.model, plane, false)?) {
            for (index, curve) in curves.iter().enumerate().filter(|_| self.shows(layer)) {
                curve.iter().for_each(|point| add(kind, index as f64 + 1.0, *point, f64::NAN));
            }
        }
        if self.shows("points") {
            let found = self.find_landmarks(at, plane.axes)?;
            found.critical.iter().for_each(|beta| add("critical", f64::NAN, plane.project(beta), f64::NAN));
            found.triple.iter().for_each(|beta| add("triple", f64::NAN, plane.project(beta), f64::NAN));
        }
        if self.shows("level") {
            let level = Level::find(at, plane, self.level)?;
            let value = if self.quantity() == Quantity::U { level.u } else { f64::NAN };
            level.global.iter().flatten().for_each(|end| add("level", 1.0, *end, value));
        }
        if self.shows("point") {
            add("point", f64::NAN, plane.project(&at.beta), f64::NAN);
        }
        if self.shows("heat") {
            let values = heat::grid(&at.model, plane, plane.window, [TABLE_NODES; 2], self.quantity())?;
            let node = |side: usize, index: usize| {
                Scale::linear(plane.window[side]).value(index as f64 / (TABLE_NODES - 1) as f64)
            };
            for (row, values) in values.chunks(TABLE_NODES).rev().enumerate() {
                for (column, value) in values.iter().enumerate() {
                    add("grid", f64::NAN, [node(0, column), node(1, row)], *value);
                }
            }
        }
        Ok(table)
    }
}
