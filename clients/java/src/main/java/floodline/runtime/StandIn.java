package floodline.runtime;

import floodline.soup.v1.Block;
import floodline.soup.v1.Blocks;
import floodline.soup.v1.Legal;
import floodline.soup.v1.Observation;
import floodline.soup.v1.RobotInfo;
import floodline.soup.v1.Transaction;
import floodline.v1.AgentServiceGrpc;
import floodline.v1.PlayRequest;
import floodline.v1.PlayResponse;
import floodline.v1.Welcome;
import io.grpc.InsecureServerCredentials;
import io.grpc.okhttp.OkHttpServerBuilder;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;

/** The server of a {@link Rehearsal}, which gives one answer to every request. */
final class StandIn extends AgentServiceGrpc.AgentServiceImplBase {
  private static final PlayResponse ANSWER =
      PlayResponse.newBuilder()
          .setRound(2)
          .setPayload(observation().toByteString())
          .setCpuLeftUs(Integer.MAX_VALUE)
          .setWelcome(Welcome.newBuilder().setGame("soup"))
          .build();

  /** Starts one on the direct link, and returns its address. */
  static String direct(Path socket) throws IOException {
    ServerSocketChannel listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    listener.bind(UnixDomainSocketAddress.of(socket));
    new Thread(() -> serve(listener)).start();
    return "direct:" + socket;
  }

  /** Starts one on gRPC, and returns its address. */
  static String grpc() throws IOException {
    InetSocketAddress anyPort = new InetSocketAddress("127.0.0.1", 0);
    OkHttpServerBuilder server =
        OkHttpServerBuilder.forPort(anyPort, InsecureServerCredentials.create());
    return "127.0.0.1:" + server.addService(new StandIn()).build().start().getPort();
  }

  @Override
  public StreamObserver<PlayRequest> play(StreamObserver<PlayResponse> responses) {
    return new StreamObserver<>() {
      @Override
      public void onNext(PlayRequest request) {
        responses.onNext(ANSWER);
      }

      @Override
      public void onError(Throwable error) {}

      @Override
      public void onCompleted() {}
    };
  }

  private static void serve(ServerSocketChannel listener) {
    byte[] answer = ANSWER.toByteArray();
    ByteBuffer framed = ByteBuffer.allocate(5 + answer.length);
    framed.put((byte) 0).putInt(answer.length).put(answer);
    try (SocketChannel link = listener.accept()) {
      while (link.read(ByteBuffer.allocate(1 << 16)) > 0) {
        link.write(framed.rewind());
      }
    } catch (IOException hungUp) {
      // The rehearsal is over.
    }
  }

  private static Observation observation() {
    Block.Builder block = Block.newBuilder().setRound(1).addTransactions(Transaction.newBuilder());
    return Observation.newBuilder()
        .setMapWidth(1)
        .setMapHeight(1)
        .setRows(1)
        .addSoup(1)
        .addFlooded(false)
        .setRobot(RobotInfo.newBuilder())
        .addRobots(RobotInfo.newBuilder())
        .setLegal(Legal.newBuilder().setMove(1))
        .setTeamSoup(1)
        .setNewBlocks(Blocks.newBuilder().setFirst(1).setLast(1).addBlocks(block))
        .build();
  }
}
