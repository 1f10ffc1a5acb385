//! Which keys each limited client follows.
//!
//! Every key that there is something to say about has an [`Entry`], filed by where it is. A client's [`View`] is the
//! entries near it and all that those need. It is worked out from an anchor that trails the detector, so a client costs
//! nothing until it has moved some way, and a change costs as much as it has watchers.

mod entry;
mod sweep;
mod view;

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};

use super::peer::Peers;
use entry::{Entry, Group};
use nearhand_kernel::{DetectorId, Kernel, Relevance, SphereIndex};
pub(super) use sweep::Sweep;
pub(super) use view::View;

/// As shares of a client's radius: how far its detector strays from its anchor, and an object from where it is filed.
const ANCHOR_SLACK: f32 = 0.05;
const OBJECT_SLACK: f32 = 0.02;
/// From the anchor, an entry comes into the view at this and leaves beyond that.
const ENTERING: f32 = 1.0 + ANCHOR_SLACK + OBJECT_SLACK;
const LEAVING: f32 = ENTERING + 0.05;

pub(super) struct Interest {
    entries: Vec<Entry>,
    /// The numbers of entries by key, and those that are not in use.
    numbers: HashMap<u64, u32>,
    free: Vec<u32>,
    /// An entry's first site has twice its number, and its second one more.
    sites: SphereIndex,
    groups: HashMap<Group, HashSet<u32>>,
    /// The entries of detectors, by their numbers.
    detectors: HashMap<u32, DetectorId>,
    /// The views that have a radius, by the number of their peer, and then those that have none.
    viewers: SphereIndex,
    unbounded_viewers: Vec<u32>,
    /// No view has ever had a smaller one.
    least_radius: f32,
    /// Counts the times that a record has become empty.
    emptyings: u64,
    /// The keys that are neither live nor kept, whose entries stay for the clients that have them stale. Oldest first.
    vanished: VecDeque<u64>,
    /// The entries and the views that [`settle`](Self::settle) has to look at.
    to_review: Vec<u32>,
    to_prune: Vec<u32>,
    relevance: Relevance,
    /// Working memory.
    found: Vec<u32>,
    /// The latest key without an entry that an event was about, with the peers near it.
    witnesses: (u64, Vec<u32>),
}

impl Interest {
    /// Goes through the whole world once.
    pub fn new(kernel: &mut Kernel, radius: Option<f32>) -> Self {
        let (entries, numbers, free, groups, unbounded_viewers, vanished, to_review, to_prune, relevance, found) =
            Default::default();
        let (sites, viewers) = (SphereIndex::new(kernel), SphereIndex::new(kernel));
        let mut interest = Self {
            entries,
            numbers,
            free,
            sites,
            groups,
            detectors: HashMap::new(),
            viewers,
            unbounded_viewers,
            least_radius: f32::INFINITY,
            emptyings: 0,
            vanished,
            to_review,
            to_prune,
            relevance,
            found,
            witnesses: Default::default(),
        };
        kernel.log_moves_of(f32::MAX);
        radius.into_iter().for_each(|radius| interest.expect_radius(kernel, radius));
        let nobody = &mut Peers::default();
        kernel.known_keys().for_each(|key| _ = interest.refile(kernel, nobody, key));
        interest.settle(nobody);
        interest
    }

    /// Call before a view has this radius.
    pub fn expect_radius(&mut self, kernel: &mut Kernel, radius: f32) {
        if radius >= self.least_radius {
            return;
        }
        self.least_radius = radius;
        kernel.log_moves_of(radius * OBJECT_SLACK);
        if radius > 0.0 {
            self.sites.fit(radius);
            self.viewers.fit(4.0 * radius);
        }
    }

    /// Call after refiling, once the watchers have been told. It drops whatever is no longer wanted.
    pub fn settle(&mut self, peers: &mut Peers) {
        self.witnesses.0 = 0;
        self.to_prune.sort_unstable();
        self.to_prune.dedup();
        while let Some(peer) = self.to_prune.pop() {
            self.prune(peers.numbered(peer));
        }
        while let Some(number) = self.to_review.pop() {
            self.drop_if_unwanted(peers, number);
        }
        self.limit_vanished(peers);
    }
}
