#nullable enable
using UnityEditor;
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>Shows only the settings that a condition's or an effect's kind has a use for.</summary>
    [CustomPropertyDrawer(typeof(ActionCondition)), CustomPropertyDrawer(typeof(ActionEffect))]
    sealed class RuleDrawer : RowsDrawer
    {
        /// <summary>
        /// The value takes the type that a new kind or name calls for. Merely looking changes nothing.
        /// </summary>
        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            var before = ExpectedType(property);
            base.OnGUI(position, property, label);
            if (ExpectedType(property) is { } type && type != before)
                property.FindPropertyRelative("value").FindPropertyRelative("type").intValue = (int)type;
        }

        protected override void List(SerializedProperty property, Rows rows)
        {
            SerializedProperty Part(string name) => property.FindPropertyRelative(name);
            var (rule, names) = Read(property);
            var kind = rule is ActionEffect { Kind: var does } ? $"{does}" : $"{((ActionCondition)rule).Kind}";
            if (rows.Foldout(property, ObjectNames.NicifyVariableName(kind) + (names != null ? $" {rule.Name}" : "")))
            {
                rows.Field(Part("kind"));
                rows.Field(Part("subject"));
                if (rule.Subject == Subject.Other) rows.Field(Part("other"));
                if (rule.Subject == Subject.Other && rule.Other == null) rows.Field(Part("otherKey"));
                if (names != null) rows.Name(Part("name"), names);
                if (rule is ActionEffect effect) ListEffect(property, effect, rows);
                else ListCondition(property, rows);
            }
            rows.Warning(names?.Problem(rule.Name));
        }

        static void ListCondition(SerializedProperty property, Rows rows)
        {
            SerializedProperty Part(string name) => property.FindPropertyRelative(name);
            rows.Field(Part("comparison"));
            rows.Value(Part("value"), ExpectedType(property));
            rows.Field(Part("hides"));
            if (!Part("hides").boolValue) rows.Field(Part("message"));
        }

        static void ListEffect(SerializedProperty property, ActionEffect effect, Rows rows)
        {
            SerializedProperty Part(string name) => property.FindPropertyRelative(name);
            if (effect.TakesValue && Part("payloadField").stringValue.Length == 0)
                rows.Value(Part("value"), ExpectedType(property));
            if (effect.TakesValue) rows.Field(Part("payloadField"));
            if (effect.Kind is EffectKind.Set or EffectKind.Add) rows.Field(Part("clamps"));
            if (effect.Kind == EffectKind.GiveItems) rows.Field(Part("itemData"));
            if (effect.Kind == EffectKind.Instantiate) rows.Field(Part("prefab"));
            if (effect.Kind == EffectKind.Instantiate) rows.Field(Part("offset"));
            rows.Field(Part("message"));
        }

        static VariableType? ExpectedType(SerializedProperty property) => Read(property) switch
        {
            ({ NamesVariable: true } rule, var names) => names!.TypeOf(rule.Name),
            (ActionEffect { Kind: EffectKind.SetCode }, _) => VariableType.Text,
            (ActionEffect or ActionCondition { Kind: CheckKind.Items or CheckKind.Cash }, _) => VariableType.Integer,
            _ => VariableType.Flag,
        };

        /// <summary>
        /// From the property, since the component hears of an edit only after the inspector is drawn.
        /// </summary>
        static (ActionRule Rule, Names? Names) Read(SerializedProperty property)
        {
            SerializedProperty Part(string name) => property.FindPropertyRelative(name);
            ActionRule rule = Part("comparison") != null
                ? new ActionCondition { Kind = (CheckKind)Part("kind").intValue }
                : new ActionEffect { Kind = (EffectKind)Part("kind").intValue };
            (rule.Name, rule.Other) = (Part("name").stringValue, Part("other").objectReferenceValue as NearhandMember);
            rule.Subject = (Subject)Part("subject").intValue;
            return (rule, Names.For(rule, property.serializedObject.targetObject as Component));
        }
    }
}
