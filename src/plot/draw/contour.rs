//! Filled contours, which stand in for pixels in SVG.

use super::Point;

/// A node of a grid: column, then row.
pub type Node = [usize; 2];

/// Values on a grid, by rows.
pub struct Grid<'a> {
    /// The values. A NaN is below every level.
    pub values: &'a [f64],
    /// Nodes in a row.
    pub width: usize,
    /// Where the values jump between two neighbouring nodes, if they do: a point in grid coordinates.
    pub jump: &'a dyn Fn(Node, Node) -> Option<Point>,
}

impl Grid<'_> {
    fn value(&self, [column, row]: [isize; 2]) -> Option<f64> {
        let within = (0..self.width as isize).contains(&column) && row >= 0;
        within.then(|| self.values.get(row as usize * self.width + column as usize).copied()).flatten()
    }

    /// The region where the values reach `level`, true to `tolerance` cells, as one polygon in grid coordinates.
    /// Its islands and holes hang from the first point by bridges of no width.
    pub fn region_above(&self, level: f64, tolerance: f64) -> Vec<Point> {
        let mut polygon: Vec<Point> = Vec::new();
        let mut traced = vec![false; self.values.len()];
        for (row, values) in self.values.chunks(self.width).enumerate() {
            let mut was_inside = false;
            for (column, value) in values.iter().enumerate() {
                let inside = *value >= level;
                if inside && !was_inside && !traced[row * self.width + column] {
                    let outline = self.outline([column as isize, row as isize], level, &mut traced);
                    let anchor = polygon.first().copied();
                    polygon.extend(simplified(&outline, tolerance).into_iter().chain(anchor));
                }
                was_inside = inside;
            }
        }
        polygon
    }

    /// Walks once round the border that passes on the left of `start`, and notes the like nodes that it passes.
    fn outline(&self, start: [isize; 2], level: f64, traced: &mut [bool]) -> Vec<Point> {
        const LEFT: [isize; 2] = [-1, 0];
        let inside = |node| self.value(node).is_some_and(|value| value >= level);
        let step = |a: [isize; 2], b: [isize; 2]| [a[0] + b[0], a[1] + b[1]];
        let (mut node, mut out, mut points) = (start, LEFT, Vec::new());
        loop {
            points.push(self.crossing(node, step(node, out), level));
            if (node, out) == (start, LEFT) && points.len() > 1 {
                return points;
            }
            if out == LEFT {
                traced[node[1] as usize * self.width + node[0] as usize] = true;
            }
            let ahead = [-out[1], out[0]];
            let next = step(node, ahead);
            (node, out) = match (inside(next), inside(step(next, out))) {
                (true, true) => (step(next, out), [-ahead[0], -ahead[1]]),
                (true, false) => (next, out),
                (false, _) => (node, ahead),
            };
        }
    }

    fn crossing(&self, inner: [isize; 2], outer: [isize; 2], level: f64) -> Point {
        let (Some(high), Some(low)) = (self.value(inner), self.value(outer)) else {
            return inner.map(|index| index as f64);
        };
        (self.jump)(inner.map(|index| index as usize), outer.map(|index| index as usize)).unwrap_or_else(
            || {
                let t = if (high - low).is_finite() { (high - level) / (high - low) } else { 0.5 };
                [0, 1].map(|axis| inner[axis] as f64 + t * (outer[axis] - inner[axis]) as f64)
            },
        )
    }
}

/// The polyline without the points that it can lose and stay within `tolerance`, by Douglas and Peucker's method.
pub fn simplified(points: &[Point], tolerance: f64) -> Vec<Point> {
    let mut kept: Vec<Point> = points.iter().take(1).copied().collect();
    let (mut from, mut ends) = (0, Vec::from_iter((points.len() > 1).then(|| points.len() - 1)));
    while let Some(&to) = ends.last() {
        let stray = |index: usize| (index, squared_distance(points[index], points[from], points[to]));
        match (from + 1..to).map(stray).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, squared)) if squared > tolerance * tolerance => ends.push(index),
            _ => {
                kept.push(points[to]);
                from = to;
                ends.pop();
            }
        }
    }
    kept
}

/// From `point` to the segment between `a` and `b`.
fn squared_distance(point: Point, a: Point, b: Point) -> f64 {
    let ([x, y], [dx, dy]) = ([point[0] - a[0], point[1] - a[1]], [b[0] - a[0], b[1] - a[1]]);
    let t = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    (x - t * dx).powi(2) + (y - t * dy).powi(2)
}
