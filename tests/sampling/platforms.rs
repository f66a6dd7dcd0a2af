//! One seed gives one path. This file is run natively and in each browser.

use ergm_atlas::finite::sampling::{Chain, Start};
use ergm_atlas::model::Model;
use ergm_atlas::model::text::{parse_subgraphs, parse_weights};

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn every_platform_takes_the_same_path_to_the_last_digit() {
    let last_density = |law| {
        let model =
            Model::new(parse_subgraphs("3-star 5-cycle").unwrap(), parse_weights(law).unwrap()).unwrap();
        let mut chain = Chain::new(&model, &[0.4, -0.3, 0.2], 20, 42, Start::Density(0.3)).unwrap();
        chain.step(5000);
        chain.densities()[2]
    };
    assert_eq!(
        ["simple", "beta(0.4, 3)", "discrete(0, 0.2, 1)"].map(last_density),
        [0.0553625, 4.935429668114623e-5, 0.026878816999999958]
    );
}
