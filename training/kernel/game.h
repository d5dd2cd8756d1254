/* One game of self-play, and the targets that it yields. */
#pragma once
#include "player.h"

enum { LONGEST_GAME = 400 };

typedef struct {
    Board board;
    Chances target;
} Label;

/* A position of a game, and the one that another play of the last roll would have led to. */
typedef struct {
    Label played, rival; /* the rival's board is empty when there was no choice */
} Sample;

static inline bool exists(const Label *label) { return !same(&label->board, &(Board){0}); }

/* The mean, over all rolls, of the best play's chances. Also gives the best play of each roll. */
static Label look_ahead(Player *player, Board board, Choice best[7][7]) {
    Label label = {board};
    face(player, &board);
    for (int a = 1; a <= 6; a++)
        for (int b = 1; b <= a; b++) {
            best[a][b] = best[b][a] = choose(player, &board, a, b);
            for (int i = 0; i < OUTCOMES; i++)
                label.target.of[i] += best[a][b].chances.of[i] * (a == b ? 1 : 2) / 36;
        }
    return label;
}

/* A board's label, looking `plies` rolls ahead, which is 0 or 1. Leaves the board faced. */
static Label labelled(Player *player, Board board, int plies) {
    Choice best[7][7];
    if (plies) return look_ahead(player, board, best);
    face(player, &board);
    Board result = flip(&board);
    Choice theirs = judge(player, &result);
    return (Label){board, reversed(&theirs.chances)};
}

/* Plays on from `board` between two players of mixed skill. Returns the number of samples.
 *
 * A target is the look-ahead's mean, plus `trace` times the error that was later found in the best
 * play of the roll that came. That is TD(lambda) with the luck taken out. */
static int play_game(Player *player, Board board, int most_turns, int plies, float trace,
                     Sample *samples) {
    static const float STRAY_RATES[] = {0.05f, 0.1f, 0.3f, 0.6f}, TEMPERATURES[] = {1, 2, 3, 5};
    uint64_t *random = &player->random;
    Chances expected[LONGEST_GAME];
    bool strayed[LONGEST_GAME];
    float stray_rate[2], temperature[2];
    for (int side = 0; side < 2; side++) {
        stray_rate[side] = STRAY_RATES[below(random, 4)];
        temperature[side] = TEMPERATURES[below(random, 4)];
    }
    Label rival = {0};
    int turns = 0;
    while (turns < most_turns) {
        int turn = turns++, die = 1 + below(random, 6), other_die = 1 + below(random, 6);
        samples[turn] = (Sample){labelled(player, board, plies), rival};
        Choice choice = choose(player, &board, die, other_die);
        Board result = choice.result;
        if (uniform(random) < stray_rate[turn % 2])
            result = stray(player, &board, die, other_die, temperature[turn % 2], NULL);
        if (turns == most_turns || is_finished(&choice.result) || is_finished(&result)) break;
        expected[turn] = choice.chances;
        strayed[turn] = !same(&result, &choice.result);
        Board other = choice.result;
        if (!strayed[turn]) other = stray(player, &board, die, other_die, 1.5f, &result);
        bool has_rival = !same(&other, &result) && !is_finished(&other);
        rival = has_rival ? labelled(player, flip(&other), plies) : (Label){0};
        board = flip(&result);
    }
    for (int turn = turns - 2; turn >= 0; turn--) {
        const Label *next = strayed[turn] ? &samples[turn + 1].rival : &samples[turn + 1].played;
        for (int i = 0; i < OUTCOMES; i++) {
            float error = next->target.of[OUTCOMES - 1 - i] - expected[turn].of[i];
            samples[turn].played.target.of[i] += trace * error;
            samples[turn].rival.target.of[i] += trace * error; /* the gap stays free of noise */
        }
    }
    return turns;
}
