//! A scene that someone plays in the terminal.

use super::{Header, Scene};
use crate::engine::session::Session;
use crate::engine::solve::Outcome;
use crate::model::board::{Cell, Step};

use crate::model::puzzle::{Layer, Stars, Style};
use crate::render::RenderError;

impl<'a> Scene<'a> {
    /// Without whatever would give the answer away, or would take a search.
    pub fn to_play(outcome: &'a Outcome, figure: Option<&str>, on_top: &Style) -> Result<Self, RenderError> {
        let mut style = Style { stars: Some(Stars::Given(0)), ..on_top.clone() };
        style.set_layers(&[], &Layer::GIVEAWAYS);
        style.set_layers(&[], &[Layer::Arrows]);
        Ok(Self::new(outcome, figure, &style)?.without_search().without_telling_marks().before_any_move())
    }

    /// The board alone, as a session has left it.
    pub fn as_played(&self, session: &Session, picked: Option<Cell>) -> Self {
        let mut scene = Self { header: Header::default(), ..self.clone() };
        scene.now.walker = Some(session.cell()).filter(|_| self.problem.has_walker());
        scene.now.heading =
            session.load().heading.filter(|_| self.steers()).map(|heading| (session.cell(), heading));
        (scene.now.load, scene.now.cast) = (session.load().clone().into(), session.cast().clone().into());
        (scene.now.time, scene.picked) = (session.route().steps().len() as u32, picked);
        scene
    }

    /// For a walker that steers, the move of the key that points one way.
    pub fn turtles_step(&self, key: Step) -> Option<Step> {
        let mut steps = self.problem.rules.repertoire.moves().map(|added| added.0);
        steps.find(|&step| self.turtles_move(step).is_some_and(|turtle| turtle.2 == key))
    }
}
