#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>The prefabs that a world makes instances of. Their templates last as long as the world.</summary>
    sealed class Prefabs
    {
        readonly InteractionWorld world;
        readonly Dictionary<ulong, PrefabTemplate> templates = new();

        /// <summary>The instances whose descendants' events are still to come.</summary>
        readonly Dictionary<InteractableHandle, NearhandInteractable[]> early = new();

        /// <summary>New objects, which may have descendants that the core has not made.</summary>
        readonly Queue<NearhandInteractable[]> fresh = new();

        (PrefabTemplate Template, NearhandInteractable[] Members)? latest;

        public Prefabs(InteractionWorld world) => this.world = world;

        public bool Has(PrefabTemplate template) => templates.GetValueOrDefault(template.Key) == template;

        /// <summary>A catalog's template, or the one that was kept for this spawner, or else a new one.</summary>
        public PrefabTemplate TemplateFor(NearhandInteractable spawner, NearhandInteractable prefab)
        {
            if (templates.TryGetValue(KeyOf(prefab), out var found) && found.Prefab == prefab) return found;
            var spawnerKey = world.Unflushed.GetKey(spawner.Handle);
            var key = spawnerKey != 0 ? SceneKeys.Named($"{spawnerKey}", "template") : 0;
            if (templates.TryGetValue(key, out found) && found.Prefab == prefab) return found;
            if (templates.Remove(key)) found!.Destroy();
            return new PrefabTemplate(prefab, spawner.transform, key);
        }

        /// <summary>Takes over a spawner's template, so that a copy can be made again without the spawner.</summary>
        public void Keep(PrefabTemplate template)
        {
            if (template.IsLasting || template.Key == 0 || !template.Exists) return;
            (templates[template.Key], template.IsLasting) = (template, true);
            if (world.Root is { } root) template.Cradle.SetParent(root, true);
            else SceneAreas.MoveTo(template.Cradle, null);
        }

        /// <summary>Returns the handle of its template.</summary>
        public InteractableHandle Add(NearhandInteractable prefab)
        {
            var key = KeyOf(prefab);
            if (!templates.TryGetValue(key, out var template))
                template = templates[key] = new PrefabTemplate(prefab, world.Root, key) { IsLasting = true };
            // One that is an object in a scene is made anew with that scene.
            if (template.Prefab != null && template.Prefab != prefab)
                throw new ArgumentException($"two prefabs are named \"{prefab.name}\". Rename one, or give it a Key.");
            return template.HandleIn(world);
        }

        /// <summary>Adds a prefab, and returns the key of its template.</summary>
        public ulong KeyFor(NearhandInteractable prefab)
        {
            // In a clone, a prefab's reference to itself has become one to the clone.
            if (prefab.IsRootOfClone && prefab.Source!.Prefab is var original && original != null) prefab = original;
            Add(prefab);
            return KeyOf(prefab);
        }

        /// <summary>Gives an instance its object ahead of its event, which inside a handler comes later.</summary>
        public NearhandInteractable EmbodyEarly(InteractableHandle made, NearhandInteractable prefab) =>
            (early[made] = Embody(made, templates[KeyOf(prefab)], 0))[0];

        public void Embody(in WorldEvent raw)
        {
            var lives = world.Unflushed.Contains(raw.Interactable);
            if (raw.Detail > 0)
            {
                if (lives) latest?.Template.EmbodyPart(world, latest.Value.Members, raw);
                return;
            }
            latest = null;
            early.Remove(raw.Interactable, out var members);
            if (!lives || world.Find(raw.Other) is not { IsTemplate: true, Source: { } template }) return;
            Keep(template);
            latest = (template, members ?? Embody(raw.Interactable, template, (int)raw.InteractableUserData));
            ExpectParts(latest.Value.Members);
        }

        /// <summary>Call with the members of a new object whose descendants' events come next.</summary>
        public void ExpectParts(NearhandInteractable[] members)
        {
            if (members.Length > 1) fresh.Enqueue(members);
        }

        /// <summary>Deactivates the descendants that had no event, since they were consumed or taken off.</summary>
        public void HideMissingParts()
        {
            while (fresh.TryDequeue(out var members))
            {
                foreach (var member in members)
                    if (member != null && member.AwaitsAdoption) member.gameObject.SetActive(false);
            }
        }

        /// <summary>
        /// A pose in the core as a place on a base's object, which may have yet to go to a restored pose.
        /// </summary>
        public Placement OnBase(in Placement pose, NearhandInteractable under)
        {
            var (known, anchor) = (world.Unflushed.GetPose(under.Handle), under.Anchor);
            var turn = anchor.rotation * Quaternion.Inverse(known.Rotation.ToQuaternion());
            var position = anchor.position + turn * (pose.Position.ToVector3() - known.Position.ToVector3());
            return new Placement(position.ToPos(), (turn * pose.Rotation.ToQuaternion()).ToRotation());
        }

        static ulong KeyOf(NearhandInteractable prefab) =>
            prefab.AssignedKey != 0 ? prefab.AssignedKey : SceneKeys.Named(prefab.name, "prefab");

        /// <summary><paramref name="top"/> is the place in the template of what the instance is a copy of.</summary>
        NearhandInteractable[] Embody(InteractableHandle made, PrefabTemplate template, int top)
        {
            var members = top == 0 ? template.Instantiate(null) : template.InstantiateBranch(top);
            var (root, pose) = (members[top], world.Unflushed.GetPose(made));
            root.Adopt(world, made, NearhandInteractable.Origin.Instance);
            if (world.Find(world.Unflushed.GetParent(made)) is { } under)
            {
                root.transform.SetParent(under.transform, true);
                pose = OnBase(pose, under);
            }
            else
            {
                world.Areas.Lodge(root.transform, root.Key);
            }
            root.MoveTo(pose);
            root.gameObject.SetActive(true);
            return members;
        }
    }
}
