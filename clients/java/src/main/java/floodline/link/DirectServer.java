package floodline.link;

import floodline.v1.HostRequest;
import floodline.v1.HostResponse;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.Socket;
import java.util.function.Consumer;

/** A server on the direct link, which needs no gRPC. */
final class DirectServer implements Server {
  private final String place;

  /** The place is the number of an inherited descriptor, or a socket's path. */
  DirectServer(String place) {
    this.place = place;
  }

  @Override
  public DirectLink play() throws IOException {
    if (Character.isDigit(place.charAt(0))) {
      FileDescriptor inherited = descriptor(Integer.parseInt(place));
      return new DirectLink(new FileInputStream(inherited), new FileOutputStream(inherited));
    }
    Socket socket = UnixSocket.connectedTo(place);
    return new DirectLink(socket.getInputStream(), socket.getOutputStream());
  }

  @Override
  public void host(HostRequest request, Consumer<HostResponse> listener) throws IOException {
    try (DirectLink link = play()) {
      link.send(request);
      listener.accept(link.receive(HostResponse.parser()));
      try {
        while (true) {
          listener.accept(link.receive(HostResponse.parser()));
        }
      } catch (IOException gameOver) {
        // The server says no goodbye.
      }
    }
  }

  private static FileDescriptor descriptor(int number) throws IOException {
    try {
      FileDescriptor descriptor = new FileDescriptor();
      Field field = FileDescriptor.class.getDeclaredField("fd");
      field.setAccessible(true);
      field.setInt(descriptor, number);
      return descriptor;
    } catch (ReflectiveOperationException error) {
      throw new IOException("this JVM cannot use descriptor " + number, error);
    }
  }
}
