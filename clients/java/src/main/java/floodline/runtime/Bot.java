package floodline.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A bot's rewritten classes, of which each robot gets a copy with static fields of its own. */
final class Bot {
  private static final String SUFFIX = ".class";

  private final String player;
  private final Map<String, byte[]> classes;

  /** The player is the full name of its {@code RobotPlayer}, and a key of {@code classes}. */
  Bot(String player, Map<String, byte[]> classes) {
    this.player = player;
    this.classes = classes;
  }

  /** The classes in a jar, by name. */
  static Map<String, byte[]> classesIn(String jar) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    try (ZipFile zip = new ZipFile(jar)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (isClass(entry.getName())) {
          try (InputStream content = zip.getInputStream(entry)) {
            classes.put(className(entry.getName()), content.readAllBytes());
          }
        }
      }
    }
    return classes;
  }

  static boolean isClass(String path) {
    return path.endsWith(SUFFIX);
  }

  static String className(String path) {
    return path.substring(0, path.length() - SUFFIX.length()).replace('/', '.');
  }

  /** A new copy of {@code RobotPlayer}. The other classes are copied as it comes to need them. */
  Class<?> load() throws ClassNotFoundException {
    return new Copy().loadClass(player);
  }

  private final class Copy extends ClassLoader {
    Copy() {
      super(Bot.class.getClassLoader());
    }

    /** The bot's classes come first, since an attached bot's originals are on the class path. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] code = classes.get(name);
      if (code == null) {
        return getParent().loadClass(name);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }
  }
}
