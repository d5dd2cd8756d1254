/* Choosing a play: the sieve scores them all, and the network judges the few that pass. */
#pragma once
#include "network.h"

enum { SIEVE_WIDTH = 128, SIEVE_VECTORS = SIEVE_WIDTH / 8, MOST_KEPT = 5, REMEMBERED = 256 };

/* The sieve's scores are log odds of being the best play. */
static const float SIEVE_MARGIN = 2.2f;

typedef struct {
    Board result;
    Chances chances;
} Choice;

typedef struct {
    const Network *net;
    uint64_t random;
    Choice judged[REMEMBERED]; /* different rolls often reach the same board */
    Plays plays;
    float scores[MAX_PLAYS];
    /* The sieve with its blends worked out, so that a play costs only the points it changes. */
    Vector rows[SPOTS][2 * CHECKERS + 1][SIEVE_VECTORS], biases[SIEVE_VECTORS];
    float votes[SIEVE_WIDTH], sums[SIEVE_WIDTH];
} Player;

/* SplitMix64. */
static inline float uniform(uint64_t *state) {
    uint64_t z = *state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return ((z ^ z >> 31) >> 41) * 0x1p-23f + 0x1p-24f;
}

static inline int below(uint64_t *state, int limit) { return (double)uniform(state) * limit; }

static void unfold_sieve(Player *player, const Network *sieve) {
    const Vector(*rows)[SIEVE_VECTORS] = (const void *)sieve->weights;
    for (int spot = 0; spot < SPOTS; spot++)
        for (int count = -CHECKERS; count <= CHECKERS; count++) {
            const Blend *blend = &sieve->blends[spot][count - LOWEST_VALUE];
            for (int v = 0; v < SIEVE_VECTORS; v++)
                player->rows[spot][count + CHECKERS][v] = blend->share[0] * rows[blend->row[0]][v] +
                                                          blend->share[1] * rows[blend->row[1]][v];
        }
    memcpy(player->biases, rows[sieve->size[0]], sizeof player->biases);
    const float *last_layer = (const float *)rows[sieve->size[0] + 1];
    for (int i = 0; i < SIEVE_WIDTH; i++) player->votes[i] = last_layer[i * sieve->size[2]];
}

static void face(Player *player, const Board *board) {
    Vector *sums = (Vector *)player->sums;
    memcpy(sums, player->biases, sizeof player->sums);
    for (int spot = 0; spot < SPOTS; spot++)
        for (int v = 0; v < SIEVE_VECTORS; v++)
            sums[v] += player->rows[spot][board->at[spot] + CHECKERS][v];
}

/* `board` is the one last faced. */
static float sieve_score(const Player *player, const Board *board, const Board *result) {
    float sums[SIEVE_WIDTH], score = 0;
    memcpy(sums, player->sums, sizeof sums);
    for (uint32_t spots = differing(board, result); spots; spots &= spots - 1) {
        int spot = __builtin_ctz(spots);
        const Vector *before = player->rows[spot][board->at[spot] + CHECKERS];
        const Vector *after = player->rows[spot][result->at[spot] + CHECKERS];
        for (int v = 0; v < SIEVE_VECTORS; v++) ((Vector *)sums)[v] += after[v] - before[v];
    }
    for (int i = 0; i < SIEVE_WIDTH; i++) score += player->votes[i] * fmaxf(sums[i], 0);
    return score;
}

static void score_plays(Player *player, const Board *board, int die, int other_die) {
    list_plays(&player->plays, board, die, other_die);
    for (int i = 0; i < player->plays.count; i++) {
        const Board *result = &player->plays.results[i];
        player->scores[i] = more_than(result, 0) ? sieve_score(player, board, result) : 1e6f;
    }
}

static int top_score(const Player *player) {
    int top = 0;
    for (int i = 1; i < player->plays.count; i++)
        if (player->scores[i] > player->scores[top]) top = i;
    return top;
}

static Choice judge(Player *player, const Board *result) {
    uint64_t words[4], hash = 0;
    memcpy(words, result, sizeof words);
    for (int i = 0; i < 4; i++) hash = (hash ^ hash >> 29 ^ words[i]) * 0x9e3779b97f4a7c15;
    Choice *known = &player->judged[(hash >> 48) % REMEMBERED];
    if (differing(&known->result, result))
        *known = (Choice){*result, evaluate_result(player->net, result)};
    return *known;
}

static Choice choose(Player *player, const Board *board, int die, int other_die) {
    score_plays(player, board, die, other_die);
    float floor = player->scores[top_score(player)] - SIEVE_MARGIN;
    Choice best;
    for (int kept = 0; kept < MOST_KEPT; kept++) {
        int next = top_score(player);
        if (player->scores[next] < floor) break;
        player->scores[next] = -1e9f;
        Choice choice = judge(player, &player->plays.results[next]);
        if (!kept || equity(&choice.chances) > equity(&best.chances)) best = choice;
    }
    return best;
}

/* A mistake that someone might make: a play drawn by the sieve's odds, flattened by `temperature`.
 * It is `barred` only if there is no other. */
static Board stray(Player *player, const Board *board, int die, int other_die, float temperature,
                   const Board *barred) {
    score_plays(player, board, die, other_die);
    for (int i = 0; i < player->plays.count; i++) {
        player->scores[i] -= temperature * logf(-logf(uniform(&player->random)));
        if (barred && same(barred, &player->plays.results[i])) player->scores[i] = -1e9f;
    }
    return player->plays.results[top_score(player)];
}
