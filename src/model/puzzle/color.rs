use std::str::FromStr;

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// The CSS names, in alphabetical order.
    pub fn names() -> Vec<&'static str> {
        let mut names: Vec<_> = csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str()).collect();
        names.sort_unstable();
        names
    }

    pub fn alpha(self) -> u8 {
        self.0[3]
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity).round() as u8])
    }

    /// This colour painted on top of `below`.
    pub fn over(self, below: Self) -> Self {
        let upper = f32::from(self.alpha()) / 255.0;
        let lower = f32::from(below.alpha()) / 255.0 * (1.0 - upper);
        if upper + lower == 0.0 {
            return self;
        }
        let blend = |channel: usize| {
            let sum = f32::from(self.0[channel]) * upper + f32::from(below.0[channel]) * lower;
            (sum / (upper + lower)).round() as u8
        };
        Self([blend(0), blend(1), blend(2), ((upper + lower) * 255.0).round() as u8])
    }

    /// The same hue, no more saturated than this, and with its lightness pressed into a range.
    pub(crate) fn toned(self, most_saturation: f32, lightness: std::ops::Range<f32>) -> Self {
        let [hue, saturation, light, alpha] = csscolorparser::Color::from(self.0).to_hsla();
        let light = lightness.start + light * (lightness.end - lightness.start);
        Self(csscolorparser::Color::from_hsla(hue, saturation.min(most_saturation), light, alpha).to_rgba8())
    }

    /// How light it looks on white paper, from 0 to 255.
    pub fn lightness(self) -> u8 {
        let [red, green, blue, _] = self.over(Self::WHITE).0.map(u32::from);
        ((299 * red + 587 * green + 114 * blue) / 1000) as u8
    }
}

impl FromStr for Color {
    type Err = csscolorparser::ParseColorError;

    fn from_str(css: &str) -> Result<Self, Self::Err> {
        // The parser takes hex digits without `#`, which would turn a typo like `bed` into a colour.
        if css.trim().bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(csscolorparser::ParseColorError::InvalidUnknown);
        }
        Ok(Self(csscolorparser::parse(css)?.to_rgba8()))
    }
}
