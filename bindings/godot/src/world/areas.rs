//! What `NearhandWorld` has for areas, partial saves and instances.

use godot::prelude::*;
use nearhand::Owner;

use super::NearhandWorld;
use crate::detector::Detector;
use crate::frame::Frame;
use crate::interactable::Interactable;
use crate::space::Space;

#[godot_api(secondary)]
impl NearhandWorld {
    /// The key of the area that a detector is in, that an interactable with a key belongs to, or that any other node is
    /// at or under. 0 for none.
    #[func(gd_self)]
    fn get_area(this: Gd<Self>, node: Option<Gd<Node>>) -> i64 {
        let Some((stage, node)) = this.bind().stage().zip(node) else { return 0 };
        stage.find_areas();
        let key = Interactable::of(&node).map(|target| target.key()).filter(|&key| key != 0);
        let owner = key.map(|key| stage.world.borrow().owner_of(key));
        let area = match (Detector::of(&node), owner) {
            (Some(detector), _) if detector.member.id_in(&stage).is_some() => stage.locate(&detector),
            (_, Some(Owner::Area(area))) => area,
            (_, Some(_)) => 0,
            (_, None) => stage.area_around(&node).unwrap_or(0),
        };
        area.cast_signed()
    }

    /// The part of `save` that is in one area, loaded or not, for `restore`. With 0, the part that is in no area and with
    /// no character.
    #[func(gd_self)]
    fn save_area(this: Gd<Self>, area: i64) -> PackedByteArray {
        Self::save_with(this, "save_area", |world| world.save_only(Owner::area(area.cast_unsigned())))
    }

    /// The part of `save` that is the detector with this key and what it holds or rides, for `restore`.
    #[func(gd_self)]
    fn save_character(this: Gd<Self>, key: i64) -> PackedByteArray {
        Self::save_with(this, "save_character", |world| world.save_only(Owner::Character(key.cast_unsigned())))
    }

    /// Drops what is kept for an area that has gone, as after saving it to a file of its own.
    #[func]
    fn forget_area(&self, area: i64) {
        self.stage().inspect(|stage| stage.world.borrow_mut().forget_area(area.cast_unsigned()));
    }

    /// Replaces the random seed of the keys that instances get, so that a replay makes the same ones. Worlds that share a
    /// character database need different seeds.
    #[func]
    fn set_key_seed(&self, seed: i64) {
        self.stage().inspect(|stage| stage.world.borrow_mut().set_key_seed(seed.cast_unsigned()));
    }

    /// Makes an object that is saved and replicated, such as a chest that a player builds, and returns its root.
    ///
    /// `scene` needs an interactable, and a file or a key from `define_scene`. `transform` is a global Transform3D or Transform2D, whose scale is not
    /// used. The object leaves and returns with `area`: see `get_area`. To destroy it, `consume` its first interactable.
    /// Reparent it to a body that has an interactable with a key, such as a ship, and it is saved on that.
    #[func(gd_self)]
    fn instantiate(
        this: Gd<Self>,
        scene: Gd<PackedScene>,
        transform: Variant,
        #[opt(default = 0)] area: i64,
    ) -> Option<Gd<Node>> {
        let stage = this.bind().stage()?;
        let frame: Option<Frame> = match stage.space {
            Space::D3 => transform.try_to::<Transform3D>().ok().map(Frame::from),
            Space::D2 => transform.try_to::<Transform2D>().ok().map(Frame::from),
        };
        let frame = frame.ok_or_else(|| format!("{transform} is not a {}.", stage.space.class("Transform")));
        let made = frame.and_then(|frame| stage.instantiate(&scene, frame, area.cast_unsigned()));
        stage.dispatch();
        let made = made.inspect_err(|problem| godot_warn!("NearhandWorld.instantiate: {problem}"));
        made.ok().filter(Gd::is_instance_valid)
    }

    /// Tells this world of a scene that a save or a server may have instances of. Until then they wait.
    ///
    /// Saves name it by `key`, or with 0 by its file. Give a key to a scene that has no file or whose file may move.
    #[func(gd_self)]
    fn define_scene(this: Gd<Self>, scene: Gd<PackedScene>, #[opt(default = 0)] key: i64) {
        let Some(stage) = this.bind().stage() else { return };
        match stage.saved_template(&scene, key.cast_unsigned()) {
            Ok((_, sample)) => sample.queue_free(),
            Err(problem) => godot_warn!("NearhandWorld.define_scene: {problem}"),
        }
    }
}
