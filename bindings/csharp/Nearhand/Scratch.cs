#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using Nearhand.Interop;

namespace Nearhand
{
    /// <summary>Native copies of strings and arrays, which last for one call and make no garbage.</summary>
    sealed unsafe partial class Scratch : IDisposable
    {
        const int ArenaBytes = 4096;

        static readonly UTF8Encoding strictUtf8 = new(false, throwOnInvalidBytes: true);

        [ThreadStatic] static Scratch? ofThread;

        /// <summary>Most calls fit in this, and so spare the allocator.</summary>
        readonly IntPtr arena = Marshal.AllocHGlobal(ArenaBytes);
        readonly List<IntPtr> blocks = new();
        int used;

        ~Scratch() => Marshal.FreeHGlobal(arena);

        /// <summary>The library never calls back, so one for each thread is enough.</summary>
        public static Scratch Borrow() => ofThread ??= new Scratch();

        public static string Read(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

        public static string[] Read(byte** texts, uint count)
        {
            var strings = count == 0 ? Array.Empty<string>() : new string[count];
            for (var i = 0; i < count; i++) strings[i] = Read(texts[i]);
            return strings;
        }

        public static ItemStack[] Read(nh_item_stack* stacks, uint count)
        {
            var copies = new ItemStack[count];
            for (var i = 0; i < count; i++)
                copies[i] = new ItemStack(Read(stacks[i].item), (int)stacks[i].count, (long)stacks[i].price);
            return copies;
        }

        public static Value Read(in nh_value value) => value.kind switch
        {
            ValueKind.Number => value.number,
            ValueKind.Text => Read(value.text),
            ValueKind.Bytes => Read<byte>(value.bytes, value.byte_count),
            _ => (Value)value.integer,
        };

        public static Field[] Read(nh_field* fields, uint count)
        {
            var copies = count == 0 ? Array.Empty<Field>() : new Field[count];
            for (var i = 0; i < count; i++) copies[i] = new Field(Read(fields[i].name), Read(fields[i].value));
            return copies;
        }

        public static T[] Read<T>(T* items, uint count) where T : unmanaged =>
            new ReadOnlySpan<T>(items, (int)count).ToArray();

        public byte* Lend(string? text)
        {
            if (string.IsNullOrEmpty(text)) return null;
            if (text.IndexOf('\0') >= 0)
                throw new ArgumentException("Text must not contain a NUL character.", nameof(text));
            fixed (char* characters = text)
            {
                var length = strictUtf8.GetByteCount(characters, text.Length);
                var bytes = Allocate<byte>(length + 1);
                bytes[strictUtf8.GetBytes(characters, text.Length, bytes, length)] = 0;
                return bytes;
            }
        }

        public byte** Lend(string[]? texts, out uint count)
        {
            count = (uint)(texts?.Length ?? 0);
            var pointers = (byte**)Allocate<IntPtr>((int)count);
            for (var i = 0; i < count; i++) pointers[i] = Lend(texts![i]);
            return pointers;
        }

        public nh_item_stack* Lend(ItemStack[]? stacks, out uint count)
        {
            count = (uint)(stacks?.Length ?? 0);
            var raw = Allocate<nh_item_stack>((int)count);
            for (var i = 0; i < count; i++)
            {
                var stack = stacks![i];
                raw[i] = new nh_item_stack
                {
                    item = Lend(stack.Item),
                    count = (uint)stack.Count,
                    price = (ulong)stack.Price,
                };
            }
            return raw;
        }

        public nh_value Lend(in Value value)
        {
            var raw = new nh_value { kind = value.Kind };
            if (value.Kind == ValueKind.Integer) raw.integer = value.Integer;
            if (value.Kind == ValueKind.Number) raw.number = value.Number;
            if (value.Kind == ValueKind.Text) raw.text = Lend(value.Text);
            if (value.Kind == ValueKind.Bytes) raw.bytes = Lend<byte>(value.Bytes, out raw.byte_count);
            return raw;
        }

        public nh_field* Lend(Field[]? fields, out uint count)
        {
            count = (uint)(fields?.Length ?? 0);
            var raw = Allocate<nh_field>((int)count);
            for (var i = 0; i < count; i++)
                raw[i] = new nh_field { name = Lend(fields![i].Name), value = Lend(fields[i].Value) };
            return raw;
        }

        public T* Lend<T>(T[]? items, out uint count) where T : unmanaged
        {
            count = (uint)(items?.Length ?? 0);
            var copy = Allocate<T>((int)count);
            new ReadOnlySpan<T>(items).CopyTo(new Span<T>(copy, (int)count));
            return copy;
        }

        public T* Allocate<T>(int count) where T : unmanaged
        {
            if (count == 0) return null;
            var bytes = checked(count * sizeof(T) + 7) & ~7;
            if (bytes <= ArenaBytes - used)
            {
                used += bytes;
                return (T*)((byte*)arena + used - bytes);
            }
            var block = Marshal.AllocHGlobal(bytes);
            blocks.Add(block);
            return (T*)block;
        }

        public void Dispose()
        {
            used = 0;
            if (blocks.Count == 0) return;
            foreach (var block in blocks) Marshal.FreeHGlobal(block);
            blocks.Clear();
        }
    }
}
