//! A world that follows a server: its commands become requests, and its state comes from the server's messages.

mod events;
mod incoming;
mod requests;
mod view;

use hashbrown::{HashMap, HashSet};

use crate::connection::{Role, check_can_connect, disconnect};
use crate::fragment::Fragments;
use crate::message::Request;
pub(crate) use incoming::receive_message;
use nearhand_kernel::{Control, DetectorId, Handlers, Kernel, Reason, Result, System};
use requests::Requests;
use view::View;

#[derive(Default)]
pub(crate) struct Client {
    detector: DetectorId,
    /// Zero until the first full state.
    session: u64,
    /// Of the latest message applied.
    sequence: u64,
    /// The latest message that could not be applied, until the server is told.
    gap: Option<u64>,
    arriving: Fragments,
    requests: Requests,
    view: View,
    actors: HashMap<u32, u64>,
    /// What the server's short labels stand for.
    mechanics: Vec<Box<str>>,

    /// Those that the host has been told differ from the server's.
    differing: HashSet<u64>,
}

/// The keys that a server has consumed and forgotten, and not made again. They outlast the role.
#[derive(Default)]
struct Removed(HashSet<u64>);

impl System for Removed {
    const STAGE: u8 = u8::MAX;
    const HANDLERS: Handlers = Handlers::NONE;
}

impl Client {
    pub fn take_request(&mut self) -> Option<Vec<u8>> {
        let plea = self.gap.take().map(|after| Request::FullState { after }.to_message());
        plea.or_else(|| self.requests.take()).or_else(|| Some(self.view.take_check(self.session)?.to_message()))
    }

    /// Whether it is to be up to date on a key once every message has arrived.
    pub fn covers(&self, key: u64) -> bool {
        !self.view.is_stale(key)
    }
}

/// Makes this world a client that controls the keyed detector. Call it again for each new connection.
///
/// Prompts are still worked out here, but commands become requests: `Outcome::Done` then means that one is on
/// its way, and [`EventKind::Answered`](nearhand_kernel::EventKind::Answered) follows.
#[doc(alias = "World::connect")]
pub fn connect(kernel: &mut Kernel, id: DetectorId) -> Result {
    check_can_connect(kernel, id, true)?;
    if let Some(Role::Client(client)) = kernel.system() {
        disconnect(kernel, client.detector)?;
    }
    kernel.log_changes(false);
    kernel.cancel_hold(id, Reason::Disconnected);
    let view = View::new(kernel.is_cut_off());
    *kernel.system_mut() = Role::Client(Box::new(Client { detector: id, view, ..Client::default() }));
    kernel.set_control(id, Control::Client);
    kernel.become_replica(id, requests::send);
    Ok(())
}

fn client(kernel: &mut Kernel) -> &mut Client {
    let Role::Client(client) = kernel.system_mut() else { unreachable!("the world is a client") };
    client
}

pub(crate) fn stop_following(kernel: &mut Kernel) {
    requests::give_up_on(kernel, Reason::Disconnected, |_| true);
    *kernel.system_mut() = Role::Alone;
    kernel.become_authority();
}
