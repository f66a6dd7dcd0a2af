//! The figures, each described once as a [`Scene`] and drawn through plotters to canvas or SVG.

mod attributes;
pub mod defaults;
mod draw;
mod figure;
pub mod format;
mod memo;
pub mod sample;
pub mod surface;
mod table;
pub mod unproved;
mod view;

pub use attributes::{Fault, Reader};
pub use draw::*;
pub use figure::Figure;
pub use memo::Memo;
pub use table::Table;
pub use view::{Changes, Gesture, GestureKind, Hover, Series, Setting, View};
