//! `NearhandSpawner3D` and `NearhandSpawner2D`.

mod pool;

use godot::prelude::*;
use nearhand::{EventKind, InteractableId, Outcome, Result, SpawnShape, SpawnerDef, World};

use super::access::remove_part;
use super::{Part, PartNode};
use crate::class::{Notice, dry_run_on_target};
use crate::frame::Frame;
use crate::interactable::{Interactable, Origin};
use crate::space::{Space, Spatial};
use crate::stage::Delivery;

#[derive(Default)]
pub struct Spawner {
    pool: pool::Pool,
}

#[def_properties(SpawnerDef, except(template_id, template_key))]
node_class! {
    /// Keeps a pool of instances of a scene around the interactable above it.
    ///
    /// The scene's first interactable is the copy. When that is disabled, hidden or used up by `single_use`, its instance
    /// leaves the tree, and the same instance comes back in a new place. Changing `scene` starts the pool again;
    /// any other change keeps the copies that are out.
    class NearhandSpawner: Spatial for PartNode<Spawner>;

    properties in space {
        /// What to instantiate. It needs an interactable, as its root or under it.
        #[export]
        scene: Option<Gd<PackedScene>> = None,
        count: i32,
        /// Otherwise it waits for `refill`.
        respawns,
        #[export(range = (0.0, 60.0, 0.01, or_greater, suffix = "s"))]
        respawn_seconds,

        /// The first six are filled at random, and the rest in order. In 2D the domes and the sphere are a disc, and the
        /// box and the plane are a rectangle of `width` by `height`.
        #[export_group(name = "Placement")]
        #[default_in_2d(SpawnShape::Disc as u32)]
        #[constants(SHAPE_)]
        shape,
        /// Sizes never scale.
        #[export(range = (0.0, 20.0, 0.01, or_greater))]
        radius,
        /// One larger than `radius` counts as `radius`.
        #[export(range = (0.0, 20.0, 0.01, or_greater))]
        inner_radius,
        /// That is along x.
        #[export(range = (0.0, 20.0, 0.01, or_greater))]
        #[default_in_2d(64.0)]
        width,
        /// In 2D, of a grid too.
        #[export(range = (0.0, 20.0, 0.01, or_greater))]
        #[default_in_2d(64.0)]
        height,
        /// Not used in 2D.
        #[export(range = (0.0, 20.0, 0.01, or_greater))]
        #[default_in_2d(2.0)]
        depth,
        #[export(range = (0.0, 20.0, 1.0, or_greater))]
        columns,
        #[export(range = (0.0, 5.0, 0.01, or_greater))]
        min_spacing,
        /// Give neighbouring spawners different ones.
        seed,
    }

    api {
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

        /// The instances that are out of the pool, with those that were taken elsewhere and are loaded.
        #[func]
        fn get_instances(&self) -> Array<Gd<Node>> {
            let mut all = self.state.pool.active();
            if all.len() < self.get_active_count() as usize {
                all.extend(self.state.strays().into_iter().map(|stray| (stray.slot, stray.root)));
                all.sort_by_key(|&(slot, _)| slot);
            }
            all.into_iter().map(|(_, root)| root).collect()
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
            let Some(copy) = node.and_then(|node| self.state.copy_around(&node)) else { return false };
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
            return dry_run_on_target(|world, id| world.set_spawner(id, &part.def()?));
        };
        let scene = part.settings.borrow().scene.clone();
        let def = part.def()?;
        let def = SpawnerDef { template: part.pool.prepare(&part.node, &stage, id, scene)?, ..def };
        stage.dispatch_later();
        stage.world.borrow_mut().set_spawner(id, &def)
    }

    fn remove(host: &Interactable) {
        remove_part::<Self>(host, World::remove_spawner);
    }

    fn on_notice(part: &PartNode<Self>, notice: Notice) {
        if matches!(notice, Notice::Unparented | Notice::Freeing) {
            part.pool.clear();
        }
    }

    fn on_event(part: &PartNode<Self>, delivery: &Delivery) {
        let event = delivery.event;
        match event.kind {
            EventKind::Spawned if event.detail == 0 && part.is_on(event.other) => {
                if let Some(instance) = part.pool.take_out(&part.node, delivery) {
                    part.node.emit("spawned", &[instance.to_variant()]);
                }
            }
            EventKind::Despawned if part.is_on(event.other) => {
                if let Some(instance) = part.pool.put_back(event, part.settings.borrow().count.cast_unsigned()) {
                    part.node.emit("despawned", &[instance.detach().to_variant()]);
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

/// A copy that the stage made while its spawner was not loaded, and so is not under the spawner's node.
struct Stray {
    copy: InteractableId,
    slot: u32,
    root: Gd<Node>,
}

impl PartNode<Spawner> {
    fn strays(&self) -> Vec<Stray> {
        let Some((stage, id)) = self.host().and_then(|host| host.member.registered()) else { return Vec::new() };
        let stray = |target: &Interactable| {
            let Origin::Instance { root } = target.origin.get() else { return None };
            let copy = target.member.id_in(&stage)?;
            let origin = stage.world.borrow().copy_origin(copy).ok()?.filter(|origin| origin.spawner == id)?;
            Some(Stray { copy, slot: origin.slot, root: Gd::try_from_instance_id(root).ok()? })
        };
        stage.targets.iter().filter_map(|target| stray(&target)).collect()
    }

    /// The copy whose instance is or contains a node.
    fn copy_around(&self, node: &Gd<Node>) -> Option<InteractableId> {
        let contains = |stray: &Stray| stray.root == *node || stray.root.is_ancestor_of(node);
        self.pool.copy_around(node).or_else(|| Some(self.strays().into_iter().find(contains)?.copy))
    }

    fn def(&self) -> Result<SpawnerDef> {
        let mut def = self.settings.borrow().to_def()?;
        // A scene sets the two in either order.
        if def.inner_radius > def.radius {
            def.inner_radius = def.radius;
        }
        let space = self.node.spatial().map(Spatial::space);
        Ok(if space == Some(Space::D2) { flatten(def) } else { def })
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
