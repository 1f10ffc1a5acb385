//! A descendant that play takes off its instance, such as a gun from a spawned rack, becomes an instance of its own.
//!
//! It keeps its key. The instance that it left notes it as loose, and does not make it again.

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use super::making::{add_family, announce};
use super::saving::{Instance, InstanceState};
use super::sources::Source;
use super::{Family, Instances, Member, Origin, family_of};
use nearhand_kernel::{Event, EventKind, InteractableId, Kernel};

/// Which descendant of a template an instance is a copy of.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Branch {
    /// The key of the spawner that made what it was part of, or zero. That may be all that names the template.
    pub spawner: u64,
    top: Position,
    /// The members of its old family that it names, each with its key. `None` is the instance itself.
    relatives: Vec<(Option<Position>, u64)>,
}

/// Which descendant of a template something is a copy of: the key and the place of its [`Source`].
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Position(u64, u32);

impl Position {
    fn find_in(self, sources: &[Source]) -> Option<usize> {
        let is_it = |one: &Source| one.key == self.0 && (one.key != 0 || one.place == self.1);
        sources.iter().skip(1).position(is_it).map(|at| at + 1)
    }
}

impl Branch {
    pub fn without_spawner(self) -> Self {
        Self { spawner: 0, ..self }
    }

    /// Given the list of a whole template, the sources of its relatives, with their keys.
    pub fn relatives_among(&self, sources: &[Source]) -> Vec<(InteractableId, u64)> {
        let source = |position: Option<Position>| sources.get(position.map_or(Some(0), |one| one.find_in(sources))?);
        self.relatives.iter().filter_map(|&(position, key)| Some((source(position)?.id, key))).collect()
    }

    /// Leaves only the branch in the list of a whole template, which is nothing if the template lacks it.
    pub fn select(&self, sources: &mut Vec<Source>) {
        let top = self.top.find_in(sources);
        let numbers = top.map_or(Vec::new(), |top| renumber(sources.iter().map(|source| source.parent), top));
        let kept = sources.iter().zip(&numbers).filter(|pair| pair.1.is_some());
        *sources = kept.map(|(source, _)| Source { parent: numbers[source.parent].unwrap_or(0), ..*source }).collect();
    }
}

/// Given the parent of each in a family, the number that each has in the branch that starts at `top`.
fn renumber(parents: impl Iterator<Item = usize>, top: usize) -> Vec<Option<usize>> {
    let (mut numbers, mut next) = (Vec::<Option<usize>>::new(), 0..);
    for (number, parent) in parents.enumerate() {
        let is_inside = number == top || (number > top && numbers[parent].is_some());
        numbers.push(is_inside.then(|| next.next()).flatten());
    }
    numbers
}

/// Whether the object with this key is an instance, loaded or not.
pub(super) fn is_separate(kernel: &Kernel, key: u64) -> bool {
    kernel.interactable_with_key(key).is_some_and(|id| family_of(kernel, id).is_some())
        || kernel.kept_state::<Instance>(key).is_some()
}

pub(super) fn separate(kernel: &mut Kernel, id: InteractableId) {
    let Instances { families, instance_of, .. } = kernel.system_mut();
    let old = instance_of.get(id.index()).copied().unwrap_or_default();
    let Some(family) = families.get_mut(&old).filter(|family| family.fate.is_none()) else { return };
    let Some(top) = family.members.iter().position(|member| member.id == id) else { return };
    let numbers = renumber(family.members.iter().map(|member| member.parent), top);
    let mut members = Vec::new();
    for (member, _) in family.members.iter_mut().zip(&numbers).filter(|pair| pair.1.is_some()) {
        let (id, parent) = (std::mem::take(&mut member.id), numbers[member.parent].unwrap_or(0));
        members.push(Member { id, parent, spare: Default::default(), ..*member });
        member.identity.is_loose = true;
    }
    let position = |member: &Member| Position(member.identity.source, member.place);
    let left = family.members.iter().zip(&numbers).enumerate().filter(|(_, pair)| pair.1.is_none());
    let left = left
        .map(|(number, (one, _))| ((number > 0 || family.branch.is_some()).then(|| position(one)), one.identity.key));
    let mut relatives: Vec<_> = left.chain(family.branch.iter().flat_map(|old| old.relatives.clone())).collect();
    let (spawner, template_key, origin) = (family.spawner_key(), family.template_key, Origin::default());
    let named: HashSet<_> = members.iter().flat_map(|member| kernel.keys_named_by(member.id)).collect();
    relatives.retain(|relative| relative.1 != 0 && named.contains(&relative.1));
    let branch = Branch { spawner, top: position(&members[0]), relatives };
    let family = Family {
        members,
        missing: [].into(),
        template_key,
        branch: Some(branch.into()),
        origin,
        fate: None,
        is_spared: false,
    };
    add_family(kernel, id, family);
    announce(kernel, Event::new(EventKind::Separated), id, old, (0, 0));
    kernel.touch(old);
    kernel.set_part(id, Instance, InstanceState).expect("it is live");
}
