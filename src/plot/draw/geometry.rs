//! Rectangles, and clipping to them. plotters clamps stray points instead, which bends lines.

/// A position: x, then y.
pub type Point = [f64; 2];

/// The distance between two points.
pub fn distance(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// A rectangle in CSS pixels, with y pointing down.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Rect {
    /// The left side.
    pub x: f64,
    /// The top.
    pub y: f64,
    /// The width.
    pub width: f64,
    /// The height.
    pub height: f64,
}

impl Rect {
    /// The rectangle with this top left corner and size.
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    /// The right side.
    pub fn right(&self) -> f64 {
        self.x + self.width
    }

    /// The bottom.
    pub fn bottom(&self) -> f64 {
        self.y + self.height
    }

    /// The middle.
    pub fn centre(&self) -> Point {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    /// The corners, clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        [[self.x, self.y], [self.right(), self.y], [self.right(), self.bottom()], [self.x, self.bottom()]]
    }

    /// What is left inside these margins; never less than a pixel.
    pub fn inset(&self, top: f64, right: f64, bottom: f64, left: f64) -> Self {
        let (width, height) = (self.width - left - right, self.height - top - bottom);
        Self::new(self.x + left, self.y + top, width.max(1.0), height.max(1.0))
    }

    /// The rectangle with `margin` added all round.
    pub fn grown(&self, margin: f64) -> Self {
        self.inset(-margin, -margin, -margin, -margin)
    }

    /// Whether the point is inside or on the border.
    pub fn contains(&self, [x, y]: Point) -> bool {
        x >= self.x && x <= self.right() && y >= self.y && y <= self.bottom()
    }

    /// Whether the two share any area.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// The nearest point of the rectangle.
    pub fn nearest(&self, [x, y]: Point) -> Point {
        [x.max(self.x).min(self.right()), y.max(self.y).min(self.bottom())]
    }

    /// Lines at 45° across the rectangle, `spacing` apart along x, in step with those of any other rectangle.
    pub fn diagonals(&self, spacing: f64) -> Vec<[Point; 2]> {
        let [first, last] =
            [self.x + self.y, self.right() + self.bottom()].map(|sum| (sum / spacing).ceil() as i32);
        let line = |step: i32| [self.y, self.bottom()].map(|y| [f64::from(step) * spacing - y, y]);
        (first..last).map(line).filter_map(|[from, to]| self.clip_segment(from, to)).collect()
    }

    /// Each side as (coordinate, its bound, the sign of the inside).
    fn sides(&self) -> [(usize, f64, f64); 4] {
        [(0, self.x, 1.0), (0, self.right(), -1.0), (1, self.y, 1.0), (1, self.bottom(), -1.0)]
    }

    /// The parts of a polyline that lie inside. A point that is not finite breaks the line.
    pub fn clip_line(&self, points: &[Point]) -> Vec<Vec<Point>> {
        let mut parts: Vec<Vec<Point>> = Vec::new();
        let mut joined = false;
        for pair in points.windows(2) {
            let Some([from, to]) = self.clip_segment(pair[0], pair[1]) else {
                joined = false;
                continue;
            };
            match parts.last_mut() {
                Some(part) if joined => part.push(to),
                _ => parts.push(vec![from, to]),
            }
            joined = to == pair[1];
        }
        parts
    }

    fn clip_segment(&self, mut from: Point, mut to: Point) -> Option<[Point; 2]> {
        if !(from[0] + from[1] + to[0] + to[1]).is_finite() {
            return None;
        }
        for (axis, bound, sign) in self.sides() {
            match (sign * (from[axis] - bound) >= 0.0, sign * (to[axis] - bound) >= 0.0) {
                (true, true) => {}
                (true, false) => to = crossing(from, to, axis, bound),
                (false, true) => from = crossing(to, from, axis, bound),
                (false, false) => return None,
            }
        }
        Some([from, to])
    }

    /// The part of a polygon that lies inside, by Sutherland and Hodgman's method.
    pub fn clip_polygon(&self, points: &[Point]) -> Vec<Point> {
        let mut polygon: Vec<Point> = points.iter().copied().filter(|p| (p[0] + p[1]).is_finite()).collect();
        for (axis, bound, sign) in self.sides() {
            let inside = |point: Point| sign * (point[axis] - bound) >= 0.0;
            let mut kept = Vec::with_capacity(polygon.len() + 2);
            for (index, &from) in polygon.iter().enumerate() {
                let to = polygon[(index + 1) % polygon.len()];
                match (inside(from), inside(to)) {
                    (true, true) => kept.push(to),
                    (true, false) => kept.push(crossing(from, to, axis, bound)),
                    (false, true) => kept.extend([crossing(to, from, axis, bound), to]),
                    (false, false) => {}
                }
            }
            polygon = kept;
        }
        polygon
    }
}

/// Where the segment meets a side, measured from its inner end so that a far outer end costs no digits.
fn crossing(inner: Point, outer: Point, axis: usize, bound: f64) -> Point {
    let t = (bound - inner[axis]) / (outer[axis] - inner[axis]);
    let mut point = [bound; 2];
    point[1 - axis] = inner[1 - axis] + t * (outer[1 - axis] - inner[1 - axis]);
    point
}
