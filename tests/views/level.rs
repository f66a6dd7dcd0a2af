//! Level lines, and DeMuse's (39) to (43).

use ergm_atlas::phase::branches::dominant;
use ergm_atlas::phase::level::LevelLine;
use ergm_atlas::phase::{critical_points, maximizers, objective, transitions};

use crate::support::{LAWS, assert_near, model};

#[test]
fn equations_39_to_43_the_density_stays_while_the_free_energy_leaves_erdos_renyi() {
    for (p, u) in [(2, 0.2_f64), (3, 0.17), (5, 0.6)] {
        let simple = model(&p.to_string(), "simple");
        let line = LevelLine::new(&simple, &simple.law().tilt_at(u).unwrap(), &[0.0, 0.0], 1);
        let (log_odds, erdos_renyi) = ((u / (1.0 - u)).ln(), -(1.0 - u).ln() / 2.0);
        assert_near(line.beta(0.0)[0], log_odds / 2.0, 1e-14);
        assert_near(
            maximizers(&model("", "simple"), &[log_odds / 2.0]).unwrap().free_energy.unwrap(),
            erdos_renyi,
            1e-14,
        );
        assert_near(line.erdos_renyi_value(), erdos_renyi, 1e-14);
        for beta2 in [0.0, 0.1, 0.3] {
            let (beta, power) = (line.beta(beta2), u.powi(p));
            let found = maximizers(&simple, &beta).unwrap();
            let entropy = -(u * u.ln() + (1.0 - u) * (1.0 - u).ln()) / 2.0;
            assert_near(found.maxima[0].u, u, 1e-13);
            assert_near(found.free_energy.unwrap(), beta[0] * u + beta2 * power + entropy, 1e-14);
            assert_near(beta[0] + f64::from(p) * beta2 * power / u, log_odds / 2.0, 1e-14);
            assert_near(found.free_energy.unwrap(), f64::from(1 - p) * beta2 * power + erdos_renyi, 1e-14);
        }
    }
}

#[test]
fn a_level_line_ends_on_the_transition_for_any_law_and_density() {
    for law in LAWS {
        let model = model("3 2", law);
        let [low, high] = model.law().support();
        for share in [0.01, 0.2, 0.45, 0.8, 0.99] {
            let tilt = model.law().tilt_at(low + share * (high - low)).unwrap();
            let line = LevelLine::new(&model, &tilt, &[0.0, 0.0, 0.1], 1);
            let [from, end] = line.global_range().unwrap().unwrap();
            assert_eq!(from, f64::NEG_INFINITY);
            assert_near(dominant(&model, &line.beta(end - 1e-6 * end.abs())).unwrap().u, tilt.u, 1e-8);
            assert!((dominant(&model, &line.beta(end + 1e-6 * end.abs())).unwrap().u - tilt.u).abs() > 1e-3);
            let jumps = transitions(&model, &[None, Some(end), Some(0.1)]).unwrap();
            let beta1 = line.beta(end)[0];
            assert!(jumps.iter().any(|jump| (jump.beta[0] - beta1).abs() < 1e-10 * beta1.abs().max(1.0)));
        }
    }
}

#[test]
fn the_critical_density_ends_on_the_critical_point() {
    for law in ["simple", "uniform", "beta(40, 60)"] {
        let model = model("3", law);
        let point = &critical_points(&model, &[]).unwrap()[0];
        let line = LevelLine::new(&model, &model.law().tilt(point.theta), &[0.0, 0.0], 1);
        assert_near(line.global_range().unwrap().unwrap()[1], point.beta[1], 1e-9);
    }
}

#[test]
fn between_two_subgraphs_a_level_line_ends_on_a_tie_whichever_runs() {
    let model = model("2 6", "simple");
    let tilt = model.law().tilt_at(0.6).unwrap();
    for (axes, side) in [([1, 2], 1), ([2, 1], 0)] {
        let line = LevelLine::in_plane(&model, &tilt, &[-0.6, 0.0, 0.0], axes);
        let range = line.global_range().unwrap().unwrap();
        let beta = line.beta(range[side]);
        assert!(range[1 - side].is_infinite());
        assert_near(objective(&model, &beta, &tilt).slope, 0.0, 1e-13);
        assert_eq!(maximizers(&model, &beta).unwrap().maxima.iter().filter(|top| top.global).count(), 2);
    }
}

#[test]
fn between_subgraphs_of_one_size_a_level_line_wins_everywhere_or_nowhere() {
    let model = model("triangle 3-star", "simple");
    let range = |u: f64| {
        let tilt = model.law().tilt_at(u).unwrap();
        LevelLine::in_plane(&model, &tilt, &[-1.0, 0.0, 0.0], [1, 2]).global_range().unwrap()
    };
    assert_eq!(range(0.125), Some([f64::NEG_INFINITY, f64::INFINITY]));
    assert_eq!([range(0.14), range(0.6)], [None, None]);
}
