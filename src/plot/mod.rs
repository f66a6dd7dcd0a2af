//! The figures, each described once as a [`Scene`] and drawn through plotters to canvas or SVG.

mod asymptotics;
mod attributes;
mod chart;
pub mod defaults;
mod draw;
mod figure;
pub mod format;
mod memo;
mod navigate;
mod objective;
pub mod sample;
mod slice;
mod states;
pub mod surface;
mod sweep;
mod table;
pub mod unproved;
mod view;
mod weights;

pub use attributes::{Fault, Reader};
pub use draw::*;
pub use figure::Figure;
pub use memo::Memo;
pub use table::Table;
pub use view::{Changes, Gesture, GestureKind, Hover, Series, Setting, View};
