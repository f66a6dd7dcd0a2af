//! Numbers as text.

use std::fmt;

/// Prints the shortest digits that read back exactly, with an exponent only where JavaScript would use one.
#[derive(Debug, Clone, Copy)]
pub struct Shown(pub f64);

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            x if x.is_infinite() => f.write_str(if x > 0.0 { "Infinity" } else { "-Infinity" }),
            x if x == 0.0 || (1e-6..1e21).contains(&x.abs()) => write!(f, "{}", x + 0.0),
            x => write!(f, "{x:e}"),
        }
    }
}
