package floodline.build;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** One of a bot's source files, in memory. */
final class Source extends SimpleJavaFileObject {
  private static final Pattern IMPORT = Pattern.compile("\\bimport\\s[\\p{L}\\w$.*\\s]{1,300};");

  private final String path;
  private final StringBuilder text;

  Source(String path) throws IOException {
    super(Path.of(path).toUri(), Kind.SOURCE);
    this.path = path;
    text = new StringBuilder(decode(Files.readAllBytes(Path.of(path))));
  }

  /** Blanks the import that {@code position} is in. Returns false if it is in none. */
  boolean dropImportAt(long position) {
    Matcher statement = IMPORT.matcher(text);
    while (statement.find() && statement.start() <= position) {
      if (position < statement.end()) {
        // Spaces keep every other position, and every line number, as it was.
        text.replace(statement.start(), statement.end(), statement.group().replaceAll("\\S", " "));
        return true;
      }
    }
    return false;
  }

  @Override
  public String getName() {
    return path;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text.toString();
  }

  /** Java 8 read source in the encoding of the author's machine, so not all of it is UTF-8. */
  private static String decode(byte[] bytes) {
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, StandardCharsets.ISO_8859_1);
    }
  }
}
