//! What the playground asks as its text changes. Each request brings the whole source, so a host may start afresh at any time.

use serde::Deserialize;
use serde_json::{Value, json};

use super::advice::advice;
use super::preview::View;
use super::{budget, packed, walls};
use crate::editor::features;
use crate::editor::features::RequestError::{InvalidParams, Refused, UnknownMethod};
use crate::editor::{Client, Document, diagnostics};
use crate::render::Fonts;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Request {
    Capabilities,
    /// Runs the searches. Until then, the diagnostics and the features tell only what needs none.
    Analysis,
    Diagnostics,
    /// One of the language server's.
    Feature {
        method: String,
        params: Value,
    },
    Picture {
        view: View,
    },
    /// The states round the view's walks, for a page that is being played.
    Table {
        view: View,
    },
    /// A cheapest way on from the view's last walk.
    Advice {
        view: View,
    },
    /// The cells that the view's search expands in all.
    Expansions {
        view: View,
    },
    /// `at` is a point of the picture, as shares of its width and height.
    ToggleWall {
        view: View,
        at: [f64; 2],
    },
}

/// It keeps the latest source, so that the requests about one text share its analysis.
pub struct Playground {
    latest: Option<Document>,
    fonts: Fonts,
}

impl Playground {
    /// The regular and the bold font measure the text. They need no outlines, since the browser draws it.
    pub fn new(fonts: [&'static [u8]; 2]) -> Self {
        Self { latest: None, fonts: Fonts::only(fonts) }
    }

    pub fn answer(&mut self, request: &[u8], source: &[u8]) -> Result<Vec<u8>, String> {
        let fonts = &self.fonts.clone();
        let reply = match serde_json::from_slice(request).map_err(|error| error.to_string())? {
            Request::Capabilities => features::capabilities(Client::playground()),
            Request::Analysis => json!(self.document(source).analysis().entries.len()),
            Request::Diagnostics => json!(diagnostics::report(self.document(source)).diagnostics),
            Request::Feature { method, params } => {
                features::reply(&method, params, Some(self.document(source)), Client::playground(), &budget())
                    .map_err(|(UnknownMethod(why) | InvalidParams(why) | Refused(why))| why)?
            }
            Request::Picture { view } if view.walks.is_some() => {
                let (shown, page) =
                    view.draw(self.document(source).known(), fonts, |it, out| it.write_markup(out));
                return Ok(packed(&json!(shown), &page));
            }
            Request::Table { view } => {
                let (shown, table) =
                    view.draw(self.document(source).known(), fonts, |it, out| it.write_table(out));
                return Ok(packed(&json!(shown), &table));
            }
            Request::Advice { view } => json!(advice(self.document(source).known(), &view)),
            // The painters of pixels are in the other module, which loads only when it is needed.
            Request::Picture { view } if view.has_pixels(self.document(source).analysis()) => Value::Null,
            Request::Picture { view } => {
                let (shown, file) =
                    view.draw(self.document(source).analysis(), fonts, |it, out| it.write_markup(out));
                return Ok(packed(&json!(shown), &file));
            }
            Request::Expansions { view } => json!(view.expansions(self.document(source).analysis(), fonts)?),
            Request::ToggleWall { view, at } => {
                json!(walls::toggle(self.document(source), &view, fonts, at)?)
            }
        };
        Ok(packed(&reply, &[]))
    }

    fn document(&mut self, source: &[u8]) -> &Document {
        self.latest.take_if(|latest| latest.text().as_bytes() != source);
        let text = || String::from_utf8_lossy(source).into_owned();
        self.latest.get_or_insert_with(|| Document::new("untitled:puzzle.maze".into(), 0, text(), budget()))
    }
}
