//! Draws a sweep: global branches solid, metastable ones dashed, and jumps as gaps.

use super::SweepView;
use super::measure::{Quantity, height, name};
use crate::Result;
use crate::phase::branches::{self, Sample, dominant};
use crate::plot::{
    Color, Frame, Point, Scale, Scene, Series, Setting, Stroke, Swatch, format, legend_below, unproved,
};

/// A logarithmic axis spans at most this factor.
const WIDEST_RATIO: f64 = 1e5;
/// A divergence leaves the frame at this multiple of its height 1% of the window away.
const PEAK_ROOM: f64 = 8.0;

fn jump_stroke(scene: &Scene) -> Stroke {
    Stroke::new(scene.theme.muted, 1.5).dotted()
}

fn erdos_renyi_stroke(scene: &Scene) -> Stroke {
    Stroke::new(scene.theme.text, 1.25)
}

/// The palette has a colour for each subgraph but the last that a model may have.
fn curve_color(scene: &Scene, index: usize) -> Color {
    scene.theme.series.get(index).copied().unwrap_or(scene.theme.text)
}

/// Counted from the far end of the palette where there are several curves of theory.
fn overlay_color(scene: &Scene, index: usize, curves: usize) -> Color {
    scene.theme.series[if curves > 1 { 7 - index % 7 } else { 1 + index % 7 }]
}

impl SweepView {
    /// Along a level line the free energy is the point, so it is shown beside whatever else is asked for.
    pub(super) fn quantities(&self) -> Vec<Quantity> {
        let adds_value = self.level.is_some() && self.quantity != Quantity::Value;
        [self.quantity].into_iter().chain(adds_value.then_some(Quantity::Value)).collect()
    }

    /// The unproved stretches of the window.
    pub(super) fn unproved(&self, at: &Setting) -> Vec<[f64; 2]> {
        unproved::stretches(&at.model, &self.beta(at, self.x[0]), &self.beta(at, self.x[1]))
    }

    /// The finite graphs' curves, which go with the swept parameter's own.
    pub(super) fn overlays(&self, quantity: Quantity) -> Vec<Series> {
        self.overlay.series(quantity.measure(self.axis, self.axis))
    }

    pub(super) fn draw_panels(&self, at: &Setting, scene: &mut Scene) -> Result<Vec<Frame>> {
        let (quantities, stretches) = (self.quantities(), self.unproved(at));
        let entries = self.legend(at, scene, &stretches);
        let area =
            legend_below(scene, &entries.iter().map(|(swatch, text)| (*swatch, &**text)).collect::<Vec<_>>());
        let scales: Vec<Scale> = quantities.iter().map(|quantity| self.scale(at, *quantity)).collect();
        let frames = Frame::sharing_x(area, Scale::linear(self.x), &scales, scene);

        let now = at.beta[self.axis];
        let beta = self.beta(at, now);
        let current = Sample::new(&at.model, &beta, now, dominant(&at.model, &beta)?);
        let mut x_title = format::beta_name(self.axis).to_string();
        if self.level.is_some() {
            x_title += ", with β₁ following";
        }
        for ((frame, names_x), quantity) in frames.iter().zip(quantities) {
            frame.axes(scene, if *names_x { &x_title } else { "" }, quantity.title(stretches.is_empty()));
            unproved::shade(scene, frame, &stretches);
            frame.vertical(scene, now, Stroke::new(scene.theme.accent.alpha(0.35), 1.0));
            self.draw_curves(at, scene, frame, quantity);
            let y = height(&at.model, quantity.measure(self.axis, self.axis), &current);
            // A divergence is marked where it leaves the frame.
            let y = if quantity == Quantity::Susceptibility { y.min(frame.y.range[1]) } else { y };
            frame.visible([now, y]).inspect(|pixel| scene.handle(*pixel));
        }
        Ok(frames.iter().map(|(frame, _)| *frame).collect())
    }

    fn legend(&self, at: &Setting, scene: &Scene, stretches: &[[f64; 2]]) -> Vec<(Swatch, String)> {
        let measures = self.quantity.measures(&at.model, self.axis);
        let line = |color: Color| Swatch::Line(Stroke::new(color, 2.0));
        let mut entries = vec![(line(scene.theme.accent), "global maximum".into())];
        if measures.len() > 1 {
            let named = measures.iter().map(|measure| name(&at.model, *measure, stretches.is_empty()));
            entries = (0..).map(|index| line(curve_color(scene, index))).zip(named).collect();
        }
        let ink = if measures.len() > 1 { scene.theme.muted } else { scene.theme.accent };
        entries.push((
            Swatch::Line(Stroke::new(ink, 1.4).dashed()),
            unproved::rival_name(stretches.is_empty()).into(),
        ));
        entries.push(match branches::critical(self.branches()) {
            Some(_) => (Swatch::Critical, "critical".into()),
            None => (Swatch::Line(jump_stroke(scene)), "jump".into()),
        });
        if let Some(line) = &self.level {
            let text = format!("Erdős–Rényi, u = {}", format::significant(line.tilt().u, 3));
            entries.push((Swatch::Line(erdos_renyi_stroke(scene)), text));
        }
        for (index, series) in self.overlays(self.quantity).into_iter().enumerate() {
            let color = overlay_color(scene, index, measures.len());
            entries.push((if series.dots { Swatch::Dot(color) } else { line(color) }, series.label));
        }
        entries.extend((!stretches.is_empty()).then(|| (unproved::entry(scene).0, unproved::LABEL.into())));
        entries
    }

    fn scale(&self, at: &Setting, quantity: Quantity) -> Scale {
        let is_response = quantity == Quantity::Susceptibility;
        if let (Some(y), true) = (self.y, quantity == self.quantity) {
            return Scale { range: y, log: is_response && y[0] > 0.0 };
        }
        let measures = quantity.measures(&at.model, self.axis);
        // Metastable values fall, and their responses rise, without telling anything more.
        let all = matches!(quantity, Quantity::U | Quantity::Densities);
        let samples =
            || self.branches().iter().filter(|branch| all || branch.global).flat_map(|b| &b.samples);
        let heights = |sample| measures.iter().map(move |measure| height(&at.model, *measure, sample));
        let mut values: Vec<f64> = samples().flat_map(heights).collect();
        values.extend(self.overlays(quantity).iter().flat_map(|series| &series.points).map(|point| point[1]));
        if let (Some(line), Quantity::Value) = (&self.level, quantity) {
            // The gap to the Erdős–Rényi value may be slight, so the state that takes over may leave the frame.
            let own = self
                .branches()
                .iter()
                .flat_map(|branch| &branch.samples)
                .filter(|at| at.tilt == *line.tilt());
            let mut own = own.map(|sample| sample.value).chain([line.erdos_renyi_value()]);
            if self.branches().iter().any(|branch| branch.samples[0].tilt == *line.tilt()) {
                return Scale::holding(&mut own, false, 0.3);
            }
        }
        let fitted = Scale::holding(&mut values.iter().copied(), is_response, 0.05);
        let [low, high] = at.model.law().support();
        if is_response {
            let peak =
                samples().min_by(|a, b| a.stiffness.total_cmp(&b.stiffness)).map_or(0.0, |sample| sample.t);
            let aside = samples().filter(|sample| (sample.t - peak).abs() > 0.01 * (self.x[1] - self.x[0]));
            let shoulder = Scale::holding(&mut aside.flat_map(heights), true, 0.0).range[1];
            let top = (2.0 * fitted.range[1]).min(PEAK_ROOM * shoulder);
            Scale::log([fitted.range[0].clamp(top / WIDEST_RATIO, top / 1.5), top])
        } else if all && (self.level.is_some() || fitted.range[1] - fitted.range[0] > 0.6 * (high - low)) {
            let floor = if quantity == Quantity::U { low } else { 0.0 };
            Scale::holding(&mut [floor, high].into_iter(), false, 0.05)
        } else {
            fitted
        }
    }

    fn draw_curves(&self, at: &Setting, scene: &mut Scene, frame: &Frame, quantity: Quantity) {
        let measures = quantity.measures(&at.model, self.axis);
        if let (Some(line), Quantity::Value) = (&self.level, quantity) {
            frame.horizontal(scene, line.erdos_renyi_value(), erdos_renyi_stroke(scene));
        }
        let jumps = branches::jumps(self.branches());
        for (index, measure) in measures.iter().enumerate().rev() {
            let color = curve_color(scene, index);
            let point = |sample: &Sample| [sample.t, height(&at.model, *measure, sample)];
            for jump in &jumps {
                match quantity {
                    Quantity::Value => frame.vertical(scene, jump[0].t, jump_stroke(scene)),
                    _ => frame.curve(scene, &jump.each_ref().map(point), jump_stroke(scene)),
                }
            }
            for branch in self.branches() {
                let stroke =
                    if branch.global { Stroke::new(color, 2.0) } else { Stroke::new(color, 1.4).dashed() };
                frame.curve(scene, &branch.samples.iter().map(point).collect::<Vec<Point>>(), stroke);
            }
            for pixel in jumps.as_flattened().iter().filter_map(|sample| frame.visible(point(sample))) {
                scene.dot(pixel, 3.0, color);
            }
        }
        for (index, series) in self.overlays(quantity).iter().enumerate() {
            // Only simulations have dots, and they come first; a panel without them keeps the others' colours.
            let skipped = self.overlays(self.quantity).len().saturating_sub(self.overlays(quantity).len());
            let color =
                overlay_color(scene, index + skipped, self.quantity.measures(&at.model, self.axis).len());
            frame.curve(scene, &series.points, Stroke::new(color, if series.dots { 1.0 } else { 1.5 }));
            for pixel in
                series.points.iter().filter(|_| series.dots).filter_map(|point| frame.visible(*point))
            {
                scene.dot(pixel, 2.25, color);
            }
        }
        if let Some(sample) = branches::critical(self.branches()) {
            let y = height(&at.model, quantity.measure(self.axis, self.axis), &sample);
            scene.critical(frame.rect.nearest(frame.place([sample.t, y])));
        }
    }
}
