//! The solver's exports.

use ergm_atlas::Result;
use ergm_atlas::wasm::convert::{FromJs, read};
use ergm_atlas::wasm::solver::{
    critical_curves, critical_points, field, maximizers, spinodals, transition_curves, transition_surface,
    transitions, triple_points,
};
use js_sys::{Float64Array, Function, Reflect, Uint32Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::wasm_bindgen_test;

/// The value of a JavaScript expression.
fn js(expression: &str) -> JsValue {
    Function::new_no_args(&format!("return {expression}")).call0(&JsValue::NULL).unwrap()
}

/// The value at a path such as `maxima.0.u`.
fn at<T: FromJs>(value: &JsValue, path: &str) -> T {
    let found = path.split('.').fold(value.clone(), |value, key| Reflect::get(&value, &key.into()).unwrap());
    read(&found, path).unwrap()
}

fn typed(value: &JsValue, path: &str) -> Vec<f64> {
    at::<JsValue>(value, path).dyn_into::<Float64Array>().unwrap().to_vec()
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-11, "{actual} is not {expected}");
}

#[track_caller]
fn assert_refused(result: Result<JsValue>, words: &[&str]) {
    let error: js_sys::Error = JsValue::from(result.unwrap_err()).dyn_into().unwrap();
    let message = String::from(error.message());
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

fn yin() -> JsValue {
    js(r#"{subgraphs: ["triangle", 5]}"#)
}

#[wasm_bindgen_test]
fn maximizers_gives_plain_data_with_null_where_unproved() {
    let found = maximizers(&yin(), &js("new Float64Array([2, -4, 2])")).unwrap();
    assert!(at::<JsValue>(&found, "freeEnergy").is_null());
    assert_close(at(&found, "maxima.0.u"), 0.4587683140532324);
    assert_close(at(&found, "maxima.0.susceptibility.1.2"), 0.01526395020095795);
    assert!(at::<bool>(&found, "maxima.0.global"));
    assert_close(at(&maximizers(&js("{subgraphs: []}"), &js("[0]")).unwrap(), "freeEnergy"), 2f64.ln() / 2.0);
}

#[wasm_bindgen_test]
fn a_critical_susceptibility_crosses_as_infinity() {
    let found = maximizers(&js("{subgraphs: [2]}"), &js("[-1, 1]")).unwrap();
    assert!(at::<JsValue>(&found, "maxima.0.susceptibility.0.0").as_f64().unwrap() > 1e14);
}

#[wasm_bindgen_test]
fn critical_points_reads_every_kind_of_law() {
    for (weights, variance) in [
        (r#"{kind: "simple"}"#, 0.25),
        (r#"{kind: "bernoulli", p: 0.5}"#, 0.25),
        (r#"{kind: "uniform"}"#, 1.0 / 12.0),
        (r#"{kind: "beta", a: 2, b: 2}"#, 0.05),
        (
            r#"{kind: "discrete", values: new Float32Array([1, 0.5, 0, 0.5]), masses: [2, 1, 2, 1]}"#,
            1.0 / 6.0,
        ),
    ] {
        let found =
            critical_points(&js(&format!("{{subgraphs: [2], weights: {weights}}}")), &JsValue::UNDEFINED)
                .unwrap();
        assert_close(at(&found, "0.beta.1"), 0.25 / variance);
        assert!(at::<bool>(&found, "0.stable"));
    }
}

#[wasm_bindgen_test]
fn triple_points_finds_the_three_atom_point() {
    let model =
        js(r#"{subgraphs: [2], weights: {kind: "discrete", values: [0, 0.5, 1], masses: [1, 10, 1]}}"#);
    let found = triple_points(&model, &js("[]")).unwrap();
    assert_close(at(&found, "0.beta.1"), 4.751682645704599);
    assert_close(at(&found, "0.states.2.u"), 0.9246592667902072);
}

#[wasm_bindgen_test]
fn transitions_and_spinodals_give_yins_figures_6_to_8() {
    let jumps = transitions(&yin(), &js("[2, null, 2]")).unwrap();
    assert_close(at(&jumps, "0.beta.1"), -2.9438937606636477);
    assert_close(at(&jumps, "0.high.theta"), 6.251030964929899);
    let sides = spinodals(&yin(), &js("[2, null, 2]")).unwrap();
    assert_close(at(&sides, "0.beta.1"), -3.2292396752176753);
    assert_close(at(&sides, "1.u"), 0.7006511137457666);
    assert_eq!(at::<usize>(&transitions(&yin(), &js("[1, null, 0]")).unwrap(), "length"), 0);
}

#[wasm_bindgen_test]
fn transition_curves_start_at_the_corner_of_the_v() {
    let curves =
        transition_curves(&yin(), &js("{beta: [null, null, 0], x: [-5, 1], y: [0, 4], points: 30}")).unwrap();
    assert_eq!(at::<usize>(&curves, "length"), 3);
    for (index, kind) in ["transition", "spinodal", "spinodal"].into_iter().enumerate() {
        assert_eq!(at::<String>(&curves, &format!("{index}.kind")), kind);
        let ys = typed(&curves, &format!("{index}.y"));
        assert!(ys.len() >= 30);
        assert_close(ys[0], 0.5625);
        assert_close(typed(&curves, &format!("{index}.x"))[0], -0.40342640972002736);
    }
}

#[wasm_bindgen_test]
fn critical_curves_runs_between_the_two_axes() {
    let curves = critical_curves(&yin(), &js("{beta2: [0, 4], beta3: [0, 4]}")).unwrap();
    let (beta, u) = (typed(&curves, "0.beta"), typed(&curves, "0.u"));
    assert_eq!(beta.len(), 3 * u.len());
    assert_close(u[0], 2.0 / 3.0);
    assert_close(u[u.len() - 1], 0.8);
}

#[wasm_bindgen_test]
fn transition_surface_agrees_with_transitions() {
    let surface =
        transition_surface(&yin(), &js("{beta2: [0, 4], beta3: [0, 4], fixed: [], vertices: 500}")).unwrap();
    let (beta, low, high) = (typed(&surface, "beta"), typed(&surface, "uLow"), typed(&surface, "uHigh"));
    let triangles = at::<JsValue>(&surface, "triangles").dyn_into::<Uint32Array>().unwrap().to_vec();
    assert!(low.len() >= 500 && beta.len() == 3 * low.len());
    assert_eq!(triangles.iter().max(), Some(&(low.len() as u32 - 1)));
    assert_eq!(at::<usize>(&surface, "borders.length"), 5);
    for i in (0..low.len()).filter(|&i| low[i] < high[i]) {
        let found =
            transitions(&yin(), &js(&format!("[null, {}, {}]", beta[3 * i + 1], beta[3 * i + 2]))).unwrap();
        assert_close(beta[3 * i], at(&found, "0.beta.0"));
        assert_close(high[i], at(&found, "0.high.u"));
    }
}

#[wasm_bindgen_test]
fn field_runs_by_rows_from_the_low_end_of_y() {
    for (quantity, path) in [("u", "u"), ("value", "value"), ("susceptibility", "susceptibility.0.0")] {
        let options = format!(
            r#"{{beta: [null, 0.1, null], x: [-1, 1], y: [0, 0.2], width: 3, height: 2, quantity: "{quantity}"}}"#
        );
        let cells = field(&yin(), &js(&options)).unwrap().dyn_into::<Float64Array>().unwrap().to_vec();
        assert_eq!(cells.len(), 6);
        assert_close(
            cells[3],
            at(&maximizers(&yin(), &js("[-1, 0.1, 0.2]")).unwrap(), &format!("maxima.0.{path}")),
        );
    }
}

#[wasm_bindgen_test]
fn bad_arguments_are_named_and_the_next_call_works() {
    let beta = js("[0, 0, 0]");
    assert_refused(maximizers(&JsValue::UNDEFINED, &beta), &["model", "undefined"]);
    assert_refused(maximizers(&js("{subgraphs: [3, 5], weight: 1}"), &beta), &["unknown key", "weight"]);
    assert_refused(maximizers(&js("{subgraphs: [3, 2.5]}"), &beta), &["whole number", "2.5"]);
    assert_refused(
        maximizers(&js(r#"{subgraphs: [3], weights: {kind: "uniform", a: 1}}"#), &beta),
        &["unknown key", "a"],
    );
    assert_refused(
        maximizers(&js(r#"{subgraphs: [3], weights: {kind: "normal"}}"#), &beta),
        &["kind", "normal"],
    );
    assert_refused(maximizers(&js("{get subgraphs() { throw 1 }}"), &beta), &["subgraphs"]);
    assert_refused(maximizers(&yin(), &js(r#"[0, "1", 0]"#)), &["beta[1]", "\"1\""]);
    assert_refused(maximizers(&yin(), &js("[0, NaN, 0]")), &["beta[1]", "NaN"]);
    assert_refused(maximizers(&yin(), &js("[0, , 0]")), &["beta[1]", "undefined"]);
    assert_refused(maximizers(&yin(), &js("new Array(4e9)")), &["beta", "entries"]);
    assert_refused(transitions(&yin(), &beta), &["one null", "has 0"]);
    assert_refused(
        transition_surface(&yin(), &js("{beta2: [0, 1], beta3: [0, 1], vertices: 2.5}")),
        &["vertices", "2.5"],
    );
    assert_refused(critical_curves(&yin(), &js("{beta2: [0, 1, 2], beta3: [0, 1]}")), &["beta2", "[0,1,2]"]);
    let window = "beta: [null, null, 0], x: [0, 1], y: [0, 1]";
    assert_refused(
        field(&yin(), &js(&format!("{{{window}, width: 1e12, height: 2}}"))),
        &["width", "1000000000000"],
    );
    assert_refused(
        field(&yin(), &js(&format!(r#"{{{window}, width: 2, height: 2, quantity: "v"}}"#))),
        &["quantity", "\"v\""],
    );
    assert_close(at(&maximizers(&yin(), &beta).unwrap(), "maxima.0.u"), 0.5);
}
