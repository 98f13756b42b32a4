package chance;

import battlecode.common.*;
import java.util.*;
import java.util.function.*;

/** Prints everything that a JVM would vary from run to run, and then resigns. */
public class RobotPlayer {
  static int robots;

  static class Plain {
    final int number;

    Plain(int number) {
      this.number = number;
    }

    @Override
    public String toString() {
      return "" + number;
    }
  }

  static class Dice extends Random {}

  public static void run(RobotController rc) {
    System.out.println("robots: " + ++robots);
    DoubleSupplier reference = Math::random;
    System.out.println("math: " + Math.random() + " " + reference.getAsDouble());
    Supplier<Random> maker = Random::new;
    System.out.println(
        "ints: "
            + new Random().nextInt()
            + " "
            + maker.get().nextInt()
            + " "
            + new Dice().nextInt());
    System.out.println("seeded: " + new Random(99).nextInt());

    List<Plain> objects = new ArrayList<>();
    for (int number = 0; number < 20; number++) {
      objects.add(new Plain(number));
    }
    Collections.shuffle(objects);
    System.out.println("shuffled: " + objects);
    System.out.println("hashes: " + objects.get(0).hashCode() + " " + objects.get(1).hashCode());
    System.out.println("objects: " + new HashSet<>(objects));
    System.out.println("enums: " + new HashSet<>(Arrays.asList(RobotType.values())));
    System.out.println("arrays: " + new int[0].hashCode() + " " + new Object().hashCode());
    System.out.println("literals: " + Set.of("d", "a", "c", "b") + " " + Map.of(3, 4, 1, 2));
    Clock.yield();
    rc.resign();
  }
}
