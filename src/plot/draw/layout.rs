//! Shares a picture among panels.

use super::Rect;

/// The shape that a panel would like, as width over height.
const ASPECT: f64 = 1.3;

/// `count` equal cells that fill `area` by rows, in the number of columns that leaves them largest.
pub fn cells(area: Rect, count: usize) -> Vec<Rect> {
    let size = |columns: usize| [area.width / columns as f64, area.height / count.div_ceil(columns) as f64];
    let merit = |columns: usize| (size(columns)[0] / ASPECT).min(size(columns)[1]);
    let columns =
        (1..=count).fold(1, |best, columns| if merit(columns) > merit(best) { columns } else { best });
    let [width, height] = size(columns);
    let cell = |index: usize| {
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        Rect::new(area.x + column * width, area.y + row * height, width, height)
    };
    (0..count).map(cell).collect()
}
