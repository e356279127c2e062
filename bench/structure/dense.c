// The baseline: a plain, full solve of the flow model on dense arrays, with its default configuration.
//
// Usage: dense MOMENT_MULTIPLIER < SCENE. The scene is 32-bit integers: the counts of ground cells and of blocks, then
// x, y and z for each, none negative. Prints the median milliseconds of a solve, and the mean load on a block.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { EMPTY, GROUND, BLOCK };
enum { FACES = 6, LEVEL_FACES = 4, REPEATS = 7, NOWHERE = -2, SEVERAL = -1 };
static const double MASS = 3;

// Cells are numbered in a box with an empty rim, so that every node has six neighbouring cells.
typedef struct world {
  int32_t cell_count, node_count, ground_count;
  int32_t step[FACES];
  int32_t *nodes, *kind, *distance, *order, *supporters, *parent, *size, *support;
  double *vertical, *moment;
} world;

static void *allocate(int32_t count, size_t size) {
  void *block = calloc((size_t)count, size);
  if (!block) abort();
  return block;
}

static void read_integers(int32_t *integers, int32_t count) {
  if (fread(integers, sizeof *integers, (size_t)count, stdin) != (size_t)count) abort();
}

static world read_world(void) {
  int32_t counts[2];
  read_integers(counts, 2);
  world w = {.ground_count = counts[0], .node_count = counts[0] + counts[1]};
  int32_t(*cells)[3] = allocate(w.node_count, sizeof *cells);
  read_integers(*cells, 3 * w.node_count);
  int32_t span[3] = {0};
  for (int32_t i = 0; i < w.node_count; i++) {
    for (int axis = 0; axis < 3; axis++) {
      if (cells[i][axis] + 3 > span[axis]) span[axis] = cells[i][axis] + 3;
    }
  }
  w.cell_count = span[0] * span[1] * span[2];
  int32_t strides[] = {1, span[2], span[2] * span[0]};
  for (int face = 0; face < FACES; face++) w.step[face] = face % 2 ? strides[face / 2] : -strides[face / 2];

  int32_t **columns[] = {&w.nodes, &w.kind, &w.distance, &w.order, &w.supporters, &w.parent, &w.size, &w.support};
  for (size_t i = 0; i < sizeof columns / sizeof *columns; i++) *columns[i] = allocate(w.cell_count, sizeof(int32_t));
  w.vertical = allocate(w.cell_count, sizeof(double));
  w.moment = allocate(w.cell_count, sizeof(double));
  for (int32_t i = 0; i < w.node_count; i++) {
    w.nodes[i] = (cells[i][1] + 1) * strides[2] + (cells[i][0] + 1) * strides[1] + cells[i][2] + 1;
    w.kind[w.nodes[i]] = i < w.ground_count ? GROUND : BLOCK;
  }
  free(cells);
  return w;
}

// Orders the nodes by distance from ground, and returns how many have one.
static int32_t find_distances(world *w) {
  for (int32_t cell = 0; cell < w->cell_count; cell++) w->distance[cell] = NOWHERE;
  int32_t count = 0;
  for (; count < w->ground_count; count++) w->distance[w->order[count] = w->nodes[count]] = 0;
  for (int32_t head = 0; head < count; head++) {
    int32_t cell = w->order[head];
    w->vertical[cell] = MASS;
    w->moment[cell] = 0;
    for (int face = 0; face < FACES; face++) {
      int32_t next = cell + w->step[face];
      if (w->kind[next] != BLOCK || w->distance[next] != NOWHERE) continue;
      w->distance[next] = w->distance[cell] + 1;
      w->order[count++] = next;
    }
  }
  return count;
}

// Returns whether any block has a sole supporter at its side.
static bool pass_weight_down(world *w, int32_t count) {
  bool any_hangs = false;
  for (int32_t i = count - 1; i >= w->ground_count; i--) {
    int32_t cell = w->order[i];
    int32_t supporters = 0;
    int last_face = 0;
    for (int face = 0; face < FACES; face++) {
      if (w->distance[cell + w->step[face]] != w->distance[cell] - 1) continue;
      supporters++;
      last_face = face;
    }
    double share = w->vertical[cell] / supporters;
    for (int face = 0; face < FACES; face++) {
      if (w->distance[cell + w->step[face]] == w->distance[cell] - 1) w->vertical[cell + w->step[face]] += share;
    }
    w->supporters[cell] = supporters == 1 ? last_face : SEVERAL;
    any_hangs |= supporters == 1 && last_face < LEVEL_FACES;
  }
  return any_hangs;
}

static int32_t find(world *w, int32_t cell) {
  while (w->parent[cell] != cell) cell = w->parent[cell] = w->parent[w->parent[cell]];
  return cell;
}

static void unite(world *w, int32_t a, int32_t b) {
  a = find(w, a);
  b = find(w, b);
  if (a == b) return;
  int32_t root = w->size[a] >= w->size[b] ? a : b;
  w->size[root] = w->size[a] + w->size[b];
  w->parent[a] = w->parent[b] = root;
}

static void add_level(world *w, const int32_t *cells, int32_t count, double multiplier) {
  for (int32_t i = 0; i < count; i++) {
    w->parent[cells[i]] = cells[i];
    w->size[cells[i]] = 1;
  }
  for (int32_t i = 0; i < count; i++) {
    for (int face = 0; face < FACES; face++) {
      if (w->distance[cells[i] + w->step[face]] >= w->distance[cells[i]]) unite(w, cells[i], cells[i] + w->step[face]);
    }
  }
  for (int32_t i = 0; i < count; i++) w->support[find(w, cells[i])] = NOWHERE;
  for (int32_t i = 0; i < count; i++) {
    int32_t face = w->supporters[cells[i]];
    int32_t own = face == SEVERAL ? SEVERAL : cells[i] + w->step[face];
    int32_t *support = &w->support[find(w, cells[i])];
    *support = *support == NOWHERE || *support == own ? own : SEVERAL;
  }
  for (int32_t i = 0; i < count; i++) {
    int32_t arm = find(w, cells[i]);
    if (w->support[arm] == SEVERAL || w->supporters[cells[i]] >= LEVEL_FACES) continue;
    w->moment[w->support[arm]] += MASS * w->size[arm] * w->size[arm] * multiplier;
  }
}

static void solve(world *w, double multiplier) {
  int32_t end = find_distances(w);
  if (!pass_weight_down(w, end) || multiplier == 0) return;
  while (end > w->ground_count) {
    int32_t begin = end - 1;
    while (w->distance[w->order[begin - 1]] == w->distance[w->order[begin]]) begin--;
    add_level(w, w->order + begin, end - begin, multiplier);
    end = begin;
  }
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv) {
  if (argc != 2) return EXIT_FAILURE;
  static world w;
  w = read_world();
  double times[REPEATS];
  for (int i = 0; i < REPEATS; i++) {
    clock_t start = clock();
    solve(&w, strtod(argv[1], NULL));
    times[i] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
  }
  qsort(times, REPEATS, sizeof *times, ascending);
  double total = 0;
  for (int32_t i = w.ground_count; i < w.node_count; i++) total += w.vertical[w.nodes[i]] + w.moment[w.nodes[i]];
  printf("%.17g %.17g\n", times[REPEATS / 2], total / (w.node_count - w.ground_count));
  return EXIT_SUCCESS;
}
