//! A rule's number or condition.

use super::{Op, Operator, Root, Tree};

/// A tree, and the code that runs it. The default is a condition that was left out, and always holds.
#[derive(Clone, Debug, Default)]
pub struct Formula {
    tree: Option<Tree>,
    code: Vec<Op>,
}

impl From<Tree> for Formula {
    fn from(tree: Tree) -> Self {
        Self { code: tree.code(), tree: Some(tree) }
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Formula {
    pub fn is_left_out(&self) -> bool {
        self.tree.is_none()
    }

    /// The tree, unless it is too large to simplify.
    pub fn small_tree(&self) -> Option<&Tree> {
        self.tree.as_ref().filter(|tree| tree.size() <= Tree::SIMPLIFIED_SIZE)
    }

    /// The ops in the order in which they run.
    pub fn ops(&self) -> &[Op] {
        &self.code
    }

    /// For `all PIECES on TARGETS`: those pieces, and the index of that test.
    pub fn as_all_placed(&self) -> Option<(&[usize], usize)> {
        match self.as_equation()? {
            [Op::Count(all, None), Op::Count(placed, Some(targets))] if all == placed => {
                Some((all, *targets))
            }
            _ => None,
        }
    }

    /// For `count(PIECES) = 0`: those pieces.
    pub fn as_none_left(&self) -> Option<&[usize]> {
        match self.as_equation()? {
            [Op::Count(all, None), Op::Number(0)] => Some(all),
            _ => None,
        }
    }

    /// The conditions that `and` joins into this one, or else this one alone.
    pub fn conjuncts(&self) -> Vec<Self> {
        match self.small_tree().map(Tree::root) {
            Some(Root::Choice { condition, yes, no }) if no.as_leaf() == Some(&Op::Number(0)) => {
                [condition, yes].into_iter().flat_map(|part| Self::from(part.clone()).conjuncts()).collect()
            }
            _ => vec![self.clone()],
        }
    }

    pub fn is_negation_of(&self, term: &Op) -> bool {
        let root = self.tree.as_ref().map(Tree::root);
        matches!(root, Some(Root::Op(Op::Not, [operand])) if operand.as_leaf() == Some(term))
    }

    fn as_equation(&self) -> Option<[&Op; 2]> {
        match self.tree.as_ref()?.root() {
            Root::Op(Op::Apply(Operator::Equal, _), [left, right]) => {
                Some([left.as_leaf()?, right.as_leaf()?])
            }
            _ => None,
        }
    }
}
