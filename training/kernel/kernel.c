/* The trainer's inner loops, called from training/native.py. */
#include <stdlib.h>

#include "game.h"
#include "gradient.h"

static Player *new_player(const Network *net, const Network *pruner, uint64_t seed) {
    Player *player = aligned_alloc(64, (sizeof *player + 63) / 64 * 64);
    if (!player) abort();
    memset(player->judged, 0, sizeof player->judged);
    player->net = net;
    player->random = seed;
    unfold_pruner(player, pruner);
    return player;
}

/* Plays whole games while `room` has space for one more. Returns the number of samples. */
int self_play(const Network *net, const Network *pruner, uint64_t seed, int plies, float trace,
              Sample *samples, int room) {
    Player *player = new_player(net, pruner, seed);
    int count = 0;
    while (count + LONGEST_GAME <= room) {
        Board start = starting_board(&player->random);
        count += play_game(player, start, LONGEST_GAME, plies, trace, samples + count);
    }
    free(player);
    return count;
}

/* Plays so many turns from each board, or to the end. Returns the number of samples. */
int play_on(const Network *net, const Network *pruner, uint64_t seed, int plies, float trace,
            Sample *samples, const Board *boards, int board_count, int turns) {
    Player *player = new_player(net, pruner, seed);
    int count = 0;
    for (int i = 0; i < board_count; i++)
        count += play_game(player, boards[i], turns, plies, trace, samples + count);
    free(player);
    return count;
}

/* The slope of a loss that is square up to `limit` and then straight, over that of a square one. */
static inline float damping(float miss, float limit) { return 1 / hypotf(1, miss / limit); }

/* A certain outcome would push its logit, and the weights behind it, up for ever. */
static inline float restraint(float logit) {
    return 3e-5f * (logit - fmaxf(-20, fminf(logit, 20)));
}

/* Adds the gradient of three losses: cross-entropy, the error in equity, and the error in the gap
 * between rival plays, which is what decides a choice. Returns the squared errors in equity. */
float value_gradient(const Network *net, const Sample *samples, int count, float thrift,
                     float *sums) {
    const float equity_weight = 2, gap_weight = 5;
    Gradient *gradient = new_gradient(net, sums);
    float squares = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        const Label *labels[] = {&sample->played, &sample->rival};
        int boards = exists(&sample->rival) ? 2 : 1;
        Pass passes[2];
        Chances chances[2];
        float misses[2];
        for (int n = 0; n < boards; n++) {
            chances[n] = evaluate(net, &labels[n]->board, &passes[n]);
            misses[n] = equity(&chances[n]) - equity(&labels[n]->target);
        }
        for (int n = 0; n < boards; n++) {
            float gap = misses[n] - misses[boards - 1 - n], ours = equity(&chances[n]);
            float weight = damping(misses[n], 0.06f) / boards;
            float pull = equity_weight * weight * misses[n];
            pull += gap_weight * damping(gap, 0.03f) * gap;
            float error[OUTPUT_WIDTH] = {0};
            for (int i = 0; i < OUTCOMES; i++) {
                float chance = chances[n].of[i], miss = chance - labels[n]->target.of[i];
                if (chance > 0) error[i] = weight * miss + pull * chance * (POINTS[i] - ours);
                error[i] += restraint(passes[n].out[i]);
            }
            backward(gradient, &passes[n], error, thrift);
        }
        squares += misses[0] * misses[0];
    }
    finish_gradient(gradient);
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

/* Adds the gradient that teaches the pruning network the large one's order of plays, for one roll
 * in each sample. Returns the equity that its own choices lose. */
float pruner_gradient(const Network *pruner, const Network *net, const Sample *samples, int count,
                     uint64_t seed, float *sums) {
    const float temperature = 0.015f;
    Gradient *gradient = new_gradient(pruner, sums);
    Plays plays;
    float lost = 0, wanted[MAX_PLAYS], given[MAX_PLAYS], equities[MAX_PLAYS];
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        Pass pass;
        int die = 1 + below(&seed, 6), other_die = 1 + below(&seed, 6);
        list_plays(&plays, &sample->played.board, die, other_die);
        if (plays.count < 2) continue;
        for (int i = 0; i < plays.count; i++) {
            Chances chances = evaluate_result(net, &plays.results[i]);
            equities[i] = equity(&chances);
            wanted[i] = equities[i] / temperature;
            forward(pruner, &plays.results[i], &pass);
            given[i] = pass.out[0];
        }
        lost += equities[soften(wanted, plays.count)] - equities[soften(given, plays.count)];
        for (int i = 0; i < plays.count; i++) {
            float error[OUTPUT_WIDTH] = {given[i] - wanted[i]};
            if (fabsf(error[0]) < 1e-4f) continue;
            forward(pruner, &plays.results[i], &pass);
            backward(gradient, &pass, error, 0);
        }
    }
    finish_gradient(gradient);
    return lost;
}

void evaluate_boards(const Network *net, const Board *boards, int count, Chances *chances) {
    Pass pass;
    for (int i = 0; i < count; i++) chances[i] = evaluate(net, &boards[i], &pass);
}

void encode_boards(const Network *net, const Board *boards, int count, float *shares) {
    Pass pass;
    for (int i = 0; i < count; i++, shares += net->size[0]) {
        forward(net, &boards[i], &pass);
        const Sparse *in = &pass.into[0];
        for (int k = 0; k < in->count - 1; k++) shares[in->index[k]] = in->value[k];
    }
}

/* For each board, 6 by 6 equities: the best play of each roll, judged over all 21 replies. */
void judge_rolls(const Network *net, const Network *pruner, const Board *boards, int count,
                 float (*equities)[6][6]) {
    Player *player = new_player(net, pruner, 0);
    for (int i = 0; i < count; i++) {
        Choice best[7][7], replies[7][7];
        look_ahead(player, boards[i], best);
        for (int a = 1; a <= 6; a++)
            for (int b = 1; b <= a; b++) {
                float worth = equity(&best[a][b].chances);
                if (!is_finished(&best[a][b].result)) {
                    Label theirs = look_ahead(player, flip(&best[a][b].result), replies);
                    worth = -equity(&theirs.target);
                }
                equities[i][a - 1][b - 1] = equities[i][b - 1][a - 1] = worth;
            }
    }
    free(player);
}

int list_results(const Board *board, int die, int other_die, Board *results) {
    Plays plays;
    list_plays(&plays, board, die, other_die);
    memcpy(results, plays.results, plays.count * sizeof *results);
    return plays.count;
}
