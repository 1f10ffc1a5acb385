//! Copying an interactable into storage that an earlier copy left.

use super::targets::{Extras, Flags, Identity, Target};
use crate::{DetectorId, InteractableId, Pose, World};

/// How a copy differs from its source.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub parent: InteractableId,
    pub local: Pose,
    pub active: bool,
    pub enabled: bool,
}

impl World {
    /// Registers a copy of a live target as its defs made it, without its children.
    /// The caller checks the key and limits, and has it take what is kept for the key.
    pub(crate) fn copy_interactable(
        &mut self,
        source: InteractableId,
        spare: Option<Box<Extras>>,
        key: u64,
        Standing { parent, local, active, enabled }: Standing,
    ) -> InteractableId {
        let (mut extras, plain) = (spare.unwrap_or_default(), Extras::default());
        let from = self.targets.extras(source).unwrap_or(&plain);
        (extras.volume, extras.side, extras.owner) = (from.volume, from.side, DetectorId::NULL);
        extras.actions.clone_from(&from.actions);
        extras.actions.iter_mut().for_each(|action| action.state = Default::default());
        extras.links.clone_from(&from.links);
        extras.parts.copy_from(&from.parts);

        let id = self.targets.add();
        let Target { reach, priority, layers, flags, .. } = self.targets[source];
        let target = &mut self.targets[id];
        (target.reach, target.priority, target.layers) = (reach, priority, layers);
        target.flags = flags & (Flags::SINGLE_USE | Flags::TRACKED);
        target.flags.set(Flags::ENABLED, enabled);
        target.flags.set(Flags::WATCHED, flags.contains(Flags::TRACKED));
        let Identity { user_data, id: name, verb } = self.targets.identity(source);
        *self.targets.identity_mut(id) = Identity { user_data: *user_data, id: name.clone(), verb: verb.clone() };
        self.targets.set_extras(id, extras);
        self.doubt_silence(id);
        self.join_parent(id, parent, Some(local));
        if active {
            self.index(id);
        }
        self.keys.change(id.into(), 0, key);
        self.touch(id);
        id
    }

    /// Points a copy's links at the twins of their targets, where those were copied too.
    pub(crate) fn redirect_links(
        &mut self,
        id: InteractableId,
        twin: impl Fn(InteractableId) -> Option<InteractableId>,
    ) {
        for link in &mut self.targets.extras_mut(id).links {
            link.target = twin(link.target).unwrap_or(link.target);
        }
    }
}
