#nullable enable
using System;

namespace Nearhand.Unity
{
    /// <summary>Declares a named value that play changes, and that is saved and replicated.</summary>
    [Serializable]
    public sealed partial class VariableSetting
    {
        /// <summary>An integer with no name yet.</summary>
        public VariableSetting() { }

        /// <summary>One that has no bounds, and that everyone may know.</summary>
        public VariableSetting(string name, ValueSetting startingValue) =>
            (this.name, this.startingValue) = (name, startingValue);

        internal static VariableSetting? Find(VariableSetting[] all, string name)
        {
            foreach (var variable in all)
                if (variable.name == name) return variable;
            return null;
        }

        internal VariableDef ToDef() => Describe(new VariableDef());

        internal VariableDef Describe(VariableDef def)
        {
            CopySettings(def);
            if (startingValue.Type == VariableType.Flag)
                (def.HasMin, def.Min, def.HasMax, def.Max) = (true, 0, true, 1);
            return def;
        }
    }
}
