#nullable enable
using System;

namespace Nearhand.Unity
{
    /// <summary>Something that must be so for an action to be allowed.</summary>
    [Serializable]
    public sealed partial class ActionCondition : ActionRule
    {
        [NonSerialized] ConditionDef? def;

        internal override bool NamesVariable => kind == CheckKind.Variable;

        internal override bool NamesItem => kind == CheckKind.Items;

        /// <summary>The next call reuses the def.</summary>
        internal ConditionDef ToDef(NearhandAction action)
        {
            CopySettings(def ??= new ConditionDef());
            (def.Name, def.Subject, def.Value) = (Name, Subject, Value.ToValue());
            (def.Other, def.OtherKey) = FindOther(action);
            return def;
        }
    }
}
