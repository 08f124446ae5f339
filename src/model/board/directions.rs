use super::Step;

/// Some of the eight steps to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Directions(pub u8);

impl Directions {
    pub const ALL: Self = Self(u8::MAX);

    pub fn contains(self, step: Step) -> bool {
        step.has_direction() && self.0 >> step.index() & 1 != 0
    }

    pub fn steps(self) -> impl Iterator<Item = Step> + Clone {
        (0..8).map(Step::numbered).filter(move |&step| self.contains(step))
    }

    /// The step, if there is just one.
    pub fn only(self) -> Option<Step> {
        self.steps().next().filter(|_| self.0.is_power_of_two())
    }

    pub fn words(self) -> Vec<&'static str> {
        self.steps().map(Step::word).collect()
    }
}

impl FromIterator<Step> for Directions {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self(steps.into_iter().fold(0, |bits, step| bits | 1 << step.index()))
    }
}
