// The protocol that carries the kata's requests and answers. Nothing here needs editing.

using System.Text.Json;
using System.Text.Json.Serialization;

namespace Kata;

/// <summary>The operation is not connected yet.</summary>
internal sealed class NotYetException : Exception;

/// <summary>The rules refuse the request.</summary>
internal sealed class RefusalException(string code) : Exception(code);

internal sealed class Protocol
{
    // SlotRadius is written as slot_radius, and the enum value BlueRed as "blue-red".
    private static readonly JsonSerializerOptions Options = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        PropertyNameCaseInsensitive = true,
        Converters = { new JsonStringEnumConverter(JsonNamingPolicy.KebabCaseLower) },
    };

    private readonly Dictionary<string, Func<string, object?>> operations = [];

    public void Add<TRequest>(string op, Func<TRequest, object?> answer)
    {
        operations[op] = line => answer(Read<TRequest>(line));
    }

    /// <summary>Answers each request with the operation that it names, until the input ends.</summary>
    public void Serve()
    {
        // Console.In would use the terminal's code page instead of UTF-8.
        using var input = new StreamReader(Console.OpenStandardInput());
        while (input.ReadLine() is string line)
        {
            Console.WriteLine($"@answer {JsonSerializer.Serialize(Answer(line), Options)}");
        }
    }

    private object Answer(string line)
    {
        try
        {
            var op = Read<Envelope>(line).Op ?? throw new RefusalException("bad-request");
            var operation = operations.GetValueOrDefault(op) ?? throw new NotYetException();
            return new { Ok = operation(line) };
        }
        catch (NotYetException)
        {
            return new { Todo = true };
        }
        catch (RefusalException refusal)
        {
            return new { Error = refusal.Message };
        }
    }

    private static TRequest Read<TRequest>(string line)
    {
        try
        {
            return JsonSerializer.Deserialize<TRequest>(line, Options) ?? throw new JsonException();
        }
        catch (JsonException error)
        {
            Console.Error.WriteLine(error.Message);
            throw new RefusalException("bad-request");
        }
    }

    private sealed record Envelope(string? Op);
}
