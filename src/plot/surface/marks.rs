//! What is drawn on and around the sheet: its curves and their names, the planes, the point and the hatching.

use super::axes::{self, outline, section};
use super::camera::{Vector, between, with};
use super::lines::{level_lines, sections, silhouettes};
use super::pen::Pen;
use super::picture::Veil;
use super::sheet::{Role, Sheet};
use super::{SurfaceView, beta_at, is_cliff};
use crate::plot::{Color, Point, Rect, Scene, Setting, Stroke, Swatch, Theme, Tick, format, unproved};

/// Lines of hatching along one side of the box.
const HATCHES: usize = 24;

/// The marks of one picture.
pub struct Marks<'a> {
    at: &'a Setting,
    sheet: &'a Sheet,
    ranges: [[f64; 2]; 3],
    theme: Theme,
    filled: bool,
    gridded: bool,
    curves: Vec<f64>,
    /// The current point, and whether it is in the box.
    point: Option<(Vector, bool)>,
    /// The coordinate that is constant on the current slice, and its value.
    slice: Option<(usize, f64)>,
    /// The corners of the plane on which the parameters sum to 0.
    plane: Option<[Vector; 4]>,
    unproved: bool,
    names: [String; 2],
}

impl<'a> Marks<'a> {
    pub fn new(
        view: &SurfaceView,
        at: &'a Setting,
        sheet: &'a Sheet,
        ranges: [[f64; 2]; 3],
        point: Vector,
        scene: &Scene,
    ) -> Self {
        let within = |axis: &usize| (ranges[*axis][0]..=ranges[*axis][1]).contains(&point[*axis]);
        let across = view.slice.map(|[x, y]| 3 - x - y).filter(|axis| view.shows("slice") && within(axis));
        let slice = across.map(|axis| (axis, point[axis]));
        let rest: f64 = at.beta.iter().skip(3).sum();
        let plane = section(ranges, 0, 0.0).map(|corner| with(corner, 0, -rest - corner[1] - corner[2]));
        let sum = if at.beta.len() > 3 { "β₁ + β₂ + … = 0" } else { "β₁ + β₂ + β₃ = 0" };
        let slice_name =
            |(axis, value)| format!("slice {} = {}", format::beta_name(axis), format::short(value));
        Self {
            at,
            sheet,
            ranges,
            theme: scene.theme,
            filled: view.shows("surface"),
            gridded: view.shows("grid"),
            curves: if is_cliff(at) { Vec::new() } else { view.curves.clone() },
            point: view.shows("point").then_some((point, [0, 1, 2].iter().all(within))),
            slice,
            plane: (view.shows("plane") && !is_cliff(at)).then_some(plane),
            // If any point of the box is unproved, one of its corners is.
            unproved: section(ranges, 0, 0.0).iter().any(|corner| !at.model.is_proved(&beta_at(at, *corner))),
            names: [slice.map(slice_name).unwrap_or_default(), sum.into()],
        }
    }

    fn stroke(&self, role: Role) -> Stroke {
        let Theme { text, critical, muted, series, .. } = self.theme;
        match role {
            Role::Cut if self.filled => Stroke::new(Color::hex(0x3d4a1c).mix(muted, 0.5), 1.0),
            Role::Cut => Stroke::new(muted, 1.0),
            Role::Rim => Stroke::new(text, 1.75),
            Role::Triple => Stroke::new(series[1], 2.5),
            Role::Critical => Stroke::new(critical, 3.0),
            Role::Metastable => Stroke::new(critical, 1.5).dotted(),
        }
    }

    pub fn legend(&self, scene: &Scene) -> Vec<(Swatch, &str)> {
        let has = |role| self.sheet.curves.iter().any(|(other, _)| *other == role);
        let line = |role, name| has(role).then(|| (Swatch::Line(self.stroke(role)), name));
        let entries = [
            line(Role::Critical, "critical curve"),
            line(Role::Rim, "transition"),
            (is_cliff(self.at) && !self.sheet.critical.is_empty())
                .then_some((Swatch::Critical, "critical point")),
            line(Role::Triple, "triple line"),
            line(Role::Metastable, "metastable critical"),
            self.slice.map(|_| (Swatch::Line(Stroke::new(self.theme.accent, 2.0)), &*self.names[0])),
            self.plane.map(|_| (Swatch::Area(self.theme.muted.alpha(0.3)), &*self.names[1])),
            self.unproved.then(|| unproved::entry(scene)),
            self.point
                .filter(|(_, inside)| !inside)
                .map(|_| (Swatch::Ring(self.theme.accent), "β is beyond the box")),
        ];
        entries.into_iter().flatten().collect()
    }

    fn slice_corners(&self) -> Option<[Vector; 4]> {
        self.slice.map(|(axis, value)| section(self.ranges, axis, value))
    }

    pub fn veils(&self) -> Vec<Veil> {
        self.slice_corners()
            .map(|corners| (corners, 26))
            .into_iter()
            .chain(self.plane.map(|corners| (corners, 50)))
            .collect()
    }

    /// Draws what the sheet may cover.
    pub fn behind(&self, pen: &mut Pen) {
        if self.unproved {
            let far = pen.view.far_and_near()[0];
            for axis in 0..3 {
                let [a, b, c, d] = section(self.ranges, axis, far[axis]);
                for (start, end) in [(a, b), (c, d)] {
                    for step in 1..HATCHES + usize::from(start == a) {
                        let t = step as f64 / HATCHES as f64;
                        let other = if start == a { d } else { b };
                        self.hatch(pen, between(start, end, t), between(start, other, t));
                    }
                }
            }
        }
        for (corners, color) in [
            (self.slice_corners(), self.theme.accent.alpha(0.08)),
            (self.plane, self.theme.muted.alpha(0.16)),
        ] {
            if let Some(corners) = corners {
                pen.fill(corners, color);
            }
        }
    }

    /// Draws the unproved stretches of a line on a wall.
    fn hatch(&self, pen: &mut Pen, from: Vector, to: Vector) {
        for stretch in unproved::stretches(&self.at.model, &beta_at(self.at, from), &beta_at(self.at, to)) {
            pen.plain(&stretch.map(|t| between(from, to, t)), Stroke::new(self.theme.muted.alpha(0.3), 1.0));
        }
    }

    /// The hatching of the sheet's unproved part.
    fn hatching(&self) -> Vec<Vec<Vector>> {
        let share = |point: &Vector, axis: usize| {
            (point[axis] - self.ranges[axis][0]) / (self.ranges[axis][1] - self.ranges[axis][0])
        };
        let other = if is_cliff(self.at) { 0 } else { 2 };
        let values: Vec<f64> =
            self.sheet.points.iter().map(|point| share(point, 1) - share(point, other)).collect();
        let levels: Vec<f64> = (1..2 * HATCHES).map(|step| step as f64 / HATCHES as f64 - 1.0).collect();
        let mut beta = self.at.beta.clone();
        let mut parts = Vec::new();
        for line in level_lines(self.sheet, &values, &levels) {
            let proved = |point: &Vector| {
                beta.iter_mut().zip(point).for_each(|(beta, value)| *beta = *value);
                self.at.model.is_proved(&beta)
            };
            parts.extend(line.split(proved).filter(|part| part.len() > 1).map(<[Vector]>::to_vec));
        }
        parts
    }

    /// Draws what lies on the sheet or before it, and returns the pixel of the point.
    pub fn in_front(&self, pen: &mut Pen, ticks: &[Vec<Tick>; 3]) -> Option<Point> {
        let (sheet, view, theme) = (self.sheet, pen.view, self.theme);
        let cliff = is_cliff(self.at);
        if self.gridded {
            let color = if self.filled { Color::WHITE.alpha(0.4) } else { theme.muted.alpha(0.4) };
            for axis in if cliff { [0, 1] } else { [1, 2] } {
                let [low, high] = self.ranges[axis];
                let inner =
                    ticks[axis].iter().map(|tick| tick.value).filter(|value| low < *value && *value < high);
                pen.curves(
                    &sections(sheet, view, axis, &inner.collect::<Vec<_>>()),
                    Stroke::new(color, 0.75),
                    None,
                );
            }
        }
        if self.unproved && self.filled {
            pen.curves(&self.hatching(), Stroke::new(Color::hex(0x303030).alpha(0.45), 1.0), None);
        }
        if let Some(corners) = self.plane {
            pen.curves(&[outline(corners)], Stroke::new(theme.muted, 1.0).dashed(), None);
        }
        if let Some(corners) = self.slice_corners() {
            pen.curves(&[outline(corners)], Stroke::new(theme.accent.alpha(0.6), 1.0), None);
        }
        if self.filled {
            pen.curves(&silhouettes(sheet, view), self.stroke(Role::Cut), None);
        }
        pen.curves(&sheet.curves(Role::Cut), self.stroke(Role::Cut), None);

        let faint =
            |stroke: Stroke| Some(Stroke::new(stroke.color.alpha(0.6), 0.5 * stroke.width + 0.25).dashed());
        let (rim, title) = (self.stroke(Role::Rim), pen.scene.font());
        let bold = title.size(title.size + 2.0).bold();
        let mut named = Vec::new();
        for (axis, name) in [(2, "C₁"), (1, "C₂")].into_iter().filter(|_| !cliff) {
            named.push((
                pen.curves(&sections(sheet, view, axis, &[0.0]), rim, faint(rim)),
                name.into(),
                bold,
            ));
        }
        for value in &self.curves {
            let stroke = Stroke::new(if self.filled { Color::hex(0x1c2128) } else { theme.text }, 1.75);
            let curves = sections(sheet, view, 2, &[*value]);
            let seen = pen.curves(&curves, if *value == 0.0 { rim } else { stroke }, faint(stroke));
            named.push((seen, format!("β₃ = {}", format::short(*value)), title));
        }
        if let Some((axis, value)) = self.slice {
            let (curves, stroke) = (sections(sheet, view, axis, &[value]), Stroke::new(theme.accent, 2.25));
            pen.curves(&curves, Stroke::new(theme.background.alpha(0.8), 4.0), None);
            pen.curves(&curves, stroke, faint(stroke));
        }
        for role in [Role::Rim, Role::Triple, Role::Metastable, Role::Critical] {
            let stroke = self.stroke(role);
            let seen =
                pen.curves(&sheet.curves(role), stroke, faint(stroke).filter(|_| role != Role::Metastable));
            if role == Role::Critical {
                named.insert(0, (seen, "C₃".into(), bold.color(theme.critical)));
            }
        }
        for (_, point, _) in sheet.critical.iter().filter(|_| cliff) {
            if pen.clip.contains(view.pixel(*point)) {
                pen.scene.critical(view.pixel(*point));
            }
        }

        axes::scales(pen, ticks, ["β₁", "β₂", if cliff { "u*" } else { "β₃" }]);
        let handle = self.point.and_then(|(point, inside)| self.handle(pen, view.inside(point), inside));
        for (parts, name, font) in named {
            pen.name(&parts, &name, font);
        }
        handle
    }

    /// Draws the point, with lines to the walls that show where it is in depth.
    fn handle(&self, pen: &mut Pen, point: Vector, inside: bool) -> Option<Point> {
        let (far, guide) = (pen.view.far_and_near()[0], Stroke::new(self.theme.accent, 1.25).dotted());
        let guides = [0, 1, 2].map(|axis| vec![point, with(point, axis, far[axis])]);
        pen.curves(&guides, guide, Some(Stroke { color: guide.color.alpha(0.45), ..guide }));
        let pixel = Some(pen.view.pixel(point)).filter(|pixel| pen.clip.contains(*pixel))?;
        if inside {
            pen.scene.handle(pixel);
        } else {
            pen.scene.ring(pixel, 5.5, Stroke::new(self.theme.accent, 2.0));
        }
        pen.taken.push(Rect::new(pixel[0], pixel[1], 0.0, 0.0).grown(11.0));
        Some(pixel)
    }
}
