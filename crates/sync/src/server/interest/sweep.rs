//! Going through every record a little at a time, for a client that has a budget and no limits.

use hashbrown::HashSet;

use super::Interest;
use super::entry::Group;
use nearhand_kernel::limits::MAX_COORDINATE;
use nearhand_kernel::{DetectorId, Kernel, Sphere};

/// About so many entries go in order of distance. The rest are too far for their order to matter.
const NEAREST: usize = 2048;

pub(in crate::server) struct Sweep {
    /// The numbers of the entries that have gone ahead of their turn.
    nearest: HashSet<u32>,
    numbers: std::ops::Range<u32>,
}

impl Interest {
    /// Returns the keys that are to go first, and the sweep over the others.
    pub fn start_sweep(&mut self, kernel: &Kernel, id: DetectorId) -> (Vec<u64>, Sweep) {
        let def = kernel.detector(id).def();
        let mut around = Sphere { centre: kernel.unshifted(def.position), radius: def.range.clamp(1.0, 1024.0) };
        let mut found = Vec::new();
        while found.len() < NEAREST.min(self.sites.count()) && f64::from(around.radius) < MAX_COORDINATE {
            found.clear();
            self.sites
                .for_each_touching(around, |site, one| found.push((one.centre.distance(around.centre), site / 2)));
            around.radius *= 2.0;
        }
        if found.len() > 4 * NEAREST {
            found.select_nth_unstable_by(4 * NEAREST, |one, other| one.partial_cmp(other).expect("they are finite"));
            found.truncate(4 * NEAREST);
        }
        let own = self.members(Group::Party(id.bits)).chain(self.members(Group::Anywhere));
        let nearest: HashSet<_> = found.into_iter().map(|pair| pair.1).chain(own).collect();
        let keys = nearest.iter().filter_map(|&number| self.key_to_sweep(number, id)).collect();
        (keys, Sweep { nearest, numbers: 0..self.entries.len() as u32 })
    }

    /// An entry that is added meanwhile is a change, which the client hears of anyway.
    pub fn continue_sweep(&self, sweep: &mut Sweep, id: DetectorId) -> Option<u64> {
        sweep.numbers.find_map(|number| self.key_to_sweep(number, id).filter(|_| !sweep.nearest.contains(&number)))
    }

    /// Returns whether the sweep had yet to reach a key, which it will now pass over.
    pub fn take_from_sweep(&self, sweep: &mut Sweep, key: u64) -> bool {
        self.numbers.get(&key).is_some_and(|&number| sweep.numbers.contains(&number) && sweep.nearest.insert(number))
    }

    fn key_to_sweep(&self, number: u32, id: DetectorId) -> Option<u64> {
        let entry = &self.entries[number as usize];
        (entry.has_record || entry.parties.contains(&id)).then_some(entry.key)
    }
}
