//! The moves onto the phase boundary land exactly, from anywhere and for any law.

use ergm_atlas::phase::Window;
use ergm_atlas::phase::summary::{Regime, onto_critical_point, onto_transition, summarize};
use ergm_atlas::plot::{Figure, Setting, defaults};

const SUBGRAPHS: [&str; 5] = ["2-star", "triangle", "triangle 5-cycle", "triangle 3-star", "2 20 300"];
const WEIGHTS: [&str; 7] = [
    "simple",
    "bernoulli(0.02)",
    "uniform",
    "beta(40, 60)",
    "beta(0.3, 2)",
    "discrete(0:1, 0.5:10, 1:1)",
    "discrete(0.2, 0.7)",
];

/// Each model at points all over its default (β₁, β₂) window.
fn for_each_start(check: impl Fn(&Setting, &Window, &str)) {
    for (subgraphs, weights) in SUBGRAPHS.iter().flat_map(|h| WEIGHTS.map(|law| (*h, law))) {
        let figure =
            Figure::new(&[("view", "objective"), ("subgraphs", subgraphs), ("weights", weights)]).unwrap();
        let mut at = figure.setting().clone();
        let window =
            Window { beta: at.freeing(&[0, 1]), x: defaults::window(&at, 0), y: defaults::window(&at, 1) };
        for (across, up) in [(0.1, 0.1), (0.1, 0.9), (0.5, 0.5), (0.9, 0.9), (1.0, 0.0)] {
            at.beta[0] = window.x[0] + across * (window.x[1] - window.x[0]);
            at.beta[1] = window.y[0] + up * (window.y[1] - window.y[0]);
            check(&at, &window, &format!("{subgraphs}, {weights}, from {:?}", at.beta));
        }
    }
}

#[test]
fn the_transition_is_reached_exactly() {
    for_each_start(|at, window, case| {
        let beta = onto_transition(&at.model, &at.beta, window).expect(case);
        assert_eq!(summarize(&at.model, &beta).unwrap().regime, Regime::Coexistence, "{case}");
        assert_eq!(beta[2..], at.beta[2..], "{case}");
    });
}

#[test]
fn the_critical_point_is_reached_exactly() {
    for_each_start(|at, window, case| {
        let mut beta = onto_critical_point(&at.model, &at.beta, window).expect(case);
        assert_eq!(summarize(&at.model, &beta).unwrap().regime, Regime::Critical, "{case}");
        beta[0] += 1e-6 * (window.x[1] - window.x[0]);
        assert_ne!(summarize(&at.model, &beta).unwrap().regime, Regime::Critical, "{case}, moved off");
    });
}

#[test]
fn a_plane_with_no_critical_point_is_named() {
    let figure =
        Figure::new(&[("view", "objective"), ("subgraphs", "triangle 3-star"), ("beta", "3 0 0")]).unwrap();
    let at = figure.setting();
    let window = Window { beta: at.freeing(&[1, 2]), x: [0.0, 1.0], y: [0.0, 1.0] };
    let error = onto_critical_point(&at.model, &at.beta, &window).unwrap_err();
    assert!(error.to_string().contains("no critical point in the (β₂, β₃) plane"), "{error}");
}
