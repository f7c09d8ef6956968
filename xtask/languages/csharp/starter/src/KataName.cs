// Your solution. Start with a test, in tests/RulesTests.cs.

namespace Kata;
