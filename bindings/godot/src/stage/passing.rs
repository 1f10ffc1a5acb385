//! Which bodies pass through each other, so that nothing carried pushes what carries it.

use std::collections::BTreeMap;

use godot::prelude::*;
use nearhand::engine::carriers;
use nearhand::{Claim, ClaimKind};

use super::Stage;
use crate::body::Exception;
use crate::member::is_body;
use crate::object::is_loose;
use crate::scene_node::SceneNode;

#[derive(Default)]
pub(super) struct Passing {
    /// By the carried body and the other.
    wanted: BTreeMap<(InstanceId, InstanceId), Pass>,
    /// No longer wanted, but ending one while its bodies overlap would throw them apart.
    parting: BTreeMap<(InstanceId, InstanceId), Pass>,
}

struct Pass {
    exception: Exception,
    lasts_until_apart: bool,
}

impl Passing {
    /// Call it in each physics frame.
    pub fn end_those_apart(&mut self) {
        let apart = self.parting.extract_if(.., |_, pass| !pass.exception.is_overlapping());
        apart.for_each(|(_, pass)| pass.exception.end());
    }
}

impl Stage {
    /// Call it when a rider has started or ended, with the claim and the root node of each.
    pub(super) fn update_passing(&self, passing: &mut Passing, riders: &[(Claim, Gd<Node>)]) {
        let mut old = std::mem::take(&mut passing.wanted);
        for (claim, root) in riders {
            let (own, under) = (bodies_in(root), self.bodies_under(*claim, riders));
            let is_thing = claim.kind != ClaimKind::Seat;
            // A lid that hangs under a crate would push the crate.
            let nested = own.iter().filter(|body| *body != root).map(|body| (body, root, false));
            let pairs = own.iter().flat_map(|body| under.iter().map(move |other| (body, &other.0, other.1)));
            for (body, other, lasts) in pairs.chain(nested).filter(|pair| pair.0 != pair.1) {
                let key = (body.instance_id(), other.instance_id());
                let kept = old.remove(&key).or_else(|| passing.parting.remove(&key)).map(|pass| pass.exception);
                if let Some(exception) = kept.or_else(|| Exception::start(body, other)) {
                    passing.wanted.insert(key, Pass { exception, lasts_until_apart: lasts && is_thing });
                }
            }
        }
        for (key, pass) in old {
            if pass.lasts_until_apart { _ = passing.parting.insert(key, pass) } else { pass.exception.end() }
        }
    }

    /// The bodies that a rider passes through, each with whether it should until they are apart. What leaves a socket
    /// is to rest on it, and a fixed body further down may be the whole level.
    fn bodies_under(&self, claim: Claim, riders: &[(Claim, Gd<Node>)]) -> Vec<(Gd<Node>, bool)> {
        let world = self.world.borrow();
        let chain = world.kernel().support(claim).and_then(|(rider, _)| carriers(&world, rider).ok());
        let chain: Vec<_> = chain.into_iter().flatten().collect();
        drop(world);
        let nodes = chain.iter().filter_map(|carrier| match self.detectors.get(carrier.detector) {
            Some(detector) => detector.member.body_node(),
            None => self.targets.get(carrier.interactable)?.member.body_node(),
        });
        let mut bodies: Vec<(Gd<Node>, bool)> = Vec::new();
        for (place, node) in nodes.enumerate() {
            if place == 0 {
                bodies.push((node.clone(), claim.kind == ClaimKind::Hand && is_loose(&node)));
            }
            for above in [node.clone()].into_iter().chain(SceneNode::new(node).ancestors()) {
                // The tree joins what the core need not: a socket's own node to the tray that a hand holds.
                let rider = riders.iter().find(|rider| rider.1 == above && rider.0 != claim);
                let others = || Vec::from_iter(riders.iter().filter(|other| other.0 != claim).cloned());
                let further = rider.map(|rider| self.bodies_under(rider.0, &others())).unwrap_or_default();
                let own = (is_loose(&above) || rider.is_some()).then_some(above);
                for body in own.into_iter().chain(further.into_iter().map(|pair| pair.0).filter(is_loose)) {
                    if bodies.iter().all(|known| known.0 != body) {
                        bodies.push((body, true));
                    }
                }
            }
        }
        bodies
    }
}

fn bodies_in(root: &Gd<Node>) -> Vec<Gd<Node>> {
    let below = root.get_children().iter_shared().flat_map(|child| bodies_in(&child)).collect::<Vec<_>>();
    is_body(root).then(|| root.clone()).into_iter().chain(below).collect()
}
