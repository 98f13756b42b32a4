"""How many generated maps are fair: `python -m tests.benchmarks.fair_maps [COUNT]`."""

import sys
import time
from collections import Counter

from floodline.games.soup.maps import decode_map, encode_map
from floodline.games.soup.maps.fairness import find_flaws
from floodline.games.soup.maps.generator import generate_map


def main(count):
    styles = Counter()
    fair = 0
    seconds = 0.0
    for seed in range(count):
        start = time.process_time()
        soup_map = generate_map(seed)
        seconds += time.process_time() - start
        flaws = find_flaws(decode_map(encode_map(soup_map), soup_map.name))
        for flaw in flaws:
            print(f"{soup_map.name}: {flaw.promise}: {flaw.detail}")
        fair += not flaws
        styles[soup_map.name.split("-")[0]] += 1
    print(f"{fair} of {count} maps are fair; each took {1000 * seconds / count:.0f} ms of CPU")
    print(", ".join(f"{number} {style}" for style, number in sorted(styles.items())))
    return 0 if fair == count else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000))
