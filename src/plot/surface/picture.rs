//! Lays the picture out, and draws the box and the sheet in it.

use std::rc::Rc;

use super::camera::{Camera, Projection, Vector};
use super::gestures::Grip;
use super::marks::Marks;
use super::pen::Pen;
use super::raster::Raster;
use super::sheet::Sheet;
use super::{SurfaceView, axes, cliff, fixed, is_cliff, reaching, shading, words};
use crate::Result;
use crate::plot::defaults::rounded;
use crate::plot::{
    Image, Memo, Point, Rect, Scale, Scene, Setting, color_bar, color_bar_width, legend_below, ticks,
};

/// Beyond this zoom the mesh is refined.
const CLOSE: f64 = 2.0;
/// At rest the sheet has at least this many samples each way in a CSS pixel, which smooths its edges.
const SAMPLES: f64 = 2.0;
/// The sheet's colours vary slowly and its edges are drawn as curves, so more samples than this add nothing.
const MOST_SAMPLES: f64 = 8e6;
/// Tracing contours takes many passes, and gains nothing beyond this many samples.
const MOST_TRACED_SAMPLES: f64 = 2.4e6;

/// A translucent plane: its corners, and the steps by which it lightens what is behind it.
pub type Veil = ([Vector; 4], u8);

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

/// The sheet as last drawn, which serves for as long as only the marks on it change.
#[derive(Default)]
pub struct Canvas {
    raster: Raster,
    image: Memo<(Projection, Vec<f64>, Vec<Veil>), Rc<Image>>,
}

/// Draws the sheet into the raster, with its colours on `tones`.
fn rasterize(raster: &mut Raster, sheet: &Sheet, view: &Projection, tones: Scale, clip: Rect, samples: f64) {
    let places: Vec<Vector> = sheet.points.iter().map(|point| view.place(*point)).collect();
    let look = |(index, place): (usize, &Vector)| {
        let [low, high] = sheet.states[index];
        [tones.fraction(high - low), shading::light(view, *place, sheet.gradients[index])]
    };
    raster.draw(
        &places,
        &places.iter().enumerate().map(look).collect::<Vec<_>>(),
        &sheet.triangles,
        clip,
        samples,
    );
}

/// Samples each way in a CSS pixel.
fn samples(scene: &Scene) -> f64 {
    let most = if scene.vector { MOST_TRACED_SAMPLES } else { MOST_SAMPLES };
    let wanted = match (scene.vector, scene.draft) {
        (true, _) => 2.0 * SAMPLES,
        (_, true) => 1.0,
        _ if scene.ratio < SAMPLES => SAMPLES * scene.ratio,
        _ => scene.ratio,
    };
    wanted.min((most / (scene.width * scene.height)).sqrt())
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
        let least = 1e-12 * low.abs().max(1e-80);
        let range = rounded([low, high.max(low + least)]);
        // Rounding stops at the limit of β, which the plane may pass.
        let range = [range[0].min(low), range[1].max(high)];
        if is_cliff(at) {
            return [first, second, range];
        }
        [if self.shows("point") { reaching(range, at.beta[0]) } else { range }, first, second]
    }

    pub(super) fn picture(&mut self, at: &Setting, camera: Camera, scene: &mut Scene) -> Result<()> {
        let sheet = self.sheet(at, !is_cliff(at) && (scene.vector || camera.zoom > CLOSE && !scene.draft))?;
        let ranges = self.ranges(at, &sheet);
        let third = if is_cliff(at) { cliff::top_state(&at.model, &at.beta)?.u } else { at.beta[2] };
        let marks = Marks::new(self, at, &sheet, ranges, [at.beta[0], at.beta[1], third], scene);

        let room = legend_below(scene, &marks.legend(scene));
        let filled = self.shows("surface") && !sheet.points.is_empty();
        let tones = Scale::linear(if is_cliff(at) { ranges[2] } else { jump_range(&sheet) });
        let size = scene.font().size;
        let bar_height = (0.42 * room.height).min(260.0);
        let bar_room = if filled { color_bar_width(scene, bar_height, &tones) + 1.4 * size } else { 0.0 };
        let clip = room.inset(0.0, bar_room, 0.0, 0.0);
        let area = clip.inset(0.5 * size, 1.6 * size, 1.4 * size, 3.6 * size);
        let view = Projection::new(ranges, camera, area);

        let blank = Sheet::default();
        let drawn = if filled { &*sheet } else { &blank };
        let (samples, veils) = (samples(scene), marks.veils());
        let Canvas { raster, image } = &mut self.canvas;
        let mut render = || {
            rasterize(raster, drawn, &view, tones, clip, samples);
            veils
                .iter()
                .for_each(|(corners, steps)| raster.veil(corners.map(|point| view.place(point)), *steps));
        };
        let image = if scene.vector {
            *image = Memo::default();
            render();
            None
        } else {
            let state = [&[samples, clip.width, clip.height, drawn.points.len() as f64], fixed(at)];
            let key = (view, state.concat(), veils.clone());
            if !image.holds(&key) {
                *image = Memo::default();
                render();
            }
            Some(image.get(key, || Ok(Rc::new(shading::image(raster))))?.clone())
        };

        let count = (clip.width.min(clip.height) / 85.0).clamp(3.0, 6.5);
        let ticks = ranges.map(|range| ticks(range, count));
        let mut pen = Pen { scene, view: &view, raster, clip, taken: Vec::new() };
        axes::walls(&mut pen, &ticks);
        marks.behind(&mut pen);
        match image {
            Some(image) => pen.scene.image(raster.rect, image),
            None => shading::contours(pen.scene, raster),
        }
        let handle = marks.in_front(&mut pen, &ticks);

        if filled {
            let bar = Rect::new(
                clip.right() + 0.3 * size,
                room.y + 0.16 * room.height + size,
                0.8 * size,
                bar_height,
            );
            color_bar(scene, bar, &tones, if is_cliff(at) { "u*" } else { "jump" });
        } else if sheet.points.is_empty() {
            scene.paragraph(clip.grown(-0.2 * clip.width.min(clip.height)), words::NO_SURFACE, scene.font());
        }
        self.shown = Some(Shown { view, clip, middle: area.centre(), handle });
        Ok(())
    }
}

fn jump_range(sheet: &Sheet) -> [f64; 2] {
    rounded([0.0, sheet.greatest_jump().max(1e-100)])
}
