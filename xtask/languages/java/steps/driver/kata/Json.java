package kata;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A part of a request. Nothing here needs editing. */
record Json(Object value) {
  /** A field of an object. One that is left out is null. */
  Json get(String name) {
    return new Json(as(Map.class).get(name));
  }

  boolean isNull() {
    return value == null;
  }

  boolean asBoolean() {
    return as(Boolean.class);
  }

  int asInt() {
    return as(BigDecimal.class).intValueExact();
  }

  long asLong() {
    return as(BigDecimal.class).longValueExact();
  }

  double asDouble() {
    return as(BigDecimal.class).doubleValue();
  }

  String asString() {
    return as(String.class);
  }

  /** A list, with each item converted, as in {@code asList(Json::asInt)}. Null items stay null. */
  <T> List<T> asList(Function<Json, T> convert) {
    List<?> items = as(List.class);
    return items.stream().map(item -> item == null ? null : convert.apply(new Json(item))).toList();
  }

  private <T> T as(Class<T> type) {
    if (!type.isInstance(value)) {
      throw new IllegalArgumentException(value + " is not a " + type.getSimpleName());
    }
    return type.cast(value);
  }
}
