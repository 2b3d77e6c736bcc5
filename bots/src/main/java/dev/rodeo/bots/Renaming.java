package dev.rodeo.bots;

import dev.rodeo.spi.Code;
import dev.rodeo.spi.Rules;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A relabelling known in part: the order of the positions, and the new names of some symbols. */
final class Renaming {
  private final int[] order;

  /** Four bits for each of up to 15 symbols: its new name plus one, or 0 if that is open. */
  private final long names;

  /** A bit for each new name that is taken. */
  private final int taken;

  private Renaming(int[] order, long names, int taken) {
    this.order = order;
    this.names = names;
    this.taken = taken;
  }

  /** Returns one renaming for each order of the positions, with every name open. */
  static List<Renaming> allOpen(int length) {
    return Rules.parse(length + "x" + length).allCodes().stream()
        .map(order -> new Renaming(IntStream.range(0, length).map(order::symbolAt).toArray(), 0, 0))
        .toList();
  }

  /** Returns this with the names that take one code to the other, or null if there are none. */
  @Nullable Renaming taking(Code from, Code to) {
    long moreNames = names;
    int moreTaken = taken;
    for (int position = 0; position < order.length; position++) {
      int shift = 4 * from.symbolAt(position);
      int name = to.symbolAt(order[position]) + 1;
      long known = (moreNames >>> shift) & 15;
      if (known != name && (known != 0 || (moreTaken & (1 << name)) != 0)) {
        return null;
      }
      moreNames |= (long) name << shift;
      moreTaken |= 1 << name;
    }
    return new Renaming(order, moreNames, moreTaken);
  }
}
