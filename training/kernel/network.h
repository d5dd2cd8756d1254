/* A ReLU network in floats. Inputs and activations are mostly zero, so only the others are kept. */
#pragma once
#include VARIANT /* its header in variants/, which the compiler is told */
#include "vectors.h"

enum { MAX_LAYERS = 5, LOWEST_VALUE = -128, VALUES = 521, OUTCOMES = 6, OUTPUT_WIDTH = 16 };

/* The two rows that one value of one input adds, from backgammon/ai/encoding.py. */
typedef struct {
    int32_t row[2];
    float share[2];
} Blend;

/* Layer n is a matrix of size[n] + 1 rows, the last being the biases, by size[n + 1] columns. */
typedef struct {
    int32_t inputs, layers, size[MAX_LAYERS + 1];
    const Blend (*blends)[VALUES];
    const float *weights;
    const int16_t *compact; /* optional: the first layer times 2^COMPACT_BITS, which is quicker */
} Network;

typedef struct {
    Sparse into[MAX_LAYERS];
    _Alignas(64) float out[MAX_WIDTH];
} Pass;

static void forward(const Network *net, const Board *board, Pass *pass) {
    int inputs[INPUTS];
    if (net->inputs > SPOTS) describe(inputs, board);
    else for (int spot = 0; spot < SPOTS; spot++) inputs[spot] = board->at[spot];
    int count = 0;
    for (int i = 0; i < net->inputs; i++) {
        const Blend *blend = &net->blends[i][inputs[i] - LOWEST_VALUE];
        for (int j = 0; j < 2; j++) {
            pass->into[0].index[count] = blend->row[j];
            pass->into[0].value[count] = blend->share[j];
            count += blend->share[j] != 0;
        }
    }
    pass->into[0].count = count;
    for (int n = 0, start = 0; n < net->layers; n++) {
        int width = net->size[n + 1];
        if (n) keep_positive(&pass->into[n], pass->out, net->size[n]);
        append(&pass->into[n], net->size[n], 1);
        if (n == 0 && net->compact && width % 256 == 0) {
            sum_compact_rows(pass->out, net->compact, width, &pass->into[n]);
        } else {
            memset(pass->out, 0, width * sizeof(float));
            add_rows(pass->out, net->weights + start, width, &pass->into[n]);
        }
        start += (net->size[n] + 1) * width;
    }
}

/* The chance of each end for the side on roll. Reversing the order gives the other side's. */
typedef struct {
    float of[OUTCOMES];
} Chances;

static const float POINTS[OUTCOMES] = {3, 2, 1, -1, -2, -3};

static inline float equity(const Chances *chances) {
    float sum = 0;
    for (int i = 0; i < OUTCOMES; i++) sum += POINTS[i] * chances->of[i];
    return sum;
}

static inline Chances reversed(const Chances *theirs) {
    Chances ours;
    for (int i = 0; i < OUTCOMES; i++) ours.of[i] = theirs->of[OUTCOMES - 1 - i];
    return ours;
}

static Chances evaluate(const Network *net, const Board *board, Pass *pass) {
    Board flipped = flip(board);
    Chances chances = {{0}};
    if (is_finished(&flipped)) {
        int lost = points_lost(board); /* a draw counts as half a win and half a loss */
        chances.of[2 + lost] += 0.5f, chances.of[lost ? 2 + lost : 3] += 0.5f;
        return chances;
    }
    forward(net, board, pass);
    int first, last;
    open_ends(board, &flipped, &first, &last);
    float top = pass->out[first], total = 0;
    for (int i = first; i <= last; i++) top = fmaxf(top, pass->out[i]);
    for (int i = first; i <= last; i++) total += chances.of[i] = expf(pass->out[i] - top);
    for (int i = first; i <= last; i++) chances.of[i] /= total;
    return chances;
}

/* The mover's chances after a play. */
static Chances evaluate_result(const Network *net, const Board *result) {
    Pass pass;
    Board faced = flip(result);
    Chances theirs = evaluate(net, &faced, &pass);
    return reversed(&theirs);
}
