#nullable enable

namespace Nearhand
{
    public sealed partial class World
    {
        /// <summary>Undoes all play on keyed objects, loaded or not, as for a new game.</summary>
        public void Restart()
        {
            using var untouched = new World();
            Restore(untouched.Save());
        }
    }
}
