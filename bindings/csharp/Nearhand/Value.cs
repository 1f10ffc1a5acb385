#nullable enable
using System;
using System.Globalization;

namespace Nearhand
{
    /// <summary>An integer, a number, a text or bytes. The default is the integer 0, and a flag is 0 or 1.</summary>
    public readonly struct Value : IEquatable<Value>
    {
        /// <summary>An integer, or the bits of a number.</summary>
        readonly long bits;
        readonly object? content;

        Value(ValueKind kind, long bits, object? content) => (Kind, this.bits, this.content) = (kind, bits, content);

        /// <summary>Which of the four it is. Reading it as another throws.</summary>
        public ValueKind Kind { get; }

        /// <summary>Its integer.</summary>
        public long Integer => Kind == ValueKind.Integer ? bits : throw NotA(ValueKind.Integer);

        /// <summary>Whether its integer is not zero.</summary>
        public bool Flag => Integer != 0;

        /// <summary>Its number, or its integer as one.</summary>
        public double Number => Kind switch
        {
            ValueKind.Integer => bits,
            ValueKind.Number => BitConverter.Int64BitsToDouble(bits),
            _ => throw NotA(ValueKind.Number),
        };

        /// <summary>Its text.</summary>
        public string Text => content as string ?? throw NotA(ValueKind.Text);

        /// <summary>Its bytes, which are not copied.</summary>
        public byte[] Bytes => content as byte[] ?? throw NotA(ValueKind.Bytes);

        /// <summary>The integer 1 or 0.</summary>
        public static implicit operator Value(bool flag) => flag ? 1 : 0;

        /// <summary>An integer.</summary>
        public static implicit operator Value(long integer) => new(ValueKind.Integer, integer, null);

        /// <summary>A number.</summary>
        public static implicit operator Value(double number) =>
            new(ValueKind.Number, BitConverter.DoubleToInt64Bits(number + 0.0), null);

        /// <summary>A text. Null is the empty one.</summary>
        public static implicit operator Value(string? text) => new(ValueKind.Text, 0, text ?? "");

        /// <summary>Bytes. Null is none.</summary>
        public static implicit operator Value(byte[]? bytes) => new(ValueKind.Bytes, 0, bytes ?? Array.Empty<byte>());

        /// <summary>Whether both are of the same kind and content.</summary>
        public static bool operator ==(Value a, Value b) => a.Equals(b);

        /// <summary>Whether they differ in kind or content.</summary>
        public static bool operator !=(Value a, Value b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Value other) =>
            Kind == other.Kind && bits == other.bits &&
            (Kind == ValueKind.Bytes ? Bytes.AsSpan().SequenceEqual(other.Bytes) : Equals(content, other.content));

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Value other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Kind, bits, content as string);

        /// <inheritdoc/>
        public override string ToString() => Kind switch
        {
            ValueKind.Integer => bits.ToString(CultureInfo.InvariantCulture),
            ValueKind.Number => Number.ToString("R", CultureInfo.InvariantCulture),
            ValueKind.Text => Text,
            _ => $"{Bytes.Length} bytes",
        };

        InvalidCastException NotA(ValueKind wanted) => new($"The value is of the kind {Kind}, and not {wanted}.");
    }

    /// <summary>A value with its name.</summary>
    public readonly struct Field
    {
        /// <summary>Not empty.</summary>
        public readonly string Name;

        /// <summary>What it names.</summary>
        public readonly Value Value;

        /// <summary>Sets each field.</summary>
        public Field(string name, Value value) => (Name, Value) = (name, value);

        /// <inheritdoc/>
        public override string ToString() => $"{Name} = {Value}";
    }

    /// <summary>Reads a payload, an item's data or a list of variables.</summary>
    public static class FieldLists
    {
        /// <summary>The value with this name, or null.</summary>
        public static Value? ValueOf(this Field[] fields, string name)
        {
            foreach (var field in fields)
                if (field.Name == name) return field.Value;
            return null;
        }
    }
}
