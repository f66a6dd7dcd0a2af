//! Hatches the walls and the sheet where max L is not known to be the free energy.

use super::axes::section;
use super::beta_at;
use super::camera::{Vector, between};
use super::lines::level_lines;
use super::pen::Pen;
use super::sheet::Sheet;
use crate::plot::{Color, Scale, Setting, Stroke, unproved};

/// Lines along one side of the box.
const HATCHES: usize = 16;
/// Dark enough for the pale end of the colour map, and pale enough for the dark end.
const ON_SHEET: Color = Color::hex(0x606060).alpha(0.7);

/// Whether any point of the box is unproved. If one is, so is a corner.
pub fn is_needed(at: &Setting, ranges: [[f64; 2]; 3]) -> bool {
    section(ranges, 0, 0.0).iter().any(|corner| !at.model.is_proved(&beta_at(at, *corner)))
}

pub fn on_walls(pen: &mut Pen, at: &Setting) {
    let (far, stroke) = (pen.view.far_and_near()[0], Stroke::new(pen.scene.theme.muted.alpha(0.25), 1.0));
    for (axis, value) in far.into_iter().enumerate() {
        let [a, b, c, d] = section(pen.view.ranges, axis, value);
        for step in 1..2 * HATCHES {
            let t = step as f64 / HATCHES as f64;
            let [from, to] =
                [b, d].map(|side| if t < 1.0 { between(a, side, t) } else { between(side, c, t - 1.0) });
            for stretch in unproved::stretches(&at.model, &beta_at(at, from), &beta_at(at, to)) {
                pen.plain(&stretch.map(|t| between(from, to, t)), stroke);
            }
        }
    }
}

pub fn on_sheet(pen: &mut Pen, at: &Setting, sheet: &Sheet) {
    let share = |point: &Vector, axis: usize| Scale::linear(pen.view.ranges[axis]).fraction(point[axis]);
    let other = if sheet.is_landscape { 0 } else { 2 };
    let values: Vec<f64> = sheet.points.iter().map(|point| share(point, 1) - share(point, other)).collect();
    let levels: Vec<f64> = (1..4 * HATCHES).map(|step| step as f64 / (2 * HATCHES) as f64 - 1.0).collect();
    let mut beta = at.beta.clone();
    for line in level_lines(sheet, &values, &levels) {
        let is_proved = |point: &Vector| {
            beta.iter_mut().zip(point).for_each(|(beta, value)| *beta = *value);
            at.model.is_proved(&beta)
        };
        let parts: Vec<_> =
            line.split(is_proved).filter(|part| part.len() > 1).map(<[Vector]>::to_vec).collect();
        pen.curves(&parts, Stroke::new(ON_SHEET, 0.8), None);
    }
}
