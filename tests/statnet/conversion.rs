//! Between coefficients of counts and parameters of densities.

use ergm_atlas::finite::exact::exact;
use ergm_atlas::finite::statnet::{Fit, r_call, r_script};
use ergm_atlas::model::{Model, Subgraph, Weights};

use super::fit;

const N: usize = 5;

/// statnet's five counts, in the graph whose pairs are the bits of `code`.
fn counts(code: usize) -> [f64; 5] {
    let linked = |a: usize, b: usize| a != b && code >> (a.max(b) * (a.max(b) - 1) / 2 + a.min(b)) & 1 == 1;
    let mut counts = [0.0; 5];
    for a in 0..N {
        let degree = (0..N).filter(|&b| linked(a, b)).count() as f64;
        counts[0] += degree / 2.0;
        counts[2] += degree * (degree - 1.0) / 2.0;
        counts[3] += degree * (degree - 1.0) * (degree - 2.0) / 6.0;
        for b in 0..a {
            let common = (0..N).filter(|&c| linked(a, c) && linked(b, c)).count() as f64;
            counts[1] += if linked(a, b) { common / 3.0 } else { 0.0 };
            counts[4] += common * (common - 1.0) / 4.0;
        }
    }
    counts
}

#[test]
fn the_converted_model_has_the_same_partition_function() {
    for text in [
        "edges -1, triangle 0.4, kstar2 0.3, kstar3 -0.2, cycle4 0.15",
        "edges 0.5, cycle4 -0.3",
        "kstar3 0.2",
        "edges -0.7",
    ] {
        let fit = fit(&format!("{text}, n = {N}"));
        let weight = |code| {
            let counts = counts(code);
            fit.coefficients()
                .iter()
                .map(|given| given.estimate * counts[given.term as usize])
                .sum::<f64>()
                .exp()
        };
        let expected = (0..1 << (N * (N - 1) / 2)).map(weight).sum::<f64>().ln() / (N * N) as f64;
        let (model, beta) = fit.same_distribution().unwrap();
        assert!((exact(&model, &beta, N).unwrap().free_energy - expected).abs() < 1e-13, "{text}");

        for back in Fit::from_model(&model, &beta, N).unwrap().coefficients() {
            let given = fit.coefficients().iter().find(|given| given.term == back.term);
            assert!((back.estimate - given.map_or(0.0, |given| given.estimate)).abs() < 1e-14, "{text}");
        }
    }
}

#[test]
fn the_mean_field_parameters_are_expected_counts_per_ordered_pair() {
    let (_, beta) = fit("edges 1, triangle 1, kstar2 1, kstar3 1, cycle4 1, n = 5").mean_field().unwrap();
    let in_complete_graph = counts((1 << 10) - 1);
    assert!(beta.iter().zip(in_complete_graph).all(|(beta, count)| (beta - count / 20.0).abs() < 1e-14));
}

#[test]
fn the_way_back_is_a_line_of_r() {
    let fit = fit("triangle 0.1574, edges -1.6773, n = 16");
    let call = r_call(&fit);
    let start =
        "simulate(network.initialize(16, directed = FALSE) ~ edges + triangle, coef = c(-1.6773, 0.1574),";
    assert!(call.starts_with(start) && !call.contains('\n'), "{call}");
    assert!(r_script(&fit).contains("\"t(triangle)\" = mean(6 * triangle) / 16^3"));

    let model = |subgraph, weights| Model::new(vec![subgraph], weights).unwrap();
    let odds =
        Fit::from_model(&model(Subgraph::TRIANGLE, Weights::Bernoulli { p: 0.2 }), &[1.0, 0.0], 9).unwrap();
    assert!((odds.coefficients()[0].estimate - (2.0 + 0.25f64.ln())).abs() < 1e-15);
    assert!(Fit::from_model(&model(Subgraph::Cycle(5), Weights::Simple), &[0.0; 2], 9).is_err());
    assert!(Fit::from_model(&model(Subgraph::TRIANGLE, Weights::Uniform), &[0.0; 2], 9).is_err());
}
