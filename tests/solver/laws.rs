//! Tilts against their definitions.

use ergm_atlas::model::{Law, Weights};
use proptest::prelude::*;

use crate::cases::{any_weights, seeded};
use crate::checks::assert_close;

fn any_theta() -> impl Strategy<Value = f64> {
    prop_oneof![-5.0..5.0_f64, -9.0..9.0_f64, -23.0..23.0_f64].prop_map(f64::sinh)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn each_cumulant_is_the_derivative_of_the_last(weights in any_weights(), theta in any_theta()) {
        let law = Law::new(weights).unwrap();
        let at = law.tilt(theta);
        if at.variance < 1e-100 { return Ok(()); }
        // A faint atom can bend K within a unit of θ, unseen by the first four cumulants.
        let least = if law.atoms().is_some() { 0.1 } else { 1.0 / (1e4 + theta.abs()) };
        let scale = (at.fourth.abs() / at.variance).sqrt().max(at.third.abs() / at.variance).max(least);
        let [before, after] = [-1e-4, 1e-4].map(|step| law.tilt(theta + step / scale));
        let width = after.theta - before.theta;
        let rise = if at.to_low < at.to_high { after.to_low - before.to_low } else { before.to_high - after.to_high };
        let rounding = 1e-14 * at.to_low.min(at.to_high);
        prop_assert!((rise - width * at.variance).abs() <= 1e-6 * width * at.variance + rounding);
        assert_close((after.variance - before.variance - width * at.third) / (width * at.variance * scale), 0.0, 1e-5);
        assert_close((after.third - before.third - width * at.fourth) / (width * at.variance * scale * scale), 0.0, 1e-4);
        // dI = θ du.
        let work = width * (theta * at.variance + width * width * at.third / 12.0);
        prop_assert!((after.rate - before.rate - work).abs() <= 1e-6 * work.abs() + 1e-12 * (1.0 + at.rate.abs()));
    }

    #[test]
    fn the_table_agrees_with_the_law(weights in any_weights(), theta in any_theta()) {
        let law = Law::new(weights).unwrap();
        let (exact, tabulated) = (law.tilt(theta), law.tabulated_tilt(theta));
        assert_close(tabulated.u, exact.u, 5e-15);
        assert_close(tabulated.variance, exact.variance, 1e-12);
        // Only I − θu matters at a stationary state.
        assert_close(tabulated.rate - theta * (tabulated.u - exact.u), exact.rate, 1e-13 * (1.0 + (theta * exact.u).abs()));
    }
}

#[test]
fn the_uniform_law_has_its_closed_form() {
    let law = Law::new(Weights::Uniform).unwrap();
    for theta in [0.5, 3.0, 40.0, 74.9, 75.1, 600.0_f64] {
        let tilt = law.tilt(theta);
        assert_close(tilt.cumulant(), (theta.exp_m1() / theta).ln(), 1e-14);
        assert_close(tilt.complement / (1.0 / theta - 1.0 / theta.exp_m1()), 1.0, 1e-14);
    }
    assert_close((law.tilt(1e-5).u - 0.5) * 12e5, 1.0, 1e-9);
    assert_close(law.tilt(-1e10).u * 1e10, 1.0, 1e-14);
}

#[test]
fn a_hundred_thousand_atoms_match_their_closed_form() {
    let count = 100_000.0;
    let values = (0..100_000).map(|i| f64::from(i) / count).collect();
    let law = Law::new(Weights::Discrete { values, masses: Vec::new() }).unwrap();
    for theta in [-2.0, -300.0, -4e4, -3e6_f64] {
        // A geometric series.
        let u = 1.0 / (count * (-theta / count).exp_m1()) - 1.0 / (-theta).exp_m1();
        assert_close(law.tilt(theta).u / u, 1.0, 1e-13);
        assert_close(
            law.tilt(theta).cumulant(),
            (theta.exp_m1() / (count * (theta / count).exp_m1())).ln(),
            1e-13,
        );
    }
}
