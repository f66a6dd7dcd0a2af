//! Colour and light: the raster as an image for a canvas, or as filled contours for SVG.

use super::camera::{Projection, Vector, dot, unit};
use super::raster::{PLAIN, Raster};
use crate::plot::{Color, Grid, Image, Scene, ramp};

/// Toward the eye, right and up: a lamp over the reader's left shoulder.
const LAMP: Vector = [0.8, -0.36, 0.48];
/// Steps of the colour map in SVG; neighbours are barely told apart.
const TONE_BANDS: usize = 72;
/// Steps of the light byte between two layers of shade in SVG.
const LIGHT_BAND: usize = 4;
/// How far a contour may stray, in raster pixels: more than their staircase does.
const CONTOUR_TOLERANCE: f64 = 0.7;

/// How much white, or if negative black, is mixed into the colour. It is kept low, so that colours can be read.
pub fn light(view: &Projection, [x, y, _]: Vector, gradient: Vector) -> f64 {
    let (normal, sight) = (view.normal(gradient), view.sight([x, y]));
    let side = dot(normal, sight).signum();
    let halfway = unit([LAMP[0] + sight[0], LAMP[1] + sight[1], LAMP[2] + sight[2]]);
    let sheen = dot(normal, halfway).powi(48);
    0.3 * (side * dot(normal, LAMP)).max(0.0) - 0.25 + 0.08 * sheen
}

/// Takes the raster's pixels and colours them.
pub fn image(raster: &mut Raster) -> Image {
    let colors: [u32; 256] = std::array::from_fn(|tone| {
        let Color { r, g, b, .. } = ramp(tone as f64 / 255.0);
        u32::from_le_bytes([r, g, b, 0])
    });
    let mut pixels = std::mem::take(&mut raster.pixels);
    for pixel in pixels.iter_mut().filter(|pixel| pixel[3] != 0) {
        let (color, light) = (colors[usize::from(pixel[1])], pixel[2]);
        let kept = 256 - u32::from(light.abs_diff(PLAIN));
        let white = u32::from(light.saturating_sub(PLAIN).saturating_sub(1)) * 0x01_0101;
        // Red and blue are scaled in one multiplication.
        let dimmed =
            (((color & 0xff_00ff) * kept) & 0xff00_ff00 | ((color & 0xff00) * kept) & 0xff_0000) >> 8;
        *pixel = ((dimmed + white) | 0xff << 24).to_le_bytes();
    }
    Image { width: raster.width, height: raster.height, rgba: pixels.into_flattened() }
}

/// Draws the raster as bands of colour under layers of shade. Hidden parts are already gone, and there are no seams.
pub fn contours(scene: &mut Scene, raster: &Raster) {
    let tone =
        |[low, high, ..]: [u8; 4]| f64::from(u16::from_le_bytes([low, high])) / 65_536.0 * TONE_BANDS as f64;
    bands(scene, raster, &tone, &|band| ramp((band + 0.5) / TONE_BANDS as f64));
    for (sign, ink) in [(-1.0, Color::BLACK), (1.0, Color::WHITE)] {
        let depth = |pixel: [u8; 4]| {
            (sign * (f64::from(pixel[2]) - f64::from(PLAIN)) + 0.5) / LIGHT_BAND as f64 - 0.5
        };
        bands(scene, raster, &depth, &|band| {
            // What takes the layers so far to their sum, in hundredths of a per cent.
            ink.alpha((1e4 / (256.0 / LIGHT_BAND as f64 - band)).round() / 1e4)
        });
    }
}

/// Fills the regions where a pixel's value reaches 0, 1, 2, … in turn.
fn bands(scene: &mut Scene, raster: &Raster, value: &dyn Fn([u8; 4]) -> f64, color: &dyn Fn(f64) -> Color) {
    let values: Vec<f64> =
        raster.pixels.iter().map(|pixel| if pixel[3] == 0 { f64::NAN } else { value(*pixel) }).collect();
    let grid = Grid { values: &values, width: raster.width, jump: &|_, _| None };
    let size = raster.rect.width / raster.width as f64;
    for band in 0..(values.iter().copied().fold(-1.0, f64::max) + 1.0) as usize {
        let mut polygon = grid.region_above(band as f64, CONTOUR_TOLERANCE);
        for [x, y] in &mut polygon {
            (*x, *y) = (raster.rect.x + (*x + 0.5) * size, raster.rect.y + (*y + 0.5) * size);
        }
        scene.polygon(&polygon, color(band as f64));
    }
}
