#nullable enable
namespace Nearhand.Unity
{
    /// <summary>A variable has changed, through a press, a script, a restore or a server.</summary>
    public readonly struct VariableChange
    {
        internal VariableChange(in InteractionEvent happened, Value now)
        {
            Name = happened.ActionName;
            Value = now.Kind == ValueKind.Integer ? happened.Amount : now;
            Detector = happened.Raw.Interactable.IsNull ? null : happened.Detector;
        }

        /// <summary>The variable's name.</summary>
        public string Name { get; }

        /// <summary>What an integer became. Any other is read as the event is raised, and so is the latest.</summary>
        public Value Value { get; }

        /// <summary>Whose press changed an interactable's variable, if anyone's.</summary>
        public NearhandDetector? Detector { get; }
    }
}
