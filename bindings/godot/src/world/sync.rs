//! What `NearhandWorld` has for saving and multiplayer.

use std::rc::Rc;

use godot::prelude::*;
use nearhand::{DetectorId, Result, World};

use super::{NearhandWorld, or_warn};
use crate::detector::Detector;
use crate::stage::Stage;

#[godot_api(secondary)]
impl NearhandWorld {
    /// A key made from a name, for a node that is made at run time.
    #[func]
    fn key_for(name: GString) -> i64 {
        nearhand::engine::key_from_name(&name.to_string()).cast_signed()
    }

    /// Everything that play has changed about the nodes that have keys, those that have streamed out included.
    /// It is empty, with an error, on a client that lacks some of that: see `is_cut_off`.
    #[func(gd_self)]
    fn save(this: Gd<Self>) -> PackedByteArray {
        Self::save_with(this, "save", World::save)
    }

    /// Puts every node with a key in the saved state, now or when it enters the tree, and emits `restored`.
    /// Returns an empty string, or else why the bytes were refused; then nothing has changed. The bytes of one character,
    /// one area or the rest replace only that.
    #[func(gd_self)]
    fn restore(this: Gd<Self>, snapshot: PackedByteArray) -> GString {
        Self::check_connection(&this).inspect(|stage| {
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
        let Some(stage) = Self::check_connection(&this) else { return };
        or_warn("start_over", stage.start_over());
        stage.dispatch();
    }

    /// Whether this world has lost its server, and so knows nothing of what containers hold. They stay shut and it cannot
    /// be saved until it joins again, restores a whole save, starts over, takes over or leaves the level.
    #[func(gd_self)]
    fn is_cut_off(this: Gd<Self>) -> bool {
        Self::check_connection(&this).is_some_and(|stage| stage.world.borrow().is_cut_off())
    }

    /// Has a world that is cut off go on alone from what it knows. Containers hold what the scene puts in them.
    #[func(gd_self)]
    fn take_over(this: Gd<Self>) {
        if Self::check_connection(&this).is_some_and(|stage| stage.world.borrow().is_replica()) {
            return godot_warn!("NearhandWorld.take_over: this client is still connected. Leave the server first.");
        }
        Self::act(this, World::take_over);
    }

    /// Makes this world the server of the client that controls `detector`. Its requests may reach `slack` farther than
    /// the detector's range. NearhandMultiplayer calls this and the methods below; call them for another transport.
    #[func(gd_self)]
    fn serve(this: Gd<Self>, detector: Option<Gd<Node>>, slack: f32) {
        Self::act_on(this, detector, |world, id| world.serve(id, slack)).map(|result| or_warn("serve", result));
    }

    /// Makes this world a client that controls `detector`, whose commands then become requests. It turns prediction on.
    #[func(gd_self)]
    fn connect_client(this: Gd<Self>, detector: Option<Gd<Node>>) {
        let connect = |world: &mut World, id| world.connect(id).and_then(|()| world.set_prediction(id, true));
        Self::act_on(this, detector, connect).map(|result| or_warn("connect_client", result));
    }

    /// Ends a detector's connection, at either end. On a server its hold and claims end.
    #[func(gd_self)]
    fn disconnect_client(this: Gd<Self>, detector: Option<Gd<Node>>) {
        Self::act_on(this, detector, World::disconnect).map(|result| or_warn("disconnect_client", result));
    }

    /// Whether a detector is served or connected. Its connection ends by itself when it leaves this world.
    #[func]
    fn has_connection(&self, detector: Option<Gd<Node>>) -> bool {
        let Some((stage, detector)) = self.stage().zip(detector.as_ref().and_then(Detector::of)) else { return false };
        detector.member.id_in(&stage).is_some_and(|id| stage.world.borrow().is_connected(id))
    }

    /// The messages to send on a detector's connection, over a reliable and ordered channel. With `enough_bytes` above 0
    /// it stops at the message that reaches that many, and the rest wait.
    #[func(gd_self)]
    fn take_messages(
        this: Gd<Self>,
        detector: Option<Gd<Node>>,
        #[opt(default = 0)] enough_bytes: u32,
    ) -> Array<PackedByteArray> {
        let taken = Self::act_on(this, detector, |world, id| {
            let (mut messages, mut bytes) = (Array::new(), 0);
            while (enough_bytes == 0 || bytes < enough_bytes as usize)
                && let Some(message) = world.take_message(id)?
            {
                bytes += message.len();
                messages.push(&PackedByteArray::from(message));
            }
            Ok(messages)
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
    /// Lets a client's transport notice that its server has gone, which it may otherwise do only in the next frame.
    fn check_connection(this: &Gd<Self>) -> Option<Rc<Stage>> {
        let stage = this.bind().stage()?;
        if stage.world.borrow().is_replica() {
            this.clone().emit_signal("authority_needed", &[]);
        }
        Some(stage)
    }

    pub(super) fn save_with(
        this: Gd<Self>,
        method: &str,
        save: impl FnOnce(&World) -> Result<Vec<u8>>,
    ) -> PackedByteArray {
        let Some(stage) = Self::check_connection(&this) else { return PackedByteArray::new() };
        let world = stage.world.borrow();
        if world.kernel().check_knows_everything().is_ok() {
            return or_warn(method, save(&world)).unwrap_or_default().into();
        }
        let remedy = if world.is_replica() {
            "a client is not told all of the state. Save on the server"
        } else {
            "this world is cut off from its server, which kept some of the state from it. Call `take_over()` to go on alone"
        };
        godot_error!("NearhandWorld.{method}: nothing was saved, because {remedy}.");
        PackedByteArray::new()
    }

    /// Calls the core, and delivers the events.
    fn act<T>(this: Gd<Self>, call: impl FnOnce(&mut World) -> T) -> Option<T> {
        let stage = this.bind().stage()?;
        let result = call(&mut stage.world.borrow_mut());
        stage.dispatch();
        Some(result)
    }

    /// A node that is not one of this world's detectors becomes the null handle, which the core refuses.
    pub(super) fn act_on<T>(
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
