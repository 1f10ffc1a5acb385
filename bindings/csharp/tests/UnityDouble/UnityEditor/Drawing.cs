using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace UnityEditor
{
    [AttributeUsage(AttributeTargets.Class, Inherited = false, AllowMultiple = true)]
    public sealed class CustomPropertyDrawer : Attribute
    {
        internal readonly Type Drawn;

        public CustomPropertyDrawer(Type type) => Drawn = type;
    }

    public abstract class PropertyDrawer
    {
        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) { }

        public virtual float GetPropertyHeight(SerializedProperty property, GUIContent label) => 18;
    }

    public sealed class EditorGUIUtility
    {
        public static float singleLineHeight => 18;

        public static float standardVerticalSpacing => 2;
    }

    /// <summary>Lists the controls that are drawn, and gives them the input that a test has queued.</summary>
    public sealed class EditorGUI
    {
        /// <summary>Each control's label. A list has its options in brackets, and a warning starts with "!".</summary>
        internal static readonly List<string> Drawn = new();

        /// <summary>What the user enters, by the control's label. That of a list is "pick".</summary>
        internal static readonly Dictionary<string, object> Input = new();

        /// <summary>As in Unity, a property that its own drawer draws gets the default control.</summary>
        static readonly HashSet<string> inDrawer = new();

        static float bottom;

        public static int indentLevel { get; set; }

        public static float GetPropertyHeight(SerializedProperty property, bool includeChildren) =>
            DrawerOf(property)?.GetPropertyHeight(property, GUIContent.none)
            ?? 18 + Elements(property).Sum(element => GetPropertyHeight(element, true));

        public static bool PropertyField(Rect position, SerializedProperty property, bool includeChildren) =>
            PropertyField(position, property, new GUIContent(property.displayName, ""), includeChildren);

        public static bool PropertyField(Rect position, SerializedProperty property, GUIContent label,
            bool includeChildren)
        {
            if (DrawerOf(property) is { } drawer)
            {
                inDrawer.Add(property.propertyPath);
                drawer.OnGUI(position, property, label);
                inDrawer.Remove(property.propertyPath);
                return false;
            }
            if (Control(position, label.text.Length > 0 ? label.text : property.displayName) is { } entered)
                property.Content = entered;
            foreach (var element in Elements(property)) PropertyField(position, element, true);
            return false;
        }

        public static bool Foldout(Rect position, bool foldout, string content, bool toggleOnLabelClick) =>
            (bool)(Control(position, content) ?? foldout);

        public static bool Toggle(Rect position, GUIContent label, bool value) =>
            (bool)(Control(position, $"{label.text}?") ?? value);

        public static int Popup(Rect position, int selectedIndex, string[] displayedOptions)
        {
            Control(position, $"[{string.Join(", ", displayedOptions)}]");
            return Input.Remove("pick", out var option) ? Array.IndexOf(displayedOptions, option) : selectedIndex;
        }

        public static void HelpBox(Rect position, string message, MessageType type) => Control(position, $"!{message}");

        public static GUIContent BeginProperty(Rect totalPosition, GUIContent label, SerializedProperty property) =>
            label;

        public static void EndProperty() { }

        /// <summary>One pass of an inspector over a property. It fails if a drawer misjudges its height.</summary>
        internal static string Inspect(MonoBehaviour script, string path)
        {
            var owner = new SerializedObject(script);
            var property = owner.FindProperty(path);
            Drawn.Clear();
            bottom = 0;
            var height = GetPropertyHeight(property, true);
            PropertyField(new Rect(0, 0, 300, height), property, true);
            if (bottom != height || indentLevel != 0) Engine.Errors.Add($"{path} drew {bottom} of {height}.");
            owner.ApplyModifiedProperties();
            return string.Join(" | ", Drawn);
        }

        static object Control(Rect position, string label)
        {
            Drawn.Add(label);
            bottom = Math.Max(bottom, position.y + position.height);
            return Input.Remove(label, out var entered) ? entered : null;
        }

        static IEnumerable<SerializedProperty> Elements(SerializedProperty property) =>
            Enumerable.Range(0, (property.Content as IList)?.Count ?? 0).Select(property.GetArrayElementAtIndex);

        static PropertyDrawer DrawerOf(SerializedProperty property)
        {
            if (inDrawer.Contains(property.propertyPath)) return null;
            var drawn =
                property.Field.GetCustomAttribute<PropertyAttribute>()?.GetType() ?? property.Content?.GetType();
            var drawers =
                from assembly in AppDomain.CurrentDomain.GetAssemblies()
                where assembly.GetName().Name == "Nearhand.Unity.Editor"
                from type in assembly.GetTypes()
                where type.GetCustomAttributes<CustomPropertyDrawer>().Any(each => each.Drawn == drawn)
                select (PropertyDrawer)Activator.CreateInstance(type);
            return drawers.FirstOrDefault();
        }
    }
}
