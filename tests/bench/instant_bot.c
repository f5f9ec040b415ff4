// A bomber bot that does no thinking, to measure what a turn costs. It still gives an order.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    static const char turn_key[] = "\"turn\":";
    static const char* const moves[] = {"left", "right"};
    char* line = NULL;
    size_t size = 0;
    while (getline(&line, &size, stdin) > 0) {
        const char* turn = strstr(line, turn_key);
        if (turn != NULL) {
            const int number = atoi(turn + strlen(turn_key));
            printf("{\"turn\":%d,\"action\":{\"move\":\"%s\"}}\n", number, moves[number % 2]);
        } else {
            puts("{\"protocol\":1}");
        }
        fflush(stdout);
    }
    return 0;
}
