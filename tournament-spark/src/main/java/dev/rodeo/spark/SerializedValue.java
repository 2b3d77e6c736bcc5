package dev.rodeo.spark;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import dev.rodeo.runner.model.Settings;
import dev.rodeo.spi.Rules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A value of the runner's, in a form that Spark can send. Those values are records, optionals and
 * rules; declaring them serializable would make that a promise of the SPI. Both ends run the same
 * JAR, so the form has no version.
 */
final class SerializedValue implements Serializable {
  private static final long serialVersionUID = 1;

  private final byte[] bytes;

  private SerializedValue(byte[] bytes) {
    this.bytes = bytes;
  }

  static SerializedValue of(Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream output = new Packer(bytes)) {
      output.writeObject(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new SerializedValue(bytes.toByteArray());
  }

  <T> T open(Class<T> type) {
    try (ObjectInputStream input = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      return type.cast(input.readObject());
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private static final class Packer extends ObjectOutputStream {
    Packer(OutputStream output) throws IOException {
      super(output);
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object value) throws IOException {
      if (value instanceof Settings settings) {
        return new SettingsForm(settings.texts());
      } else if (value instanceof Rules rules) {
        return new RulesForm(rules.toString());
      } else if (value instanceof Optional<?> optional) {
        return new OptionalForm(optional.orElse(null));
      } else if (value instanceof OptionalLong optional) {
        return new OptionalLongForm(optional.isPresent() ? optional.getAsLong() : null);
      } else if (value instanceof Record record && !(value instanceof Serializable)) {
        return RecordForm.of(record);
      }
      return value;
    }
  }

  private record SettingsForm(ImmutableSortedMap<String, String> texts) implements Serializable {
    private Object readResolve() {
      return Settings.parse(texts);
    }
  }

  private record RulesForm(String text) implements Serializable {
    private Object readResolve() {
      return Rules.parse(text);
    }
  }

  private record OptionalForm(@Nullable Object value) implements Serializable {
    private Object readResolve() {
      return Optional.ofNullable(value);
    }
  }

  private record OptionalLongForm(@Nullable Long value) implements Serializable {
    private Object readResolve() {
      return value == null ? OptionalLong.empty() : OptionalLong.of(value);
    }
  }

  private record RecordForm(Class<?> type, ImmutableList<Object> values) implements Serializable {
    static RecordForm of(Record record) throws IOException {
      ImmutableList.Builder<Object> values = ImmutableList.builder();
      for (RecordComponent component : record.getClass().getRecordComponents()) {
        try {
          values.add(component.getAccessor().invoke(record));
        } catch (ReflectiveOperationException e) {
          throw new IOException(e);
        }
      }
      return new RecordForm(record.getClass(), values.build());
    }

    private Object readResolve() throws ReflectiveOperationException {
      Class<?>[] types =
          Arrays.stream(type.getRecordComponents())
              .map(RecordComponent::getType)
              .toArray(Class<?>[]::new);
      return type.getDeclaredConstructor(types).newInstance(values.toArray());
    }
  }
}
