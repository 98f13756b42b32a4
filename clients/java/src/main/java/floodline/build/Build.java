package floodline.build;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Compiles and rewrites a bot. The server runs this in the sandbox. */
public final class Build {
  private static final int JAVA_OF_2020 = 8;
  private static final int MAX_ERRORS_SHOWN = 50;
  private static final PrintStream LOG = new PrintStream(System.err, true, StandardCharsets.UTF_8);

  private Build() {}

  /** Takes a file that lists the sources, the full name of the player, and the jar to write. */
  public static void main(String[] arguments) throws IOException {
    String player = arguments[1];
    Compilation compilation = compile(Files.readAllLines(Path.of(arguments[0])));
    if (!compilation.succeeded()) {
      compilation.errors().stream().limit(MAX_ERRORS_SHOWN).forEach(LOG::println);
      System.exit(1);
    }
    if (!canRun(compilation.classes().get(player))) {
      LOG.println("error: " + player + " needs a method `public static void run(RobotController)`");
      System.exit(1);
    }
    write(Rewriter.rewrite(compilation.classes()), Path.of(arguments[2]));
  }

  /** As this JDK's own Java, or else as Java 8, in which `_` and `yield` are ordinary names. */
  private static Compilation compile(List<String> sources) throws IOException {
    List<Path> classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toList();
    Compilation modern = Compilation.of(sources, classPath, Runtime.version().feature());
    if (modern.succeeded()) {
      return modern;
    }
    Compilation old = Compilation.of(sources, classPath, JAVA_OF_2020);
    return old.succeeded() ? old : modern;
  }

  /** A player with a parent class may inherit its {@code run}, which is then left to be seen. */
  private static boolean canRun(byte[] player) {
    if (player == null) {
      return false;
    }
    ClassReader reader = new ClassReader(player);
    var finder =
        new ClassVisitor(Opcodes.ASM9) {
          boolean found = !reader.getSuperName().equals("java/lang/Object");

          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            int needed = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
            found |=
                (name + descriptor).startsWith("run(Lbattlecode/common/RobotController;)")
                    && (access & needed) == needed;
            return null;
          }
        };
    reader.accept(finder, ClassReader.SKIP_CODE);
    return finder.found;
  }

  private static void write(Map<String, byte[]> classes, Path jar) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      // Every robot reads the whole of it.
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey().replace('.', '/') + ".class"));
        zip.write(entry.getValue());
      }
    }
  }
}
