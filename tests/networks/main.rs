//! Networks from delimited text.
#![cfg(not(target_arch = "wasm32"))]

mod choices;
mod densities;
mod forms;
mod law;

use ergm_atlas::Result;
use ergm_atlas::finite::network::{Network, Options, Reader, read_network};

/// Options from words such as `form=edges skip=2`.
fn options(words: &str) -> Options {
    let mut options = Options::default();
    for (name, value) in words.split_whitespace().filter_map(|word| word.split_once('=')) {
        options.set(name, value).unwrap();
    }
    options
}

fn read(text: &str, words: &str) -> Result<Network> {
    read_network(text, options(words))
}

/// Vertices, edges and total weight, or the refusal.
fn totals(text: &str, words: &str) -> std::result::Result<(usize, usize, f64), String> {
    let network = read(text, words).map_err(|error| error.to_string())?;
    Ok((network.vertices, network.edges, network.total_weight))
}

fn notes(text: &str) -> String {
    let mut reader = Reader::new(text.into(), Options::default()).unwrap();
    reader.finish().unwrap();
    reader.findings().notes.join("\n")
}

#[track_caller]
fn assert_refused(text: &str, words: &str, parts: &[&str]) {
    let message = totals(text, words).expect_err(text);
    assert!(parts.iter().all(|part| message.contains(part)), "{text:?} gave: {message}");
}
