#include "base/status.h"
#include "structure/edit/change.h"
#include "structure/edit/event.h"
#include "structure/events/cascade.h"
#include "structure/events/paths.h"

// How many cells of open air the path allows for, beyond the blocks that it may hit.
enum { PATH_SLACK = 4 };

static bool is_valid(const mg_impact *impact) {
  return mg_may_name_node(impact->origin) && isfinite(impact->direction.x) && isfinite(impact->direction.y) &&
         isfinite(impact->direction.z) && isfinite(impact->energy) && impact->energy >= 0;
}

// Zero for zero. Scaling by a power of two is exact, and keeps the squares in range.
static mg_vec3 unit(mg_vec3 vector) {
  double size = fabs(vector.x) + fabs(vector.y) + fabs(vector.z);
  if (size == 0) return vector;
  double scale = size > 0x1p500 ? 0x1p-600 : size < 0x1p-500 ? 0x1p600 : 1;
  mg_vec3 scaled = {vector.x * scale, vector.y * scale, vector.z * scale};
  double length = sqrt(scaled.x * scaled.x + scaled.y * scaled.y + scaled.z * scaled.z);
  return (mg_vec3){scaled.x / length, scaled.y / length, scaled.z / length};
}

static int32_t along(double origin, double direction, int32_t half_cells) {
  return (int32_t)floor(origin + direction * half_cells / 2 + 0.5);
}

static mg_status hit(mg_structure *structure, int32_t block, double *energy, mg_strike *strike) {
  const mg_graph *graph = &structure->graph;
  const mg_material *material = &mg_makeup_of(graph, block)->material;
  double cost = mg_is_piece(graph, block) ? mg_breaking_energy(&structure->def, mg_piece_of(graph, block)->solid)
                                          : structure->def.impact_penetration_cost;
  double toughness = material->blast_resistance * cost;
  double absorbed = *energy < toughness ? *energy : toughness;
  double share = absorbed < toughness ? absorbed / toughness : 1;
  *energy -= absorbed;
  strike->absorbed += absorbed;
  strike->hit++;
  if (material->exempt) return MG_OK;

  mg_event_touch(structure, block);
  MG_TRY(mg_damage_block(structure, block, share * structure->def.impact_damage_scale));
  if (mg_makeup_of(&structure->graph, block)->condition.damage < 1)
    return mg_event_list_damage(structure, block, MG_CAUSE_IMPACT);
  MG_TRY(mg_event_lose(structure, block, MG_CAUSE_IMPACT));
  strike->penetrated++;
  return MG_OK;
}

static mg_status hit_piece(mg_structure *structure, int32_t node, mg_vec3 point, double *energy, mg_strike *strike) {
  mg_piece *piece = mg_piece_of(&structure->graph, node);
  piece->wound = vec_sub(point, piece->solid->center);
  return hit(structure, node, energy, strike);
}

typedef struct flight {
  mg_structure *structure;
  mg_vec3 origin, direction;
  double energy;
  mg_strike *strike;
} flight;

static bool goes_on(const flight *f) {
  return f->energy > 0 && f->strike->hit < f->structure->def.impact_max_penetration;
}

// Those that it has hit are marked.
static mg_status hit_pieces_within(flight *f, double reach) {
  mg_graph *graph = &f->structure->graph;
  while (graph->pieces.count > 0 && goes_on(f)) {
    double distance = reach;
    int32_t piece = mg_first_piece_along(graph, f->origin, f->direction, &distance);
    if (!piece) break;
    mg_set_add(&graph->marked, piece);
    MG_TRY(hit_piece(f->structure, piece, vec_add_scaled(f->origin, f->direction, distance), &f->energy, f->strike));
  }
  return MG_OK;
}

static mg_status fly(flight *f, mg_cell start) {
  mg_graph *graph = &f->structure->graph;
  int32_t named = mg_names_piece(start) ? mg_lattice_get(&graph->lattice, start) : MG_NO_NODE;
  if (mg_names_piece(start) && !named) return MG_OK;
  if (named && goes_on(f)) {
    mg_set_add(&graph->marked, named);
    MG_TRY(hit_piece(f->structure, named, f->origin, &f->energy, f->strike));
  }
  mg_cell last = start;
  mg_cursor cursor = {0};
  for (int32_t i = 0; i <= 2 * (f->structure->def.impact_max_penetration + PATH_SLACK) && goes_on(f); i++) {
    MG_TRY(hit_pieces_within(f, i / 2.0));
    mg_cell cell = {along(f->origin.x, f->direction.x, i), along(f->origin.y, f->direction.y, i),
                    along(f->origin.z, f->direction.z, i)};
    if ((i > 0 && mg_same_cell(cell, last)) || !goes_on(f)) continue;
    last = cell;
    int32_t node = mg_graph_seek(graph, &cursor, cell);
    f->strike->grounded = mg_is_ground(graph, node);
    if (f->strike->grounded) break;
    if (node) MG_TRY(hit(f->structure, node, &f->energy, f->strike));
  }
  return MG_OK;
}

static mg_status follow_path(mg_structure *structure, const mg_impact *impact, mg_strike *strike) {
  *strike = (mg_strike){0};
  mg_status status = fly(&(flight){structure, mg_structure_center(structure, impact->origin), unit(impact->direction),
                                   impact->energy, strike},
                         impact->origin);
  mg_set_clear(&structure->graph.marked);
  return status;
}

mg_status mg_structure_strike_piece(mg_structure *structure, mg_cell name, mg_vec3 point, double energy,
                                    mg_strike *strike) {
  int32_t piece;
  *strike = (mg_strike){0};
  MG_TRY(mg_require_node(structure, name, &piece));
  mg_event_begin_everywhere(structure);
  return hit_piece(structure, piece, point, &energy, strike);
}

mg_status mg_structure_strike(mg_structure *structure, const mg_impact *impact, mg_strike *strike) {
  if (!is_valid(impact)) return MG_INVALID_ARGUMENT;
  mg_event_begin_everywhere(structure);
  return follow_path(structure, impact, strike);
}

mg_status mg_structure_impact(mg_structure *structure, const mg_impact *impact, bool map_stress, mg_outcome *outcome) {
  if (!is_valid(impact)) return MG_INVALID_ARGUMENT;
  mg_status status = mg_event_begin(structure, map_stress);
  if (status == MG_OK) status = follow_path(structure, impact, &(mg_strike){0});
  if (status == MG_OK) status = mg_settle(structure, mg_usual_rules(structure));
  return mg_event_end(structure, status, map_stress, outcome);
}
