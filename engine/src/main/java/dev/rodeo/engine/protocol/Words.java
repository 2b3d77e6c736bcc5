package dev.rodeo.engine.protocol;

/** Takes a line apart from the left. */
public final class Words {
  private final String line;
  private int position;

  public Words(String line) {
    this.line = line;
  }

  /** Returns the next word, or the empty string at the end of the line. */
  public String next() {
    while (position < line.length() && line.charAt(position) <= ' ') {
      position++;
    }
    int start = position;
    while (position < line.length() && line.charAt(position) > ' ') {
      position++;
    }
    return line.substring(start, position);
  }

  /** Goes back to the start of the line, and returns this. */
  public Words rewound() {
    position = 0;
    return this;
  }

  /** Returns all that follows the last word taken and the one space after it. */
  public String rest() {
    return position < line.length() ? line.substring(position + 1) : "";
  }
}
