package kata;

/** Connects the steps to your library. Keep it thin: the rules belong in KataName.java. */
public class Driver {
  /**
   * Add a case for each operation in BRIEF.md. Return the answer as a record or a map, or throw new
   * Protocol.Refusal("error-code"). For example:
   *
   * <pre>{@code
   * case "double":
   *   return java.util.Map.of("twice", 2 * request.get("number").asInt());
   * }</pre>
   */
  static Object answer(String op, Json request) {
    switch (op) {
      default:
        throw new Protocol.NotYet();
    }
  }

  public static void main(String[] args) throws java.io.IOException {
    Protocol.serve(Driver::answer);
  }
}
