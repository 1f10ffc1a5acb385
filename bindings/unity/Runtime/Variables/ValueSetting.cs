#nullable enable
using System;
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>The types of value that the inspector offers.</summary>
    public enum VariableType
    {
        /// <summary>A whole number.</summary>
        Integer,

        /// <summary>On or off. To the core it is the integer 1 or 0.</summary>
        Flag,

        /// <summary>A number with a fraction.</summary>
        Number,

        /// <summary>A text.</summary>
        Text,

        /// <summary>Any bytes.</summary>
        Bytes,
    }

    /// <summary>A <see cref="Value"/> that a scene can hold. Assign it a bool, a number, a string or bytes.</summary>
    [Serializable]
    public struct ValueSetting
    {
        [SerializeField] VariableType type;
        [SerializeField] long integer;
        [SerializeField] double number;
        [SerializeField] string? text;
        [SerializeField] byte[]? bytes;

        /// <summary>Which of the five it is.</summary>
        public readonly VariableType Type => type;

        /// <summary>A flag.</summary>
        public static implicit operator ValueSetting(bool flag) =>
            new() { type = VariableType.Flag, integer = flag ? 1 : 0 };

        /// <summary>An integer, which stays the same if the inspector makes it a number.</summary>
        public static implicit operator ValueSetting(long integer) => new() { integer = integer, number = integer };

        /// <summary>A number.</summary>
        public static implicit operator ValueSetting(double number) =>
            new() { type = VariableType.Number, number = number };

        /// <summary>A text.</summary>
        public static implicit operator ValueSetting(string? text) => new() { type = VariableType.Text, text = text };

        /// <summary>Bytes.</summary>
        public static implicit operator ValueSetting(byte[]? bytes) =>
            new() { type = VariableType.Bytes, bytes = bytes };

        /// <summary>What the core gets.</summary>
        public readonly Value ToValue() => type switch
        {
            VariableType.Flag => integer != 0,
            VariableType.Number => number,
            VariableType.Text => text,
            VariableType.Bytes => bytes,
            _ => (Value)integer,
        };

        /// <summary>Another value of its own type. One of another kind throws.</summary>
        internal readonly ValueSetting With(Value value) => type switch
        {
            VariableType.Flag => value.Flag,
            VariableType.Number => value.Number,
            VariableType.Text => value.Text,
            VariableType.Bytes => value.Bytes,
            _ => (ValueSetting)value.Integer,
        };
    }

    /// <summary>A <see cref="Field"/> that a scene can hold.</summary>
    [Serializable]
    public struct FieldSetting
    {
        [SerializeField, Tooltip("A variable of the kind of item.")]
        string name;

        [SerializeField, Tooltip("What the items have in it.")]
        ValueSetting value;

        /// <summary>Sets each field.</summary>
        public FieldSetting(string name, ValueSetting value) => (this.name, this.value) = (name, value);

        /// <summary>What the core gets.</summary>
        public readonly Field ToField() => new(name, value.ToValue());
    }
}
