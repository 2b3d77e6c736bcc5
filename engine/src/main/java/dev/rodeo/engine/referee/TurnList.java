package dev.rodeo.engine.referee;

import dev.rodeo.spi.Turn;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/** A list that only this package can grow. It spares every match four read-only wrappers. */
final class TurnList extends AbstractList<Turn> implements RandomAccess {
  private Turn[] turns = new Turn[8];
  private int size;

  void append(Turn turn) {
    if (size == turns.length) {
      turns = Arrays.copyOf(turns, size * 2);
    }
    turns[size++] = turn;
  }

  @Override
  public Turn get(int index) {
    return turns[Objects.checkIndex(index, size)];
  }

  @Override
  public int size() {
    return size;
  }
}
