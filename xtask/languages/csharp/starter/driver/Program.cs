// Connects the steps to your library. Keep it thin: the rules belong in src/KataName.cs.

namespace Kata;

internal static class Program
{
    // Add each operation in BRIEF.md. It takes a record with the request's fields. It returns the
    // answer, or throws new RefusalException("error-code"). For example:
    //
    //     record DoubleRequest(int Number);
    //     driver.Add("double", (DoubleRequest request) => new { Twice = 2 * request.Number });
    private static void Main()
    {
        var driver = new Protocol();
        driver.Serve();
    }
}
