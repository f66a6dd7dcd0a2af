//! The statements of DeMuse, Larcomb and Yin, *Phase transitions in edge-weighted exponential random graphs*,
//! up to its tables. Theorems 5.1 to 5.4 are tested with `phase::asymptotics`.

use ergm_atlas::model::{Law, Weights};
use ergm_atlas::phase::{critical_points, maximizers, transitions};

use crate::cases::{discrete, model};
use crate::checks::assert_close;

const HALF: Weights = Weights::Bernoulli { p: 0.5 };

/// Symmetric laws, each with its variance.
fn symmetric_laws() -> [(Weights, f64); 4] {
    [
        (HALF, 0.25),
        (Weights::Uniform, 1.0 / 12.0),
        (Weights::Beta { a: 2.0, b: 2.0 }, 0.05),
        (discrete(&[0.0, 0.5, 1.0], &[]), 1.0 / 6.0),
    ]
}

/// r(β₁) + β₁.
fn gap(p: u32, weights: &Weights, beta1: f64) -> f64 {
    let [found] = &transitions(&model(&[p], weights.clone()), &[Some(beta1), None]).unwrap()[..] else {
        panic!()
    };
    found.beta[1] + beta1
}

#[test]
fn a_symmetric_law_has_a_symmetric_rate_as_proposition_1_says() {
    for (weights, _) in symmetric_laws() {
        let law = Law::new(weights).unwrap();
        for u in [0.0078125, 0.125, 0.4375] {
            assert_close(law.tilt_at(u).unwrap().rate, law.tilt_at(1.0 - u).unwrap().rate, 1e-13);
        }
    }
}

#[test]
fn the_curve_is_on_or_above_the_line_as_proposition_2_says() {
    for (weights, variance) in symmetric_laws() {
        let corner = 1.0 / (4.0 * variance);
        let [point] = &critical_points(&model(&[2], weights.clone()), &[]).unwrap()[..] else { panic!() };
        assert_close(point.beta[0], -corner, 1e-13);
        assert_close(point.beta[1], corner, 1e-13);
        for beta1 in [-1.01 * corner, -3.0 * corner] {
            assert_close(gap(2, &weights, beta1), 0.0, 1e-12);
            assert!([3, 4, 10].iter().all(|&p| gap(p, &weights, beta1) > 0.0));
        }
    }
}

#[test]
fn a_bounded_rate_gives_the_universal_line_as_proposition_3_says() {
    for weights in
        [HALF, discrete(&[0.0, 0.5, 1.0], &[]), discrete(&[0.0, 0.2, 0.8, 1.0], &[1.0, 3.0, 3.0, 1.0])]
    {
        for p in [3, 5] {
            assert!(gap(p, &weights, -10.0) > gap(p, &weights, -12.0));
            assert_close(gap(p, &weights, -200.0), 0.0, 1e-11);
        }
    }
}

#[test]
fn an_unbounded_rate_keeps_a_gap() {
    for (a, p) in [(1.0, 3), (2.0, 3), (0.5, 6)] {
        assert_close(gap(p, &Weights::Beta { a, b: a }, -9e5), a / 2.0 * f64::from(p - 1).ln(), 1e-5);
    }
}

#[test]
fn remark_1_has_two_maximizers() {
    let maxima = maximizers(&model(&[2], Weights::Beta { a: 2.0, b: 2.0 }), &[-8.0, 8.0]).unwrap().maxima;
    assert_eq!(
        maxima.iter().map(|m| (format!("{:.3}", m.u), m.global)).collect::<Vec<_>>(),
        [("0.165".into(), true), ("0.835".into(), true)]
    );
}

#[test]
fn tables_2_and_3_have_their_printed_digits() {
    for (weights, beta, printed) in [
        (HALF, [-2.0, -4.0], "-4.23 0.014"),
        (HALF, [1.0, 1.0], "5.99 0.998"),
        (Weights::Uniform, [-4.0, -6.0], "-10.32 0.097"),
        (Weights::Uniform, [3.0, 2.0], "13.40 0.925"),
    ] {
        let [maximum] = &maximizers(&model(&[2], weights), &beta).unwrap().maxima[..] else { panic!() };
        assert_eq!(format!("{:.2} {:.3}", maximum.theta, maximum.u), printed);
    }
}
