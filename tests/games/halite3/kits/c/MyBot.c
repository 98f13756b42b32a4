/* A trivial bot for the text protocol: it reads all that it is sent, buys ships with its spare money in
 * the first 200 turns, and moves each at random. With -DIDLE it gives no orders. */

#include <stdio.h>
#include <stdlib.h>

static int next(void) {
    int number;
    if (scanf("%d", &number) != 1) exit(0);
    return number;
}

static void skip(int numbers) {
    while (numbers-- > 0) next();
}

int main(void) {
    while (getchar() > '\n') {}
    int players = next(), me = next();
    skip(3 * players);
    int width = next(), height = next();
    skip(width * height);
    srand(me + 1);
#ifdef IDLE
    me = -1;
#endif
    printf("Trivial");
    for (;;) {
        printf("\n");
        fflush(stdout);
        int turn = next();
        for (int i = 0; i < players; i++) {
            int player = next(), ships = next(), dropoffs = next(), bank = next();
            while (ships-- > 0) {
                int ship = next();
                skip(3);
                if (player == me) printf("m %d %c ", ship, "nesw"[rand() % 4]);
            }
            skip(3 * dropoffs);
            if (player == me && turn <= 200 && turn % 8 == 0 && bank >= 2000) printf("g ");
        }
        skip(3 * next());
    }
}
