#include "siege/level/siting.h"

#include "base/trig.h"
#include "siege/bodies/foundations.h"

// In cells: the surface of a level's own ground, and how near to it a corner of a piece is part of the level's base.
#define FLOOR (-0.5)
#define BASE_HEIGHT 0.1
#define MOST_HEADING 1e6

// It turns about the upright through `pivot`, and is then shifted.
typedef struct move {
  mg_vec3 pivot, shift;
  mg_sincos heading;
  mg_quat turn;
} move;

typedef struct outline {
  mg_aabb bounds;
  bool has_cells;
  MG_ARRAY(mg_vec3) base;
} outline;

static mg_vec3 moved(const move *m, mg_vec3 point) {
  mg_vec3 arm = vec_sub(point, m->pivot);
  mg_vec3 turned =
      vec(arm.x * m->heading.cos + arm.z * m->heading.sin, arm.y, arm.z * m->heading.cos - arm.x * m->heading.sin);
  return vec_add(vec_add(m->pivot, m->shift), turned);
}

// A name has no place. A cell that would leave the lattice becomes one that is refused.
static mg_cell moved_cell(const move *m, mg_cell cell) {
  if (!mg_cell_is_valid(cell)) return cell;
  mg_vec3 at = moved(m, vec(cell.x, cell.y, cell.z));
  return vec_within(at, MG_MAX_COORDINATE) ? mg_cell_holding(at) : (mg_cell){INT32_MAX, 0, 0};
}

// ---- Its outline

static mg_status add_to_base(outline *o, mg_vec3 point) {
  MG_TRY(mg_array_make_room(&o->base, 1));
  mg_array_push(&o->base, point);
  return MG_OK;
}

static mg_status take_in_cell(outline *o, mg_cell cell) {
  mg_vec3 center = vec(cell.x, cell.y, cell.z);
  if (!mg_cell_is_valid(cell)) return MG_INVALID_ARGUMENT;
  o->has_cells = true;
  o->bounds = aabb_union(o->bounds, aabb_around(center, vec_splat(0.5)));
  return cell.y == 0 ? add_to_base(o, vec(center.x, FLOOR, center.z)) : MG_OK;
}

// Pieces that are all above the level's ground stand on the lowest of them.
static double floor_of(const outline *o) { return o->has_cells ? FLOOR : real_max(FLOOR, o->bounds.low.y); }

// A long piece may meet the ground between its corners.
static mg_status add_line_to_base(outline *o, mg_vec3 from, mg_vec3 to) {
  enum { STEPS = 16 };
  for (int step = 1; step <= STEPS; step++) MG_TRY(add_to_base(o, vec_lerp(from, to, step / (double)STEPS)));
  return MG_OK;
}

// A later piece may lower the floor, and leave some of these points above the base.
static mg_status take_in_solid(outline *o, const mg_solid *solid) {
  mg_facets facets;
  o->bounds = aabb_union(o->bounds, solid->bounds);
  double top = floor_of(o) + BASE_HEIGHT;
  for (int32_t part = 0; part < solid->count && solid->bounds.low.y < top; part++) {
    mg_part_facets(&facets, &solid->parts[part], VEC_ZERO);
    const mg_vec3 *last = NULL;
    for (const mg_vec3 *corner = facets.corners; corner < facets.corners + facets.corner_count; corner++) {
      if (!(corner->y < top)) continue;
      MG_TRY(last ? add_line_to_base(o, *last, *corner) : add_to_base(o, *corner));
      last = corner;
    }
  }
  return MG_OK;
}

static mg_status trace(const mg_level_source *level, outline *o) {
  for (int32_t i = 0; i < level->count; i++) MG_TRY(take_in_cell(o, level->cells[i]));
  for (int32_t i = 0; i < level->change_count; i++)
    if (level->changes[i].kind == MG_CHANGE_NODE) MG_TRY(take_in_cell(o, level->changes[i].cell));
  mg_solid_reader shapes = level->shapes;
  for (int32_t i = 0; i < level->piece_count; i++) {
    const mg_structure_piece *piece = &level->pieces[i];
    mg_solid *solid;
    MG_TRY(
        mg_take_solid(&shapes, &(mg_solid_row){piece->position, piece->rotation, piece->collider_count, NULL}, &solid));
    mg_status status = take_in_solid(o, solid);
    mg_solid_release(solid);
    MG_TRY(status);
  }
  int32_t kept = 0;
  MG_EACH(const mg_vec3, point, &o->base) {
    if (point->y < floor_of(o) + BASE_HEIGHT) o->base.items[kept++] = *point;
  }
  o->base.count = kept;
  return o->base.count == 0 && o->bounds.low.x <= o->bounds.high.x ? add_to_base(o, aabb_center(o->bounds)) : MG_OK;
}

// ---- The move

// The height of the lowest ground under its base that is not over a cliff, or -HUGE_VAL.
static double find_seat(const mg_siege *siege, const move *m, outline *o) {
  double highest = -HUGE_VAL;
  MG_EACH(mg_vec3, point, &o->base) {
    mg_vec3 at = moved(m, *point);
    point->y = real_max(mg_ground_height(siege, at.x, at.z), siege->def.ground ? FLOOR : -HUGE_VAL);
    highest = real_max(highest, point->y);
  }
  double seat = highest;
  MG_EACH(const mg_vec3, point, &o->base) {
    if (point->y >= highest - (o->bounds.high.y - floor_of(o)) / 2) seat = real_min(seat, point->y);
  }
  return seat;
}

// Blocks that were rounded up would hang over their ground. Nor may rounding sink them by a whole cell into ground that
// is level with their base.
static double rounded_down(double height) { return floor(height + 1e-3); }
static mg_vec3 rounded(mg_vec3 v) { return vec(floor(v.x + 0.5), rounded_down(v.y), floor(v.z + 0.5)); }

static mg_status plan(const mg_siege *siege, const mg_level_site *site, outline *o, move *m) {
  const double slack = 1e-6;
  mg_vec3 middle = aabb_center(o->bounds);
  mg_sincos half = mg_sincos_of(site->heading / 2);
  *m = (move){vec(middle.x, floor_of(o), middle.z), VEC_ZERO, mg_sincos_of(site->heading),
              quat_of(vec(0, half.sin, 0), half.cos)};
  if (site->has_position) m->shift = vec_sub(siege_cells_at(siege, site->position), m->pivot);
  if (o->has_cells) {
    if (fabs(m->heading.sin * m->heading.cos) > slack) return MG_INVALID_ARGUMENT;
    m->heading = (mg_sincos){floor(m->heading.sin + 0.5), floor(m->heading.cos + 0.5)};
    mg_vec3 corner = moved(m, VEC_ZERO);
    m->shift = vec_add(m->shift, vec_sub(rounded(corner), corner));
  }
  if (!site->is_seated) return MG_OK;
  double seat = find_seat(siege, m, o);
  if (seat == -HUGE_VAL) return site->has_position ? MG_NOT_FOUND : MG_OK;
  m->shift.y = o->has_cells ? rounded_down(seat - FLOOR) : seat - floor_of(o);
  return MG_OK;
}

// Once it is raised or lowered it has no plane under it, and finds bonds in place of its edges to that.
static int32_t move_changes(const move *m, mg_change *changes, int32_t count) {
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) {
    mg_change change = changes[i];
    if (change.kind != MG_CHANGE_NODE && m->shift.y != 0 && (change.cell.y < 0 || change.other.y < 0)) continue;
    change.cell = moved_cell(m, change.cell), change.other = moved_cell(m, change.other);
    changes[kept++] = change;
  }
  return kept;
}

static mg_status make_move(const move *m, mg_level_source *level) {
  mg_cell *cells = mg_level_room(level, level->cells, level->count, sizeof *cells);
  mg_change *changes = mg_level_room(level, level->changes, level->change_count, sizeof *changes);
  mg_strut *joins = mg_level_room(level, level->weak_joins, level->weak_join_count, sizeof *joins);
  mg_structure_piece *pieces = mg_level_room(level, level->pieces, level->piece_count, sizeof *pieces);
  if (!cells || !changes || !joins || !pieces) return MG_OUT_OF_MEMORY;
  for (int32_t i = 0; i < level->count; i++) cells[i] = moved_cell(m, cells[i]);
  level->change_count = move_changes(m, changes, level->change_count);
  for (int32_t i = 0; i < level->weak_join_count; i++)
    joins[i] = (mg_strut){moved_cell(m, joins[i].from), moved_cell(m, joins[i].to)};
  for (int32_t i = 0; i < level->piece_count; i++)
    pieces[i].position = moved(m, pieces[i].position), pieces[i].rotation = quat_mul(m->turn, pieces[i].rotation);
  level->cells = cells, level->changes = changes, level->weak_joins = joins, level->pieces = pieces;
  return MG_OK;
}

mg_status mg_move_to_site(const mg_siege *siege, const mg_level_site *site, mg_level_source *level) {
  if (!vec_within(site->position, MG_MAX_POSITION) || !(fabs(site->heading) <= MOST_HEADING))
    return MG_INVALID_ARGUMENT;
  bool may_miss_ground = siege->foundations.count > 0 || level->piece_count > 0;
  if (!site->has_position && site->heading == 0 && !(site->is_seated && may_miss_ground)) return MG_OK;
  outline o = {.bounds = AABB_EMPTY};
  move m;
  mg_status status = trace(level, &o);
  bool is_empty = o.base.count == 0;
  if (status == MG_OK && !is_empty) status = plan(siege, site, &o, &m);
  mg_array_free(&o.base);
  return status == MG_OK && !is_empty ? make_move(&m, level) : status;
}
