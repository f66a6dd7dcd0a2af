//! DeMuse's n, m and f, and assumption (13).

use ergm_atlas::phase::critical_points;
use ergm_atlas::phase::shape::{shape, turning_points};

use crate::support::{THREE_ATOMS, any_model, assert_near, for_cases, model};

#[test]
fn equation_25_gives_f_and_m_at_the_mean() {
    let middle = model("", "beta(2, 2)").law().tilt(0.0);
    for (p, f, m) in [(2, 5.0, 5.0), (3, 2.5, 10.0 / 3.0)] {
        let found = shape(p, &middle);
        assert_near(found.f, f, 1e-13);
        assert_near(found.m, m, 1e-13);
        assert_near(found.m * found.n, 1.0, 1e-15);
    }
}

#[test]
fn the_peaks_of_n_are_the_critical_points() {
    for_cases(200, any_model(), |(subgraphs, law)| {
        let model = model(subgraphs.split(' ').next().unwrap(), &law);
        let p = model.powers()[1];
        let turns = turning_points(model.law(), p).unwrap();
        let peaks = turns.iter().step_by(2).map(|turn| shape(p, turn));
        let peaks: Vec<_> = peaks.filter(|peak| peak.m.max(peak.f.abs()) <= 1e6).collect();
        let points = critical_points(&model, &[]).unwrap();
        assert_eq!((turns.len() % 2, peaks.len()), (1, points.len()));
        for (peak, point) in peaks.iter().zip(points) {
            assert_near(-peak.f, point.beta[0], 1e-9);
            assert_near(peak.m, point.beta[1], 1e-9);
        }
    });
}

#[test]
fn assumption_13_holds_for_the_papers_laws_and_fails_for_three_atoms() {
    let zeros = |law: &str, p| turning_points(model("", law).law(), p).unwrap();
    for law in ["bernoulli(0.5)", "uniform", "beta(2, 2)"] {
        assert_eq!([2, 3, 1000].map(|p| zeros(law, p).len()), [1; 3]);
    }
    assert_near(zeros("simple", 3)[0].u, 2.0 / 3.0, 1e-14);
    assert_eq!(zeros(THREE_ATOMS, 2).len(), 3);
    // With masses 1 : w : 1 the middle peak splits at w = 4, where the fourth cumulant changes sign.
    assert_eq!(zeros("discrete(0:1, 0.5:3.999, 1:1)", 2).len(), 1);
    assert_eq!(zeros("discrete(0:1, 0.5:4.001, 1:1)", 2).len(), 3);
}
