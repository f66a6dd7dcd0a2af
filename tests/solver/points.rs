//! Single calls on random models.

use ergm_atlas::phase::{
    critical_points_in, maximizers, objective, spinodals, stationary_parameter, transitions, triple_points,
    triple_points_in,
};
use proptest::prelude::*;

use crate::cases::{any_case, discrete, model, seeded};
use crate::checks::{
    BACKWARD, assert_close, assert_inflection, assert_tied, dense_states, slope_terms, value_terms,
};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_state_beats_the_maximum_and_no_maximum_is_missed(case in any_case(0..=8)) {
        let (model, beta) = (case.model(), &case.beta);
        let maxima = maximizers(&model, beta).unwrap().maxima;
        prop_assert!(maxima.iter().any(|maximum| maximum.global));
        prop_assert!(maxima.is_sorted_by(|a, b| a.theta < b.theta));
        for maximum in &maxima {
            let slope = objective(&model, beta, &model.law().tilt(maximum.theta)).slope;
            prop_assert!(slope.abs() <= BACKWARD * slope_terms(&model, beta, maximum.u), "L′ = {slope:e}");
            prop_assert!(maximum.value.is_finite() && maximum.densities.iter().all(|t| (0.0..=1.0).contains(t)));
            prop_assert!(maximum.susceptibility.iter().flatten().all(|&entry| entry >= 0.0));
        }
        let top = maxima.iter().map(|maximum| maximum.value).fold(f64::MIN, f64::max);
        let mut rising_at = None;
        for state in dense_states(&model) {
            let there = objective(&model, beta, &state);
            prop_assert!(there.value <= top + BACKWARD * value_terms(&model, beta, &state), "{state:?} is higher");
            if there.slope.abs() > BACKWARD * slope_terms(&model, beta, state.u) {
                if let Some(from) = rising_at.filter(|_| there.slope < 0.0) {
                    prop_assert!(maxima.iter().any(|m| (from..=state.theta).contains(&m.theta)), "none before {state:?}");
                }
                rising_at = (there.slope > 0.0).then_some(state.theta);
            }
        }
    }

    #[test]
    fn transitions_tie_and_account_for_every_state_passed_over(case in any_case(0..=8)) {
        let (model, axis) = (case.model(), case.axes[0]);
        let found = transitions(&model, &case.freeing(&[axis])).unwrap();
        prop_assert!(found.is_sorted_by(|a, b| a.beta[axis] < b.beta[axis] && a.high.theta <= b.low.theta));
        for jump in &found {
            prop_assert!(jump.low.theta < jump.high.theta);
            assert_tied(&model, &jump.beta, &[jump.low.u, jump.high.u], 1e-10);
            let maxima = maximizers(&model, &jump.beta).unwrap().maxima;
            prop_assert!(maxima.iter().filter(|maximum| maximum.global).count() >= 2, "{jump:?}: {maxima:?}");
        }
        // A minimum is never the maximizer, so between the ends of the line some jump passes over it.
        let at = |value: f64| {
            let mut beta = case.beta.clone();
            beta[axis] = value;
            beta
        };
        let globals = |value| maximizers(&model, &at(value)).unwrap().maxima.into_iter().filter(|m| m.global);
        let (first, last) = (globals(-1e6).next_back().unwrap().theta, globals(1e6).next().unwrap().theta);
        for state in dense_states(&model).iter().filter(|state| first < state.theta && state.theta < last) {
            let beta = at(stationary_parameter(&model, &case.beta, axis, state));
            if objective(&model, &beta, state).curvature * state.variance > 1e-6 {
                prop_assert!(found.iter().any(|jump| (jump.low.theta..jump.high.theta).contains(&state.theta)), "{state:?}");
            }
        }
    }

    #[test]
    fn spinodals_are_the_turns_of_the_stationary_parameter(case in any_case(0..=8)) {
        let (model, axis) = (case.model(), case.axes[0]);
        let found = spinodals(&model, &case.freeing(&[axis])).unwrap();
        prop_assert!(found.is_sorted_by_key(|spinodal| spinodal.beta[axis]));
        for spinodal in &found {
            assert_inflection(&model, &spinodal.beta, spinodal.theta);
        }
        let bend = |state| {
            let mut beta = case.beta.clone();
            beta[axis] = stationary_parameter(&model, &case.beta, axis, state);
            (beta[axis].abs() < 1e5).then(|| objective(&model, &beta, state).curvature)
        };
        let states = dense_states(&model);
        for pair in states.windows(2).filter(|pair| pair[1].u - pair[0].u < 0.01 * pair[0].u) {
            if bend(&pair[0]).zip(bend(&pair[1])).is_some_and(|(a, b)| a * b < 0.0) {
                prop_assert!(found.iter().any(|s| (pair[0].theta..=pair[1].theta).contains(&s.theta)), "{pair:?}");
            }
        }
    }

    #[test]
    fn critical_and_triple_points_are_what_they_claim(case in any_case(1..=8)) {
        let (model, plane) = (case.model(), case.freeing(&case.axes));
        for point in critical_points_in(&model, &plane).unwrap() {
            assert_inflection(&model, &point.beta, point.theta);
            let own = objective(&model, &point.beta, &model.law().tilt(point.theta)).value;
            if point.stable {
                assert_tied(&model, &point.beta, &[point.u], 1e-10);
            } else {
                prop_assert!(maximizers(&model, &point.beta).unwrap().maxima.iter().any(|other| other.value > own));
            }
        }
        for point in triple_points_in(&model, &plane).unwrap() {
            prop_assert!(point.states.len() >= 3 && point.states.is_sorted_by(|a, b| a.theta < b.theta));
            prop_assert!(maximizers(&model, &point.beta).unwrap().maxima.iter().filter(|m| m.global).count() >= 3, "{:?}", maximizers(&model, &point.beta).unwrap().maxima.iter().map(|m| (m.u, m.value)).collect::<Vec<_>>());
            assert_tied(&model, &point.beta, &point.states.iter().map(|state| state.u).collect::<Vec<_>>(), 1e-10);
        }
    }
}

#[test]
fn a_critical_point_has_one_maximum_and_no_transition() {
    let model = model(&[3, 5], ergm_atlas::model::Weights::Simple);
    for step in 0..40 {
        let rest = f64::from(step) / 10.0;
        let point = &ergm_atlas::phase::critical_points(&model, &[rest]).unwrap()[0];
        let maxima = maximizers(&model, &point.beta).unwrap().maxima;
        assert_eq!(maxima.len(), 1);
        assert_close(maxima[0].u, point.u, 1e-13);
        assert!(maxima[0].susceptibility[0][0] > 1e10);
        assert_eq!(transitions(&model, &[None, Some(point.beta[1]), Some(rest)]).unwrap(), []);
        assert_eq!(transitions(&model, &[Some(point.beta[0]), None, Some(rest)]).unwrap(), []);
    }
}

#[test]
fn symmetry_can_give_two_triple_points_at_one_height() {
    let model = model(&[2], discrete(&[0.0, 0.25, 0.5, 0.75, 1.0], &[1.0, 1e6, 1e9, 1e6, 1.0]));
    let found = triple_points(&model, &[]).unwrap();
    assert_eq!(found.len(), 3);
    assert_close(found[0].beta[1], found[2].beta[1], 1e-10);
    assert_close(found[1].beta[0], -found[1].beta[1], 1e-10);
}

#[test]
fn a_long_plateau_still_separates_the_spinodals_on_its_two_sides() {
    let model = model(&[3, 21], discrete(&[0.0, 0.56, 0.945, 0.958], &[15.0, 5.0, 18.0, 1e-12]));
    assert_eq!(spinodals(&model, &[None, Some(0.8), Some(100.0)]).unwrap().len(), 4);
}
