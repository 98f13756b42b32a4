package floodline.build;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One run of the compiler: its class files by name, or else its errors. */
record Compilation(Map<String, byte[]> classes, List<Diagnostic<? extends JavaFileObject>> errors) {
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-nowarn", "-Xmaxerrs", "1000", "-XDstringConcat=inline");

  /**
   * Compiles as that release of Java, without any import that does not resolve.
   *
   * <p>Editors left many an unused import of JavaFX or of Java 8's internals in the bots of 2020.
   * If an import was needed after all, its uses are the errors.
   */
  static Compilation of(List<String> paths, List<Path> classPath, int release) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (String path : paths) {
      sources.add(new Source(path));
    }
    Compilation compilation = run(sources, classPath, release);
    return compilation.dropBrokenImports() ? run(sources, classPath, release) : compilation;
  }

  boolean succeeded() {
    return errors.isEmpty();
  }

  private boolean dropBrokenImports() {
    boolean dropped = false;
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      dropped |=
          error.getSource() instanceof Source source && source.dropImportAt(error.getPosition());
    }
    return dropped;
  }

  private static Compilation run(List<Source> sources, List<Path> classPath, int release)
      throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options = new ArrayList<>(OPTIONS);
    options.addAll(List.of("--release", Integer.toString(release)));
    Map<String, byte[]> classes = new TreeMap<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      compiler.getTask(null, into(classes, files), diagnostics, options, null, sources).call();
    }
    List<Diagnostic<? extends JavaFileObject>> errors =
        new ArrayList<>(diagnostics.getDiagnostics());
    errors.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
    return new Compilation(classes, errors);
  }

  private static JavaFileManager into(Map<String, byte[]> classes, JavaFileManager files) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }
    };
  }
}
