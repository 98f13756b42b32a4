package floodline.runtime;

import java.io.PrintWriter;
import java.io.StringWriter;

/** Describes a crash to the bot's author. */
final class StackTraces {
  private static final int MAX_FRAMES = 20;

  /** The server keeps the end of a longer text, but here it is the start that matters. */
  private static final int MAX_CHARACTERS = 4000;

  private static final String NOT_THE_BOTS =
      "\t(at (floodline\\.|java\\.base/(jdk\\.internal|java\\.lang)\\.reflect\\.)|\\.\\.\\. ).*";

  private StackTraces() {}

  /** A stack trace without the SDK's frames, and without the depths of an endless recursion. */
  static String ofBot(Throwable error) {
    StringWriter whole = new StringWriter();
    error.printStackTrace(new PrintWriter(whole));
    StringBuilder trace = new StringBuilder();
    int frames = 0;
    for (String line : whole.toString().split("\\R")) {
      if (!line.matches(NOT_THE_BOTS)) {
        frames = line.startsWith("\t") ? frames + 1 : 0;
        if (frames <= MAX_FRAMES) {
          trace.append(line).append('\n');
        }
      }
    }
    return trace.substring(0, Math.min(trace.length(), MAX_CHARACTERS));
  }
}
