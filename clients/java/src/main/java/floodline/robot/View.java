package floodline.robot;

import battlecode.common.MapLocation;
import battlecode.common.RobotInfo;
import battlecode.common.RobotType;
import battlecode.common.Team;
import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import floodline.soup.v1.Legal;
import floodline.soup.v1.Observation;
import java.io.UncheckedIOException;

/** One observation, in the API's own types. */
final class View {
  private static final Team[] TEAMS = Team.values();
  private static final RobotType[] TYPES = RobotType.values();

  final Observation observation;
  final Legal legal;
  final RobotInfo self;
  final int sight;
  private RobotInfo[] others;

  View(ByteString payload) {
    try {
      observation = Observation.parseFrom(payload);
    } catch (InvalidProtocolBufferException error) {
      throw new UncheckedIOException(error);
    }
    legal = observation.getLegal();
    self = infoOf(observation.getRobot());
    sight = observation.getSight();
  }

  /** The other robots on the tiles in sight. The array is shared, and not for a bot's hands. */
  RobotInfo[] others() {
    if (others == null) {
      others = new RobotInfo[observation.getRobotsCount()];
      for (int i = 0; i < others.length; i++) {
        others[i] = infoOf(observation.getRobots(i));
      }
    }
    return others;
  }

  /** Null if no robot in sight has that id. */
  RobotInfo find(int id) {
    for (RobotInfo robot : others()) {
      if (robot.ID == id) {
        return robot;
      }
    }
    for (floodline.soup.v1.RobotInfo passenger : observation.getPassengersList()) {
      if (passenger.getId() == id) {
        return infoOf(passenger);
      }
    }
    return self.ID == id ? self : null;
  }

  /** Null if the tile is empty. */
  RobotInfo robotAt(MapLocation tile) {
    for (RobotInfo robot : others()) {
      if (robot.location.x == tile.x && robot.location.y == tile.y) {
        return robot;
      }
    }
    return self.location.equals(tile) ? self : null;
  }

  /** A tile's place in the observation's layers. */
  int indexOf(MapLocation tile) {
    return (tile.x - observation.getLeft()) * observation.getRows()
        + (tile.y - observation.getBottom());
  }

  MapLocation tileAt(int index) {
    int rows = observation.getRows();
    return new MapLocation(
        observation.getLeft() + index / rows, observation.getBottom() + index % rows);
  }

  private static RobotInfo infoOf(floodline.soup.v1.RobotInfo robot) {
    return new RobotInfo(
        robot.getId(),
        TEAMS[robot.getTeamValue()],
        TYPES[robot.getTypeValue()],
        robot.getDirt(),
        robot.hasHeldId(),
        robot.hasHeldId() ? robot.getHeldId() : -1,
        robot.getSoup(),
        robot.getCooldown(),
        new MapLocation(robot.getX(), robot.getY()));
  }
}
