using System;
using NUnit.Framework;

public static class Garbage
{
    /// <summary>How often the frame is run. The first half warms up.</summary>
    public const int Frames = 200;

    static long Allocated => GC.GetAllocatedBytesForCurrentThread() - UnityEngine.Engine.OwnGarbage;

    public static void IsNone(Action<int> frame)
    {
        for (var i = 0; i < Frames / 2; i++) frame(i);
        var before = Allocated;
        for (var i = Frames / 2; i < Frames; i++) frame(i);
        var allocated = Allocated - before;
        Assert.AreEqual(0L, allocated, "bytes");

        before = Allocated;
        GC.KeepAlive(new byte[Frames]);
        Assert.IsTrue(Allocated > before, "this runtime does not count small allocations");
    }
}
