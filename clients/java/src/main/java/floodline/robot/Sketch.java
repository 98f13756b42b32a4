package floodline.robot;

import battlecode.common.MapLocation;
import floodline.soup.v1.Dot;
import floodline.soup.v1.Indicators;
import floodline.soup.v1.Line;

/** The indicators that a robot has drawn since its last request. */
final class Sketch {
  /** Of each kind. It is more than the server keeps, so that it is the one to mark the cut. */
  private static final int MAX_SHAPES = 2000;

  private static final int MAX_NOTES = 100;
  private static final int MAX_NOTE_CHARACTERS = 200;

  private Indicators.Builder drawn;

  static int color(int red, int green, int blue) {
    return clamp(red) << 16 | clamp(green) << 8 | clamp(blue);
  }

  void dot(MapLocation at, int color) {
    Dot.Builder dot = Dot.newBuilder().setX(at.x).setY(at.y).setColor(color);
    if (drawing().getDotsCount() < MAX_SHAPES) {
      drawn.addDots(dot);
    }
  }

  void line(MapLocation from, MapLocation to, int color) {
    Line.Builder line = Line.newBuilder().setFromX(from.x).setFromY(from.y);
    line.setToX(to.x).setToY(to.y).setColor(color);
    if (drawing().getLinesCount() < MAX_SHAPES) {
      drawn.addLines(line);
    }
  }

  void note(String text) {
    if (drawing().getStringsCount() < MAX_NOTES) {
      drawn.addStrings(text.substring(0, Math.min(text.length(), MAX_NOTE_CHARACTERS)));
    }
  }

  boolean isEmpty() {
    return drawn == null;
  }

  Indicators take() {
    Indicators taken = drawing().build();
    drawn = null;
    return taken;
  }

  private Indicators.Builder drawing() {
    if (drawn == null) {
      drawn = Indicators.newBuilder();
    }
    return drawn;
  }

  private static int clamp(int part) {
    return Math.max(0, Math.min(part, 255));
  }
}
