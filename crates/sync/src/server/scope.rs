//! What the host has said that a client is to be told, and how fast.

use std::sync::Arc;

use super::interest::Interest;
use super::{become_server, distribute, with_server};
use crate::limits::{MAX_INTEREST_AREAS, MIN_BUDGET_BYTES};
use nearhand_kernel::limits::MAX_COORDINATE;
use nearhand_kernel::{DetectorId, Error, ErrorKind, Kernel, Result, check};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Limits {
    pub radius: Option<f32>,
    /// In ascending order.
    pub areas: Option<Arc<[u64]>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Budget {
    pub per_message: Option<u32>,
    pub per_update: Option<u32>,
}

/// The default is everything, at once.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Scope {
    pub limits: Limits,
    pub budget: Budget,
}

impl Scope {
    pub fn is_limited(&self) -> bool {
        self.limits != Limits::default()
    }

    pub fn has_budget(&self) -> bool {
        self.budget != Budget::default()
    }
}

/// On a server, tells a detector's client only of what is within this distance of the detector, and of some things up
/// to a fifth farther. The default is infinite. It lasts from one connection to the next.
#[doc(alias = "World::set_interest")]
pub fn set_interest(kernel: &mut Kernel, id: DetectorId, radius: f32) -> Result {
    check::non_negative("radius", radius)?;
    change_scope(kernel, id, |scope| {
        scope.limits.radius = Some(radius).filter(|&radius| radius < MAX_COORDINATE as f32)
    })
}

/// On a server, tells a detector's client only of what is in these areas or in none. `None`, the default, is every area.
#[doc(alias = "World::set_interest_areas")]
pub fn set_interest_areas(kernel: &mut Kernel, id: DetectorId, areas: Option<&[u64]>) -> Result {
    check::count("areas", areas.map_or(0, <[_]>::len), MAX_INTEREST_AREAS)?;
    let mut areas = areas.map(<[_]>::to_vec);
    areas.iter_mut().for_each(|areas| areas.sort_unstable());
    change_scope(kernel, id, |scope| scope.limits.areas = areas.map(Arc::from))
}

/// On a server, caps the size of each message to a detector's client, and the bytes that it is sent in one update. Zero,
/// the default, is no cap. What has to be caught up on then arrives nearest first, behind any answers.
#[doc(alias = "World::set_budget")]
pub fn set_budget(kernel: &mut Kernel, id: DetectorId, message_bytes: u32, update_bytes: u32) -> Result {
    let cap = |name, bytes| match bytes {
        1..MIN_BUDGET_BYTES => Err(Error::invalid(name, bytes, format_args!("zero, or at least {MIN_BUDGET_BYTES}"))),
        _ => Ok(Some(bytes).filter(|&bytes| bytes > 0)),
    };
    let budget =
        Budget { per_message: cap("message_bytes", message_bytes)?, per_update: cap("update_bytes", update_bytes)? };
    change_scope(kernel, id, |scope| scope.budget = budget)
}

fn change_scope(kernel: &mut Kernel, id: DetectorId, change: impl FnOnce(&mut Scope)) -> Result {
    kernel.check_live(id)?;
    if kernel.is_replica() {
        return Err(Error::new(ErrorKind::InvalidArgument, "only a server says what a client is told"));
    }
    become_server(kernel);
    distribute(kernel);
    with_server(kernel, |kernel, server| {
        let scope = server.scope_of(id, kernel.key_of(id));
        let old_radius = scope.limits.radius;
        change(scope);
        let scope = &scope.clone();
        if let Some(interest) = &mut server.interest {
            interest.forget_radius(old_radius);
            interest.expect_radius(kernel, scope.limits.radius);
        } else if *scope != Scope::default() {
            server.interest = Some(Box::new(Interest::new(kernel, scope.limits.radius)));
        }

        if let Some(peer) = server.peers.find_mut(id) {
            let (was_limited, old) = (peer.scope.is_limited(), std::mem::replace(&mut peer.scope, scope.clone()));
            peer.is_view_due |= was_limited != scope.is_limited();
            if let (Some(interest), true) = (&mut server.interest, old.limits != scope.limits && scope.is_limited()) {
                interest.set_limits(kernel, peer);
            }
            server.peers.review(id);
        }
    });
    Ok(())
}
