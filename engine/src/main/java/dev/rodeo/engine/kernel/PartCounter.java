package dev.rodeo.engine.kernel;

import dev.rodeo.spi.Feedback;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Counts the parts into which every guess splits a set of codes, all guesses at once.
 *
 * <p>A secret's <em>row</em> has, for each guess, one bit set for the answer. Or-ing the rows of a
 * set is a loop that the compiler turns into vector instructions, and each guess's bits are then
 * its parts. Rows are made on first use, and dropped when they outgrow their memory. Thread-safe.
 */
public final class PartCounter {
  private static final long MOST_BYTES = 512L << 20;

  private final CodeTable table;
  private final int codes;

  /**
   * For each answer its bit, counted on through the planes; negative for a hit and the impossible.
   */
  private final int[] bits;

  /** A row has a plane of 16 bits a guess for every 16 answers. */
  private final int planes;

  private final int answers;
  private final AtomicReferenceArray<char @Nullable []> rows;
  private final AtomicLong bytes = new AtomicLong();

  public PartCounter(CodeTable table) {
    this.table = table;
    codes = table.everyIndex().length;
    int length = table.rules().length();
    bits = new int[table.packing().answerCount()];
    Arrays.fill(bits, -1);
    int next = 0;
    for (int bulls = 0; bulls < length; bulls++) {
      // With one place wrong, its symbol has nowhere else to be.
      for (int cows = 0; cows <= (bulls == length - 1 ? 0 : length - bulls); cows++) {
        bits[table.packing().answer(new Feedback(bulls, cows))] = next++;
      }
    }
    answers = next;
    planes = (next + Character.SIZE - 1) / Character.SIZE;
    rows = new AtomicReferenceArray<>(codes);
  }

  /** Returns the number of answers other than a hit. */
  public int answers() {
    return answers;
  }

  /** Returns an array for {@link #count} to work in. */
  public char[] newWorkspace() {
    return new char[planes * codes];
  }

  /**
   * Leaves at each guess's index in the workspace the number of its parts, not counting a hit, and
   * returns the highest.
   */
  public int count(int[] secrets, char[] workspace) {
    System.arraycopy(row(secrets[0]), 0, workspace, 0, workspace.length);
    int next = 1;
    for (; next + 2 < secrets.length; next += 3) {
      or(workspace, row(secrets[next]), row(secrets[next + 1]), row(secrets[next + 2]));
    }
    if (next < secrets.length) {
      char[] last = row(secrets[secrets.length - 1]);
      or(workspace, row(secrets[next]), last, last);
    }
    countBits(workspace);
    for (int plane = 1; plane < planes; plane++) {
      for (int guess = 0; guess < codes; guess++) {
        workspace[guess] += workspace[plane * codes + guess];
      }
    }
    int most = 0;
    for (int guess = 0; guess < codes; guess++) {
      if (workspace[guess] > most) {
        most = workspace[guess];
      }
    }
    return most;
  }

  private static void or(char[] sum, char[] one, char[] two, char[] three) {
    for (int index = 0; index < sum.length; index++) {
      sum[index] = (char) (sum[index] | one[index] | two[index] | three[index]);
    }
  }

  /** Written out, and stored after each step, because in this form it is vectorised. */
  private static void countBits(char[] values) {
    for (int index = 0; index < values.length; index++) {
      values[index] = (char) (values[index] - ((values[index] >>> 1) & 0x5555));
    }
    for (int index = 0; index < values.length; index++) {
      values[index] = (char) ((values[index] & 0x3333) + ((values[index] >>> 2) & 0x3333));
    }
    for (int index = 0; index < values.length; index++) {
      values[index] = (char) ((values[index] + (values[index] >>> 4)) & 0x0f0f);
    }
    for (int index = 0; index < values.length; index++) {
      values[index] = (char) ((values[index] + (values[index] >>> 8)) & 0x1f);
    }
  }

  private char[] row(int secret) {
    char[] row = rows.get(secret);
    if (row != null) {
      return row;
    }
    row = newWorkspace();
    for (int guess = 0; guess < codes; guess++) {
      int bit = bits[table.answer(secret, guess)];
      if (bit >= 0) {
        row[bit / Character.SIZE * codes + guess] = (char) (1 << (bit % Character.SIZE));
      }
    }
    if (bytes.addAndGet((long) Character.BYTES * row.length) > MOST_BYTES) {
      // A search stays long within one branch, whose few rows are soon back.
      bytes.set(0);
      IntStream.range(0, codes).forEach(index -> rows.set(index, null));
    }
    rows.set(secret, row);
    return row;
  }
}
