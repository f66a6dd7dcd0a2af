//! Hands marks to a plotters back end.

use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color as _, FontDesc, FontFamily, FontStyle, FontTransform, RGBAColor, ShapeStyle};
use plotters_backend::{BackendCoord, DrawingBackend};

use super::{Align, Color, Mark, Point, Stroke};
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

/// Draws one mark, with text enlarged by `text_scale`. plotters has no dashes and is slow with images,
/// so the caller sees to both.
pub fn paint<B: DrawingBackend>(backend: &mut B, mark: &Mark, family: &str, text_scale: f64) -> Result<()> {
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
        Mark::Text(at, text, font) => {
            let weight = if font.bold { FontStyle::Bold } else { FontStyle::Normal };
            let turn = if font.upright { FontTransform::Rotate270 } else { FontTransform::None };
            let along = match font.anchor[0] {
                Align::Start => HPos::Left,
                Align::Middle => HPos::Center,
                Align::End => HPos::Right,
            };
            // The back ends agree only on where the middle of a line is.
            let centre = font.bounds(*at, text).centre();
            let at = if font.upright { [centre[0], at[1]] } else { [at[0], centre[1]] };
            let style = FontDesc::new(FontFamily::Name(family), font.size * SUBPIXELS * text_scale, weight)
                .transform(turn)
                .color(&ink(font.color))
                .pos(Pos::new(along, VPos::Center));
            backend.draw_text(text, &style, coordinate(at))
        }
        Mark::Image(..) => Ok(()),
    };
    drawn.map_err(|_| Error::invalid("the drawing surface refused a mark"))
}
