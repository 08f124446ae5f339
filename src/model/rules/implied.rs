//! The rules that keys, doors, portals, one-way cells and bridges bring with them.

use super::{Effect, Op, Program, Role, Rule, Site, Tree};
use crate::base::span::Span;

impl Program {
    /// Adds the rule for the cells of a role, unless the role has none or the rule is there already.
    pub fn imply(&mut self, role: Role) {
        let setting = |site| Tree::leaf(Op::Setting(site));
        let fails = |test, site| Tree::applying(Op::Not, vec![Tree::applying(test, vec![setting(site)])]);
        let (effect, site, further) = match role {
            Role::Key => (Effect::Take, Site::To, None),
            Role::Door => (Effect::Shut, Site::To, Some(fails(Op::Opens, Site::To))),
            Role::Portal => (Effect::Jump, Site::From, None),
            Role::OneWay => (Effect::Confine, Site::From, Some(fails(Op::MoveAmong, Site::From))),
            Role::Bridge => (Effect::Cross, Site::From, None),
            Role::Wall | Role::Floor | Role::Start | Role::Goal | Role::Stairs => return,
        };
        let has_role = Tree::leaf(Op::HasRole(site, role));
        let condition = match further {
            Some(further) => Tree::choice(has_role, further, Tree::leaf(Op::Number(0))),
            None => has_role,
        };
        if !self.has(effect) {
            // Each rule's amount is the cell's setting: its lock, its twin, its directions or its top.
            self.add(Rule {
                span: Span::default(),
                effect,
                amount: setting(site).into(),
                condition: condition.into(),
            });
        }
    }
}
