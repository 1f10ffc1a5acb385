using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Nearhand.Unity.Editor")]
