package floodline.runtime;

import floodline.build.Rewriter;
import floodline.link.GrpcServer;
import floodline.link.Server;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Plays a seat from a JVM of your own: a debugger, a profiler, another machine. */
public final class Attach {
  static final String USAGE =
      "To attach, put your classes on the class path and run: "
          + "floodline.runtime.Attach PACKAGE ADDRESS TOKEN [--tls | --certificate FILE]";

  private static final PrintStream COMPLAINTS = System.err;

  private Attach() {}

  /** Plays the seat that {@code floodline match attach ...} is waiting on, until the game ends. */
  public static void main(String[] arguments) {
    if (arguments.length < 3) {
      throw quit(USAGE);
    }
    String address = arguments[1];
    try {
      Bot bot = onClassPath(arguments[0].isEmpty() ? "RobotPlayer" : arguments[0] + ".RobotPlayer");
      Server server = connect(address, List.of(arguments).subList(3, arguments.length));
      if (new Object().hashCode() != new Object().hashCode()) {
        COMPLAINTS.println(
            "Sets and maps of enums may change their order from run to run. To fix it, give java"
                + " -XX:+UnlockExperimentalVMOptions -XX:hashCode=2");
      }
      Console.install();
      new Host(server, bot, RobotThread.Lodging.ATTACHED).play(arguments[2]);
    } catch (IOException | IllegalArgumentException error) {
      throw quit("cannot attach to " + address + ": " + error.getMessage());
    }
  }

  private static Server connect(String address, List<String> options) throws IOException {
    if (options.isEmpty()) {
      return GrpcServer.plain(address);
    }
    if (options.equals(List.of("--tls"))) {
      return GrpcServer.secure(address, null);
    }
    if (options.size() == 2 && options.get(0).equals("--certificate")) {
      return GrpcServer.secure(address, new File(options.get(1)));
    }
    throw quit(USAGE);
  }

  /** The bot is every class in the folder or jar that holds its player. */
  private static Bot onClassPath(String player) throws IOException {
    Path origin = originOf(player);
    Map<String, byte[]> classes =
        Files.isDirectory(origin) ? classesUnder(origin) : Bot.classesIn(origin.toString());
    return new Bot(player, Rewriter.rewrite(classes));
  }

  private static Path originOf(String player) {
    try {
      Class<?> type = Class.forName(player, false, Attach.class.getClassLoader());
      CodeSource source = type.getProtectionDomain().getCodeSource();
      URL location = source.getLocation();
      return Path.of(URI.create(location.toString()));
    } catch (ClassNotFoundException | LinkageError missing) {
      throw quit("there is no class " + player + " on the class path");
    }
  }

  private static Map<String, byte[]> classesUnder(Path folder) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        String path = folder.relativize(file).toString().replace(File.separatorChar, '/');
        if (Bot.isClass(path)) {
          classes.put(Bot.className(path), Files.readAllBytes(file));
        }
      }
    }
    return classes;
  }

  private static Error quit(String message) {
    COMPLAINTS.println(message);
    System.exit(2);
    return new AssertionError("exit returned");
  }
}
