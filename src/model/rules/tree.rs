//! A formula as a tree, which is easier to rewrite than flat code.

use super::{Formula, Op, Site};

/// A longer formula is left as it is, since its tree could be too deep for the stack.
const MOST_OPS: usize = 400;

#[derive(Clone, Debug)]
pub enum Tree {
    /// With the operands that it takes from the stack.
    Op(Op, Vec<Tree>),
    /// A condition, and the value if it holds and if not.
    Choice(Box<[Tree; 3]>),
}

impl Tree {
    /// `coordinates` is how many numbers name a cell. Empty code has no tree.
    pub fn of(mut code: &[Op], coordinates: usize) -> Option<Self> {
        if code.len() > MOST_OPS {
            return None;
        }
        let mut stack = Vec::new();
        while let [op, rest @ ..] = code {
            code = rest;
            let tree = if let Op::SkipUnless(over_yes) = *op {
                let ([yes @ .., Op::Skip(over_no)], rest) = rest.split_at(over_yes) else { return None };
                let (no, rest) = rest.split_at(*over_no);
                code = rest;
                Self::Choice(Box::new([
                    stack.pop()?,
                    Self::of(yes, coordinates)?,
                    Self::of(no, coordinates)?,
                ]))
            } else {
                let operands = match op {
                    Op::Apply(..) => 2,
                    Op::Not | Op::Abs(_) | Op::Opens | Op::MoveAmong => 1,
                    _ if op.site() == Some(Site::Given) => coordinates,
                    _ => 0,
                };
                Self::Op(op.clone(), stack.split_off(stack.len().checked_sub(operands)?))
            };
            stack.push(tree);
        }
        stack.pop()
    }

    pub fn leaf(op: Op) -> Self {
        Self::Op(op, Vec::new())
    }

    pub fn code(&self) -> Formula {
        match self {
            Self::Op(op, operands) => operands.iter().flat_map(Self::code).chain([op.clone()]).collect(),
            Self::Choice(parts) => {
                let [condition, yes, no] = parts.each_ref().map(Self::code);
                let (over_yes, over_no) = (Op::SkipUnless(yes.len() + 1), Op::Skip(no.len()));
                [condition, vec![over_yes], yes, vec![over_no], no].concat()
            }
        }
    }

    pub fn parts_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Op(_, operands) => operands,
            Self::Choice(parts) => &mut parts[..],
        }
    }
}
