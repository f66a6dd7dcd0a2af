//! Lays the picture out, and draws its parts from the back.

use super::camera::{Camera, Projection};
use super::canvas::Shot;
use super::gestures::Grip;
use super::marks::Marks;
use super::pen::Pen;
use super::sheet::Sheet;
use super::{SurfaceView, axes, fixed, is_cliff, reaching, words};
use crate::Result;
use crate::phase::branches::dominant;
use crate::plot::defaults::rounded;
use crate::plot::{
    Point, Rect, Scale, Scene, Setting, color_bar, color_bar_width, legend_below, text_width, ticks,
};

/// Beyond this zoom the mesh is refined.
const CLOSE: f64 = 2.0;
/// The room behind the sheet and before it along β₁, as shares of its depth.
const MARGINS: [f64; 2] = [0.03, 0.1];

/// Where things were in the last picture.
#[derive(Clone, Copy)]
pub struct Shown {
    pub view: Projection,
    /// What the box is seen through.
    pub clip: Rect,
    /// The pixel about which the box is magnified.
    pub middle: Point,
    /// The pixel of the point.
    pub handle: Option<Point>,
}

impl SurfaceView {
    /// The box: the window, and as much of the third coordinate as the sheet, the plane and the point need.
    fn ranges(&self, at: &Setting, sheet: &Sheet) -> [[f64; 2]; 3] {
        let [first, second] = self.window;
        if let (Some(Grip::Point(_)), Some(shown)) = (&self.grip, &self.shown) {
            return shown.view.ranges;
        }
        let [mut low, mut high] = sheet.extent(if is_cliff(at) { 2 } else { 0 });
        if !is_cliff(at) && (self.shows("plane") || low > high) {
            let rest: f64 = fixed(at).iter().sum();
            (low, high) = (low.min(-rest - first[1] - second[1]), high.max(-rest - first[0] - second[0]));
        }
        let depth = (high - low).max(1e-12 * low.abs().max(1e-80));
        if is_cliff(at) {
            return [first, second, rounded([low, low + depth])];
        }
        let range = [low - MARGINS[0] * depth, low + (1.0 + MARGINS[1]) * depth];
        let is_within = |[low, high]: [f64; 2], axis: usize| (low..=high).contains(&at.beta[axis]);
        let is_wanted = self.shows("point") && is_within(first, 1) && is_within(second, 2);
        [if is_wanted { reaching(range, at.beta[0]) } else { range }, first, second]
    }

    pub(super) fn picture(&mut self, at: &Setting, camera: Camera, scene: &mut Scene) -> Result<()> {
        let cliff = is_cliff(at);
        let sheet = self.sheet(at, !cliff && (scene.vector || camera.zoom > CLOSE && !scene.draft))?;
        let ranges = self.ranges(at, &sheet);
        let third = if cliff { dominant(&at.model, &at.beta)?.u } else { at.beta[2] };
        let marks = Marks::new(self, at, &sheet, ranges, [at.beta[0], at.beta[1], third], scene.theme);

        let (room, size) = (legend_below(scene, &marks.legend(scene)), scene.font().size);
        let tones =
            Scale::linear(if cliff { ranges[2] } else { rounded([0.0, sheet.greatest_jump().max(1e-100)]) });
        let tones = (self.shows("surface") && !sheet.points.is_empty()).then_some(tones);
        let bar_height = (0.42 * room.height).min(260.0);
        let bar_room = tones.map_or(0.0, |tones| color_bar_width(scene, bar_height, &tones) + 1.4 * size);
        let clip = room.inset(0.0, bar_room, 0.0, 0.0);
        let count = (clip.width.min(clip.height) / 85.0).clamp(3.5, 6.5);
        let ticks = ranges.map(|range| ticks(range, count));
        let widest = ticks[2].iter().map(|tick| text_width(&tick.label, size)).fold(2.8 * size, f64::max);
        let area = clip.inset(0.4 * size, 0.8 * size, 1.3 * size, widest);
        let view = Projection::new(ranges, camera, area);
        self.canvas.expose(&sheet, Shot { view, clip, tones, veils: marks.veils() }, scene);

        let mut pen = Pen::new(scene, &view, &self.canvas.raster, clip);
        axes::walls(&mut pen, &ticks);
        marks.behind(&mut pen);
        self.canvas.print(pen.scene);
        let handle = marks.in_front(&mut pen, &ticks);
        self.shown = Some(Shown { view, clip, middle: area.centre(), handle });

        if let Some(tones) = tones {
            let bar = Rect::new(clip.right() + 0.3 * size, 0.16 * room.height + size, 0.8 * size, bar_height);
            color_bar(scene, bar, &tones, if cliff { "u*" } else { "jump" });
        } else if sheet.points.is_empty() {
            scene.paragraph(clip.grown(-0.2 * clip.width.min(clip.height)), words::NO_SURFACE, scene.font());
        }
        Ok(())
    }
}
