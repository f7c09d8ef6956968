package kata;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads JSON, for which the JDK has no library. Nothing here needs editing. */
final class JsonReader {
  private final String text;
  private int place;

  private JsonReader(String text) {
    this.text = text;
  }

  static Json read(String text) {
    try {
      return new Json(new JsonReader(text).value());
    } catch (IndexOutOfBoundsException error) {
      throw new IllegalArgumentException("this is not JSON: " + text);
    }
  }

  private Object value() {
    if (take("{")) return object();
    if (take("[")) return list();
    if (take("\"")) return string();
    if (take("true")) return true;
    if (take("false")) return false;
    if (take("null")) return null;
    int start = place;
    while ("+-.0123456789eE".indexOf(text.charAt(place)) >= 0) place++;
    return new BigDecimal(text.substring(start, place));
  }

  private Map<String, Object> object() {
    var fields = new LinkedHashMap<String, Object>();
    while (!take("}")) {
      if (!fields.isEmpty()) expect(",");
      expect("\"");
      String name = string();
      expect(":");
      fields.put(name, value());
    }
    return fields;
  }

  private List<Object> list() {
    var items = new ArrayList<Object>();
    while (!take("]")) {
      if (!items.isEmpty()) expect(",");
      items.add(value());
    }
    return items;
  }

  private String string() {
    var string = new StringBuilder();
    for (char next = text.charAt(place++); next != '"'; next = text.charAt(place++)) {
      string.append(next == '\\' ? escaped() : next);
    }
    return string.toString();
  }

  private char escaped() {
    char letter = text.charAt(place++);
    if (letter != 'u') return "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(letter));
    place += 4;
    return (char) Integer.parseInt(text, place - 4, place, 16);
  }

  /** Passes over spaces, and then over the token if it comes next. */
  private boolean take(String token) {
    while (Character.isWhitespace(text.charAt(place))) place++;
    boolean isNext = text.startsWith(token, place);
    if (isNext) place += token.length();
    return isNext;
  }

  private void expect(String token) {
    if (!take(token)) throw new IllegalArgumentException("expected " + token + " in " + text);
  }
}
