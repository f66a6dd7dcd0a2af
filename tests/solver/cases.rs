//! Random models and parameters, from everyday ones up to the stated limits.

use std::ops::RangeInclusive;

use ergm_atlas::model::{Law, MAX_BETA, Model, Subgraph, Weights};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    let given = ProptestConfig::default();
    ProptestConfig {
        cases: if std::env::var_os("PROPTEST_CASES").is_some() { given.cases } else { cases },
        rng_seed: if given.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { given.rng_seed },
        failure_persistence: None,
        max_shrink_iters: 0,
        ..given
    }
}

pub fn model(edges: &[u32], weights: Weights) -> Model {
    Model::new(edges.iter().copied().map(Subgraph::Edges).collect(), weights).unwrap()
}

pub fn discrete(values: &[f64], masses: &[f64]) -> Weights {
    Weights::Discrete { values: values.to_vec(), masses: masses.to_vec() }
}

fn log_uniform(low: f64, high: f64) -> impl Strategy<Value = f64> {
    (low.ln()..high.ln()).prop_map(f64::exp)
}

pub fn any_weights() -> impl Strategy<Value = Weights> {
    let shape = || prop_oneof![log_uniform(0.01, 1000.0), log_uniform(0.3, 10.0), Just(0.01), Just(1000.0)];
    let value = || prop_oneof![6 => 0.0..1.0, 1 => Just(0.0), 1 => Just(1.0), 1 => log_uniform(1e-9, 1.0), 2 => 0.6..0.62];
    let mass = || prop_oneof![3 => 1.0..20.0, 1 => log_uniform(1e-12, 1.0), 1 => log_uniform(1e-100, 1.0)];
    let atoms = prop_oneof![4 => vec((value(), mass()), 2..8), 1 => vec((value(), mass()), 8..300)].prop_map(
        |atoms| {
            let (values, masses) = atoms.into_iter().unzip();
            Weights::Discrete { values, masses }
        },
    );
    // Sharply concave masses give a staircase of phases.
    let staircase = (3..7, 0.5..6.0).prop_map(|(count, decay): (i32, f64)| Weights::Discrete {
        values: (0..count).map(|i| f64::from(i) / f64::from(count - 1)).collect(),
        masses: (0..count).map(|i| (decay * f64::from(i * (count - 1 - i))).exp()).collect(),
    });
    let p = prop_oneof![0.01..0.99, log_uniform(1e-30, 0.5), log_uniform(1e-15, 0.5).prop_map(|q| 1.0 - q)];
    prop_oneof![
        2 => Just(Weights::Simple),
        1 => p.prop_map(|p| Weights::Bernoulli { p }),
        1 => Just(Weights::Uniform),
        3 => (shape(), shape()).prop_map(|(a, b)| Weights::Beta { a, b }),
        3 => atoms,
        1 => staircase,
    ]
    .prop_filter("a law needs two values", |weights| Law::new(weights.clone()).is_ok())
}

pub fn any_parameter() -> impl Strategy<Value = f64> + Clone {
    prop_oneof![
        4 => -3.0..8.0,
        2 => 0.0..0.3,
        1 => Just(0.0),
        2 => (-7.0..6.0_f64, any::<bool>()).prop_map(|(log, up)| if up { 10f64.powf(log) } else { -(10f64.powf(log)) }),
        1 => -60.0..300.0,
        1 => prop_oneof![4 => (-4..5).prop_map(f64::from), 1 => Just(MAX_BETA), 1 => Just(-MAX_BETA)],
    ]
}

pub fn any_range() -> impl Strategy<Value = [f64; 2]> {
    let usual =
        prop_oneof![Just([0.0, 4.0]), Just([-8.0, 8.0]), Just([-30.0, 200.0]), Just([-MAX_BETA, MAX_BETA])];
    let drawn = (any_parameter(), any_parameter()).prop_map(|(a, b)| [a.min(b), a.max(b)]);
    prop_oneof![usual, drawn.prop_filter("a range needs two ends", |[low, high]| low < high)]
}

/// A model with so many subgraphs, and a point. It prints short enough to be read in a failure.
#[derive(Debug, Clone)]
pub struct Case {
    pub edges: Vec<u32>,
    pub weights: Weights,
    pub beta: Vec<f64>,
    /// Two different axes, if the model has them.
    pub axes: [usize; 2],
}

impl Case {
    pub fn model(&self) -> Model {
        model(&self.edges, self.weights.clone())
    }

    pub fn freeing(&self, axes: &[usize]) -> Vec<Option<f64>> {
        (0..self.beta.len()).map(|axis| (!axes.contains(&axis)).then_some(self.beta[axis])).collect()
    }
}

pub fn any_case(subgraphs: RangeInclusive<usize>) -> impl Strategy<Value = Case> {
    let edges = prop_oneof![6 => 2..7_u32, 3 => 7..40_u32, 1 => 40..=1000_u32];
    let few = *subgraphs.start()..=(subgraphs.start() + 1).max(2);
    let terms = prop_oneof![3 => few, 1 => subgraphs]
        .prop_flat_map(move |count| vec((edges.clone(), any_parameter()), count));
    (terms, any_weights(), any_parameter(), 0..72_usize, 0..840_usize).prop_map(
        |(terms, weights, first, x, step)| {
            let count = terms.len() + 1;
            let x = if x % 2 == 0 { 0 } else { x / 2 % count };
            Case {
                edges: terms.iter().map(|term| term.0).collect(),
                weights,
                beta: [first].into_iter().chain(terms.iter().map(|term| term.1)).collect(),
                axes: [x, (x + 1 + step % terms.len().max(1)) % count],
            }
        },
    )
}
