package floodline.link;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import floodline.v1.PlayRequest;
import floodline.v1.PlayResponse;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** gRPC's messages and their five-byte prefix, over a plain socket. */
final class DirectLink implements Link {
  private static final int PREFIX = 5;

  private final DataInputStream in;
  private final OutputStream out;
  private byte[] buffer = new byte[4096];

  DirectLink(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = out;
  }

  @Override
  public PlayResponse exchange(PlayRequest request) throws IOException {
    send(request);
    return receive(PlayResponse.parser());
  }

  void send(MessageLite message) throws IOException {
    int length = message.getSerializedSize();
    reserve(PREFIX + length);
    ByteBuffer.wrap(buffer).put((byte) 0).putInt(length);
    message.writeTo(CodedOutputStream.newInstance(buffer, PREFIX, length));
    out.write(buffer, 0, PREFIX + length);
  }

  <T> T receive(Parser<T> parser) throws IOException {
    in.readFully(buffer, 0, PREFIX);
    int length = ByteBuffer.wrap(buffer).getInt(1);
    reserve(length);
    in.readFully(buffer, 0, length);
    return parser.parseFrom(buffer, 0, length);
  }

  @Override
  public void close() {
    try {
      out.close();
    } catch (IOException alreadyGone) {
      // Nothing was left to send.
    }
  }

  private void reserve(int size) {
    if (buffer.length < size) {
      buffer = new byte[size];
    }
  }
}
