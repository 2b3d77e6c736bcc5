package dev.rodeo.runner.model;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Values for some {@link Fact facts}, in the form in which they are stored. */
public record Facts(ImmutableSortedMap<String, String> texts) {
  public static final Facts NONE = new Facts(ImmutableSortedMap.of());

  public <T> Optional<T> get(Fact<T> fact) {
    return Optional.ofNullable(texts.get(fact.key())).map(fact.type()::parse);
  }

  public <T> Facts with(Fact<T> fact, T value) {
    return with(new Facts(ImmutableSortedMap.of(fact.key(), fact.type().print(value))));
  }

  /** Returns these facts and more, which stand above them. */
  public Facts with(Facts more) {
    Map<String, String> all = new TreeMap<>(texts);
    all.putAll(more.texts);
    return new Facts(ImmutableSortedMap.copyOf(all));
  }

  /** Returns these facts with one as it is in the others, even if it is unknown there. */
  public Facts taking(Fact<?> fact, Facts others) {
    Map<String, String> all = new TreeMap<>(texts);
    all.compute(fact.key(), (key, old) -> others.texts.get(key));
    return new Facts(ImmutableSortedMap.copyOf(all));
  }
}
