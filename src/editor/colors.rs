//! The colours of `style` and of marks, for an editor's swatches and its colour picker.

use gen_lsp_types as lsp;

use super::document::Document;
use crate::language::syntax::{Kind, Statement, Text};
use crate::model::puzzle::{Color, Setting, SettingKind};

pub fn swatches(document: &Document) -> Vec<lsp::ColorInformation> {
    let (positions, mut written) = (document.positions(), Vec::new());
    push_colors(document.text(), document.statements(), &mut written);
    let swatch = |text: &Text| {
        let [red, green, blue, alpha] = text.value.parse::<Color>().ok()?.0.map(|it| f32::from(it) / 255.0);
        Some(lsp::ColorInformation {
            range: positions.range(text.span),
            color: lsp::Color { red, green, blue, alpha },
        })
    };
    written.into_iter().filter_map(swatch).collect()
}

fn push_colors<'t>(text: &str, statements: &'t [Statement], colors: &mut Vec<&'t Text>) {
    for statement in statements {
        match &statement.kind {
            Kind::Shade(line) | Kind::Outline(line) => colors.push(&line.color),
            Kind::Label(.., color) | Kind::Arrow(_, color, _) => colors.extend(color),
            Kind::Style(block) => {
                let settings = block.content.entries.iter().filter(|line| {
                    Setting::named(&text[line.name])
                        .is_some_and(|it| matches!(it.kind, SettingKind::Color(_)))
                });
                colors.extend(settings.flat_map(|line| &line.values));
            }
            _ => push_colors(text, statement.children(), colors),
        }
    }
}

/// How a picked colour is written.
pub fn spellings(params: &lsp::ColorPresentationParams) -> [lsp::ColorPresentation; 1] {
    let lsp::Color { red, green, blue, alpha } = params.color;
    let label = csscolorparser::Color::new(red, green, blue, alpha).to_css_hex().to_string();
    [lsp::ColorPresentation { label, text_edit: None, additional_text_edits: None }]
}
