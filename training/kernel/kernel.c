/* The trainer's inner loops, called from training/native.py. */
#include <stdlib.h>

#include "player.h"

enum { LONGEST_GAME = 400 };

typedef struct {
    Board board;
    Chances target;
} Sample;

/* One game in eight starts with checkers sent back, which leads to back games and primes. */
static Board starting_board(uint64_t *random) {
    Board board = START;
    if (below(random, 8)) return board;
    for (int side = 0; side < 2; side++) {
        for (int sent = below(random, side ? 3 : 6); sent > 0;) {
            int from = 1 + below(random, 13), to = 20 + below(random, 5);
            if (board.at[from] < 1 || board.at[to] < 0) continue;
            board.at[from]--, board.at[to]++, sent--;
        }
        board = flip(&board);
    }
    return below(random, 2) ? board : flip(&board);
}

/* Each position's target is the mean over all 21 rolls of its best play's chances, plus `trace`
 * times the error found in the next position. That is TD(lambda) with the luck taken out. */
static int play_game(Player *player, float trace, Sample *samples) {
    static const float STRAY_RATES[] = {0.05f, 0.15f, 0.3f, 0.7f}, TEMPERATURES[] = {1, 2, 3, 6};
    uint64_t *random = &player->random;
    Chances expected[LONGEST_GAME];
    bool strayed[LONGEST_GAME];
    float stray_rate[2], temperature[2];
    for (int side = 0; side < 2; side++) {
        stray_rate[side] = STRAY_RATES[below(random, 4)];
        temperature[side] = TEMPERATURES[below(random, 4)];
    }
    Board board = starting_board(random);
    int turns = 0;
    for (bool over = false; !over && turns < LONGEST_GAME; turns++) {
        int die = 1 + below(random, 6), other_die = 1 + below(random, 6);
        Chances mean = {{0}};
        Choice played = {0};
        face(player, &board);
        for (int a = 1; a <= 6; a++)
            for (int b = 1; b <= a; b++) {
                Choice choice = choose(player, &board, a, b);
                for (int i = 0; i < OUTCOMES; i++)
                    mean.of[i] += choice.chances.of[i] * (a == b ? 1 : 2) / 36;
                if ((a == die && b == other_die) || (b == die && a == other_die)) played = choice;
            }
        Board result = played.result;
        if (uniform(random) < stray_rate[turns % 2])
            result = stray(player, &board, die, other_die, temperature[turns % 2]);
        samples[turns] = (Sample){board, mean};
        expected[turns] = played.chances;
        strayed[turns] = !same(&result, &played.result);
        over = !more_than(&result, 0);
        board = flip(&result);
    }
    for (int turn = turns - 2; turn >= 0; turn--)
        for (int i = 0; i < OUTCOMES && !strayed[turn]; i++) {
            float found = samples[turn + 1].target.of[OUTCOMES - 1 - i];
            samples[turn].target.of[i] += trace * (found - expected[turn].of[i]);
        }
    return turns;
}

/* Plays whole games while `room` has space for one more. Returns the number of samples. */
int self_play(const Network *net, const Network *sieve, uint64_t seed, float trace,
              Sample *samples, int room) {
    Player *player = aligned_alloc(64, (sizeof *player + 63) / 64 * 64);
    if (!player) return 0;
    memset(player->judged, 0, sizeof player->judged);
    player->net = net;
    player->random = seed;
    unfold_sieve(player, sieve);
    int count = 0;
    while (count + LONGEST_GAME <= room) count += play_game(player, trace, samples + count);
    free(player);
    return count;
}

/* Adds the gradient of cross-entropy plus squared error in equity. Returns the latter's sum. */
float value_gradient(const Network *net, const Sample *samples, int count, float thrift,
                     float *gradient) {
    const float equity_weight = 2;
    float squares = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        Pass pass;
        Chances chances = evaluate(net, &sample->board, &pass);
        float ours = equity(&chances), miss = ours - equity(&sample->target), error[8] = {0};
        for (int i = 0; i < OUTCOMES; i++)
            error[i] = chances.of[i] - sample->target.of[i] +
                       equity_weight * miss * chances.of[i] * (POINTS[i] - ours);
        backward(net, &pass, error, thrift, gradient);
        squares += miss * miss;
    }
    return squares;
}

static int soften(float *scores, int count) {
    int top = 0;
    for (int i = 1; i < count; i++)
        if (scores[i] > scores[top]) top = i;
    float best = scores[top], total = 0;
    for (int i = 0; i < count; i++) total += scores[i] = expf(scores[i] - best);
    for (int i = 0; i < count; i++) scores[i] /= total;
    return top;
}

/* Adds the gradient that teaches the sieve the network's order of plays, for one roll in each
 * sample. Returns the equity that the sieve's own choices lose. */
float sieve_gradient(const Network *sieve, const Network *net, const Sample *samples, int count,
                     uint64_t seed, float *gradient) {
    const float temperature = 0.015f;
    Plays plays;
    float lost = 0, wanted[MAX_PLAYS], given[MAX_PLAYS], equities[MAX_PLAYS];
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        Pass pass;
        int die = 1 + below(&seed, 6), other_die = 1 + below(&seed, 6);
        list_plays(&plays, &sample->board, die, other_die);
        if (plays.count < 2) continue;
        for (int i = 0; i < plays.count; i++) {
            Chances chances = evaluate_result(net, &plays.results[i]);
            equities[i] = equity(&chances);
            wanted[i] = equities[i] / temperature;
            forward(sieve, &plays.results[i], &pass);
            given[i] = pass.out[0];
        }
        lost += equities[soften(wanted, plays.count)] - equities[soften(given, plays.count)];
        for (int i = 0; i < plays.count; i++) {
            float error[8] = {given[i] - wanted[i]};
            if (fabsf(error[0]) < 1e-4f) continue;
            forward(sieve, &plays.results[i], &pass);
            backward(sieve, &pass, error, 0, gradient);
        }
    }
    return lost;
}

void evaluate_boards(const Network *net, const Board *boards, int count, Chances *chances) {
    Pass pass;
    for (int i = 0; i < count; i++) chances[i] = evaluate(net, &boards[i], &pass);
}

int list_results(const Board *board, int die, int other_die, Board *results) {
    Plays plays;
    list_plays(&plays, board, die, other_die);
    memcpy(results, plays.results, plays.count * sizeof *results);
    return plays.count;
}
