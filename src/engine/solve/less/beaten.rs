//! Drops a state if its cell has been reached more cheaply, with no less of a resource and all else alike.
//!
//! Whatever it could go on to, the other can for less, so it lies on no cheapest route.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::engine::machine::{Machine, Node};
use crate::engine::solve::kernel::Slots;
use crate::engine::space::LoadId;
use crate::model::problem::{Load, Trend};

#[derive(Clone, Copy)]
enum Resource {
    Counter(usize, Trend),
    /// Where something spreads, earlier is never worse.
    Time,
}

#[derive(Clone, Copy)]
struct Record {
    amount: i32,
    spent: u32,
}

impl Record {
    const NONE: Self = Self { amount: i32::MIN, spent: u32::MAX };
}

pub struct Records {
    resource: Resource,
    /// The loads without the resource.
    families: IndexSet<Load, FxBuildHasher>,
    /// The family of each load and its amount, of which more is better. One that does not fit is left out.
    of_load: Vec<Option<(u32, i32)>>,
    slots: Slots,
    /// For each family and cell: the arrival with the most, and a cheaper one.
    records: Vec<[Record; 2]>,
}

impl Records {
    pub fn of(machine: &Machine) -> Option<Self> {
        let counter = machine.problem().resource().map(|(counter, trend)| Resource::Counter(counter, trend));
        let resource = machine.counts_steps.then_some(Resource::Time).or(counter)?;
        let (families, of_load, records) = Default::default();
        Some(Self { resource, families, of_load, slots: Slots::paged(machine.numbering.len(), 1), records })
    }

    /// Sorts the loads that the machine has met since the last call.
    pub fn catch_up(&mut self, machine: &Machine) {
        for index in self.of_load.len()..machine.space.loads().len() {
            let mut load = machine.space.loads()[LoadId::numbered(index as u32)].clone();
            let amount = match self.resource {
                Resource::Counter(counter, Trend::Falling) => !std::mem::take(&mut load.counters[counter]),
                Resource::Counter(counter, _) => std::mem::take(&mut load.counters[counter]),
                Resource::Time => -i64::from(std::mem::take(&mut load.clock)),
            };
            let family = self.families.insert_full(load).0 as u32;
            self.of_load.push(i32::try_from(amount).ok().map(|amount| (family, amount)));
        }
    }

    /// Whether a state that costs at least `spent` is beaten.
    #[inline(always)]
    pub fn beat(&self, node: Node, spent: u32) -> bool {
        let Some((load, amount)) = self.of_load[node.load as usize] else { return false };
        let records = self.slots.find(Node { load, ..node }).and_then(|slot| self.records.get(slot as usize));
        records
            .unwrap_or(&[Record::NONE; 2])
            .iter()
            .fold(false, |any, record| any | (record.amount >= amount) & (record.spent < spent))
    }

    #[inline]
    pub fn note(&mut self, node: Node, spent: u32) {
        let Some((load, amount)) = self.of_load[node.load as usize] else { return };
        let slot = self.slots.slot(Node { load, ..node }) as usize;
        if self.records.len() < self.slots.len_after(0) {
            self.records.resize(self.slots.len_after(0), [Record::NONE; 2]);
        }
        let ([most, cheaper], new) = (self.records[slot], Record { amount, spent });
        self.records[slot] = match (amount >= most.amount, spent.cmp(&most.spent)) {
            (true, std::cmp::Ordering::Greater) => [new, most],
            (true, _) => [new, cheaper],
            (false, std::cmp::Ordering::Less) if amount > cheaper.amount => [most, new],
            (false, _) => [most, cheaper],
        };
    }

    pub fn bytes(&self) -> u64 {
        let lists = size_of_val(&self.records[..]) + size_of_val(&self.of_load[..]);
        self.slots.bytes() + (lists + self.families.len() * 2 * size_of::<Load>()) as u64
    }
}
