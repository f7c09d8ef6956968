// Connects the steps to your library. Keep it thin: the rules belong in src/KataName.cs.

namespace Kata;

internal static class Program
{
    // Return each operation's answer. Where the rules refuse a request, throw new
    // RefusalException("error-code"). For example:
    //
    //     driver.Add("double", request => KataName.Double(request["input"].As<int>("number")));
    private static void Main()
    {
        var driver = new Protocol();
        // dojo: for each operation
        // Request: OP_REQUEST
        // Answer:  OP_ANSWER
        driver.Add("OP_NAME", request => throw new NotYetException());
        // dojo: end
        driver.Serve();
    }
}
