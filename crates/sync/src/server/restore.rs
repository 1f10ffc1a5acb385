//! Telling clients only what a restore has changed.

use super::distribute::tell_own_client;
use super::{distribute, with_server};
use crate::connection::Role;
use crate::shared_event::SharedEvent;
use nearhand_kernel::codec::take;
use nearhand_kernel::record::take_record;
use nearhand_kernel::{EventKind, Kernel, ObjectId, Reader};

/// Runs a restore. `keys` lists all that it can change, or with `None` it can change anything.
pub(crate) fn restoring(
    kernel: &mut Kernel,
    keys: impl FnOnce(&Kernel) -> Option<Vec<u64>>,
    restore: impl FnOnce(&mut Kernel),
) {
    if !matches!(kernel.system(), Some(Role::Server(_))) {
        return restore(kernel);
    }
    distribute(kernel);
    let keys = keys(kernel);
    let before = records(kernel, keys.as_deref());
    restore(kernel);
    let differing = differences(&before, &records(kernel, keys.as_deref()));
    with_server(kernel, |kernel, server| {
        server.distribute_with(kernel, |kernel, server, log| {
            // Clients work out for themselves what has changed: an instance that is made again here stays as it is there.
            log.events.retain(|logged| matches!(logged.event.kind, EventKind::HoldCancelled | EventKind::Refused));
            let is_compared = |key: &mut u64| keys.as_ref().is_none_or(|keys| keys.binary_search(key).is_ok());
            let touched: Vec<_> = log.keys.extract_if(.., is_compared).collect();
            let (peers, mut interest) = (&mut server.peers, server.interest.as_deref_mut());
            interest
                .iter_mut()
                .for_each(|interest| touched.iter().for_each(|&key| _ = interest.refile(kernel, peers, key)));
            for &key in &differing {
                kernel.detector_with_key(key).into_iter().for_each(|id| tell_own_client(kernel, peers, id));
                if let Some(interest) = &mut interest {
                    let number = interest.refile(kernel, peers, key);
                    number.into_iter().for_each(|number| interest.tell_watchers(peers, number, false));
                }
            }
            peers.for_each_unlimited(|peer| {
                differing.iter().for_each(|&key| peer.backlog.push(key));
                peer.check_backlog();
            });
            peers.for_each(|peer| {
                peer.backlog.is_restored |= keys.is_none();
                peer.news.events.retain(|shared| !is_undone(kernel, shared, &differing));
            });
        });
    });
}

/// Whether an event that has yet to be sent may tell of a state that one of these keys no longer has.
fn is_undone(kernel: &Kernel, shared: &SharedEvent, differing: &[u64]) -> bool {
    use EventKind::*;
    let key = [shared.subject, shared.actor.key].into_iter().find(|&key| key != 0);
    !matches!(shared.event.kind, Answered | Refused | HoldStarted | HoldProgress | HoldCancelled)
        && differing.binary_search(&key.unwrap_or(kernel.key_of(ObjectId::World))).is_ok()
}

fn records(kernel: &Kernel, keys: Option<&[u64]>) -> Vec<u8> {
    let mut out = Vec::new();
    match keys {
        Some(keys) => kernel.put_records(keys, Reader::AnyClient, &mut out),
        None => kernel.put_all_records(Reader::AnyClient, &mut out),
    }
    out
}

/// In ascending order, the keys whose records differ between two lists that are in that order.
fn differences(before: &[u8], after: &[u8]) -> Vec<u64> {
    let [mut before, mut after] = [before, after].map(|mut bytes| {
        take::<u64>(&mut bytes).expect("it starts with a count");
        std::iter::from_fn(move || take_record(&mut bytes)).peekable()
    });
    let mut keys = Vec::new();
    while let Some(key) = [before.peek(), after.peek()].into_iter().flatten().map(|record| record.0).min() {
        if before.next_if(|record| record.0 == key) != after.next_if(|record| record.0 == key) {
            keys.push(key);
        }
    }
    keys
}
