//! Writes Figure 1 of Yin's "Critical phenomena in exponential random graphs" as SVG: the transition
//! surface S and its critical curve C₃, for p = 3 and q = 5.
//!
//! `cargo run --example figure1 > figure1.svg`

use ergm_atlas::plot::{Figure, Style};

fn main() -> ergm_atlas::Result<()> {
    let attributes = [("view", "surface"), ("subgraphs", "triangle 5-cycle"), ("layers", "surface grid")];
    print!("{}", Figure::new(&attributes)?.to_svg(&Style::light(800.0, 640.0))?);
    Ok(())
}
