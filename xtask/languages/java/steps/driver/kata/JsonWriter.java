package kata;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes an answer as JSON. Nothing here needs editing. */
final class JsonWriter {
  /** Takes records, maps, lists, arrays and plain values. The enum value BLUE_RED is "blue-red". */
  static String write(Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value);
    } else if (value instanceof Json json) {
      return write(json.value());
    } else if (value instanceof Optional<?> optional) {
      return write(optional.orElse(null));
    } else if (value instanceof Enum<?> constant) {
      return quoted(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    } else if (value instanceof Record record) {
      return write(fields(record));
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(field -> quoted(field.getKey().toString()) + ":" + write(field.getValue()))
          .collect(joining(",", "{", "}"));
    } else if (value instanceof Collection<?> items) {
      return items.stream().map(JsonWriter::write).collect(joining(",", "[", "]"));
    } else if (value.getClass().isArray()) {
      var indices = IntStream.range(0, Array.getLength(value));
      return write(indices.mapToObj(index -> Array.get(value, index)).toList());
    }
    return quoted(value.toString());
  }

  private static Map<String, Object> fields(Record record) {
    var fields = new LinkedHashMap<String, Object>();
    for (var component : record.getClass().getRecordComponents()) {
      var accessor = component.getAccessor();
      accessor.setAccessible(true);
      try {
        fields.put(component.getName(), accessor.invoke(record));
      } catch (ReflectiveOperationException error) {
        throw new IllegalStateException(error);
      }
    }
    return fields;
  }

  /** Only ASCII is written, because standard output may not be in UTF-8. */
  private static String quoted(String text) {
    var json = new StringBuilder("\"");
    for (char next : text.toCharArray()) {
      boolean isPlain = next >= ' ' && next <= '~' && next != '"' && next != '\\';
      json.append(isPlain ? String.valueOf(next) : String.format("\\u%04x", (int) next));
    }
    return json.append('"').toString();
  }
}
