#include "base/status.h"
#include "base/trig.h"
#include "geometry/shapes/grid.h"
#include "structure/edit/change.h"
#include "structure/edit/event.h"
#include "structure/events/cascade.h"
#include "structure/events/paths.h"
#include "structure/state/lists.h"

// In metres. The first metre of a path is no cover, as among blocks of 1 m it is the block at the path's end.
static double thickness_of(const mg_structure *structure, int32_t nodes_in_the_way) {
  return real_max((nodes_in_the_way + 1) * structure->def.block_size - 1, 0);
}

// Walks the segment between two cells' centres, as in Amanatides and Woo, "A fast voxel traversal algorithm for ray
// tracing" (1987). Its times are whole numbers, so that a segment through an edge or a corner steps past it exactly.
static double shielding(const mg_structure *structure, mg_cell from, mg_cell to) {
  int32_t at[] = {from.x, from.y, from.z};
  int32_t offset[] = {to.x - from.x, to.y - from.y, to.z - from.z};
  int32_t length[3];
  int32_t half_period[3];
  int32_t next_step[3];
  for (int axis = 0; axis < 3; axis++) length[axis] = offset[axis] < 0 ? -offset[axis] : offset[axis];
  int32_t duration = (length[0] ? length[0] : 1) * (length[1] ? length[1] : 1) * (length[2] ? length[2] : 1);
  for (int axis = 0; axis < 3; axis++) {
    half_period[axis] = length[axis] ? duration / length[axis] : 0;
    next_step[axis] = length[axis] ? half_period[axis] : INT32_MAX;
  }

  mg_cursor cursor = {0};
  double share = 1;
  for (int32_t cover = 0; share > 0;) {
    int32_t now = next_step[0] < next_step[1] ? next_step[0] : next_step[1];
    if (next_step[2] < now) now = next_step[2];
    for (int axis = 0; axis < 3; axis++) {
      if (next_step[axis] != now || !length[axis]) continue;
      at[axis] += offset[axis] < 0 ? -1 : 1;
      next_step[axis] += 2 * half_period[axis];
    }
    mg_cell cell = {at[0], at[1], at[2]};
    if (mg_same_cell(cell, to)) return share;
    if (mg_graph_seek(&structure->graph, &cursor, cell))
      share = 1 - thickness_of(structure, ++cover) * structure->def.occlusion_attenuation;
  }
  return 0;
}

static mg_vec3 point_of(const mg_blast *blast) { return vec_add(vec_of_cell(blast->center), blast->offset); }

// Blocks measure from cell to cell.
static mg_vec3 source_for(const mg_graph *graph, const mg_blast *blast, int32_t node) {
  return mg_is_piece(graph, node) ? point_of(blast) : vec_of_cell(blast->center);
}

// Where it takes a blast.
static mg_vec3 exposed_point(const mg_graph *graph, const mg_blast *blast, int32_t node) {
  if (!mg_is_piece(graph, node)) return mg_center_of(graph, node);
  return mg_solid_nearest_point(mg_piece_of(graph, node)->solid, point_of(blast));
}

static double share_that_reaches(const mg_structure *structure, const mg_blast *blast, mg_vec3 point, int32_t node) {
  double metres = mg_thickness_between(&structure->graph, point_of(blast), point, node) * structure->def.block_size;
  return shielding(structure, blast->center, mg_cell_holding(point)) - metres * structure->def.occlusion_attenuation;
}

static double intensity_at(const mg_structure *structure, const mg_blast *blast, double radius, int32_t node) {
  const mg_graph *graph = &structure->graph;
  const mg_makeup *makeup = mg_makeup_of(graph, node);
  if (!mg_is_block(graph, node) || makeup->material.exempt) return 0;
  mg_vec3 point = exposed_point(graph, blast, node);
  double distance = vec_length(vec_sub(point, source_for(graph, blast, node)));
  if (distance > radius) return 0;

  double reach = distance > 0 ? distance / radius : 0;
  double power = blast->power;
  if (blast->falloff == MG_FALLOFF_QUADRATIC) power *= 1 - reach * reach;
  if (blast->falloff == MG_FALLOFF_LINEAR) power *= 1 - reach;
  if (blast->occlusion == MG_OCCLUSION_RAYCAST) power *= share_that_reaches(structure, blast, point, node);
  // A crater that is small beside a piece only chips it.
  if (mg_is_piece(graph, node))
    power *= real_min(MG_PI * radius * radius / solid_section(mg_piece_of(graph, node)->solid), 1);
  return power > 0 ? power / (makeup->material.blast_resistance * makeup->condition.heat) : 0;
}

static mg_status destroy(mg_structure *structure, const mg_blast *blast, int32_t node) {
  const mg_graph *graph = &structure->graph;
  if (mg_is_piece(graph, node))
    mg_piece_of(graph, node)->wound = vec_sub(exposed_point(graph, blast, node), mg_center_of(graph, node));
  return mg_event_lose(structure, node, MG_CAUSE_BLAST);
}

// Every intensity is found before any block goes, since the blocks shield each other.
static mg_status crater(mg_structure *structure, const mg_blast *blast, double radius) {
  mg_cell center = blast->center;
  int32_t reach = (int32_t)radius;
  MG_TRY(mg_pick_box(structure, (mg_cell){center.x - reach, center.y - reach, center.z - reach},
                     (mg_cell){center.x + reach, center.y + reach, center.z + reach}));
  MG_TRY(mg_pick_pieces_too(structure, aabb_around(point_of(blast), vec_splat(radius))));
  MG_TRY(mg_sort_picked(structure));
  const mg_int_array *nodes = &structure->picked;
  MG_TRY(mg_array_reserve(&structure->event.intensities, nodes->count));
  double *intensities = structure->event.intensities.items;
  for (int32_t i = 0; i < nodes->count; i++) intensities[i] = intensity_at(structure, blast, radius, nodes->items[i]);

  MG_TRY(mg_note_blast(structure, blast, radius));
  for (int32_t i = 0; i < nodes->count; i++) {
    if (intensities[i] == 0) continue;
    mg_event_touch(structure, nodes->items[i]);
    if (intensities[i] >= structure->def.destruction_threshold) {
      MG_TRY(destroy(structure, blast, nodes->items[i]));
    } else {
      MG_TRY(mg_damage_block(structure, nodes->items[i], intensities[i] * structure->def.damage_scale));
      MG_TRY(mg_event_list_damage(structure, nodes->items[i], MG_CAUSE_BLAST));
    }
  }
  return MG_OK;
}

static mg_status explode(mg_structure *structure, const mg_blast *blast, double radius, bool map_stress) {
  const mg_cascade_rules rules = {MG_UNCAPPED, false};
  MG_TRY(mg_event_begin(structure, map_stress));
  MG_TRY(crater(structure, blast, radius));
  MG_TRY(mg_drop_floating(structure, rules));
  MG_TRY(mg_drop_shattered(structure, rules));
  return mg_settle(structure, rules);
}

static void unlist_fallen_from_damaged(mg_structure *structure) {
  int32_t count = 0;
  MG_EACH(mg_damaged_block, block, &structure->event.damaged) {
    if (mg_lattice_get(&structure->graph.lattice, block->cell)) structure->event.damaged.items[count++] = *block;
  }
  structure->event.damaged.count = count;
}

mg_status mg_structure_detonate(mg_structure *structure, const mg_blast *blast, bool map_stress, mg_outcome *outcome) {
  mg_blast centered = *blast;
  if (!vec_within(blast->offset, 0.5)) return MG_INVALID_ARGUMENT;
  if (mg_names_piece(blast->center)) {
    MG_TRY(mg_require_node(structure, blast->center, &(int32_t){0}));
    mg_vec3 point = vec_add(mg_structure_center(structure, blast->center), blast->offset);
    centered.center = mg_cell_holding(point);
    centered.offset = vec_sub(point, vec_of_cell(centered.center));
  }
  if (!mg_cell_is_valid(centered.center) || !isfinite(blast->power) || blast->power < 0 || !(blast->radius >= 0) ||
      (uint32_t)blast->falloff > MG_FALLOFF_FLAT || (uint32_t)blast->occlusion > MG_OCCLUSION_NONE) {
    return MG_INVALID_ARGUMENT;
  }
  double radius = blast->radius > 0 ? blast->radius : blast->power * structure->def.blast_radius_per_power;
  if (radius > (double)MG_MAX_BLAST_RADIUS) return MG_LIMIT_EXCEEDED;
  mg_status status = explode(structure, &centered, radius, map_stress);
  unlist_fallen_from_damaged(structure);
  return mg_event_end(structure, status, map_stress, outcome);
}
