//! `NearhandSpawner3D` and `NearhandSpawner2D`.

mod instance;
mod pool;

use godot::prelude::*;
use nearhand::{EventKind, Outcome, Result, SpawnShape, SpawnerDef, World};

use super::rule::withdraw;
use super::{Part, PartNode};
use crate::class::{Notice, rehearse_on_target};
use crate::frame::Frame;
use crate::interactable::Interactable;
use crate::space::{Space, Spatial};
use crate::stage::Delivery;

#[derive(Default)]
pub struct Spawner {
    pool: pool::Pool,
}

node_class! {
    /// Keeps a pool of instances of a scene around the interactable above it.
    ///
    /// The scene's first interactable is the copy. When that is disabled, hidden or used up by `single_use`, its instance
    /// leaves the tree, and the same instance comes back in a new place. Changing anything here but the respawn
    /// properties starts the pool again.
    class NearhandSpawner: Spatial for PartNode<Spawner>;

    properties in space {
        /// What to instantiate. It needs an interactable, as its root or under it.
        #[export]
        scene: Option<Gd<PackedScene>> = None,
        /// The size of the pool.
        #[export(range = (0.0, 100.0, 1.0, or_greater))]
        count: i32 = 12,
        /// A copy that returns to the pool comes back. Otherwise it waits for `refill`.
        #[export]
        respawns: bool = true,
        /// How long it stays away.
        #[export(range = (0.0, 60.0, 0.01, or_greater, suffix = "s"))]
        respawn_seconds: f32 = 0.0,

        /// The first six are filled at random, and the rest in order. In 2D the domes and the sphere are a disc, and the
        /// box and the plane are a rectangle of `width` by `height`.
        #[export_group(name = "Placement")]
        #[export(enum = (UpperDome, LowerDome, Sphere, Box, Plane, Disc, Ring, Grid, Line))]
        shape: u32 = space.pick(SpawnShape::UpperDome, SpawnShape::Disc) as u32,
        /// Of a dome, sphere, disc or ring. Sizes never scale.
        #[export(range = (0.0, 20.0, 0.01, or_greater))]
        radius: f32 = space.pick(5.0, 80.0),
        /// Of the hollow in a dome, sphere or disc. One larger than `radius` counts as `radius`.
        #[export(range = (0.0, 20.0, 0.01, or_greater))]
        inner_radius: f32 = 0.0,
        /// Of a box, plane, grid or line, along x.
        #[export(range = (0.0, 20.0, 0.01, or_greater))]
        width: f32 = space.pick(2.0, 64.0),
        /// Of a box, along y. In 2D, of a grid too.
        #[export(range = (0.0, 20.0, 0.01, or_greater))]
        height: f32 = space.pick(2.0, 64.0),
        /// Of a box, plane or grid, along z. Not used in 2D.
        #[export(range = (0.0, 20.0, 0.01, or_greater))]
        depth: f32 = 2.0,
        /// Of a grid. 0 makes it as square as it can be.
        #[export(range = (0.0, 20.0, 1.0, or_greater))]
        columns: u32 = 0,
        /// The least distance between two random places.
        #[export(range = (0.0, 5.0, 0.01, or_greater))]
        min_spacing: f32 = 0.0,
        /// The same seed gives the same places, so give neighbouring spawners different ones.
        #[export]
        seed: i64 = 0,
    }

    api {
        /// At random above it.
        #[constant]
        const SHAPE_UPPER_DOME: u32 = SpawnShape::UpperDome as u32;
        /// At random below it.
        #[constant]
        const SHAPE_LOWER_DOME: u32 = SpawnShape::LowerDome as u32;
        /// At random all round it.
        #[constant]
        const SHAPE_SPHERE: u32 = SpawnShape::Sphere as u32;
        /// At random in a box.
        #[constant]
        const SHAPE_BOX: u32 = SpawnShape::Box as u32;
        /// At random on a level rectangle.
        #[constant]
        const SHAPE_PLANE: u32 = SpawnShape::Plane as u32;
        /// At random on a level disc.
        #[constant]
        const SHAPE_DISC: u32 = SpawnShape::Disc as u32;
        /// Evenly round a level circle.
        #[constant]
        const SHAPE_RING: u32 = SpawnShape::Ring as u32;
        /// In level rows.
        #[constant]
        const SHAPE_GRID: u32 = SpawnShape::Grid as u32;
        /// Evenly along x.
        #[constant]
        const SHAPE_LINE: u32 = SpawnShape::Line as u32;

        /// An instance entered the tree, as a child of this node. `_ready` runs only the first time, so reset your own
        /// state here or in `_enter_tree`.
        #[signal]
        fn spawned(instance: Gd<Node>);

        /// An instance left the tree for the pool. It is null if it was freed, and a new one will replace it.
        #[signal]
        fn despawned(instance: Gd<Node>);

        /// It could place only `placed` copies, for the reason "no_room" or "no_template".
        #[signal]
        fn stalled(reason: StringName, placed: i64);

        /// The instances that are out of the pool.
        #[func]
        fn get_instances(&self) -> Array<Gd<Node>> {
            self.state.pool.active()
        }

        /// How many copies are out of the pool.
        #[func]
        fn get_active_count(&self) -> u32 {
            self.state.read(|world, id, _| world.spawner_status(id)).flatten().map_or(0, |status| status.active)
        }

        /// Returns the instance that is or contains this node to the pool, and returns whether it was out. It leaves the
        /// tree at the end of the frame, so a collision handler may call this.
        #[func]
        fn despawn(&self, node: Option<Gd<Node>>) -> bool {
            let Some((stage, _)) = self.state.host().and_then(|host| host.member.registered()) else { return false };
            let Some(copy) = node.and_then(|node| self.state.pool.copy_around(&node)) else { return false };
            stage.dispatch_later();
            stage.world.borrow_mut().despawn(copy) == Ok(Outcome::Done)
        }

        /// Brings back every pooled copy at the next physics frame, even with `respawns` off.
        #[func]
        fn refill(&self) {
            self.state.read(|world, id, _| world.refill(id));
        }
    }
}

impl Part for Spawner {
    type Settings = Settings;
    type Host = Interactable;

    fn apply(part: &PartNode<Self>) -> Result {
        let Some((stage, id)) = part.host().and_then(|host| host.member.registered()) else {
            return rehearse_on_target(|world, id| world.set_spawner(id, &part.def()));
        };
        let scene = part.settings.borrow().scene.clone();
        let def = SpawnerDef { template: part.pool.prepare(&part.node, &stage, id, scene)?, ..part.def() };
        stage.dispatch_later();
        stage.world.borrow_mut().set_spawner(id, &def)
    }

    fn remove(host: &Interactable) {
        withdraw::<Self>(host, World::remove_spawner);
    }

    fn on_notice(part: &PartNode<Self>, notice: Notice) {
        if matches!(notice, Notice::Unparented | Notice::Freeing) {
            part.pool.clear();
        }
    }

    fn on_event(part: &PartNode<Self>, delivery: &Delivery) {
        let event = delivery.event;
        match event.kind {
            EventKind::Spawned if part.is_on(event.other) => {
                if let Some(instance) = part.pool.take_out(&part.node, delivery.stage, event) {
                    part.node.emit("spawned", &[instance.to_variant()]);
                }
            }
            EventKind::Despawned if part.is_on(event.other) => {
                if let Some(instance) = part.pool.put_back(event, part.settings.borrow().count.cast_unsigned()) {
                    part.node.emit("despawned", &[instance.stow().to_variant()]);
                }
            }
            EventKind::SpawnStalled => part.node.emit("stalled", &[delivery.reason(), event.amount.to_variant()]),
            _ => {}
        }
    }

    fn problems(part: &PartNode<Self>) -> Vec<String> {
        let mut problems = Vec::new();
        if part.settings.borrow().scene.is_none() {
            problems.push("It needs a `scene` to instantiate.".into());
        }
        if part.node.spatial().is_some_and(|node| node.local_frame() != Frame::IDENTITY) {
            problems.push("Copies are placed around the interactable. Move or turn that instead of this node.".into());
        }
        problems
    }
}

impl PartNode<Spawner> {
    fn def(&self) -> SpawnerDef {
        let settings = self.settings.borrow();
        let def = SpawnerDef {
            count: settings.count.cast_unsigned(),
            shape: SpawnShape::from_value(settings.shape).unwrap_or_default(),
            radius: settings.radius,
            // A scene sets the two in either order.
            inner_radius: if settings.inner_radius > settings.radius { settings.radius } else { settings.inner_radius },
            width: settings.width,
            height: settings.height,
            depth: settings.depth,
            columns: settings.columns,
            min_spacing: settings.min_spacing,
            seed: settings.seed.cast_unsigned(),
            respawns: settings.respawns,
            respawn_seconds: settings.respawn_seconds,
            ..SpawnerDef::default()
        };
        let space = self.node.spatial().map(Spatial::space);
        if space == Some(Space::D2) { flatten(def) } else { def }
    }
}

/// The level shape that looks like this one from above. In 2D the core's depth runs along x, and its width along z,
/// which [`pool`] folds onto y.
fn flatten(def: SpawnerDef) -> SpawnerDef {
    use SpawnShape::*;
    let (shape, rows) = match def.shape {
        UpperDome | LowerDome | Sphere | Disc => (Disc, 0),
        Box | Plane => (Plane, 0),
        Ring => (Ring, 0),
        Grid => (Grid, if def.columns == 0 { 0 } else { def.count.div_ceil(def.columns) }),
        Line => (Grid, 1),
    };
    SpawnerDef { shape, columns: rows, width: def.height, depth: def.width, ..def }
}
