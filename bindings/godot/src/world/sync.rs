//! What `NearhandWorld` has for saving and multiplayer.

use godot::prelude::*;
use nearhand::{DetectorId, Result, World};

use super::{NearhandWorld, or_warn};
use crate::detector::Detector;

#[godot_api(secondary)]
impl NearhandWorld {
    /// A key made from a name, for a node that is made at run time.
    #[func]
    fn key_for(name: GString) -> i64 {
        nearhand::engine::key_from_name(&name.to_string()).cast_signed()
    }

    /// Everything that play has changed about the nodes that have keys, those that have streamed out included.
    #[func]
    fn save(&self) -> PackedByteArray {
        let saved = self.stage().and_then(|stage| or_warn("save", stage.world.borrow().save()));
        saved.unwrap_or_default().into()
    }

    /// Puts every node with a key in the saved state, now or when it enters the tree, and emits `restored`.
    /// Returns an empty string, or else why the bytes were refused; then nothing has changed. The bytes of one character,
    /// one area or the rest replace only that.
    #[func(gd_self)]
    fn restore(this: Gd<Self>, snapshot: PackedByteArray) -> GString {
        this.bind().stage().inspect(|stage| {
            stage.find_areas();
            stage.forget_journeys();
        });
        fault(Self::act(this, |world| world.restore(snapshot.as_slice())))
    }

    /// Whether the node with this key was consumed, so that there is no need to make it.
    #[func]
    fn is_consumed(&self, key: i64) -> bool {
        self.stage().is_some_and(|stage| stage.world.borrow().is_consumed(key.cast_unsigned()))
    }

    /// Drops what is kept for a node that has gone, so that it next enters as new. Returns whether anything was.
    #[func]
    fn forget(&self, key: i64) -> bool {
        self.stage().is_some_and(|stage| stage.world.borrow_mut().forget(key.cast_unsigned()))
    }

    /// Undoes all play, for a new game: every node with a key returns to how it started, and nothing is kept.
    #[func(gd_self)]
    fn start_over(this: Gd<Self>) {
        let restored = Self::act(this, |world| world.restore(&World::new(&world.def())?.save()?));
        restored.map(|result| or_warn("start_over", result));
    }

    /// Makes this world the server of the client that controls `detector`. Its requests may reach `slack` farther than
    /// the detector's range. NearhandMultiplayer calls this and the methods below; call them for another transport.
    #[func(gd_self)]
    fn serve(this: Gd<Self>, detector: Option<Gd<Node>>, slack: f32) {
        Self::act_on(this, detector, |world, id| world.serve(id, slack)).map(|result| or_warn("serve", result));
    }

    /// Makes this world a client that controls `detector`, whose commands then become requests.
    #[func(gd_self)]
    fn connect_client(this: Gd<Self>, detector: Option<Gd<Node>>) {
        Self::act_on(this, detector, World::connect).map(|result| or_warn("connect_client", result));
    }

    /// Ends a detector's connection, at either end. On a server its hold and claims end.
    #[func(gd_self)]
    fn disconnect_client(this: Gd<Self>, detector: Option<Gd<Node>>) {
        Self::act_on(this, detector, World::disconnect).map(|result| or_warn("disconnect_client", result));
    }

    /// The messages to send on a detector's connection, over a reliable and ordered channel.
    #[func(gd_self)]
    fn take_messages(this: Gd<Self>, detector: Option<Gd<Node>>) -> Array<PackedByteArray> {
        let taken = Self::act_on(this, detector, |world, id| {
            std::iter::from_fn(|| world.take_message(id).transpose())
                .map(|message| message.map(PackedByteArray::from))
                .collect()
        });
        taken.and_then(|result| or_warn("take_messages", result)).unwrap_or_default()
    }

    /// Accepts a message from a detector's connection. Returns an empty string, or else why it was refused.
    #[func(gd_self)]
    fn receive_message(this: Gd<Self>, detector: Option<Gd<Node>>, message: PackedByteArray) -> GString {
        fault(Self::act_on(this, detector, |world, id| world.receive_message(id, message.as_slice())))
    }

    /// A checksum of all that a detector's client may know. It is the same on the server and on that client once every
    /// message has arrived.
    #[func(gd_self)]
    fn get_view_checksum(this: Gd<Self>, detector: Option<Gd<Node>>) -> u32 {
        Self::act_on(this, detector, |world, id| world.view_checksum(id)).and_then(Result::ok).unwrap_or(0)
    }

    /// Whether this world follows a server.
    #[func]
    fn is_client(&self) -> bool {
        self.stage().is_some_and(|stage| stage.world.borrow().is_replica())
    }
}

impl NearhandWorld {
    /// Calls the core, and delivers the events.
    fn act<T>(this: Gd<Self>, call: impl FnOnce(&mut World) -> T) -> Option<T> {
        let stage = this.bind().stage()?;
        let result = call(&mut stage.world.borrow_mut());
        stage.dispatch();
        Some(result)
    }

    /// A node that is not one of this world's detectors becomes the null handle, which the core refuses.
    fn act_on<T>(
        this: Gd<Self>,
        detector: Option<Gd<Node>>,
        call: impl FnOnce(&mut World, DetectorId) -> T,
    ) -> Option<T> {
        let stage = this.bind().stage()?;
        let id = detector.and_then(|node| Detector::of(&node)?.member.id_in(&stage)).unwrap_or_default();
        Self::act(this, |world| call(world, id))
    }
}

fn fault(result: Option<Result>) -> GString {
    match result {
        Some(Ok(())) => GString::new(),
        Some(Err(error)) => GString::from(&error.to_string()),
        None => "this world no longer exists".into(),
    }
}
