using System.Collections.Generic;
using System.Linq;
using Nearhand;
using Nearhand.Unity;
using NUnit.Framework;
using UnityEngine;

/// <summary>A stage with short ways to add variables and rules, and a wire between worlds.</summary>
public abstract class PuzzleStage : PartStage
{
    readonly Queue<(NearhandConnection To, byte[] Bytes)> wire = new();

    protected static T With<T>(T holder, string name, ValueSetting start) where T : NearhandMember
    {
        holder.Variables = new VariableSetting[] { new(name, start) };
        return holder;
    }

    protected static NearhandAction Action(Component beside, string prompt, params ActionRule[] rules)
    {
        var action = Add<NearhandAction>(beside);
        action.Prompt = prompt;
        action.Conditions = rules.OfType<ActionCondition>().ToArray();
        action.Effects = rules.OfType<ActionEffect>().ToArray();
        return action;
    }

    protected static ActionCondition If(string name, NearhandMember other = null, string message = "") =>
        new() { Name = name, Other = other, Message = message };

    protected static ActionEffect Do(EffectKind kind, string name = "", long value = 1, NearhandMember other = null) =>
        new() { Kind = kind, Name = name, Value = value, Other = other };

    protected static NearhandVariableView View(Component beside, string variable)
    {
        var view = Add<NearhandVariableView>(beside);
        view.Variable = variable;
        return view;
    }

    protected static void Is(Value expected, Value? actual) => Assert.AreEqual(expected, actual);

    protected void Connect(NearhandConnection onServer, NearhandConnection onClient)
    {
        onServer.Serve(message => wire.Enqueue((onClient, message.ToArray())));
        onClient.Connect(message => wire.Enqueue((onServer, message.ToArray())));
        Settle();
    }

    protected void Settle()
    {
        for (var i = 0; i < 4; i++)
        {
            Engine.Frame();
            while (wire.TryDequeue(out var next)) Assert.IsTrue(next.To.Receive(next.Bytes));
        }
    }

    /// <summary>What the prompt shows after the next frame.</summary>
    protected void Shows(params string[] prompts)
    {
        Engine.Frame();
        Assert.AreEqual(prompts, Prompts);
    }
}
