use anstyle::{RgbColor, Style};

use crate::model::puzzle::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    None,
    /// The 256 colours of xterm.
    #[cfg(feature = "cli")]
    Indexed,
    Full,
}

/// Writes text in colours, with an escape sequence only where they change.
pub struct Printer {
    depth: ColorDepth,
    text: String,
    style: Style,
    /// Where in the text the walker or the picked piece is.
    focus: usize,
}

impl Printer {
    pub fn new(depth: ColorDepth) -> Self {
        Self { depth, text: String::new(), style: Style::new(), focus: 0 }
    }

    pub fn has_color(&self) -> bool {
        self.depth != ColorDepth::None
    }

    /// A colour that is missing or mostly transparent leaves the terminal's own.
    pub fn write(&mut self, content: &str, ink: Option<Color>, ground: Option<Color>) {
        self.styled(content, Style::new().fg_color(self.nearest(ink)).bg_color(self.nearest(ground)));
    }

    pub fn bold(&mut self, content: &str) {
        self.styled(content, Style::new().bold());
    }

    pub fn dim(&mut self, content: &str) {
        self.styled(content, Style::new().dimmed());
    }

    pub fn end_line(&mut self) {
        if self.style.is_plain() {
            self.text.truncate(self.text.trim_end_matches(' ').len());
        }
        self.styled("\n", Style::new());
    }

    pub fn note_focus(&mut self) {
        self.focus = self.text.len();
    }

    #[cfg(feature = "cli")]
    pub fn before_focus(&self) -> &str {
        self.text.get(..self.focus).unwrap_or_default()
    }

    pub fn finish(self) -> String {
        self.text
    }

    fn nearest(&self, color: Option<Color>) -> Option<anstyle::Color> {
        let Color([red, green, blue, _]) = color.filter(|color| color.alpha() >= 128)?;
        match self.depth {
            ColorDepth::None => None,
            #[cfg(feature = "cli")]
            ColorDepth::Indexed => Some(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).into()),
            ColorDepth::Full => Some(RgbColor(red, green, blue).into()),
        }
    }

    fn styled(&mut self, content: &str, style: Style) {
        if self.has_color() && style != self.style {
            self.text += &format!("{:#}{style}", self.style);
            self.style = style;
        }
        self.text += content;
    }
}
