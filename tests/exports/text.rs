//! The exports that read typed text.

use ergm_atlas::wasm::text::{format_weights, parse_number, parse_numbers, parse_subgraphs, parse_weights};
use js_sys::{Float64Array, JSON};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::wasm_bindgen_test;

/// A value as JSON.
pub fn shown(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

#[wasm_bindgen_test]
fn numbers_are_read_as_typed() {
    assert_eq!(parse_number(&"−0,5".into()), Ok(-0.5));
    let list: Float64Array = parse_numbers(&"1; 2,5".into()).unwrap().dyn_into().unwrap();
    assert_eq!(list.to_vec(), [1.0, 2.5]);
    assert_eq!(parse_number(&3.into()).unwrap_err().to_string(), "text must be a string, but is 3");
}

#[wasm_bindgen_test]
fn subgraphs_get_their_usual_names() {
    assert_eq!(shown(&parse_subgraphs(&"3-Cycle, 20".into()).unwrap()), r#"["triangle","20"]"#);
    assert!(parse_subgraphs(&"square".into()).is_err());
}

#[wasm_bindgen_test]
fn every_law_goes_there_and_back() {
    for text in
        ["simple", "uniform", "bernoulli(0.3)", "beta(2, 5)", "discrete(0, 1)", "discrete(0:1, 0.5:10)"]
    {
        assert_eq!(format_weights(&parse_weights(&text.into()).unwrap()).unwrap(), text);
    }
    let law = parse_weights(&"discrete(0:1, 0.5:10)".into()).unwrap();
    assert_eq!(shown(&law), r#"{"kind":"discrete","values":[0,0.5],"masses":[1,10]}"#);
}
