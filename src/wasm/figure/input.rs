//! Reads the objects that `Figure` is given.

use js_sys::{Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::plot::{Gesture, GestureKind, Style};
use crate::{Error, Result};

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

fn number(object: &JsValue, name: &str, default: f64) -> f64 {
    field(object, name).as_f64().filter(|x| x.is_finite()).unwrap_or(default)
}

fn text(object: &JsValue, name: &str) -> Option<String> {
    field(object, name).as_string().filter(|text| !text.trim().is_empty())
}

/// Attribute names, each with its text or with nothing.
pub fn changes(record: &JsValue) -> Result<Vec<(String, Option<String>)>> {
    let object: &Object =
        record.dyn_ref().ok_or_else(|| Error::invalid("the attributes must be an object"))?;
    let change = |name: String| match field(record, &name) {
        value if value.is_null() || value.is_undefined() => Ok((name, None)),
        value if value.is_string() => Ok((name, value.as_string())),
        _ => Err(Error::invalid(format!("the attribute {name} must be a string or null"))),
    };
    Object::keys(object).iter().filter_map(|name| name.as_string()).map(change).collect()
}

pub fn style(object: &JsValue) -> Result<Style> {
    let base = if field(object, "dark").is_truthy() { Style::dark } else { Style::light };
    let mut style = base(number(object, "width", 0.0), number(object, "height", 0.0));
    style.ratio = number(object, "ratio", 1.0);
    style.font = text(object, "font").unwrap_or(style.font);
    let (colors, theme) = (field(object, "colors"), &mut style.theme);
    if colors.is_object() {
        for (name, color) in [
            ("background", &mut theme.background),
            ("text", &mut theme.text),
            ("muted", &mut theme.muted),
            ("grid", &mut theme.grid),
            ("accent", &mut theme.accent),
            ("critical", &mut theme.critical),
        ] {
            *color = text(&colors, name).map_or(Ok(*color), |text| text.parse())?;
        }
        theme.series[0] = theme.accent;
    }
    Ok(style)
}

pub fn gesture(object: &JsValue) -> Result<Gesture> {
    let kind = match text(object, "kind").unwrap_or_default().as_str() {
        "press" => GestureKind::Press,
        "drag" => GestureKind::Drag,
        "release" => GestureKind::Release,
        "pan" => GestureKind::Pan,
        "zoom" => GestureKind::Zoom,
        "key" => GestureKind::Key,
        "reset" => GestureKind::Reset,
        other => return Err(Error::invalid(format!("there is no gesture of the kind \"{other}\""))),
    };
    Ok(Gesture {
        kind,
        at: ["x", "y"].map(|name| number(object, name, 0.0)),
        by: ["dx", "dy"].map(|name| number(object, name, 0.0)),
        factor: Some(number(object, "factor", 1.0)).filter(|factor| *factor > 0.0).unwrap_or(1.0),
        key: field(object, "key").as_string().unwrap_or_default(),
        shift: field(object, "shift").is_truthy(),
    })
}
