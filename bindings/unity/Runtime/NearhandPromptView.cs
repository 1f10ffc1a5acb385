#nullable enable
using System;
using UnityEngine;

namespace Nearhand.Unity
{
    /// <summary>
    /// Draws a detector's prompt, with refusals and hold progress. It needs no canvas. For a look of your own, read
    /// <see cref="NearhandDetector.Offers"/> and <see cref="NearhandDetector.ShownHold"/> as this does.
    /// </summary>
    [AddComponentMenu("Nearhand/Nearhand Prompt View")]
    public sealed class NearhandPromptView : MonoBehaviour
    {
        /// <summary>How long a refusal that no offer shows, such as a blocked exit, stays up.</summary>
        const float NoticeSeconds = 1.5f;

        [SerializeField, Tooltip("Whose prompt it shows. Empty takes the detector at or above this object.")]
        NearhandDetector? detector;

        [SerializeField]
        [Tooltip("The key to show for each input slot. It only labels them: your own code reads the input.")]
        string[] keyLabels = { "E", "F" };

        [SerializeField, Tooltip("Draws it over the target, instead of below the middle of the view.")]
        bool followsTarget;

        [SerializeField, Tooltip("From the target's centre to the prompt, in world space.")]
        Vector3 worldOffset = new(0, 0.6f, 0);

        [SerializeField, Tooltip("The camera whose view it is drawn in. Empty takes the main camera.")]
        Camera? view;

        [SerializeField, Min(1), Tooltip("The text's height in a view that is 1080 pixels high.")]
        int fontSize = 30;

        [SerializeField, Tooltip("The colour of what can be done, and of the hold bar.")]
        Color textColor = Color.white;

        [SerializeField, Tooltip("The colour of a refusal.")]
        Color refusedColor = new(1f, 0.55f, 0.5f);

        [SerializeField, Tooltip("The colour behind the text.")]
        Color panelColor = new(0, 0, 0, 0.7f);

        [NonSerialized] readonly GUIContent content = new();
        [NonSerialized] GUIStyle? style;

        /// <summary>Whose prompt it shows. Null takes the detector at or above this object.</summary>
        public NearhandDetector? Detector { get => detector; set => detector = value; }

        /// <summary>The key to show for each input slot.</summary>
        public string[] KeyLabels { get => keyLabels; set => keyLabels = value; }

        /// <summary>Draws it over the target, instead of below the middle of the view.</summary>
        public bool FollowsTarget { get => followsTarget; set => followsTarget = value; }

        /// <summary>The camera whose view it is drawn in. Null takes the main camera.</summary>
        public Camera? View { get => view; set => view = value; }

        /// <summary>
        /// Gives the text for an offer, each time it is drawn. A null result means <see cref="InteractionOffer.Text"/>.
        /// </summary>
        public Func<InteractionOffer, string?>? Localize { get; set; }

        /// <summary>The same for a refusal that no offer shows, such as a wrong code or a blocked exit.</summary>
        public Func<Reason, string?>? LocalizeRefusal { get; set; }

        /// <summary>
        /// Translates the game's own text for a refusal, which takes the place of the reason's. Null leaves it as it
        /// is.
        /// </summary>
        public Func<string, string?>? LocalizeMessage { get; set; }

        // The layout pass is what makes OnGUI allocate.
        void Awake() => useGUILayout = false;

        void OnGUI()
        {
            if (Event.current.type != EventType.Repaint) return;
            var source = detector != null ? detector : GetComponentInParent<NearhandDetector>(true);
            if (source == null || source.World is not { IsPaused: false }) return;
            var (focus, (notice, noticedAt)) = (source.CurrentFocus, source.LastRefusal);
            if (Time.unscaledTime > noticedAt + NoticeSeconds) notice = Reason.None;
            if (focus == null && notice == Reason.None) return;

            var camera = view != null ? view : Camera.main;
            var area = camera != null ? camera.pixelRect : new Rect(0, 0, Screen.width, Screen.height);
            var point = new Vector3(area.x + area.width / 2, area.y + area.height * 0.35f, 0);
            if (followsTarget && camera != null && focus != null
                && camera.WorldToScreenPoint(focus.Center + worldOffset) is { z: > 0 } seen) point = seen;

            style ??= new GUIStyle { richText = false, alignment = TextAnchor.MiddleCenter };
            style.normal.textColor = Color.white;
            style.fontSize = (int)Mathf.Max(fontSize * area.height / 1080, 10);
            var (top, hold, tint, message) =
                (Screen.height - point.y, source.ShownHold, GUI.color, source.LastRefusalMessage);
            foreach (var offer in source.Offers)
            {
                var key = offer.Refusal == Reason.None && offer.Slot < keyLabels.Length ? keyLabels[offer.Slot] : "";
                var progress = hold?.Slot == offer.Slot ? hold.Value.Progress : 0;
                var text = Localize?.Invoke(offer) ?? OwnWords(offer.Message) ?? offer.Text;
                top = DrawRow(key, text, offer.Refusal, point.x, top, progress);
                if (offer.Refusal == notice && (message.Length == 0 || message == offer.Message)) notice = Reason.None;
            }
            if (notice != Reason.None
                && (OwnWords(message) ?? LocalizeRefusal?.Invoke(notice) ?? notice.Message()) is { Length: > 0 } words)
                DrawRow("", words, notice, point.x, top, 0);
            GUI.color = tint;
        }

        string? OwnWords(string message) => message.Length > 0 ? LocalizeMessage?.Invoke(message) ?? message : null;

        /// <summary>Returns where the next row starts.</summary>
        float DrawRow(string key, string text, Reason refusal, float middle, float top, float progress)
        {
            var (keyWidth, textWidth, height) =
                (string.IsNullOrEmpty(key) ? 0 : Width(key), Width(text), style!.fontSize * 1.6f);
            var left =
                Mathf.Max(Mathf.Min(middle - (keyWidth + textWidth) / 2, Screen.width - keyWidth - textWidth), 0);
            var color = refusal is Reason.None or Reason.LabelOnly ? textColor : refusedColor;

            if (keyWidth > 0)
                Draw(new Rect(left, top, keyWidth, height), key, new Color(panelColor.r, panelColor.g, panelColor.b),
                    color);
            Draw(new Rect(left + keyWidth, top, textWidth, height), text, color, panelColor);
            if (progress > 0)
                Fill(new Rect(left + keyWidth, top + height * 0.9f, textWidth * progress, height * 0.1f), color);
            return top + height * 1.1f;
        }

        float Width(string text)
        {
            content.text = text;
            return style!.CalcSize(content).x + style.fontSize;
        }

        void Draw(Rect rect, string text, Color ink, Color paper)
        {
            Fill(rect, paper);
            (content.text, GUI.color) = (text, ink);
            GUI.Label(rect, content, style);
        }

        static void Fill(Rect rect, Color color)
        {
            GUI.color = color;
            GUI.DrawTexture(rect, Texture2D.whiteTexture);
        }
    }
}
