// Your tests. Write one, see it fail, and then make it pass in src/KataName.cs.

using Xunit;

namespace Kata;

public class RulesTests
{
}
