/* The inputs of the large network, as in backgammon/ai/features.py. */
#pragma once
#include <math.h>

#include "board.h"

enum { SIDE_FEATURES = 8, INPUTS = SPOTS + 2 * SIDE_FEATURES + 3 };
enum { OFF, PIPS, REARMOST, ESCAPES, CONTAINMENT, ENTRY, SHOTS, PIPS_HIT };

/* By the closed points among the twelve ahead of a checker: bit 12 - n is n pips away. */
static uint8_t escaping_rolls[1 << 12];

__attribute__((constructor)) static void count_escaping_rolls(void) {
    for (int closed = 0; closed < 1 << 12; closed++)
        for (int a = 1; a <= 6; a++)
            for (int b = 1; b <= 6; b++) {
                bool starts = !(closed >> (12 - a) & 1) || !(closed >> (12 - b) & 1);
                escaping_rolls[closed] += starts && !(closed >> (12 - a - b) & 1);
            }
}

static inline int escapes(uint32_t closed, int from) {
    return escaping_rolls[((uint64_t)closed << 12 >> from) & 0xfff];
}

static inline void count_shots(int *side, uint32_t own, int bar, uint32_t open, uint32_t blots) {
    uint32_t first[7];
    int shots = 0, pips = 0;
    for (int a = 1; a <= 6; a++) {
        uint32_t reach = first[a] = (bar ? 1u << BAR : own) >> a & open;
        for (int left = bar > 1 ? 4 - bar : 3; reach && left > 0; left--)
            reach |= (reach | own) >> a & open;
        shots += (reach & blots) != 0;
        pips += highest(reach & blots);
        for (int b = 1; b < a; b++) {
            reach = first[a] | first[b];
            if (bar < 2 && first[a]) reach |= (first[a] | own) >> b;
            if (bar < 2 && first[b]) reach |= (first[b] | own) >> a;
            shots += 2 * ((reach & blots) != 0);
            pips += 2 * highest(reach & blots);
        }
    }
    side[SHOTS] = shots;
    side[PIPS_HIT] = (pips + 7) / 8;
}

static void describe_side(int *side, const Board *board) {
    uint32_t points = 0x1fffffe, own = more_than(board, 0);
    uint32_t open = more_than(board, -2) & points, closed = ~open & points;
    uint32_t blots = open & ~more_than(board, -1);
    int bar = board->at[BAR];
    side[OFF] = CHECKERS - checkers(board);
    side[PIPS] = 0;
    for (int spot = 0; spot < 32; spot++)
        side[PIPS] += spot * (board->at[spot] > 0 ? board->at[spot] : 0);
    side[REARMOST] = highest(own);
    side[ESCAPES] = 36 - escapes(closed, highest(own));
    int fewest = 36;
    for (int from = 18; from <= BAR; from++)
        if (escapes(closed, from) < fewest) fewest = escapes(closed, from);
    side[CONTAINMENT] = 36 - fewest;
    side[ENTRY] = __builtin_popcount(closed >> 19) + 7 * (bar < 2 ? bar : 2);
    count_shots(side, own & points, bar, open, blots);
}

static inline int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static void describe(int *inputs, const Board *board) {
    int *own = inputs + SPOTS, *other = own + SIDE_FEATURES, *both = other + SIDE_FEATURES;
    Board flipped = flip(board);
    for (int spot = 0; spot < SPOTS; spot++) inputs[spot] = board->at[spot];
    describe_side(own, board);
    describe_side(other, &flipped);
    int lead = other[PIPS] - own[PIPS];
    int spread = (int)sqrt(64.0 * (own[PIPS] + other[PIPS]));
    both[0] = clamp(lead, -128, 128);
    both[1] = clamp((128 * (lead + 4) + 64 * spread) / spread - 64, -64, 64);
    both[2] = clamp(own[REARMOST] + other[REARMOST] - BAR, 0, BAR);
}
