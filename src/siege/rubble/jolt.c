// A blow's energy is spent on the piece that takes it, and on the bonds nearest to it for as long as it lasts.
#include "siege/rubble/jolt.h"

#include "siege/bodies/fragments.h"
#include "siege/rubble/edges.h"
#include "siege/rubble/shards.h"

// The shares of a blow's energy that go to the piece and to the bonds.
#define PIECE_SHARE 0.5
#define BOND_SHARE 0.25
// A bond parts with this share of the energy that would break its material over the same area.
#define BOND_TOUGHNESS 0.1
// m/s. A chunk takes a blow up to this speed by straining, and with no harm.
#define HARMLESS_SPEED 3.0
// Other blows count if they have this share of the hardest one's energy.
#define RIVAL_SHARE 0.5
enum { MOST_BLOWS = 4, SHELLS = 32 };

typedef struct jolt {
  mg_vec3 points[MOST_BLOWS]; // as the chunk stood
  int32_t count;
  double cost;        // of a unit of area, for sound stone
  double shell;       // the step in distance by which bonds are ranked
  int32_t last_shell; // in which any part
  double left;        // of the energy, for that one
  const mg_shattering *shattering;
} jolt;

static int32_t shell_of(const jolt *j, const mg_fragment *chunk, const mg_chunk_edge *edge, double *cost) {
  const mg_block *from = mg_block_in(chunk, edge->from), *to = mg_block_in(chunk, edge->to);
  mg_vec3 center = vec_add(block_center(from), vec_of_floats(edge->section.center));
  double nearest = HUGE_VAL;
  for (int32_t i = 0; i < j->count; i++) nearest = real_min(nearest, vec_length_squared(vec_sub(center, j->points[i])));
  *cost = j->cost * (double)edge->section.area * real_min((double)from->toughness, (double)to->toughness);
  return (int32_t)real_min(sqrt(nearest) / j->shell, SHELLS - 1);
}

static bool gives_way(void *context, const mg_fragment *chunk, const mg_chunk_edge *edge) {
  jolt *j = context;
  mg_cell shattered = j->shattering->name;
  if (j->shattering->cuts > 0 && (mg_same_cell(edge->from, shattered) || mg_same_cell(edge->to, shattered)))
    return true;
  if (!edge_is_bond(edge)) return false;
  double cost;
  int32_t shell = shell_of(j, chunk, edge, &cost);
  if (shell != j->last_shell) return shell < j->last_shell;
  return cost <= j->left ? (j->left -= cost, true) : false;
}

static void spend_on_bonds(jolt *j, const mg_fragment *chunk, double energy) {
  double costs[SHELLS] = {0};
  for (int32_t i = 0; i < chunk->edge_count; i++) {
    double cost;
    int32_t shell = shell_of(j, chunk, &chunk->edges[i], &cost);
    costs[shell] += cost;
  }
  for (j->left = energy; j->last_shell < SHELLS - 1 && costs[j->last_shell] <= j->left; j->last_shell++)
    j->left -= costs[j->last_shell];
}

// Once as many bodies move as there may be rubble, shards would only push whole pieces out of the world.
double mg_shattering_energy(const mg_siege *siege, const mg_block *piece) {
  if (!piece->solid || mg_rigid_awake_count(siege->world) >= siege->def.max_rubble || !mg_has_time_for_shards(siege) ||
      !mg_piece_can_shatter(siege, piece))
    return HUGE_VAL;
  mg_structure_def def;
  (void)mg_structure_get_def(siege->structure, &def);
  return mg_breaking_energy(&def, piece->solid) * (double)piece->toughness / PIECE_SHARE;
}

static mg_shattering find_shattering(const mg_siege *siege, const mg_fragment *chunk, mg_vec3 point, double energy) {
  const double reach = 0.25; // cells: a blow that is farther from every piece is on a block
  const mg_block *struck = NULL;
  mg_shattering found = {0};
  double least = reach;
  for (const mg_block *piece = chunk->blocks + chunk->count - chunk->piece_count; piece < chunk->blocks + chunk->count;
       piece++) {
    if (!aabb_overlaps(piece->solid->bounds, aabb_around(point, vec_splat(least)))) continue;
    mg_vec3 nearest = mg_solid_nearest_point(piece->solid, point);
    double distance = vec_length(vec_sub(nearest, point));
    if (distance < least) least = distance, struck = piece, found.wound = nearest;
  }
  if (!struck) return found;
  double excess = energy / mg_shattering_energy(siege, struck);
  found.name = struck->cell;
  found.cuts = excess < 1 ? 0 : (int32_t)real_min(3 * sqrt(excess) - 1, INT8_MAX);
  return found;
}

bool mg_jolt_chunk(mg_siege *siege, mg_fragment *chunk, int32_t first_blow, const mg_blow *hardest,
                   mg_shattering *shattering) {
  const mg_blow *blows = siege->fragments.blows.items;
  mg_structure_def def;
  (void)mg_structure_get_def(siege->structure, &def);
  mg_vec3 origin = block_center(chunk->blocks);
  double harmless = HARMLESS_SPEED / real_max(hardest->speed, HARMLESS_SPEED);
  double energy = hardest->energy * (1 - harmless * harmless);
  jolt j = {{vec_add(origin, hardest->point)},
            1,
            BOND_TOUGHNESS * def.impact_penetration_cost,
            2 * mg_rigid_body(siege->world, chunk->body)->extent / siege->def.block_size / (double)SHELLS,
            .shattering = shattering};
  for (int32_t i = first_blow; i != MG_NONE && j.count < MOST_BLOWS; i = blows[i].next)
    if (blows[i].energy >= RIVAL_SHARE * hardest->energy && &blows[i] != hardest)
      j.points[j.count++] = vec_add(origin, blows[i].point);
  *shattering = find_shattering(siege, chunk, j.points[0], energy);
  spend_on_bonds(&j, chunk, BOND_SHARE * energy);
  int32_t before = chunk->edge_count;
  mg_part_chunk_edges(chunk, gives_way, &j);
  return chunk->edge_count < before;
}
