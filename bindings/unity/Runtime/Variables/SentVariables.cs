#nullable enable
using System;

namespace Nearhand.Unity
{
    /// <summary>The variables that an object last declared to the core, so that only a change is sent.</summary>
    struct SentVariables
    {
        static VariableDef? spare;

        VariableDef[]? defs;
        bool isKnown;

        /// <summary>The object has a new handle.</summary>
        public void Forget() => isKnown = false;

        /// <summary>The defs to send, or null if the core has had them. It makes garbage only for a change.</summary>
        public VariableDef[]? Update(VariableSetting[] settings)
        {
            defs ??= Array.Empty<VariableDef>();
            var hasChanged = defs.Length != settings.Length || (!isKnown && settings.Length > 0);
            isKnown = true;
            Array.Resize(ref defs, settings.Length);
            for (var i = 0; i < settings.Length; i++)
            {
                if (defs[i] != null && Agree(defs[i], settings[i].Describe(spare ??= new VariableDef()))) continue;
                (defs[i], hasChanged) = (settings[i].ToDef(), true);
                // The inspector may edit the same array.
                if (defs[i].Value.Kind == ValueKind.Bytes) defs[i].Value = (byte[])defs[i].Value.Bytes.Clone();
            }
            return hasChanged ? defs : null;
        }

        static bool Agree(VariableDef a, VariableDef b) =>
            a.Name == b.Name && a.Value == b.Value && a.Audience == b.Audience
            && a.HasMin == b.HasMin && a.Min.Equals(b.Min) && a.HasMax == b.HasMax && a.Max.Equals(b.Max);
    }
}
