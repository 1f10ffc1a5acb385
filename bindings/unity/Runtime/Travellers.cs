#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace Nearhand.Unity
{
    /// <summary>
    /// Keeps the objects that the core says have left their area. Unity gives no notice before it unloads a scene, and
    /// cannot make one of its objects alone, so each is taken out of its scene for as long as it is away.
    /// </summary>
    sealed class Travellers
    {
        readonly InteractionWorld world;

        /// <summary>By the key of each interactable that is on one.</summary>
        readonly Dictionary<ulong, Trip> trips = new();

        /// <summary>Those whose owner may have changed, with all that are carried or away.</summary>
        readonly HashSet<NearhandInteractable> watched = new();

        readonly List<NearhandInteractable> scratch = new();
        bool isDue;

        public Travellers(InteractionWorld world) => this.world = world;

        public void Watch(NearhandInteractable? target)
        {
            if (target == null || target.Key == 0 || !world.Areas.AllowsMoves) return;
            watched.Add(target);
            isDue = true;
        }

        /// <summary>Moves the objects whose owners have changed. Unity allows it only outside its messages.</summary>
        public void Review()
        {
            if (!isDue || world.IsDisposed) return;
            isDue = false;
            foreach (var target in watched) scratch.Add(target);
            foreach (var target in scratch)
                if (world.IsDisposed || !Review(target)) watched.Remove(target);
            scratch.Clear();
        }

        /// <summary>
        /// Whether an object that its scene has made again is already in play. One that is only put by gives way.
        /// </summary>
        public bool IsInPlay(NearhandInteractable made)
        {
            if (trips.Count == 0 || made.Trip != null || !trips.TryGetValue(made.Key, out var trip)) return false;
            if (trip.Leader != null && trip.Leader.World != null) return true;
            Discard(trip);
            return false;
        }

        /// <summary>Whether an object with this key is being kept.</summary>
        public bool Has(ulong key) => trips.TryGetValue(key, out var trip) && trip.Leader != null;

        /// <summary>Takes an object that has left its area out of a borrowed scene, into the world.</summary>
        public void Fetch(NearhandInteractable leader, ulong home)
        {
            Depart(leader);
            foreach (var member in leader.Trip!.Members)
            {
                member.ComeFrom(world.Unflushed.HasLeftItsArea(member.Key) ? home : 0);
                Watch(member);
            }
        }

        /// <summary>Returns whether it is still worth watching.</summary>
        bool Review(NearhandInteractable target)
        {
            var trip = target.Trip?.Leader == (object)target ? target.Trip : null;
            if (target == null)
            {
                if (trip != null) End(trip);
                return false;
            }
            if (target.IsInstance)
            {
                // One that is on a base lasts as long as that does.
                if (target.World != null && (target.IsCarried || OwnerOf(target) != null)
                    && world.Unflushed.GetParent(target.Handle).IsNull)
                    world.Areas.Lodge(target.transform, target.Key);
                return target.IsCarried;
            }
            var isAway = world.Unflushed.HasLeftItsArea(target.Key) && (target.World != null || target.IsTheGames);
            if (isAway && trip == null && TravelsAlone(target)) Depart(target);
            else if (!isAway && trip != null) Return(trip);
            return target.IsCarried || target.Trip?.Leader == (object)target;
        }

        /// <summary>A car's door goes with the car, and a part of an instance is made only with that.</summary>
        bool TravelsAlone(NearhandInteractable target)
        {
            if (!target.IsTheGames && !target.IsCopy) return false;
            // It has given way to the one that is in play.
            if (target.World == null && trips.ContainsKey(target.Key)) return false;
            var above = target.transform.parent;
            for (; above != null && !target.IsCarried; above = above.parent)
            {
                if (above.TryGetComponent(out NearhandInteractable carrier) && OwnerOf(carrier) == OwnerOf(target)
                    && world.Unflushed.HasLeftItsArea(carrier.Key)) return false;
            }
            return true;
        }

        ulong? OwnerOf(NearhandInteractable target) =>
            world.Unflushed.AreaOf(target.Key) ?? world.Unflushed.CharacterOf(target.Key);

        void Depart(NearhandInteractable leader)
        {
            var trip = new Trip(leader);
            foreach (var member in trip.Members)
            {
                member.Trip = trip;
                if (member.IsTheGames && member.Key != 0) trips[member.Key] = trip;
            }
            if (leader.Source != null) world.Prefabs.Keep(leader.Source);
            if (trip.Body.parent != null) trip.Body.SetParent(null, true);
            SceneAreas.MoveTo(trip.Body, null);
        }

        void Return(Trip trip)
        {
            var (leader, body) = (trip.Leader, trip.Body);
            var home = leader.IsTheGames ? world.Areas.SceneOf(leader.Area) : null;
            // It goes as it would have gone with its scene, or with a parent that the game has destroyed.
            var hasNoPlace = home == null ? leader.World == null : home == trip.Scene && trip.Parent is not null;
            if (trip.Parent == null && hasNoPlace)
            {
                Discard(trip);
                return;
            }
            // A copy whose spawner has been made again since has nowhere to go back to.
            if (trip.Parent == null && home == null) return;
            if (body.parent == null && trip.Parent != null) body.SetParent(trip.Parent, true);
            else if (body.parent == null) SceneAreas.MoveTo(body, home);
            End(trip);
        }

        void Discard(Trip trip)
        {
            var members = Array.FindAll(trip.Members, member => member.Trip == trip);
            End(trip);
            foreach (var member in members) member.LeaveForGood();
            if (trip.Body != null) Object.Destroy(trip.Body.gameObject);
        }

        void End(Trip trip)
        {
            foreach (var member in trip.Members)
            {
                if (member.Trip != trip) continue;
                member.Trip = null;
                if (trips.TryGetValue(member.Key, out var listed) && listed == trip) trips.Remove(member.Key);
                if (member != null) member.Invalidate();
            }
        }

        /// <summary>An object that is out of its scene, with the interactables under it.</summary>
        internal sealed class Trip
        {
            public readonly NearhandInteractable Leader;
            public readonly NearhandInteractable[] Members;
            public readonly Transform Body;
            public readonly Transform? Parent;
            public readonly Scene Scene;

            public Trip(NearhandInteractable leader)
            {
                (Leader, Body, Scene) = (leader, leader.Moved, leader.gameObject.scene);
                Parent = Body.parent != null ? Body.parent : null;
                Members = Body.GetComponentsInChildren<NearhandInteractable>(true);
            }
        }
    }
}
