use crate::language::syntax::LogToken;

/// What a count would repeat: the moves from this index on.
#[derive(Default)]
pub struct Repeatable {
    from: Option<usize>,
    open_groups: Vec<usize>,
}

impl Repeatable {
    /// Follows one token, given how many moves there are with its own. For a count, returns where
    /// the moves that it repeats begin.
    pub fn follow(&mut self, token: LogToken, moves: usize) -> Option<usize> {
        match token {
            LogToken::Count(_) => return self.from.take(),
            LogToken::Moves(..) | LogToken::Move(..) | LogToken::Added(_) => self.from = Some(moves - 1),
            LogToken::Distance(_) | LogToken::Branch(..) => self.from = None,
            LogToken::Unknown(_) => self.from = Some(moves),
            LogToken::Close(_) => self.from = self.open_groups.pop(),
            LogToken::Open(_) => {
                self.from = None;
                self.open_groups.push(moves);
            }
        }
        None
    }
}
