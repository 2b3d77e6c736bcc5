package dev.rodeo.runner.cli;

/** The help on entries, for each command that takes them. */
final class EntryHelp {
  static final String TEXT =
      "%nAn ENTRY is one of:%n"
          + "  knuth, bundled          a bundled bot; all that play these rules%n"
          + "  my.jar, my.jar#name     every bot in a JAR; one of them%n"
          + "  MyBot.java              a Java source file, which Rodeo compiles%n"
          + "  bot.py, ./bot           a Python program; any executable file%n"
          + "  best.tree               a strategy tree from rodeo solve%n"
          + "  FOLDER, class.zip       the bot in its bot.properties or Java project, or%n"
          + "                          else one for each file, subfolder or zip inside%n"
          + "  'cmd:COMMAND LINE'      a program as it stands%n"
          + "  ALIAS=ENTRY             renamed%n"
          + "  ENTRY@key=value,...     with parameters; key={1,2,3} is a sweep%n";

  private EntryHelp() {}
}
