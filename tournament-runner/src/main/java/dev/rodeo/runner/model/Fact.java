package dev.rodeo.runner.model;

/** Something that may be known of an entry. The names are stored in results folders. */
public enum Fact {
  /** The name that the bot gave itself. */
  OWN_NAME,
  /** By which its student's platform imports a mark. */
  STUDENT_ID,
  /** The heading of the column in which the platform expects {@link #STUDENT_ID}. */
  STUDENT_ID_HEADING,
  /** Its student's name, without what tells namesakes apart. Every student's entry has it. */
  STUDENT_NAME,
  /** By which its student is known again, one on a line. It may hold an email address. */
  STUDENT_KEYS,
  /** What its author should know, though it is no fault. */
  NOTE,
  /** The file or folder in which it was found, with any siblings. Empty if it was named. */
  SUBMISSION,
  /** In a league, the label that all its versions share. */
  ENTRANT,
  /** In a league, the round in which this version came. */
  SINCE_ROUND,
  /** In a league, the version of Java on which it was seen to start. */
  STARTED_ON,
  /** In a league, what a check said of this version. */
  CHECK,
  /** Why a later version did not take its place. */
  FAILED_UPDATE;

  /** The {@link #NOTE} of a student's bot that is as {@code rodeo new} wrote it. */
  public static final String UNTOUCHED_TEMPLATE = "untouched template";
}
