package kata;

/** Connects the steps to your library. Keep it thin: the rules belong in KataName.java. */
public class Driver {
  /**
   * Return each operation's answer: a plain value, a list, a map or a record. Where the rules refuse
   * a request, throw new Protocol.Refusal("error-code"). For example:
   *
   * <pre>{@code
   * return KataName.twice(request.get("input").get("number").asInt());
   * }</pre>
   */
  static Object answer(String op, Json request) {
    switch (op) {
      // dojo: for each operation
      case "OP_NAME":
        // Request: OP_REQUEST
        // Answer:  OP_ANSWER
        throw new Protocol.NotYet();
      // dojo: end
      default:
        throw new Protocol.NotYet();
    }
  }

  public static void main(String[] args) throws java.io.IOException {
    Protocol.serve(Driver::answer);
  }
}
