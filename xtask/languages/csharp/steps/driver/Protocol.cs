// The protocol that carries the kata's requests and answers. Nothing here needs editing.

using System.Text.Json;
using System.Text.Json.Serialization;

namespace Kata;

/// <summary>The operation is not connected yet.</summary>
internal sealed class NotYetException : Exception;

/// <summary>The rules refuse the request.</summary>
internal sealed class RefusalException(string code) : Exception(code);

/// <summary>A request, or an object inside one.</summary>
internal readonly struct Request(JsonElement json)
{
    public Request this[string name] => new(As<JsonElement>(name));

    /// <summary>A field as any type that fits it. One that is left out is null, 0 or false.</summary>
    public T As<T>(string name)
    {
        if (json.ValueKind != JsonValueKind.Object)
        {
            throw new JsonException($"{name} is not in an object");
        }
        return json.TryGetProperty(name, out var field) ? field.Deserialize<T>(Protocol.Options)! : default!;
    }
}

internal sealed class Protocol
{
    // SlotRadius is written as slot_radius, and the enum value BlueRed as "blue-red".
    public static readonly JsonSerializerOptions Options = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        PropertyNameCaseInsensitive = true,
        Converters = { new JsonStringEnumConverter(JsonNamingPolicy.KebabCaseLower) },
    };

    private const string Advice =
        "If the rules refuse this request, catch it in Program.cs:\n    throw new RefusalException(\"error-code\");";

    private readonly Dictionary<string, Func<Request, object?>> operations = [];

    public void Add(string op, Func<Request, object?> answer)
    {
        operations[op] = answer;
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
            var request = new Request(JsonSerializer.Deserialize<JsonElement>(line));
            var operation = operations.GetValueOrDefault(request.As<string?>("op") ?? "");
            return new { Ok = (operation ?? throw new NotYetException())(request) };
        }
        catch (JsonException error)
        {
            Console.Error.WriteLine(error.Message);
            return new { Error = "bad-request" };
        }
        catch (NotYetException)
        {
            return new { Todo = true };
        }
        catch (RefusalException refusal)
        {
            return new { Error = refusal.Message };
        }
        catch (Exception error)
        {
            Console.Error.WriteLine(error);
            return new { Exception = $"{error.GetType().Name}: {error.Message}\n{Advice}" };
        }
    }
}
