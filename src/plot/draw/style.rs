//! The size, colours and font that a figure is drawn in.

use super::Color;

/// The colours of a figure.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Theme {
    /// Whether the background is dark.
    pub dark: bool,
    /// Behind everything.
    pub background: Color,
    /// Titles and principal lines.
    pub text: Color,
    /// Tick labels and guides.
    pub muted: Color,
    /// Grid lines.
    pub grid: Color,
    /// The principal curve and the current point.
    pub accent: Color,
    /// Critical points and curves.
    pub critical: Color,
    /// Colours for several curves, after Okabe and Ito's palette for colour blindness.
    pub series: [Color; 8],
}

impl Theme {
    /// Dark ink on white.
    pub fn light() -> Self {
        Self {
            dark: false,
            background: Color::WHITE,
            text: Color::hex(0x1c2128),
            muted: Color::hex(0x59636e),
            grid: Color::hex(0xe6e9ed),
            accent: Color::hex(0x0b67c2),
            critical: Color::hex(0xd92d4b),
            series: [0x0b67c2, 0xd57a00, 0x00906a, 0xb8579a, 0x3fa3dc, 0xb5410b, 0x8a7d00, 0x59636e]
                .map(Color::hex),
        }
    }

    /// Light ink on near black.
    pub fn dark() -> Self {
        Self {
            dark: true,
            background: Color::hex(0x14171c),
            text: Color::hex(0xe6e9ed),
            muted: Color::hex(0x9ba5b1),
            grid: Color::hex(0x2b3139),
            accent: Color::hex(0x62aefc),
            critical: Color::hex(0xff6680),
            series: [0x62aefc, 0xf0a830, 0x2fc49a, 0xe08fc4, 0xa5dcf7, 0xf07c45, 0xf0e442, 0x9ba5b1]
                .map(Color::hex),
        }
    }
}

/// How large a figure is drawn, and in what.
#[derive(Debug, Clone, PartialEq)]
pub struct Style {
    /// In CSS pixels.
    pub width: f64,
    /// In CSS pixels.
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// A CSS font family.
    pub font: String,
    /// The colours.
    pub theme: Theme,
}

/// Browsers refuse canvases much beyond this side, in device pixels.
const MAX_SIDE: f64 = 16_384.0;
/// 8192², which is 256 MB of pixels.
const MAX_PIXELS: f64 = 67_108_864.0;

impl Style {
    /// The light theme at this size.
    pub fn light(width: f64, height: f64) -> Self {
        let font = "system-ui, Helvetica, Arial, sans-serif".into();
        Self { width, height, ratio: 1.0, font, theme: Theme::light() }
    }

    /// The dark theme at this size.
    pub fn dark(width: f64, height: f64) -> Self {
        Self { theme: Theme::dark(), ..Self::light(width, height) }
    }

    /// Refuses a size that cannot be drawn.
    pub fn check(&self) -> crate::Result<()> {
        let Self { width, height, ratio, .. } = *self;
        let fits = |side: f64| (1.0..=MAX_SIDE).contains(&side) && side * ratio <= MAX_SIDE;
        if ratio > 0.0 && fits(width) && fits(height) && width * height * ratio * ratio <= MAX_PIXELS {
            return Ok(());
        }
        Err(crate::Error::invalid(format!(
            "a figure must be 1 to {MAX_SIDE} pixels a side and at most 8192² in all, \
             not {width} × {height} at scale {ratio}"
        )))
    }
}
