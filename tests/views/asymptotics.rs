//! Section 5 of DeMuse, Larcomb and Yin, and the asymptotes that it leaves out.

use std::f64::consts::LN_2;

use ergm_atlas::model::Model;
use ergm_atlas::phase::asymptotics::{asymptote, estimate, estimate_near};
use ergm_atlas::phase::{Maximum, maximizers, transitions};

use crate::support::{LAWS, THREE_ATOMS, assert_near, model};

const SYMMETRIC: [&str; 4] = ["bernoulli(0.5)", "uniform", "beta(2, 2)", THREE_ATOMS];

fn top(model: &Model, beta: &[f64]) -> Maximum {
    maximizers(model, beta).unwrap().maxima.into_iter().find(|maximum| maximum.global).unwrap()
}

/// Each symmetric law with each of three subgraphs, and p.
fn symmetric_models() -> impl Iterator<Item = (Model, f64)> {
    SYMMETRIC.into_iter().flat_map(|law| [2, 3, 6].map(|p| (model(&p.to_string(), law), f64::from(p))))
}

/// The ratio nears 1 along the ray, and is within `tolerance` of it at the end.
#[track_caller]
fn assert_tends_to_one(tolerance: f64, ratio: impl Fn(f64) -> f64) {
    let errors = [30.0, 300.0, 30_000.0].map(|t| (ratio(t) - 1.0).abs());
    assert!(errors[1] <= errors[0] + 1e-12 && errors[2] <= errors[1] + 1e-12, "{errors:?}");
    assert!(errors[2] < tolerance, "{errors:?}");
}

#[test]
fn theorem_5_1_theta_is_twice_beta1_in_the_sparse_region() {
    for (model, _) in symmetric_models() {
        assert_tends_to_one(1e-4, |t| top(&model, &[-1.5 * t, t]).theta / (-3.0 * t));
        let found = estimate(&model, &[-1.5, 1.0]).unwrap();
        assert_eq!((found.dense, found.theta), (false, -3.0));
    }
}

#[test]
fn theorem_5_2_theta_is_twice_beta1_plus_p_beta2_in_the_dense_region() {
    for (model, p) in symmetric_models() {
        assert_tends_to_one(1e-4, |t| top(&model, &[-0.5 * t, t]).theta / (2.0 * t * (p - 0.5)));
        let found = estimate(&model, &[-0.5, 1.0]).unwrap();
        assert_eq!((found.dense, found.theta), (true, 2.0 * (p - 0.5)));
    }
}

#[test]
fn theorem_5_3_the_sparse_free_energy_depends_on_the_law() {
    for (model, _) in symmetric_models() {
        let ratio =
            |t: f64| top(&model, &[-1.5 * t, t]).value / estimate(&model, &[-1.5 * t, t]).unwrap().value;
        assert_tends_to_one(1e-4, ratio);
    }
    // Remark 2: K(2β₁)/2 is a constant for one law and a logarithm for another.
    assert_near(top(&model("2", "bernoulli(0.5)"), &[-3e4, 2e4]).value, -LN_2 / 2.0, 1e-12);
    assert_near(top(&model("2", "uniform"), &[-3e4, 2e4]).value, -6e4_f64.ln() / 2.0, 1e-5);
}

#[test]
fn theorem_5_4_the_dense_free_energy_is_beta1_plus_beta2() {
    for (model, _) in symmetric_models() {
        assert_tends_to_one(1e-3, |t| top(&model, &[-0.5 * t, t]).value / (0.5 * t));
        assert_eq!(estimate(&model, &[-0.5, 1.0]).unwrap().value, 0.5);
    }
}

#[test]
fn tables_2_and_3_have_the_printed_estimates() {
    for (law, beta, theta, u, leading) in [
        ("bernoulli(0.5)", [-2.0, -4.0], -4.23, 0.014, 0.018),
        ("bernoulli(0.5)", [1.0, 1.0], 5.99, 0.998, 0.998),
        ("uniform", [-4.0, -6.0], -10.32, 0.097, 0.125),
        ("uniform", [3.0, 2.0], 13.40, 0.925, 0.929),
    ] {
        let model = model("2", law);
        assert!((top(&model, &beta).theta - theta).abs() < 0.005);
        assert_near(top(&model, &beta).u, u, 0.0005);
        assert_near(estimate(&model, &beta).unwrap().leading_u, leading, 0.0005);
    }
}

#[test]
fn the_leading_term_gives_the_distance_from_the_end_for_any_law() {
    for law in LAWS {
        let model = model("2 3", law);
        let t = if model.law().atoms().is_some() { 60.0 } else { 1e5 };
        for beta in [[-3.0 * t, 0.5 * t, 0.5 * t], [0.5 * t, 0.25 * t, 0.25 * t]] {
            let (exact, found) =
                (model.law().tilt(top(&model, &beta).theta), estimate(&model, &beta).unwrap());
            let distance = if found.dense { exact.to_high } else { exact.to_low };
            assert_near(found.leading_distance / distance, 1.0, 2e-3);
        }
    }
}

#[test]
fn no_theorem_applies_on_the_universal_line_or_where_the_energy_peaks_inside() {
    let model = model("2", "uniform");
    for beta in [[-2.0, 2.0], [1.0, -2.0], [0.0, 0.0]] {
        assert_eq!(estimate(&model, &beta), None);
    }
    assert!(estimate_near(&model, &[-2.0, 2.0], true).dense);
}

#[test]
fn the_transition_tends_to_the_asymptote_of_its_law() {
    for law in LAWS {
        for (subgraphs, direction) in [("2", &[1.0][..]), ("3", &[1.0]), ("2 5", &[1.0, 0.5])] {
            let model = model(subgraphs, law);
            let misses = [3e3, 3e5].map(|t| {
                let rest: Vec<f64> = direction.iter().map(|part| part * t).collect();
                let line: Vec<_> = [None].into_iter().chain(rest.iter().copied().map(Some)).collect();
                let [jump] = &transitions(&model, &line).unwrap()[..] else { panic!("{law}: not one jump") };
                (jump.beta[0] - asymptote(&model, &rest).unwrap()).abs()
            });
            // For a Beta law the miss falls as (c + log β) / β, so by less than the factor of 100.
            assert!(
                misses[1] < 1e-9 + misses[0] / 30.0 && misses[1] < 0.02,
                "{subgraphs}, {law}: {misses:?}"
            );
        }
    }
}

#[test]
fn the_asymptote_is_the_universal_line_only_for_equal_ends() {
    let gap = |subgraph, law, beta2: f64| asymptote(&model(subgraph, law), &[beta2]).unwrap() + beta2;
    assert_eq!(gap("3", "simple", 50.0), 0.0);
    assert_near(gap("3", "uniform", 50.0), LN_2 / 2.0, 1e-13);
    assert_near(gap("5", "beta(3, 3)", 50.0), 1.5 * 4_f64.ln(), 1e-13);
    assert_near(gap("3", "bernoulli(0.2)", 50.0), 4_f64.ln() / 2.0, 1e-13);
    assert_near(gap("3", "beta(2, 5)", 500.0) - gap("3", "beta(2, 5)", 50.0), 1.5 * 10_f64.ln(), 1e-12);
}
