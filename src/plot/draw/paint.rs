//! Hands marks to a plotters back end.

use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color as _, FontDesc, FontFamily, FontStyle, FontTransform, RGBAColor, ShapeStyle};
use plotters_backend::{BackendCoord, DrawingBackend};

use super::{Color, Font, Mark, Point, Stroke};
use crate::{Error, Result};

/// plotters takes whole coordinates, so it draws this many to a CSS pixel and the target scales them back.
pub const SUBPIXELS: f64 = 20.0;

fn coordinate([x, y]: Point) -> BackendCoord {
    ((x * SUBPIXELS).round() as i32, (y * SUBPIXELS).round() as i32)
}

fn length(pixels: f64) -> u32 {
    (pixels * SUBPIXELS).round() as u32
}

fn ink(Color { r, g, b, a }: Color) -> RGBAColor {
    RGBAColor(r, g, b, a)
}

fn pen(stroke: &Stroke) -> ShapeStyle {
    ink(stroke.color).stroke_width(length(stroke.width))
}

/// Draws one mark, unless it is a text or an image. plotters has no dashes, so the caller sees to those too.
pub fn paint<B: DrawingBackend>(backend: &mut B, mark: &Mark) -> Result<()> {
    let drawn = match mark {
        Mark::Line(points, stroke) => backend.draw_path(points.iter().copied().map(coordinate), &pen(stroke)),
        Mark::Polygon(points, color) => {
            backend.fill_polygon(points.iter().copied().map(coordinate), &ink(*color).filled())
        }
        Mark::Dot(centre, radius, color) => {
            backend.draw_circle(coordinate(*centre), length(*radius), &ink(*color).filled(), true)
        }
        Mark::Ring(centre, radius, stroke) => {
            backend.draw_circle(coordinate(*centre), length(*radius), &pen(stroke), false)
        }
        Mark::Text(..) | Mark::Image(..) => Ok(()),
    };
    drawn.map_err(|_| refused())
}

/// Writes a line of text, enlarged by `scale`.
pub(super) fn write<B: DrawingBackend>(
    backend: &mut B,
    at: Point,
    text: &str,
    font: &Font,
    family: &str,
    scale: f64,
) -> Result<()> {
    let weight = if font.bold { FontStyle::Bold } else { FontStyle::Normal };
    let turn = if font.upright { FontTransform::Rotate270 } else { FontTransform::None };
    let along = [HPos::Left, HPos::Center, HPos::Right][font.anchor[0] as usize];
    let style = FontDesc::new(FontFamily::Name(family), font.size * SUBPIXELS * scale, weight)
        .transform(turn)
        .color(&ink(font.color))
        .pos(Pos::new(along, VPos::Center));
    backend.draw_text(text, &style, coordinate(font.on_midline(at))).map_err(|_| refused())
}

fn refused() -> Error {
    Error::invalid("the drawing surface refused a mark")
}
