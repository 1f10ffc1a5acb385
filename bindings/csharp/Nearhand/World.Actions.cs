#nullable enable
using System;
using System.Collections.Generic;
using Nearhand.Interop;
using static Nearhand.Interop.Native;

namespace Nearhand
{
    // Actions, verbs and links.
    public sealed unsafe partial class World
    {
        readonly Dictionary<uint, (string, string, string)> verbs = new();

        /// <summary>
        /// Replaces an interactable's actions, all or none. With none it offers a plain Use. An action that keeps its
        /// name and slot keeps its cooldown, and stays spent.
        /// </summary>
        public void SetActions(InteractableHandle target, params ActionDef[] actions) =>
            SetActions(target, new ReadOnlySpan<ActionDef>(NotNull(actions)));

        /// <summary>The same with no garbage.</summary>
        public void SetActions(InteractableHandle target, ReadOnlySpan<ActionDef> actions)
        {
            using var scratch = Scratch.Borrow();
            var raw = scratch.Allocate<nh_action_def>(actions.Length);
            for (var i = 0; i < actions.Length; i++) raw[i] = NotNull(actions[i]).Lend(scratch);
            Check(nh_interactable_set_actions(Handle, target, raw, (uint)actions.Length));
        }

        /// <summary>Copies of an interactable's actions.</summary>
        public List<ActionDef> GetActions(InteractableHandle target)
        {
            var actions = new List<ActionDef>();
            var raw = ActionDef.Defaults();
            while (Check(nh_interactable_get_action(Handle, target, (uint)actions.Count, &raw)))
                actions.Add(new ActionDef(raw));
            return actions;
        }

        /// <summary>Overrides what actions of a kind display unless they have a verb of their own.</summary>
        public void SetVerb(ActionKind kind, string prompt, string table = "", string key = "")
        {
            using var scratch = Scratch.Borrow();
            Check(nh_world_set_verb(Handle, kind, scratch.Lend(prompt), scratch.Lend(table), scratch.Lend(key)));
            verbs.Remove((uint)kind);
        }

        /// <summary>What actions of a kind display unless they have a verb of their own.</summary>
        public (string Prompt, string Table, string Key) GetVerb(ActionKind kind)
        {
            if (verbs.TryGetValue((uint)kind, out var known)) return known;
            byte* prompt, table, key;
            Check(nh_world_get_verb(Handle, kind, &prompt, &table, &key));
            return verbs[(uint)kind] = (Scratch.Read(prompt), Scratch.Read(table), Scratch.Read(key));
        }

        /// <summary>
        /// Replaces an interactable's links, all or none. Each use of it raises <see cref="Linked"/> for each target
        /// that still exists.
        /// </summary>
        public void SetLinks(InteractableHandle source, params (InteractableHandle Target, string Action)[] links)
        {
            using var scratch = Scratch.Borrow();
            var targets = scratch.Lend(Array.ConvertAll(NotNull(links), link => link.Target), out var count);
            var actions = scratch.Lend(Array.ConvertAll(links, link => link.Action), out _);
            Check(nh_interactable_set_links(Handle, source, targets, actions, count));
        }

        /// <summary>An interactable's links to targets that still exist.</summary>
        public List<(InteractableHandle Target, string Action)> GetLinks(InteractableHandle source)
        {
            var links = new List<(InteractableHandle, string)>();
            InteractableHandle target;
            byte* action;
            while (Check(nh_interactable_get_link(Handle, source, (uint)links.Count, &target, &action)))
                links.Add((target, Scratch.Read(action)));
            return links;
        }
    }
}
