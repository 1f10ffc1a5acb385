using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Reflection;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;

/// <summary>Scenes and prefabs hold these fields by name, and take the default for one that they lack.</summary>
public class SerializedFieldTests
{
    const BindingFlags Own = BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

    [Test]
    public void EveryRecordedFieldKeepsItsNameTypeAndDefault()
    {
        var owners = typeof(NearhandBehaviour).Assembly.GetExportedTypes()
            .Where(type => !type.IsAbstract && !type.IsEnum)
            .Where(type => type.IsSubclassOf(typeof(MonoBehaviour)) || type.IsSerializable);
        var current = owners.SelectMany(Describe).ToArray();
        var recorded = File.ReadAllLines(Path.Combine(AppContext.BaseDirectory, "serialized-fields.txt"));
        Assert.IsTrue(recorded.Contains("NearhandDetector.range: Single = 3"));
        Assert.AreEqual("", string.Join("\n", recorded.Except(current)));
    }

    static string[] Describe(Type owner)
    {
        var fresh = Activator.CreateInstance(owner);
        return Fields(owner).Where(field => field.IsDefined(typeof(SerializeField)))
            .Select(field => $"{owner.Name}.{field.Name}: {field.FieldType.Name}{Default(field.GetValue(fresh))}")
            .ToArray();
    }

    static FieldInfo[] Fields(Type type) =>
        type == null ? Array.Empty<FieldInfo>() : Fields(type.BaseType).Concat(type.GetFields(Own)).ToArray();

    static string Default(object value) => value switch
    {
        string text => $" = \"{text}\"",
        IConvertible plain => FormattableString.Invariant($" = {plain}"),
        LayerMask mask => $" = {mask.value}",
        Vector3 v => FormattableString.Invariant($" = ({v.x}, {v.y}, {v.z})"),
        ICollection list => $" = {list.Count} entries",
        _ => "",
    };
}
