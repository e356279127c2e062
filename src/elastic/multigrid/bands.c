// Divides a level's sweeps among threads, to the result that they have in order. A band waits for every earlier one
// that touches a body that it does. That is always right, and is fast because assemble.c puts far bands side by side.
#include "base/status.h"
#include "elastic/multigrid/hierarchy.h"

// With fewer bodies, a level is one band.
enum { LEAST_BANDED = 512 };

// For each body, and then for each parent: the first phase in which it is free.
typedef struct bookings {
  int32_t *free_from;
  int32_t until, first_free;
} bookings;

static void book(bookings *b, int32_t place) {
  if (b->free_from[place] > b->first_free) b->first_free = b->free_from[place];
  if (b->free_from[place] < b->until) b->free_from[place] = b->until;
}

// Books all that a band touches until a phase, and returns the first in which all of it was free.
static int32_t book_band(const mg_level *level, mg_span bodies, bookings b) {
  for (int32_t i = bodies.first; i < bodies.end; i++) {
    book(&b, i);
    book(&b, level->count + level->parents.items[i]);
    for (int side = 0; i < level->cubes.count && side < MG_SIDES; side++)
      if (level->cubes.items[i].to[side] != level->count) book(&b, level->cubes.items[i].to[side]);
    for (int32_t at = level->first_link.items[i]; at < level->first_link.items[i + 1]; at++)
      if (level->links.items[at].to != level->count) book(&b, level->links.items[at].to);
  }
  return b.first_free;
}

static mg_status find_phases(mg_hierarchy *hierarchy, mg_level *level) {
  int32_t count = level->count + level[1].count;
  MG_TRY(mg_array_renew(&hierarchy->heads, count));
  memset(hierarchy->heads.items, 0, (size_t)count * sizeof *hierarchy->heads.items);
  MG_EACH(mg_band, band, &level->bands) {
    band->phase = book_band(level, band->bodies, (bookings){hierarchy->heads.items, .until = 0});
    book_band(level, band->bodies, (bookings){hierarchy->heads.items, .until = band->phase + 1});
  }
  return MG_OK;
}

// Parents are numbered in the order of their first members, so those that a band begins are a run too.
mg_status mg_bands_inherit(mg_hierarchy *hierarchy) {
  mg_level *coarse = &hierarchy->levels[hierarchy->depth - 1], *fine = coarse - 1;
  if (fine->bands.count == 1) return MG_OK;
  if (mg_thread_count() > 1) MG_TRY(find_phases(hierarchy, fine));
  if (coarse->count < LEAST_BANDED) return MG_OK;
  MG_TRY(mg_array_ensure(&coarse->bands, fine->bands.count));
  coarse->bands.count = 0;
  mg_span parents = {0, 0};
  MG_EACH(const mg_band, band, &fine->bands) {
    parents.first = parents.end;
    for (int32_t i = band->bodies.first; i < band->bodies.end; i++)
      parents.end += fine->parents.items[i] == parents.end;
    int32_t phase = coarse->bands.count;
    if (parents.end > parents.first) mg_array_push(&coarse->bands, (mg_band){parents, .phase = phase});
  }
  return MG_OK;
}

typedef struct phase {
  mg_band_loop *loop;
  void *context;
  mg_band *bands[MG_MAX_BANDS];
} phase;

static void run_bands(void *context, mg_share share) {
  const phase *p = context;
  for (int32_t i = share.first; i < share.end; i++) p->loop(p->context, p->bands[i]);
}

void mg_bands_divide(const mg_level *level, mg_band_order order, mg_band_loop *loop, void *context) {
  int32_t count = level->bands.count;
  for (int32_t step = 0; step < count; step++) {
    int32_t index = order == MG_BACKWARDS ? count - 1 - step : step, size = 0;
    if (mg_thread_count() == 1 || count == 1) {
      loop(context, &level->bands.items[index]);
      continue;
    }
    phase p = {loop, .context = context};
    MG_EACH(mg_band, band, &level->bands) {
      if ((order == MG_ANY_ORDER ? 0 : band->phase) == index) p.bands[size++] = band;
    }
    mg_divide((mg_span){0, size}, 1, run_bands, &p);
  }
}
