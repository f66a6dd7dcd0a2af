//! What the explorer's readout, buttons and tables ask of a `Figure`.

use wasm_bindgen::prelude::*;

use super::convert::{floats, object, to_js};
use super::figure::Figure;
use crate::Error;
use crate::phase::Window;
use crate::phase::asymptotics::estimate;
use crate::phase::summary::{self, Regime};
use crate::plot::{Setting, defaults};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The maxima of L at a figure's point, and what they amount to. */
export type Summary = {
  regime: "single" | "metastable" | "coexistence" | "critical";
  /** Every weight is 0 or 1, so that a state is a graph G(n, u). */
  binary: boolean;
  limit: Maximizers;
  /** 1 − u for each maximum, with the digits that u loses near 1. */
  complements: Float64Array;
};
"#;

/// The default window of the plane through the point in which two parameters vary.
fn window(at: &Setting, first: usize, second: usize) -> Result<Window, Error> {
    let (x, y) = (first.min(second), first.max(second));
    if x == y || y >= at.beta.len() {
        let last = at.beta.len() - 1;
        return Err(Error::invalid(format!(
            "a plane needs two different axes from 0 to {last}, not {first} and {second}"
        )));
    }
    Ok(Window { beta: at.freeing(&[x, y]), x: defaults::window(at, x), y: defaults::window(at, y) })
}

#[wasm_bindgen]
impl Figure {
    /// What holds at the figure's point.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&mut self) -> Result<JsValue, JsValue> {
        let at = self.setting()?;
        let found = summary::summarize(&at.model, &at.beta)?;
        let regime = match found.regime {
            Regime::Single => "single",
            Regime::Metastable => "metastable",
            Regime::Coexistence => "coexistence",
            Regime::Critical => "critical",
        };
        Ok(object(&[
            ("regime", regime.into()),
            ("binary", found.binary.into()),
            ("limit", to_js(&found.limit)?),
            ("complements", floats(&found.complements)),
        ]))
    }

    /// Whether max L is proved to be the free energy at the figure's point.
    #[wasm_bindgen(js_name = isProved)]
    pub fn is_proved(&mut self) -> Result<bool, JsValue> {
        let at = self.setting()?;
        Ok(at.model.is_proved(&at.beta))
    }

    /// The leading terms of θ and u far out on the ray through the point, if u tends to an end of the support.
    #[wasm_bindgen(unchecked_return_type = "{ dense: boolean; theta: number; u: number } | null")]
    pub fn estimate(&mut self) -> Result<JsValue, JsValue> {
        let at = self.setting()?;
        Ok(estimate(&at.model, &at.beta).map_or(JsValue::NULL, |found| {
            object(&[
                ("dense", found.dense.into()),
                ("theta", found.theta.into()),
                ("u", found.leading_u.into()),
            ])
        }))
    }

    /// A β exactly on a transition, near the figure's point, in the plane of two parameters counted from 0.
    #[wasm_bindgen(js_name = ontoTransition)]
    pub fn onto_transition(&mut self, x: usize, y: usize) -> Result<Vec<f64>, JsValue> {
        let at = self.setting()?;
        Ok(summary::onto_transition(&at.model, &at.beta, &window(at, x, y)?)?)
    }

    /// The nearest stable critical point in that plane.
    #[wasm_bindgen(js_name = ontoCriticalPoint)]
    pub fn onto_critical_point(&mut self, x: usize, y: usize) -> Result<Vec<f64>, JsValue> {
        let at = self.setting()?;
        Ok(summary::onto_critical_point(&at.model, &at.beta, &window(at, x, y)?)?)
    }
}
