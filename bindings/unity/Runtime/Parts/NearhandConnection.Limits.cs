#nullable enable
using System;
using UnityEngine;

namespace Nearhand.Unity
{
    // What a server tells this player's client, how fast, and what it allows for. A client ignores these.
    public partial class NearhandConnection
    {
        [Header("On a server")]
        [SerializeField, Min(0), Tooltip("The client is told only of what is within this distance. 0 is everything.")]
        float interestRadius;

        [SerializeField]
        [Tooltip("The client is told only of what is in the scenes with these paths, or in none. Empty is every scene.")]
        string[] interestScenes = Array.Empty<string>();

        [SerializeField, Min(0), Tooltip("The size of the largest message: at least 64, or 0 for no cap.")]
        int maxMessageBytes;

        [SerializeField, Min(0)]
        [Tooltip("The most that is sent in one update: at least 64, or 0 for no cap. A join then streams in, nearest first.")]
        int maxUpdateBytes;

        [SerializeField, Min(0)]
        [Tooltip("The player's round trip plus any delay for smoothing. It can use what was in reach that long ago.")]
        float lagSeconds = 0.3f;

        [NonSerialized] bool isServed;
        [NonSerialized] string[]? sentScenes;

        /// <summary>On a server: the client is told only of what is within this distance. 0 is everything.</summary>
        public float InterestRadius { get => interestRadius; set => Set(ref interestRadius, value); }

        /// <summary>
        /// On a server: the client is told only of what is in the scenes with these paths, or in none. Empty is every
        /// scene. After changing an element, call <c>Invalidate</c>.
        /// </summary>
        public string[] InterestScenes
        {
            get => interestScenes;
            set => Set(ref interestScenes, value ?? Array.Empty<string>());
        }

        /// <summary>On a server: the size of the largest message. At least 64, or 0 for no cap.</summary>
        public int MaxMessageBytes { get => maxMessageBytes; set => Set(ref maxMessageBytes, value); }

        /// <summary>On a server: the most that is sent in one update. At least 64, or 0 for no cap.</summary>
        public int MaxUpdateBytes { get => maxUpdateBytes; set => Set(ref maxUpdateBytes, value); }

        /// <summary>
        /// On a server: the player's round trip plus any delay for smoothing. It can use what was in reach that long
        /// ago.
        /// </summary>
        public float LagSeconds { get => lagSeconds; set => Set(ref lagSeconds, value); }

        /// <summary>One by one, so that a refused budget does not leave the client told of everything.</summary>
        void SendLimits(World core)
        {
            Send(core, static (to, self) =>
                to.SetInterest(self.Handle, self.interestRadius == 0 ? float.PositiveInfinity : self.interestRadius));
            Send(core, static (to, self) => self.SendScenes(to));
            Send(core, static (to, self) => to.SetBudget(self.Handle, self.maxMessageBytes, self.maxUpdateBytes));
            Send(core, static (to, self) => to.SetLag(self.Handle, self.lagSeconds));
        }

        void Send(World core, Action<World, NearhandConnection> setting)
        {
            try
            {
                setting(core, this);
            }
            catch (NearhandException refusal)
            {
                Warn(refusal.Message);
            }
        }

        /// <summary>Hashing a path allocates, and a game may set the lag each frame.</summary>
        void SendScenes(World core)
        {
            if (sentScenes != null && IsSame(sentScenes, interestScenes)) return;
            if (interestScenes.Length == 0) core.ClearInterestAreas(Handle);
            else core.SetInterestAreas(Handle, Array.ConvertAll(interestScenes, path => SceneKeys.AreaOf(path ?? "")));
            sentScenes = (string[])interestScenes.Clone();
        }

        static bool IsSame(string[] sent, string[] wanted)
        {
            if (sent.Length != wanted.Length) return false;
            for (var i = 0; i < sent.Length; i++)
                if (sent[i] != wanted[i]) return false;
            return true;
        }
    }
}
