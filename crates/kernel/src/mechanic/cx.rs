use crate::{DetectorId, InteractableId, Kernel, Mechanic, ObjectId, OfferCx, Part, Result};

/// Where a press, a command or a timer takes effect. Every change made through it is announced, saved and replicated.
pub struct Cx<'a> {
    /// The whole world.
    pub kernel: &'a mut Kernel,
    /// Who acts. Null when an interactable's timer runs out.
    pub actor: DetectorId,
    /// What is acted on. Null when that is a part of the actor.
    pub target: InteractableId,
}

impl Cx<'_> {
    /// The target, or without one the actor, or without either the world.
    pub fn subject(&self) -> ObjectId {
        let actor = self.actor.non_null().map_or(ObjectId::World, ObjectId::from);
        self.target.non_null().map_or(actor, ObjectId::from)
    }

    /// The world as an offer of the target to the actor sees it.
    pub fn reader(&self) -> OfferCx<'_> {
        OfferCx::new(self.kernel, self.actor, self.target)
    }

    /// The same press, with the target's parent as its target, if it has one.
    pub fn parent(&mut self) -> Option<Cx<'_>> {
        let target = self.kernel.lineage(self.target).nth(1)?;
        Some(Cx { kernel: self.kernel, actor: self.actor, target })
    }

    /// The subject's part.
    ///
    /// # Panics
    /// If it has none. It has that of the mechanic whose offer, command or timer this is, except after
    /// [`Mechanic::offer_on_child`]: then the part is on [`parent`](Self::parent).
    pub fn part<M: Mechanic>(&self) -> &Part<M> {
        self.kernel.part(self.subject()).unwrap_or_else(|| panic!("the subject has no {}", M::NAME))
    }

    /// Replaces the state of the subject's part, if it has one, in the actor's name.
    pub fn set_state<M: Mechanic>(&mut self, state: M::State) {
        self.kernel.set_state_by::<M>(self.actor, self.subject(), state);
    }

    /// Sets the timer of the subject's part: see [`Kernel::set_timer`].
    pub fn set_timer<M: Mechanic>(&mut self, seconds: f32) -> Result {
        self.kernel.set_timer::<M>(self.subject(), seconds)
    }

    /// Stops the timer of the subject's part, if it is running.
    pub fn cancel_timer<M: Mechanic>(&mut self) {
        self.kernel.cancel_timer::<M>(self.subject());
    }
}
