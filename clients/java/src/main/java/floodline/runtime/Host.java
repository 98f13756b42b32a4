package floodline.runtime;

import floodline.link.Server;
import floodline.v1.Birth;
import floodline.v1.HostRequest;
import floodline.v1.HostResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A whole seat in one JVM: a thread for each robot, which the server runs in turn. */
final class Host implements Consumer<HostResponse> {
  private final Server server;
  private final Bot bot;
  private final RobotThread.Lodging lodging;
  private final Map<Integer, RobotThread> robots = new HashMap<>();

  Host(Server server, Bot bot, RobotThread.Lodging lodging) {
    this.server = server;
    this.bot = bot;
    this.lodging = lodging;
  }

  /** Returns when the game ends. */
  void play(String token) throws IOException {
    server.host(HostRequest.newBuilder().setToken(token).build(), this);
  }

  @Override
  public void accept(HostResponse event) {
    if (event.hasBirth()) {
      Birth birth = event.getBirth();
      String name = "robot #" + birth.getAgent();
      RobotThread robot = new RobotThread(name, server, birth.getToken(), bot, lodging);
      robots.put(birth.getAgent(), robot);
      robot.start();
    } else if (event.hasDeath()) {
      RobotThread robot = robots.remove(event.getDeath().getAgent());
      if (robot != null) {
        robot.dismiss();
      }
    }
  }
}
