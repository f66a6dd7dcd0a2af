//! The statements of Yin, *Critical phenomena in exponential random graphs*.

use ergm_atlas::model::{Model, Weights};
use ergm_atlas::phase::{
    Maximum, Region, critical_curves, critical_points, maximizers, spinodals, transitions,
};

use crate::cases::model;
use crate::checks::assert_close;

const PAIRS: [[u32; 2]; 5] = [[3, 5], [2, 3], [2, 9], [4, 19], [6, 10]];

fn equation_7([p, q]: [u32; 2], u: f64) -> [f64; 3] {
    let (p, q, v) = (f64::from(p), f64::from(q), 1.0 - u);
    [
        (u / v).ln() / 2.0 - 1.0 / (2.0 * (p - 1.0) * v)
            + (p * u - (p - 1.0)) / (2.0 * (p - 1.0) * (q - 1.0) * v * v),
        (q * u - (q - 1.0)) / (2.0 * p * (p - 1.0) * (p - q) * u.powf(p - 1.0) * v * v),
        (p * u - (p - 1.0)) / (2.0 * q * (q - 1.0) * (q - p) * u.powf(q - 1.0) * v * v),
    ]
}

fn top(model: &Model, beta: &[f64]) -> Maximum {
    maximizers(model, beta).unwrap().maxima.into_iter().find(|maximum| maximum.global).unwrap()
}

#[test]
fn the_critical_curve_is_equation_7() {
    for pair in PAIRS {
        let region = Region { beta2: [0.0, 10.0], beta3: [0.0, 10.0], fixed: Vec::new() };
        let [curve] = &critical_curves(&model(&pair, Weights::Simple), &region, 50).unwrap()[..] else {
            panic!()
        };
        assert!(curve.stable);
        let [first, last] = pair.map(|p| f64::from(p - 1) / f64::from(p));
        assert_close(curve.u[0], first, 1e-12);
        assert_close(curve.u[curve.u.len() - 1], last, 1e-12);
        for (beta, &u) in curve.beta.iter().zip(&curve.u) {
            beta.iter()
                .zip(equation_7(pair, u))
                .for_each(|(&found, printed)| assert_close(found, printed, 1e-12));
        }
    }
}

#[test]
fn the_corner_of_the_v_is_equation_10_for_beta3_of_either_sign() {
    for pair in PAIRS {
        for u in [0.4, 0.55, 0.7, 0.9, 0.98] {
            let beta = equation_7(pair, u);
            let [point] = &critical_points(&model(&pair, Weights::Simple), &[beta[2]]).unwrap()[..] else {
                panic!()
            };
            assert_close(point.u, u, 1e-11);
            (0..2).for_each(|axis| assert_close(point.beta[axis], beta[axis], 1e-11));
        }
    }
}

#[test]
fn the_transition_falls_inside_the_v_as_proposition_2_1_says() {
    let model = model(&[3, 5], Weights::Simple);
    let mut last = f64::INFINITY;
    for beta1 in [-9.0, -3.0, 0.0, 2.0] {
        let line = [Some(beta1), None, Some(2.0)];
        let (sides, r) = (spinodals(&model, &line).unwrap(), transitions(&model, &line).unwrap()[0].beta[1]);
        assert!(sides[0].beta[1] < r && r < last);
        assert!(sides.get(1).is_none_or(|side| r < side.beta[1]));
        let count = |beta2| maximizers(&model, &[beta1, beta2, 2.0]).unwrap().maxima.len();
        assert_eq!([count(sides[0].beta[1] - 1e-9), count(sides[0].beta[1] + 1e-9)], [1, 2]);
        last = r;
    }
}

#[test]
fn the_transition_nears_the_plane_as_corollary_2_2_says() {
    for pair in PAIRS {
        let model = model(&pair, Weights::Simple);
        for beta3 in [0.0, 1.0, 2.0] {
            let gap = |beta1: f64| {
                (transitions(&model, &[Some(beta1), None, Some(beta3)]).unwrap()[0].beta[1] + beta1 + beta3)
                    .abs()
            };
            assert!(gap(-12.0) <= gap(-4.0) / 100.0 + 1e-13);
            assert!(gap(-30.0) < 1e-13);
        }
    }
}

#[test]
fn equations_34_to_39_match_finite_differences() {
    let (model, h) = (model(&[3, 5], Weights::Simple), 1e-4);
    for beta in [[-0.3, 0.2, 0.1], [-1.5, 1.0, 0.3], [-1.0, 0.8, 0.4]] {
        let psi = |moves: &[(usize, f64)]| {
            let mut moved = beta;
            moves.iter().for_each(|&(axis, by)| moved[axis] += by);
            maximizers(&model, &moved).unwrap().free_energy.unwrap()
        };
        let maximum = top(&model, &beta);
        for i in 0..3 {
            assert_close((psi(&[(i, h)]) - psi(&[(i, -h)])) / (2.0 * h), maximum.densities[i], 1e-7);
            for j in 0..3 {
                let corner = |a: f64, b: f64| a * b * psi(&[(i, a * h), (j, b * h)]);
                let mixed = corner(1.0, 1.0) + corner(1.0, -1.0) + corner(-1.0, 1.0) + corner(-1.0, -1.0);
                assert_close(mixed / (4.0 * h * h), maximum.susceptibility[i][j], 1e-6);
            }
        }
    }
}

#[test]
fn the_critical_exponents_are_a_half_a_third_and_minus_two_thirds() {
    for weights in [Weights::Simple, Weights::Beta { a: 2.0, b: 5.0 }] {
        let model = model(&[3, 5], weights);
        let point = &critical_points(&model, &[0.2]).unwrap()[0];
        let [beta1, beta2, beta3] = point.beta[..] else { panic!() };
        let exponent = |f: &dyn Fn(f64) -> f64| (f(1e-8) / f(1e-10)).log10() / 2.0;
        let jump = |epsilon: f64| {
            let found = &transitions(&model, &[None, Some(beta2 + epsilon), Some(beta3)]).unwrap()[0];
            found.high.u - found.low.u
        };
        let across = |epsilon: f64| top(&model, &[beta1 + epsilon, beta2, beta3]);
        assert_close(exponent(&jump), 1.0 / 2.0, 1e-4);
        assert_close(exponent(&|epsilon| across(epsilon).u - point.u), 1.0 / 3.0, 1e-3);
        assert_close(exponent(&|epsilon| across(epsilon).susceptibility[1][2]), -2.0 / 3.0, 2e-3);
    }
}
