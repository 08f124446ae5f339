//! An expression as a tree, which is how the compiler builds it and how the simplifiers read it.

use std::sync::Arc;

use super::Op;

/// Clones share their nodes, so a `let` that is used many times is held once.
#[derive(Clone, Debug)]
pub struct Tree(Arc<Node>);

#[derive(Debug)]
struct Node {
    /// A choice has none.
    op: Option<Op>,
    parts: Vec<Tree>,
    /// The length of the tree's code.
    size: usize,
}

/// The top of a tree, to match on.
pub enum Root<'a> {
    /// An op with its operands.
    Op(&'a Op, &'a [Tree]),
    /// Only the branch that is taken is worked out.
    Choice { condition: &'a Tree, yes: &'a Tree, no: &'a Tree },
}

impl Tree {
    /// The simplifiers recurse, so they leave alone a tree that is larger than this.
    pub const SIMPLIFIED_SIZE: usize = 400;

    pub fn leaf(op: Op) -> Self {
        Self::applying(op, Vec::new())
    }

    pub fn applying(op: Op, operands: Vec<Self>) -> Self {
        Self::of(Some(op), operands)
    }

    pub fn choice(condition: Self, yes: Self, no: Self) -> Self {
        Self::of(None, vec![condition, yes, no])
    }

    fn of(op: Option<Op>, parts: Vec<Self>) -> Self {
        let own_size = if op.is_some() { 1 } else { 2 };
        let size = own_size + parts.iter().map(Self::size).sum::<usize>();
        Self(Arc::new(Node { op, parts, size }))
    }

    pub fn root(&self) -> Root<'_> {
        match (&self.0.op, self.parts()) {
            (Some(op), operands) => Root::Op(op, operands),
            (None, parts) => Root::Choice { condition: &parts[0], yes: &parts[1], no: &parts[2] },
        }
    }

    /// The op, if the tree has no more than that.
    pub fn as_leaf(&self) -> Option<&Op> {
        self.0.op.as_ref().filter(|_| self.parts().is_empty())
    }

    pub fn parts(&self) -> &[Self] {
        &self.0.parts
    }

    /// The same root over changed parts.
    pub fn map_parts(&self, change: impl FnMut(&Self) -> Self) -> Self {
        Self::of(self.0.op.clone(), self.parts().iter().map(change).collect())
    }

    pub fn size(&self) -> usize {
        self.0.size
    }

    /// Code for a stack machine. A long sum is a deep tree, so this does not recurse.
    pub(super) fn code(&self) -> Vec<Op> {
        enum Task<'a> {
            Expand(&'a Tree),
            Emit(Op),
        }
        let (mut code, mut tasks) = (Vec::with_capacity(self.size()), vec![Task::Expand(self)]);
        while let Some(task) = tasks.pop() {
            match task {
                Task::Emit(op) => code.push(op),
                Task::Expand(tree) => match tree.root() {
                    Root::Op(op, operands) => {
                        tasks.push(Task::Emit(op.clone()));
                        tasks.extend(operands.iter().rev().map(Task::Expand));
                    }
                    Root::Choice { condition, yes, no } => tasks.extend([
                        Task::Expand(no),
                        Task::Emit(Op::Skip(no.size())),
                        Task::Expand(yes),
                        Task::Emit(Op::SkipUnless(yes.size() + 1)),
                        Task::Expand(condition),
                    ]),
                },
            }
        }
        code
    }
}

impl Drop for Node {
    /// The usual drop would recurse, and a tree can be thousands of nodes deep.
    fn drop(&mut self) {
        let mut orphans = std::mem::take(&mut self.parts);
        while let Some(tree) = orphans.pop() {
            if let Some(mut node) = Arc::into_inner(tree.0) {
                orphans.append(&mut node.parts);
            }
        }
    }
}
