//! The cases of `tests/reference/solver.json`, from a 50-digit solver.

use ergm_atlas::model::{Model, Subgraph, Weights};
use ergm_atlas::phase::{critical_points, maximizers, spinodals, transitions, triple_points};
use serde_json::{Value, from_value, json};

fn model(model: &Value) -> Model {
    let subgraphs: Vec<u32> = from_value(model["subgraphs"].clone()).unwrap();
    let weights = &model["weights"];
    let number = |key| weights[key].as_f64().unwrap();
    let list = |key: &str| from_value(weights[key].clone()).unwrap_or_default();
    let weights = match weights["kind"].as_str() {
        None | Some("simple") => Weights::Simple,
        Some("bernoulli") => Weights::Bernoulli { p: number("p") },
        Some("uniform") => Weights::Uniform,
        Some("beta") => Weights::Beta { a: number("a"), b: number("b") },
        Some(_) => Weights::Discrete { values: list("values"), masses: list("masses") },
    };
    Model::new(subgraphs.into_iter().map(Subgraph::Edges).collect(), weights).unwrap()
}

/// Densities and responses are compared relatively, the rest relative to max(1, |x|).
fn matches(actual: &Value, expected: &Value, tolerance: f64, floor: f64) -> bool {
    match expected {
        Value::Number(number) => {
            let expected = number.as_f64().unwrap();
            actual.as_f64().is_some_and(|x| (x - expected).abs() <= tolerance * expected.abs().max(floor))
        }
        Value::Array(items) => actual.as_array().is_some_and(|found| {
            found.len() == items.len()
                && found.iter().zip(items).all(|(a, b)| matches(a, b, tolerance, floor))
        }),
        Value::Object(fields) => fields.iter().all(|(key, expected)| {
            let is_relative = ["u", "densities", "susceptibility"].contains(&key.as_str());
            matches(&actual[key], expected, tolerance, if is_relative { 1e-290 } else { floor })
        }),
        _ => actual == expected,
    }
}

#[test]
fn every_reference_case_passes() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../reference/solver.json")).unwrap();
    assert_eq!(cases.len(), 112);
    let mut failures = Vec::new();
    for case in cases {
        let model = model(&case["model"]);
        let line: Vec<Option<f64>> = from_value(case["argument"].clone()).unwrap();
        let numbers: Vec<f64> = line.iter().flatten().copied().collect();
        let actual = match case["call"].as_str().unwrap() {
            "maximizers" => json!(maximizers(&model, &numbers).unwrap()),
            "criticalPoints" => json!(critical_points(&model, &numbers).unwrap()),
            "triplePoints" => json!(triple_points(&model, &numbers).unwrap()),
            "transitions" => json!(transitions(&model, &line).unwrap()),
            "spinodals" => json!(spinodals(&model, &line).unwrap()),
            call => panic!("unknown call {call}"),
        };
        if !matches(&actual, &case["expect"], case["tolerance"].as_f64().unwrap(), 1.0) {
            failures.push(format!("{}: got {actual}, expected {}", case["name"], case["expect"]));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
