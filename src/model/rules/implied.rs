//! The rules that keys, doors, portals and one-way cells bring with them.

use super::{Effect, Formula, Op, Program, Role, Rule, Site};
use crate::base::span::Span;

impl Program {
    /// Adds the rule for the cells of a role, unless the role has none or the rule is there already.
    pub fn imply(&mut self, role: Role) {
        // Each rule's amount is the cell's setting: its lock, its twin or its directions.
        let (effect, site, further): (_, _, Formula) = match role {
            Role::Key => (Effect::Take, Site::To, Vec::new()),
            Role::Door => (Effect::Shut, Site::To, vec![Op::Setting(Site::To), Op::Opens, Op::Not]),
            Role::Portal => (Effect::Jump, Site::From, Vec::new()),
            Role::OneWay => {
                (Effect::Confine, Site::From, vec![Op::Setting(Site::From), Op::MoveAmong, Op::Not])
            }
            Role::Wall | Role::Floor | Role::Start | Role::Goal | Role::Stairs => return,
        };
        let mut condition = vec![Op::HasRole(site, role)];
        if !further.is_empty() {
            condition.push(Op::SkipUnless(further.len() + 1));
            condition.extend(further.into_iter().chain([Op::Skip(1), Op::Number(0)]));
        }
        if !self.has(effect) {
            self.add(Rule { span: Span::default(), effect, amount: vec![Op::Setting(site)], condition });
        }
    }
}
