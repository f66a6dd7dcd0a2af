//! The solver against reference values, the papers' statements and its own defining identities.
#![cfg(not(target_arch = "wasm32"))]

mod reference;
