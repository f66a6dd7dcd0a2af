//! Text to the nearest double.

/// The finite number written plainly in `text`, as in `-1.5e3`.
pub fn parse_decimal(text: &str) -> Option<f64> {
    nearest(text).filter(|value| value.is_finite())
}

#[cfg(not(all(target_arch = "wasm32", feature = "figure-only")))]
fn nearest(text: &str) -> Option<f64> {
    text.parse().ok()
}

/// Rust's own reader, with its table of powers, would be a twentieth of ergm-figure.js. The browser's rounds alike.
#[cfg(all(target_arch = "wasm32", feature = "figure-only"))]
fn nearest(text: &str) -> Option<f64> {
    let is_plain =
        !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
    is_plain.then(|| wasm_bindgen::JsValue::from_str(text).unchecked_into_f64())
}
