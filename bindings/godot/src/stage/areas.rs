//! Tells the core which keyed scenes are here, and which of them each character is in.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use godot::classes::node::InternalMode;
use godot::classes::object::ConnectFlags;
use godot::prelude::*;
use nearhand::Owner;
use nearhand::engine::key_from_name;

use super::Stage;
use super::carry::character_root;
use crate::detector::Detector;
use crate::frame::Frame;
use crate::interactable::Interactable;
use crate::key::{KEYED_GROUP, area_name, keyed_root};
use crate::names::name;
use crate::object::{is_loose, main_of, movable};
use crate::scene_node::SceneNode;
use crate::space::{Space, Spatial};

/// What a character brings along is asked for in one update and placed in the next.
const ARRIVAL_FRAMES: u32 = 3;

#[derive(Default)]
pub(super) struct Areas {
    loaded: RefCell<BTreeMap<u64, Area>>,
    /// The key of each loaded area, by its root.
    keys: RefCell<HashMap<InstanceId, u64>>,
    rescues: RefCell<Vec<Rescue>>,
    /// Of every area that has been here.
    names: RefCell<HashSet<String>>,
    /// How many nodes were in the group when it was last searched.
    group_size: Cell<i32>,
    /// An area or a character has come or gone since the last frame.
    is_stale: Cell<bool>,
    /// By a character's key: the node that last had it, and the area that it was in.
    last_seen: RefCell<HashMap<u64, (InstanceId, u64)>>,
    /// By a character's key: where it has just appeared in another area, and for how many more frames that counts.
    arrivals: RefCell<HashMap<u64, (Frame, u32)>>,
}

struct Area {
    root: SceneNode,
    /// The root's last child, and so the first node to leave the tree with it.
    lookout: Option<SceneNode>,
}

/// An object of the game's own that lies under a doomed area but belongs elsewhere, with its global transform.
struct Rescue {
    key: u64,
    branch: SceneNode,
    frame: Frame,
}

impl Rescue {
    /// An area that only leaves the tree may come back, and so keeps its nodes.
    fn of(target: &Interactable, area: &SceneNode) -> Option<Self> {
        let node = target.member.node.live().filter(|_| target.home.get() != 0 && area.is_being_freed())?;
        let branch = movable(node);
        let is_whole = area.live()?.is_ancestor_of(&branch) && !branch.is_queued_for_deletion();
        let is_first = main_of(&branch).is_some_and(|main| std::ptr::eq(&*main, target));
        let spatial = Spatial::of(branch.clone()).filter(|_| is_whole && is_first)?;
        // The root's own signal comes after its descendants have left the tree.
        let frame = spatial.is_in_tree().then(|| spatial.global_frame())?;
        Some(Self { key: target.key(), branch: SceneNode::new(branch), frame })
    }
}

impl Stage {
    /// Loads the area with this root, if it is new, and returns its key. Zero if it cannot be an area.
    pub fn enter_area(&self, root: &Gd<Node>) -> u64 {
        let id = root.instance_id();
        if let Some(&area) = self.areas.keys.borrow().get(&id) {
            return area;
        }
        let node = SceneNode::new(root.clone());
        let Some(title) = area_name(root).filter(|_| root.is_inside_tree() && !node.is_being_freed()) else { return 0 };
        let area = key_from_name(&title);
        let old = self.areas.loaded.borrow().get(&area).map(|old| (old.root.instance_id(), old.root.is_being_freed()));
        match old {
            Some((old, true)) => self.leave_area(old),
            Some(_) => return 0,
            None => {}
        }
        self.forget_server_if_left();
        self.has_left_level.set(false);
        let loaded = self.world.borrow_mut().load_area(area, &title);
        if node.or_warn("area", loaded).is_none() {
            return 0;
        }
        self.areas.names.borrow_mut().insert(title);
        self.put_away.unmade.take();
        self.areas.keys.borrow_mut().insert(id, area);
        self.areas.loaded.borrow_mut().insert(area, Area { root: node, lookout: None });
        self.areas.is_stale.set(true);
        self.watch_exit(root, id);
        self.later_here(move |stage| _ = stage.post_lookout(area));
        area
    }

    /// A root hears that it is leaving the tree only after its descendants, which have let go of everything by then.
    fn post_lookout(&self, area: u64) -> Option<()> {
        let mut root = self.areas.loaded.borrow().get(&area).filter(|area| area.lookout.is_none())?.root.in_tree()?;
        let mut lookout = Node::new_alloc();
        lookout.set_name("NearhandArea");
        self.watch_exit(&lookout, root.instance_id());
        self.areas.loaded.borrow_mut().get_mut(&area)?.lookout = Some(SceneNode::new(lookout.clone()));
        root.add_child_ex(&lookout).internal(InternalMode::BACK).done();
        Some(())
    }

    /// Call after adding a child to a node that may be an area's root. The child that was added last leaves the tree
    /// first, whatever its place among its siblings.
    pub(super) fn renew_lookout(&self, root: InstanceId) -> Option<()> {
        let area = *self.areas.keys.borrow().get(&root)?;
        let mut lookout = self.areas.loaded.borrow().get(&area)?.lookout.as_ref()?.in_tree()?;
        let mut root = lookout.get_parent()?;
        lookout.set_block_signals(true);
        root.remove_child(&lookout);
        root.add_child_ex(&lookout).internal(InternalMode::BACK).done();
        lookout.set_block_signals(false);
        Some(())
    }

    fn watch_exit(&self, node: &Gd<Node>, root: InstanceId) {
        let handler = self.object.callable("_leave_area").bind(&[root.to_i64().to_variant()]);
        if !node.is_connected("tree_exiting", &handler) {
            node.clone().connect_flags("tree_exiting", &handler, ConnectFlags::ONE_SHOT);
        }
    }

    /// Unloads the area with this root, if it is loaded. What lies under that root but belongs elsewhere is made again.
    pub fn leave_area(&self, root: InstanceId) {
        let Some(area) = self.areas.keys.borrow_mut().remove(&root) else { return };
        let Some(Area { root, lookout }) = self.areas.loaded.borrow_mut().remove(&area) else { return };
        lookout.and_then(|lookout| lookout.get()).into_iter().for_each(|mut lookout| lookout.queue_free());
        self.areas.is_stale.set(true);
        let mut targets = root.live().map(Interactable::at_or_under).unwrap_or_default();
        targets.retain(|target| target.member.id_in(self).is_some());
        targets.iter().for_each(|target| target.send_pose(self));
        let owners: Vec<_> = targets.iter().map(|target| self.world.borrow().owner_of(target.key())).collect();
        let unloaded = self.world.borrow_mut().unload_area(area);
        root.or_warn("area", unloaded);

        let (mut guests, mut rescues) = (Vec::new(), Vec::new());
        for (target, owner) in targets.iter().zip(owners) {
            if owner != Owner::Area(area) && (owner != Owner::Rest || target.home.get() != 0) {
                guests.push((target.key(), target.home.get()));
                rescues.extend(Rescue::of(target, &root));
            }
            if owner != Owner::Rest || target.home.get() != 0 {
                target.unregister();
            }
        }
        let is_rescued = |target: &Interactable| rescues.iter().any(|rescue| rescue.key == target.key());
        for target in targets.iter().filter(|target| target.member.id_in(self).is_none() && !is_rescued(target)) {
            target.discard_if_made();
        }
        if let Some(mut root) = root.get().filter(|_| !rescues.is_empty()) {
            self.areas.rescues.borrow_mut().extend(rescues);
            root.connect("tree_exited", &self.object.callable("_rescue"));
        }
        self.later_here(move |stage| guests.into_iter().for_each(|(key, home)| stage.recall(key, home)));
        if self.areas.loaded.borrow().is_empty() {
            self.note_level_left();
        }
    }

    /// Takes the objects that belong elsewhere out of the areas that have left the tree and are about to be freed.
    pub fn rescue(&self) {
        let has_left = |rescue: &mut Rescue| rescue.branch.in_tree().is_none();
        let rescues: Vec<_> = self.areas.rescues.borrow_mut().extract_if(.., has_left).collect();
        for Rescue { key, branch, frame } in rescues {
            let Some((mut branch, mut parent)) = branch.get().zip(branch.ancestors().next()) else { continue };
            parent.remove_child(&branch);
            self.later_here(move |stage| {
                let world = stage.world.borrow();
                let owner = world.owner_of(key);
                let is_wanted = world.interactable_with_key(key).is_none() && world.has_left_its_area(key);
                let is_wanted = is_wanted && world.kernel().is_present(owner);
                drop(world);
                match stage.parent_for(owner, None).filter(|_| is_wanted) {
                    Some(parent) => stage.add_visitor(parent, &branch, frame),
                    None => branch.queue_free(),
                }
            });
        }
    }

    /// Asks for an object whose node left with an area that it did not belong to.
    fn recall(&self, key: u64, home: u64) {
        let mut world = self.world.borrow_mut();
        // Not `reload`, which would make it before the next frame has found where its character is.
        world.kernel_mut().unpark(key);
        let is_home = world.interactable_with_key(key).is_none() && world.owner_of(key) == Owner::Area(home);
        drop(world);
        if is_home {
            self.bring_back(key);
        }
    }

    /// Finds the areas that have no node of ours to announce them. Physics is not asked.
    pub fn find_areas(&self) {
        let size = self.tree.get_node_count_in_group(&name(KEYED_GROUP));
        if self.areas.group_size.replace(size) == size && !self.areas.is_stale.get() {
            return;
        }
        for node in self.tree.clone().get_nodes_in_group(&name(KEYED_GROUP)).iter_shared() {
            if keyed_root(&node).as_ref() == Some(&node) && self.shows(&node) {
                self.enter_area(&node);
            }
        }
    }

    /// The areas' share of a physics frame, before the core's update.
    #[inline]
    pub(super) fn prepare_areas(&self) {
        self.find_areas();
        self.areas.arrivals.borrow_mut().retain(|_, (_, frames)| {
            *frames -= 1;
            *frames > 0
        });
        if self.areas.is_stale.take() {
            self.detectors.for_each(|detector| _ = self.locate(&detector));
        } else if !self.areas.keys.borrow().is_empty() {
            // Only these can put something down.
            self.carriers().into_iter().filter_map(|id| self.detectors.get(id)).for_each(|each| _ = self.locate(&each));
        }
    }

    /// Has the next frame look where the characters are.
    pub fn relocate_characters(&self) {
        self.areas.is_stale.set(true);
    }

    /// Tells the core which area a character is in, and returns that: the area of the floor under it, or else the one
    /// that its node is under, or else, with no floor, the only one.
    pub fn locate(&self, detector: &Detector) -> u64 {
        let has_areas = !self.areas.keys.borrow().is_empty();
        let Some(root) = has_areas.then(|| character_root(&detector.member)).flatten() else { return 0 };
        let floor = (self.space == Space::D3).then(|| self.floor_under(detector)).flatten().and_then(|floor| floor.1);
        let only = || {
            let loaded = self.areas.loaded.borrow();
            let is_place = |area: &Area| area.root.live().is_some_and(|node| !is_loose(node));
            let mut places = loaded.iter().filter(|entry| is_place(entry.1)).map(|entry| *entry.0);
            places.next().filter(|_| floor.is_none() && places.next().is_none())
        };
        let area = floor.as_ref().and_then(|floor| self.area_around(floor));
        let area = area.or_else(|| self.area_around(&root)).or_else(only).unwrap_or(0);
        detector.member.with_world(|world, id| world.set_detector_area(id, area));
        self.note_arrival(detector, area);
        area
    }

    fn note_arrival(&self, detector: &Detector, area: u64) -> Option<()> {
        let (key, node) = (Some(detector.key()).filter(|&key| key != 0)?, detector.member.node.instance_id());
        let (old_node, old_area) = self.areas.last_seen.borrow_mut().insert(key, (node, area))?;
        let root = character_root(&detector.member).filter(|_| old_node != node && old_area != area)?;
        self.areas.arrivals.borrow_mut().insert(key, (Spatial::of(root)?.global_frame().rigid(), ARRIVAL_FRAMES));
        Some(())
    }

    /// Where the character with this key stood, if a new node has just brought it into another area.
    pub(super) fn arrival_of(&self, character: u64) -> Option<Frame> {
        self.areas.arrivals.borrow().get(&character).map(|arrival| arrival.0)
    }

    /// Call before a restore, which says for itself where everything is.
    pub fn forget_journeys(&self) {
        self.areas.last_seen.take();
        self.areas.arrivals.take();
    }

    /// The innermost loaded area that a node is at or under. A scene that is one loose body is no place to be in.
    pub fn area_around(&self, node: &Gd<Node>) -> Option<u64> {
        let keys = self.areas.keys.borrow();
        let area_at = |node: &Gd<Node>| keys.get(&node.instance_id_unchecked()).copied().filter(|_| !is_loose(node));
        SceneNode::new(node.clone()).find_up(area_at)
    }

    /// The root of a loaded area.
    pub(super) fn area_root(&self, area: u64) -> Option<Gd<Node>> {
        self.areas.loaded.borrow().get(&area)?.root.in_tree()
    }

    /// Whether an area of this name has been here.
    pub(super) fn knows_area(&self, title: &str) -> bool {
        self.areas.names.borrow().contains(title)
    }

    /// Whether a node in the tree, which need not have a transform, is in this stage's world.
    fn shows(&self, node: &Gd<Node>) -> bool {
        let world = match (Spatial::of(node.clone()), self.space) {
            (Some(spatial), _) => spatial.world(),
            (None, Space::D3) => node.get_viewport().and_then(|view| Some(view.find_world_3d()?.instance_id())),
            (None, Space::D2) => node.get_viewport().and_then(|view| Some(view.find_world_2d()?.instance_id())),
        };
        world == Some(self.engine_world)
    }
}

/// Whether a character holds or rides something that goes with it. Leaving the tree would disable its detector, which
/// lets go, so it is unloaded instead, unless that would end its connection.
pub fn has_belongings(detector: &Rc<Detector>) -> bool {
    let has = |world: &mut nearhand::World, id| {
        let is_own = |target| {
            let key = world.interactable_def(target).map_or(0, |def| def.key);
            world.owner_of(key) == Owner::Character(detector.key())
        };
        Ok(!world.is_replica()
            && !world.is_connected(id)
            && world.detector_claims(id)?.iter().any(|claim| is_own(claim.target)))
    };
    detector.member.with_world(has) == Some(true)
}
