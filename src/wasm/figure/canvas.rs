//! Paints a scene on an HTML canvas.

use std::rc::{Rc, Weak};

use js_sys::Array;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{Clamped, JsCast, JsError, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::plot::{Image, Mark, SUBPIXELS, Scene, paint};

/// Paints scenes, and keeps the last one's images uploaded.
#[derive(Default)]
pub struct Painter {
    /// A hidden canvas for each image of a scene, in order, with the image that it holds.
    layers: Vec<(Weak<Image>, HtmlCanvasElement)>,
}

fn no_canvas() -> JsValue {
    JsError::new("the browser gave no 2D canvas to draw on").into()
}

/// The context of a canvas whose backing store has been given this size.
fn sized(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Result<CanvasRenderingContext2d, JsValue> {
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    Ok(canvas.get_context("2d")?.ok_or_else(no_canvas)?.unchecked_into())
}

impl Painter {
    /// Sizes the canvas's backing store for the scene and replaces what it shows.
    pub fn paint(&mut self, canvas: &HtmlCanvasElement, scene: &Scene, family: &str) -> Result<(), JsValue> {
        let [width, height] = [scene.width, scene.height].map(|side| (side * scene.ratio).round().max(1.0));
        let context = sized(canvas, width as u32, height as u32)?;
        let mut backend = CanvasBackend::with_canvas_object(canvas.clone()).ok_or_else(no_canvas)?;
        let scale = scene.ratio / SUBPIXELS;
        context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0)?;
        context.clear_rect(0.0, 0.0, width / scale, height / scale);
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_line_dash(&Array::new())?;

        let (mut pattern, mut images) = (None, 0);
        for mark in &scene.marks {
            match mark {
                Mark::Line(_, stroke) | Mark::Ring(_, _, stroke) if stroke.dash.pattern() != pattern => {
                    pattern = stroke.dash.pattern();
                    let lengths = pattern.iter().flatten().map(|length| JsValue::from(length * SUBPIXELS));
                    context.set_line_dash(&lengths.collect::<Array>())?;
                }
                Mark::Image(rect, image) if !image.rgba.is_empty() => {
                    let [x, y, w, h] =
                        [rect.x, rect.y, rect.width, rect.height].map(|length| length * SUBPIXELS);
                    let layer = self.layer(images, image)?;
                    context.draw_image_with_html_canvas_element_and_dw_and_dh(layer, x, y, w, h)?;
                    images += 1;
                }
                _ => {}
            }
            paint(&mut backend, mark, family, 1.0).map_err(JsError::from)?;
        }
        Ok(())
    }

    /// The hidden canvas at `index`, holding `image`.
    fn layer(&mut self, index: usize, image: &Rc<Image>) -> Result<&HtmlCanvasElement, JsValue> {
        if index == self.layers.len() {
            let document = web_sys::window().and_then(|window| window.document()).ok_or_else(no_canvas)?;
            self.layers.push((Weak::new(), document.create_element("canvas")?.unchecked_into()));
        }
        let (held, canvas) = &mut self.layers[index];
        if !std::ptr::eq(held.as_ptr(), Rc::as_ptr(image)) {
            let (width, height) = (image.width as u32, image.height as u32);
            let pixels = ImageData::new_with_u8_clamped_array_and_sh(Clamped(&image.rgba), width, height)?;
            sized(canvas, width, height)?.put_image_data(&pixels, 0.0, 0.0)?;
            *held = Rc::downgrade(image);
        }
        Ok(canvas)
    }
}
