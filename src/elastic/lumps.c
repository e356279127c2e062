#include "elastic/lumps.h"

#include "base/status.h"
#include "elastic/elastic.h"
#include "structure/edit/burdens.h"

// ---- Making

// Its blocks are left among the reshaped nodes.
static void dissolve(mg_lumps *lumps, mg_lump *lump) {
  if (!lump) return;
  MG_EACH_LUMP_BLOCK(block, lumps, lump) {
    lumps->members.items[block].lump = MG_NONE;
    mg_set_add(&lumps->reshaped, block);
  }
  mg_pool_release(&lumps->pool, (int32_t)(lump - lumps->pool.items));
}

static bool leaves_tile(mg_cell cell, int face) {
  mg_cell next = mg_cell_beyond(cell, face);
  return ((cell.x ^ next.x) | (cell.y ^ next.y) | (cell.z ^ next.z)) >> MG_LUMP_BITS != 0;
}

// Lists in the queue the blocks of a new lump, which swallows any that a new block has joined.
static int32_t gather(mg_graph *graph, mg_lumps *lumps, int32_t seed, int32_t lump) {
  int32_t count = 1;
  graph->queue[0] = seed;
  lumps->members.items[seed].lump = lump;
  for (int32_t head = 0; head < count; head++) {
    int32_t block = graph->queue[head];
    mg_cell cell = mg_cell_of(graph, block);
    mg_edges edges = mg_edges_of(graph, block);
    for (int32_t edge = 0; edge < edges.count; edge++) {
      int32_t next = edges.to[edge];
      if (!mg_is_block(graph, next) || lumps->members.items[next].lump == lump) continue;
      mg_lumps_note_change(lumps, next);
      if (edge >= MG_FACES || leaves_tile(cell, edge) || mg_is_cracked(graph, block, edge, next)) continue;
      dissolve(lumps, mg_lump_of(lumps, next));
      lumps->members.items[next].lump = lump;
      graph->queue[count++] = next;
    }
  }
  return count;
}

static mg_status make_lump(mg_graph *graph, mg_lumps *lumps, int32_t seed) {
  MG_TRY(mg_pool_make_room(&lumps->pool, 1));
  assert(lumps->pool.items);
  int32_t index = mg_pool_take(&lumps->pool), count = gather(graph, lumps, seed, index);
  MG_TRY(mg_graph_sort(graph, graph->queue, count));
  mg_lump *lump = &lumps->pool.items[index];
  mg_vec3 sum = VEC_ZERO;
  for (int32_t i = 0; i < count; i++) {
    lumps->members.items[graph->queue[i]].next = i + 1 < count ? graph->queue[i + 1] : MG_NONE;
    sum = vec_add(sum, mg_center_of(graph, graph->queue[i]));
  }
  lump->first_block = graph->queue[0];
  lump->count = count;
  lump->origin = mg_center_of(graph, lump->first_block);
  lump->centroid = vec_scale(sum, 1.0 / count);
  lump->is_measured = false;
  return MG_OK;
}

static mg_status remake(mg_graph *graph, mg_lumps *lumps) {
  MG_TRY(mg_array_reserve(&lumps->members, graph->capacity));
  while (lumps->members.count < graph->end) {
    mg_set_add(&lumps->reshaped, lumps->members.count);
    mg_array_push(&lumps->members, (mg_lump_member){MG_NONE, MG_NONE});
  }
  for (int32_t i = mg_set_list(&lumps->reshaped, NULL, graph->spare) - 1; i >= 0; i--)
    dissolve(lumps, mg_lump_of(lumps, graph->spare[i]));
  for (int32_t i = mg_set_list(&lumps->reshaped, NULL, graph->spare) - 1; i >= 0; i--) {
    int32_t node = graph->spare[i];
    if (mg_is_block(graph, node) && !mg_lump_of(lumps, node)) MG_TRY(make_lump(graph, lumps, node));
  }
  return MG_OK;
}

void mg_lumps_clear(mg_lumps *lumps) {
  MG_EACH(mg_lump, lump, &lumps->pool) mg_free(lump->contacts.items);
  mg_pool_free(&lumps->pool);
  mg_array_free(&lumps->members);
}

mg_status mg_lumps_update(mg_graph *graph, mg_lumps *lumps) {
  mg_status status = remake(graph, lumps);
  if (status != MG_OK) mg_lumps_clear(lumps);
  mg_set_clear(&lumps->reshaped);
  return status;
}

void mg_lumps_note_change(mg_lumps *lumps, int32_t block) {
  mg_lump *lump = block < lumps->members.count ? mg_lump_of(lumps, block) : NULL;
  if (lump) lump->is_measured = false;
}

// ---- Measuring

static void add_load(mg_wrench *load, mg_vec3 arm, mg_vec3 force, mg_vec3 moment) {
  load->force = vec_add(load->force, force);
  load->moment = vec_add(load->moment, vec_add(moment, vec_cross(arm, force)));
}

mg_lump_contact mg_contact_at(const mg_lumps *lumps, const mg_elastic_joint *joint) {
  return (mg_lump_contact){lumps->members.items[joint->other].lump,
                           {joint->block, joint->other},
                           .normal = mg_joint_is_rod(joint) ? vec_unit(joint->span) : joint->normal,
                           .most.tension = -HUGE_VAL};
}

void mg_contact_add(const mg_structure *structure, mg_elastic_joint joint, const mg_lump *body,
                    mg_lump_contact *contact, mg_wrench *load) {
  const mg_graph *graph = &structure->graph;
  const mg_elastic *elastic = mg_elastic_of(structure);
  const mg_lump *beyond = mg_lump_of(&elastic->lumps, joint.other);
  mg_joint_load borne = mg_joint_load_of(graph, elastic->deciding.deflections, &joint);
  mg_vec3 point = vec_add(mg_center_of(graph, joint.block), joint.arm);
  double depth = real_max(fabs(vec_dot(beyond ? joint.span : joint.arm, joint.normal)), 0.5);
  double gap = fabs(vec_dot(vec_sub(beyond ? beyond->centroid : point, body->centroid), joint.normal));
  joint.stiffness *= depth / real_max(depth, gap) / joint.length;
  joint.arm = vec_sub(point, body->origin);
  mg_add_face_springs(&contact->springs, &joint);
  add_load(load, joint.arm, borne.force, borne.moment);

  mg_joint_demand *most = &contact->most;
  contact->area += joint.bond ? joint.bond->face.area : 1;
  contact->is_cracked |= joint.is_cracked;
  if (borne.demand.compression > most->compression) contact->ends[0] = joint.block, contact->ends[1] = joint.other;
  most->compression = real_max(most->compression, borne.demand.compression);
  most->tension = real_max(most->tension, borne.demand.tension);
  most->shear = real_max(most->shear, borne.demand.shear - borne.demand.friction);
}

static mg_status add_joint(const mg_structure *structure, mg_lump *lump, int32_t block, int32_t edge) {
  const mg_elastic *elastic = mg_elastic_of(structure);
  mg_elastic_joint joint = mg_joint_at(&structure->graph, elastic->deciding.deflections, block, edge);
  int32_t at = lump->contacts.count - 1;
  while (at >= 0 && lump->contacts.items[at].other != elastic->lumps.members.items[joint.other].lump) at--;
  if (at < 0) {
    at = lump->contacts.count;
    MG_TRY(mg_array_make_room(&lump->contacts, 1));
    mg_array_push(&lump->contacts, mg_contact_at(&elastic->lumps, &joint));
  }
  mg_contact_add(structure, joint, lump, &lump->contacts.items[at], &lump->load);
  return MG_OK;
}

enum { TILE_SIDE = 1 << MG_LUMP_BITS };

// A lump's layers along one axis, as bits or indices from the start of its tile.
typedef struct layers {
  uint8_t joints[TILE_SIDE]; // from each to the next
  unsigned outlets;          // those with a joint to something else
} layers;

// Infinite if no load need cross any section.
static double neck_of(const layers *along) {
  double least = HUGE_VAL;
  for (int layer = 0; layer < TILE_SIDE; layer++) {
    bool lies_between = (along->outlets & ((2U << layer) - 1)) && along->outlets >> (layer + 1);
    if (lies_between) least = real_min(least, along->joints[layer]);
  }
  return least;
}

mg_status mg_lump_measure(mg_structure *structure, mg_lump *lump) {
  if (lump->is_measured) return MG_OK;
  const mg_graph *graph = &structure->graph;
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_vec3 gravity = vec(structure->def.sideways_load_x, -1, structure->def.sideways_load_z);
  lump->contacts.count = lump->guessed_count = 0;
  lump->least = (mg_strengths){HUGE_VAL, HUGE_VAL, HUGE_VAL};
  layers axes[3] = {0};
  lump->is_held = false;
  lump->peak = 0;
  lump->load = (mg_wrench){0};
  MG_EACH_LUMP_BLOCK(block, &elastic->lumps, lump) {
    mg_vec3 arm = vec_sub(mg_center_of(graph, block), lump->origin);
    const mg_burden *pull = mg_pull_on(structure, block);
    add_load(&lump->load, arm, vec_scale(gravity, mg_weight_of(graph, block)), VEC_ZERO);
    if (pull) add_load(&lump->load, arm, pull->force, pull->moment);
    mg_strengths own = mg_strengths_of(mg_makeup_of(graph, block)), *least = &lump->least;
    *least = (mg_strengths){real_min(least->compression, own.compression), real_min(least->tension, own.tension),
                            real_min(least->shear, own.shear)};
    lump->peak = real_max(lump->peak, (double)elastic->deciding.deflections[block].stress);
    lump->guessed_count += elastic->concerns[block].is_guessed;
    lump->is_held |= structure->seams.held.count > 0 && mg_is_held(structure, block);
    mg_edges edges = mg_edges_of(graph, block);
    mg_cell cell = mg_cell_of(graph, block);
    const int32_t layer[3] = {cell.x & (TILE_SIDE - 1), cell.y & (TILE_SIDE - 1), cell.z & (TILE_SIDE - 1)};
    for (int32_t edge = 0; edge < edges.count; edge++) {
      if (!edges.to[edge]) continue;
      if (mg_lump_of(&elastic->lumps, edges.to[edge]) != lump) {
        MG_TRY(add_joint(structure, lump, block, edge));
        for (int axis = 0; axis < 3; axis++) axes[axis].outlets |= 1U << layer[axis];
      } else if (edge == MG_EAST || edge == MG_UP || edge == MG_SOUTH) {
        int axis = edge == MG_EAST ? 0 : edge == MG_UP ? 1 : 2;
        axes[axis].joints[layer[axis]]++;
      }
    }
  }
  lump->necks = vec(neck_of(&axes[0]), neck_of(&axes[1]), neck_of(&axes[2]));
  lump->is_measured = true;
  return MG_OK;
}
