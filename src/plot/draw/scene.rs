//! A picture as a list of marks, which a view writes once for canvas and SVG alike.

use std::rc::Rc;

use super::{Align, Color, Font, Point, Rect, Style, Theme, text_width};

/// The pattern of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dash {
    /// Unbroken.
    Solid,
    /// Dashes.
    Dashed,
    /// Dots.
    Dotted,
}

impl Dash {
    /// The lengths of a dash and a gap in CSS pixels, before the round caps are added.
    pub fn pattern(self) -> Option<[f64; 2]> {
        match self {
            Self::Solid => None,
            Self::Dashed => Some([4.0, 4.5]),
            Self::Dotted => Some([0.25, 3.75]),
        }
    }
}

/// How a line is drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    /// The ink.
    pub color: Color,
    /// In CSS pixels.
    pub width: f64,
    /// The pattern.
    pub dash: Dash,
}

impl Stroke {
    /// An unbroken line.
    pub fn new(color: Color, width: f64) -> Self {
        Self { color, width, dash: Dash::Solid }
    }

    /// The same line in dashes.
    pub fn dashed(self) -> Self {
        Self { dash: Dash::Dashed, ..self }
    }

    /// The same line in dots.
    pub fn dotted(self) -> Self {
        Self { dash: Dash::Dotted, ..self }
    }
}

/// Pixels by rows from the top, four bytes each, with straight alpha.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Image {
    /// Pixels in a row.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// Red, green, blue and alpha of each pixel.
    pub rgba: Vec<u8>,
}

/// One thing drawn.
#[derive(Debug, Clone, PartialEq)]
pub enum Mark {
    /// A polyline.
    Line(Vec<Point>, Stroke),
    /// A filled polygon.
    Polygon(Vec<Point>, Color),
    /// A filled circle: centre and radius.
    Dot(Point, f64, Color),
    /// The outline of a circle: centre and radius.
    Ring(Point, f64, Stroke),
    /// A line of text.
    Text(Point, String, Font),
    /// Pixels, stretched over a rectangle. SVG leaves them out.
    Image(Rect, Rc<Image>),
}

/// A picture in the making. Positions are CSS pixels from the top left, and may be fractions.
#[derive(Debug, Clone)]
pub struct Scene {
    /// In CSS pixels.
    pub width: f64,
    /// In CSS pixels.
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// Whether something is moving, so that speed matters more than sharpness.
    pub draft: bool,
    /// Whether the picture is for SVG, which takes no images.
    pub vector: bool,
    /// The colours.
    pub theme: Theme,
    /// What has been drawn, from the back.
    pub marks: Vec<Mark>,
}

impl Scene {
    /// A picture of nothing but the background.
    pub fn new(style: &Style, draft: bool, vector: bool) -> Self {
        let Style { width, height, ratio, theme, .. } = *style;
        let mut scene = Self { width, height, ratio, draft, vector, theme, marks: Vec::new() };
        scene.rect(scene.bounds().grown(1.0), theme.background);
        scene
    }

    /// The whole picture.
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    /// The font of titles, anchored at its left middle. It grows a little with the picture.
    pub fn font(&self) -> Font {
        let size = (10.5 + self.width.min(1.5 * self.height) / 220.0).clamp(12.0, 15.0).round();
        let anchor = [Align::Start, Align::Middle];
        Font { size, color: self.theme.text, bold: false, anchor, upright: false }
    }

    /// The font of tick labels and legends.
    pub fn small(&self) -> Font {
        let font = self.font();
        font.size(font.size - 1.5).color(self.theme.muted)
    }

    /// The nearest position at which a line one CSS pixel wide covers whole device pixels.
    pub fn crisp(&self, position: f64) -> f64 {
        ((position - 0.5) * self.ratio).round() / self.ratio + 0.5
    }

    /// Draws a polyline.
    pub fn line(&mut self, points: &[Point], stroke: Stroke) {
        if points.len() > 1 {
            self.marks.push(Mark::Line(points.to_vec(), stroke));
        }
    }

    /// Fills a polygon.
    pub fn polygon(&mut self, points: &[Point], color: Color) {
        if points.len() > 2 {
            self.marks.push(Mark::Polygon(points.to_vec(), color));
        }
    }

    /// Fills a rectangle.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.polygon(&rect.corners(), color);
    }

    /// Fills a circle.
    pub fn dot(&mut self, centre: Point, radius: f64, color: Color) {
        self.marks.push(Mark::Dot(centre, radius, color));
    }

    /// Outlines a circle.
    pub fn ring(&mut self, centre: Point, radius: f64, stroke: Stroke) {
        self.marks.push(Mark::Ring(centre, radius, stroke));
    }

    /// Marks a point with an open circle, which hides the curve under it.
    pub fn open_dot(&mut self, centre: Point, color: Color) {
        self.dot(centre, 3.5, self.theme.background);
        self.ring(centre, 3.5, Stroke::new(color, 1.5));
    }

    /// Writes a line of text.
    pub fn text(&mut self, at: Point, text: &str, font: Font) {
        if !text.is_empty() {
            self.marks.push(Mark::Text(at, text.into(), font));
        }
    }

    /// Writes text on a plate of the background, so that it reads over anything.
    pub fn label(&mut self, at: Point, text: &str, font: Font) {
        let plate = font.bounds(at, text).inset(-2.0, -3.0, -2.0, -3.0);
        self.rect(plate, self.theme.background.alpha(0.85));
        self.text(at, text, font);
    }

    /// Writes words in centred lines that fit the width of `area`, about its middle.
    pub fn paragraph(&mut self, area: Rect, text: &str, font: Font) {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if text_width(line, font.size) + text_width(word, font.size) < area.width => {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.into()),
            }
        }
        let [x, y] = area.centre();
        for (index, line) in lines.iter().enumerate() {
            let offset = index as f64 - (lines.len() - 1) as f64 / 2.0;
            self.text([x, y + 1.4 * font.size * offset], line, font.anchor(Align::Middle, Align::Middle));
        }
    }

    /// Stretches an image over a rectangle. A canvas uploads it again only when the `Rc` is another one.
    pub fn image(&mut self, rect: Rect, image: Rc<Image>) {
        self.marks.push(Mark::Image(rect, image));
    }

    /// Marks the current point, which can be dragged.
    pub fn handle(&mut self, at: Point) {
        self.dot(at, 11.0, self.theme.accent.alpha(0.3));
        self.dot(at, 6.5, Color::WHITE);
        self.dot(at, 4.75, self.theme.accent);
    }

    /// Marks a critical point.
    pub fn critical(&mut self, at: Point) {
        self.dot(at, 5.0, Color::WHITE);
        self.dot(at, 3.75, self.theme.critical);
    }

    /// Marks a triple point.
    pub fn triple(&mut self, [x, y]: Point) {
        for (r, color) in [(8.0, Color::WHITE), (5.5, self.theme.critical)] {
            self.polygon(&[[x, y - r], [x + 0.87 * r, y + r / 2.0], [x - 0.87 * r, y + r / 2.0]], color);
        }
    }
}
