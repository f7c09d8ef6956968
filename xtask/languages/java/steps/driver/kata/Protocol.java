package kata;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Collections;
import java.util.Map;
import java.util.function.BiFunction;

/** The protocol that carries the kata's requests and answers. Nothing here needs editing. */
final class Protocol {
  private static final String ADVICE =
      "\nIf the rules refuse this request, catch it in Driver.java:"
          + "\n    throw new Protocol.Refusal(\"error-code\");";

  /** The operation is not connected yet. */
  @SuppressWarnings("serial")
  static class NotYet extends RuntimeException {}

  /** The rules refuse the request. */
  @SuppressWarnings("serial")
  static class Refusal extends RuntimeException {
    Refusal(String code) {
      super(code);
    }
  }

  /** Answers each request with {@code driver}, until the input ends. */
  static void serve(BiFunction<String, Json, Object> driver) throws IOException {
    var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      System.out.println("@answer " + JsonWriter.write(answer(driver, line)));
    }
  }

  private static Map<String, ?> answer(BiFunction<String, Json, Object> driver, String line) {
    Json request;
    String op;
    try {
      request = JsonReader.read(line);
      op = request.get("op").asString();
    } catch (IllegalArgumentException error) {
      return Map.of("error", "bad-request");
    }
    try {
      return Collections.singletonMap("ok", driver.apply(op, request));
    } catch (NotYet notYet) {
      return Map.of("todo", true);
    } catch (Refusal refusal) {
      return Map.of("error", refusal.getMessage());
    } catch (RuntimeException | AssertionError error) {
      error.printStackTrace();
      return Map.of("exception", error + ADVICE);
    }
  }
}
