//! Branches of maxima agree with single calls of the solver.

use ergm_atlas::model::Model;
use ergm_atlas::phase::branches::{Branch, along_axis, along_path, critical, jumps};
use ergm_atlas::phase::{critical_points, maximizers, transitions};
use proptest::prelude::*;

use crate::support::{THREE_ATOMS, any_model, assert_near, figure, for_cases, model, numbers};

/// At points between the breaks, the branches are all the maxima, and the global one is marked so.
fn assert_complete(model: &Model, beta: &[f64], axis: usize, range: [f64; 2], branches: &[Branch]) {
    for step in 0..23 {
        let mut beta = beta.to_vec();
        beta[axis] = range[0] + (range[1] - range[0]) * (f64::from(step) + 0.4137) / 23.0;
        let spans = |branch: &&Branch| {
            branch.samples[0].t < beta[axis] && beta[axis] < branch.samples.last().unwrap().t
        };
        let flags: Vec<bool> = branches.iter().filter(spans).map(|branch| branch.global).collect();
        let maxima = maximizers(model, &beta).unwrap().maxima;
        assert_eq!(flags, maxima.iter().map(|top| top.global).collect::<Vec<_>>(), "at {beta:?}");
    }
    for branch in branches.iter().filter(|branch| branch.samples.len() > 2) {
        let (sample, mut beta) = (branch.samples[branch.samples.len() / 2], beta.to_vec());
        beta[axis] = sample.t;
        let maxima = maximizers(model, &beta).unwrap().maxima;
        assert!(maxima.iter().any(|top| (top.u - sample.tilt.u).abs() < 1e-9), "at {beta:?}");
    }
}

#[test]
fn branches_hold_every_maximum_of_random_models() {
    for_cases(100, (any_model(), any::<usize>()), |((subgraphs, weights), axis)| {
        let model = model(&subgraphs, &weights);
        let axis = axis % model.powers().len();
        let sweep =
            figure(&format!("view=sweep; subgraphs={subgraphs}; weights={weights}; along={}", axis + 1));
        let (beta, range) = (numbers(&sweep, "beta"), numbers(&sweep, "x").try_into().unwrap());
        assert_complete(
            &model,
            &beta,
            axis,
            range,
            &along_axis(&model, &beta, axis, range, 40.0, true).unwrap(),
        );
    });
}

#[test]
fn a_branch_too_flat_for_theta_to_move_is_still_followed() {
    let (model, beta) = (model("5-cycle", "simple"), [-30.0, 0.0]);
    assert_complete(
        &model,
        &beta,
        1,
        [0.0, 50.0],
        &along_axis(&model, &beta, 1, [0.0, 50.0], 40.0, false).unwrap(),
    );
}

#[test]
fn the_jumps_are_the_transitions() {
    let model = model("2", THREE_ATOMS);
    let expected = transitions(&model, &[None, Some(4.4)]).unwrap();
    let exact = jumps(&along_axis(&model, &[0.0, 4.4], 0, [-8.0, 0.0], 40.0, true).unwrap());
    let searched = jumps(&along_path(&model, &|t| vec![t, 4.4], [-8.0, 0.0], 96.0).unwrap());
    assert_eq!([expected.len(), exact.len(), searched.len()], [2; 3]);
    for (index, jump) in expected.iter().enumerate() {
        assert_eq!(
            exact[index].map(|at| [at.t, at.tilt.theta]),
            [jump.low, jump.high].map(|at| [jump.beta[0], at.theta])
        );
        assert_near(searched[index][0].t, jump.beta[0], 1e-5);
    }
}

#[test]
fn only_a_line_through_the_critical_point_diverges() {
    let model = model("triangle", "uniform");
    let point = critical_points(&model, &[]).unwrap().remove(0).beta;
    for axis in [0, 1] {
        let range = [point[axis] - 1.0, point[axis] + 1.3];
        let through = along_axis(&model, &point, axis, range, 40.0, true).unwrap();
        assert_eq!(critical(&through).unwrap().response(1, 1), f64::INFINITY);
        assert_near(critical(&through).unwrap().t, point[axis], 1e-12);
        assert!(jumps(&through).is_empty());
        assert_complete(&model, &point, axis, range, &through);
        let beside =
            along_axis(&model, &[point[0] + 1e-6, point[1] - 1e-6], axis, range, 40.0, true).unwrap();
        assert_eq!(critical(&beside), None);
    }
}
