//! What `NearhandWorld` has for what a client is told, how fast, and how its lag is hidden.

use godot::prelude::*;
use nearhand::{DetectorId, Result, World};

use super::{NearhandWorld, or_warn};

#[godot_api(secondary)]
impl NearhandWorld {
    /// On a server, tells a detector's client only of what is within `radius` of it. INF, the default, is everything.
    #[func(gd_self)]
    fn set_interest(this: Gd<Self>, detector: Option<Gd<Node>>, radius: f32) {
        Self::set_on(this, "set_interest", detector, |world, id| world.set_interest(id, radius));
    }

    /// On a server, tells a detector's client only of what is in these areas or in none. `get_area` gives their keys.
    #[func(gd_self)]
    fn set_interest_areas(this: Gd<Self>, detector: Option<Gd<Node>>, areas: PackedInt64Array) {
        let areas: Vec<_> = areas.as_slice().iter().map(|area| area.cast_unsigned()).collect();
        Self::set_on(this, "set_interest_areas", detector, |world, id| world.set_interest_areas(id, Some(&areas)));
    }

    /// Undoes `set_interest_areas`.
    #[func(gd_self)]
    fn clear_interest_areas(this: Gd<Self>, detector: Option<Gd<Node>>) {
        Self::set_on(this, "clear_interest_areas", detector, |world, id| world.set_interest_areas(id, None));
    }

    /// On a server, caps the size of each message to a detector's client, and the bytes that it is sent in one update.
    /// 0 is no cap, and the least is 64. A pause has no updates: `take_messages` has a limit that works then too.
    #[func(gd_self)]
    fn set_budget(this: Gd<Self>, detector: Option<Gd<Node>>, message_bytes: u32, update_bytes: u32) {
        Self::set_on(this, "set_budget", detector, |world, id| world.set_budget(id, message_bytes, update_bytes));
    }

    /// On a server, lets a detector's client use what was in reach this long ago: its round trip and any delay for
    /// smoothing. The default is 0.3.
    #[func(gd_self)]
    fn set_lag(this: Gd<Self>, detector: Option<Gd<Node>>, seconds: f32) {
        Self::set_on(this, "set_lag", detector, |world, id| world.set_lag(id, seconds));
    }

    /// On a client, whether presses show before the server answers. `connect_client` turns it on.
    #[func(gd_self)]
    fn set_prediction(this: Gd<Self>, detector: Option<Gd<Node>>, is_on: bool) {
        Self::set_on(this, "set_prediction", detector, |world, id| world.set_prediction(id, is_on));
    }
}

impl NearhandWorld {
    fn set_on(
        this: Gd<Self>,
        method: &str,
        detector: Option<Gd<Node>>,
        call: impl FnOnce(&mut World, DetectorId) -> Result,
    ) {
        Self::act_on(this, detector, call).map(|result| or_warn(method, result));
    }
}
