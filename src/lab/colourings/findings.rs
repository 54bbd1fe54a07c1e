//! Running totals of a study. They are whole numbers, so the order of adding never matters.

use std::collections::BTreeMap;

/// Some of the colourings.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Class {
    pub count: u64,
    /// The lowest-numbered one that starts in both colours.
    pub example: Option<u64>,
}

impl Class {
    pub fn add(&mut self, other: Class) {
        self.count += other.count;
        self.example = self.example.into_iter().chain(other.example).min();
    }
}

/// The colourings whose colour cycle is some number of turns of the shape's cycle.
#[derive(Default)]
pub(super) struct Periodic {
    pub class: Class,
    /// For each starting counter: how often a final counter has its colour, less how often the
    /// other, looking once each turn.
    pub agreement: Vec<i128>,
}

#[derive(Default)]
pub(super) struct Findings {
    pub mixed: Class,
    pub loses_colour: Class,
    pub restored: Class,
    pub one_colour: Class,
    pub block: Class,
    pub scattered: Class,
    pub by_turns: BTreeMap<u64, Periodic>,
    /// By the first generation that has counters of one colour only.
    pub by_loss: BTreeMap<u64, Class>,
    /// By White's points less Black's: in all, and in one colour cycle of a generator.
    pub by_lead: BTreeMap<i64, Class>,
    pub by_lead_in_cycle: BTreeMap<i64, Class>,
}

impl Findings {
    pub fn merged(mut self, other: Findings) -> Findings {
        self.mixed.add(other.mixed);
        self.loses_colour.add(other.loses_colour);
        self.restored.add(other.restored);
        self.one_colour.add(other.one_colour);
        self.block.add(other.block);
        self.scattered.add(other.scattered);
        add_each(&mut self.by_loss, other.by_loss);
        add_each(&mut self.by_lead, other.by_lead);
        add_each(&mut self.by_lead_in_cycle, other.by_lead_in_cycle);
        for (turns, theirs) in other.by_turns {
            let ours = self.periodic(turns, theirs.agreement.len());
            ours.class.add(theirs.class);
            ours.agreement.iter_mut().zip(theirs.agreement).for_each(|(ours, theirs)| *ours += theirs);
        }
        self
    }

    pub fn periodic(&mut self, turns: u64, counters: usize) -> &mut Periodic {
        self.by_turns.entry(turns).or_insert_with(|| Periodic { class: Class::default(), agreement: vec![0; counters] })
    }
}

pub(super) fn add_each<K: Ord>(classes: &mut BTreeMap<K, Class>, more: impl IntoIterator<Item = (K, Class)>) {
    more.into_iter().for_each(|(key, class)| classes.entry(key).or_default().add(class));
}
