// Plays the last move that is offered. It shows that this computer can build and run C.

#include <stdio.h>

int main(void) {
    int row, column, count;
    while (scanf("%d %d %d", &row, &column, &count) == 3) {
        while (count > 0 && scanf("%d %d", &row, &column) == 2) {
            count--;
        }
        printf("%d %d\n", row, column);
        fflush(stdout);
    }
}
