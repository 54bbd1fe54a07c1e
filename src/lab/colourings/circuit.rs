//! The colours of one generation as majority votes among the colours of an earlier one.

use foldhash::HashMap;

use crate::rules::{Counters, Fate, Square, Step, parents};
use crate::simd::Vector;

/// A wire holds one counter's colour, and is used again when the counter has died.
type Wire = u32;

struct Gate {
    newborn: Wire,
    triad: [Wire; 3],
    /// The other two parents of a double birth in a corner.
    more: Option<[Wire; 2]>,
}

/// Its inputs and outputs are the counters of two generations, each in reading order.
pub(super) struct Circuit {
    gates: Vec<Gate>,
    wires: usize,
    outputs: Vec<Wire>,
}

impl Circuit {
    pub fn new(start: &Counters, steps: &[Step]) -> Circuit {
        let mut wire_of: HashMap<Square, Wire> = start.iter().map(|(square, _)| square).zip(0..).collect();
        let (mut gates, mut wires, mut free) = (Vec::new(), wire_of.len(), Vec::new());
        for step in steps {
            let mut newborns = Vec::new();
            for rivals in
                step.births.chunk_by(|a, b| a.square == b.square).filter(|rivals| rivals[0].fate != Fate::Absorbed)
            {
                let voters: Vec<Wire> = parents(rivals).iter().map(|parent| wire_of[parent]).collect();
                let newborn = free.pop().unwrap_or_else(|| {
                    wires += 1;
                    wires as Wire - 1
                });
                gates.push(Gate {
                    newborn,
                    triad: [voters[0], voters[1], voters[2]],
                    more: voters[3..].try_into().ok(),
                });
                newborns.push((rivals[0].square, newborn));
            }
            free.extend(step.deaths.iter().filter_map(|(square, _)| wire_of.remove(square)));
            wire_of.extend(newborns);
        }
        let end = steps.last().map_or(start, |step| &step.counters);
        Circuit { gates, wires, outputs: end.iter().map(|(square, _)| wire_of[&square]).collect() }
    }

    /// Replaces the earlier colours by the later. A set bit is black. `wires` is working room.
    #[inline(always)]
    pub fn apply<V: Vector>(&self, colours: &mut Vec<V>, wires: &mut Vec<V>) {
        std::mem::swap(colours, wires);
        wires.resize(self.wires, V::zero());
        for gate in &self.gates {
            let (a, b, c) =
                (wires[gate.triad[0] as usize], wires[gate.triad[1] as usize], wires[gate.triad[2] as usize]);
            let mut black = V::majority(a, b, c);
            if let Some([d, e]) = gate.more {
                let (odd, d, e) = (V::parity(a, b, c), wires[d as usize], wires[e as usize]);
                black = black & (odd | d | e) | odd & d & e;
            }
            wires[gate.newborn as usize] = black;
        }
        colours.clear();
        for &wire in &self.outputs {
            colours.push(wires[wire as usize]);
        }
    }
}
