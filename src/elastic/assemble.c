// Turns one structure of the graph into the finest level of a hierarchy. Blocks are coloured as a chequerboard, the red
// ones first, so every intact face between two blocks belongs to a red one.
#include "elastic/assemble.h"

#include "base/status.h"
#include "elastic/window.h"

static bool is_red(mg_cell cell) { return ((cell.x ^ cell.y ^ cell.z) & 1) == 0 && cell.y != MG_PIECE_Y; }

// Bodies merge by the cubes of a lattice. Without blocks, that is spaced to suit the pieces.
static mg_status place_pieces(const mg_graph *graph, mg_elastic *elastic) {
  mg_level *level = elastic->hierarchy.levels;
  int32_t piece_count = 0;
  double faces = 0;
  MG_EACH(const mg_member, member, &elastic->members) {
    if (!mg_is_piece(graph, member->node)) continue;
    mg_vec3 size = solid_size(mg_piece_of(graph, member->node)->solid);
    piece_count++, faces += size.x * size.y;
  }
  if (piece_count == 0) return MG_OK;
  bool has_blocks = piece_count < level->count;
  double spacing = elastic->hierarchy.spacing = has_blocks ? 1 : sqrt(faces / piece_count);
  mg_vec3 origin = has_blocks ? VEC_ZERO : mg_center_of(graph, elastic->members.items[0].node);
  MG_TRY(mg_array_renew(&level->nudges, level->count));
  for (int32_t i = 0; i < level->count; i++) {
    mg_vec3 at = vec_sub(mg_center_of(graph, elastic->members.items[i].node), origin);
    mg_cell cell = level->centers.items[i] = mg_cell_holding(vec_scale(at, 1 / spacing));
    mg_array_push(&level->nudges, lanes_of(vec_add_scaled(at, vec(cell.x, cell.y, cell.z), -spacing)));
  }
  return MG_OK;
}

// A large structure is cut into slices across its longest side. Its red blocks are listed by slices, every second one
// first, and then its black ones likewise. Each such run is a band, and those that follow one another do not touch.
typedef struct slicing {
  int axis;
  int32_t least, shift, count;
} slicing;

// Slices lie along the cubes by which bodies merge, and are thick enough to keep apart those of two more levels.
enum { LEAST_SLICED = 1 << 13, LEAST_SLICE_SHIFT = 3, MOST_SLICES = MG_MAX_BANDS / 2 };

static int32_t along(mg_cell cell, int axis) { return axis == 0 ? cell.x : axis == 1 ? cell.y : cell.z; }

static slicing slice(const mg_graph *graph, int32_t count) {
  slicing best = {.count = 1};
  for (int32_t axis = 0, longest = 0; axis < 3; axis++) {
    int32_t least = INT32_MAX, most = INT32_MIN, shift = LEAST_SLICE_SHIFT;
    for (int32_t i = 0; i < count; i++) {
      int32_t at = along(mg_cell_of(graph, graph->queue[i]), axis);
      least = at < least ? at : least, most = at > most ? at : most;
    }
    while ((most - least) >> shift >= MOST_SLICES) shift++;
    if (most - least > longest) longest = most - least, best = (slicing){axis, least, shift, 1 + (longest >> shift)};
  }
  return best;
}

static int32_t band_of(slicing s, mg_cell cell, bool is_block) {
  int32_t index = s.count > 1 ? (along(cell, s.axis) - s.least) >> s.shift : 0;
  return (is_block && is_red(cell) ? 0 : s.count) + index / 2 + index % 2 * ((s.count + 1) / 2);
}

mg_status mg_make_members(mg_structure *structure, int32_t count, int32_t block_count) {
  mg_graph *graph = &structure->graph;
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_level *level = elastic->hierarchy.levels;
  bool is_sliced = count >= LEAST_SLICED && count == block_count && graph->pieces.count == 0;
  slicing slices = is_sliced ? slice(graph, count) : (slicing){.count = 1};
  int32_t next[MG_MAX_BANDS + 1] = {0};
  for (int32_t i = 0; i < count; i++) next[1 + band_of(slices, mg_cell_of(graph, graph->queue[i]), i < block_count)]++;
  for (int32_t band = 0; band < 2 * slices.count; band++) next[band + 1] += next[band];
  int32_t red_count = next[slices.count];

  elastic->paused_at = MG_NO_NODE;
  elastic->members.count = 0;
  MG_TRY(mg_array_renew(&elastic->members, count));
  MG_TRY(mg_level_resize(level, count, true));
  MG_TRY(mg_array_renew(&level->cubes, red_count));
  elastic->members.count = count;
  level->cubes.count = red_count;
  elastic->unit = 0;
  if (is_sliced) {
    MG_TRY(mg_array_ensure(&level->bands, 2 * slices.count));
    level->bands.count = 2 * slices.count;
    for (int32_t i = 0; i < level->bands.count; i++)
      level->bands.items[i] = (mg_band){{next[i], next[i + 1]}, .phase = i};
  }
  for (int32_t i = 0; i < count; i++) {
    int32_t block = graph->queue[i];
    mg_cell cell = mg_cell_of(graph, block);
    int32_t member = next[band_of(slices, cell, i < block_count)]++;
    double shear = mg_strengths_of(mg_makeup_of(graph, block)).shear;
    elastic->members.items[member] = (mg_member){block, .shear_strength = (float)real_clamp(shear, 1e-30, 1e30)};
    level->centers.items[member] = cell;
    elastic->unit = real_max(elastic->unit, mg_weight_of(graph, block));
  }
  assert(next[slices.count - 1] == red_count && next[2 * slices.count - 1] == count);
  level->nudges.count = 0;
  return MG_OK;
}

mg_status mg_gather_members(mg_structure *structure, int32_t start) {
  mg_graph *graph = &structure->graph;
  assert(mg_is_block(graph, start) && graph->visited.count == 0);
  mg_set_add(&graph->visited, start);
  int32_t count = mg_graph_flood(graph, &graph->visited, start, false);
  mg_set_clear(&graph->visited);
  MG_TRY(mg_make_members(structure, count, count));
  return graph->pieces.count > 0 ? place_pieces(graph, mg_elastic_of(structure)) : MG_OK;
}

// A rod is a spring as stiff as it is in sway, and a tie that makes up the rest of its stiffness along its length.
static void add_rod(mg_level *level, const mg_elastic_joint *joint, int32_t to) {
  assert(joint->length > 1); // so the tie's stiffness is not negative
  double along = joint->stiffness / joint->length, across = along / (joint->length * joint->length);
  mg_link link = {.own = lanes_of(vec_scale(joint->span, 0.5)),
                  .other = lanes_of(vec_scale(joint->span, -0.5)),
                  .twist = {lanes_of(vec_splat(along / 12)), f4_zero()},
                  .stiffness = (float)across,
                  .grip = (float)along,
                  .to = to};
  mg_array_push(&level->links, link);
  link.twist.diagonal = lanes_of(vec_scale(joint->span, 1 / joint->length));
  link.stiffness = (float)(along - across);
  link.is_tie = true;
  mg_array_push(&level->links, link);
}

static mg_status add_irregular(mg_structure *structure, const mg_deflection *deflections,
                               mg_irregular_joint irregular) {
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_level *level = elastic->hierarchy.levels;
  mg_elastic_joint joint =
      mg_joint_at(&structure->graph, deflections, elastic->members.items[irregular.from].node, irregular.edge);
  MG_TRY(mg_array_make_room(&elastic->irregulars, 1));
  MG_TRY(mg_array_make_room(&level->links, 2));
  mg_array_push(&elastic->irregulars, irregular);
  if (mg_joint_is_rod(&joint)) {
    add_rod(level, &joint, irregular.to);
  } else {
    float grip = (float)(joint.stiffness * (joint.open ? MG_OPEN_SHARE : 1));
    mg_spring_sum springs = {0};
    mg_add_face_springs(&springs, &joint);
    mg_array_push(&level->links, mg_link_of_sum(springs, joint.span, irregular.to, grip));
  }
  return MG_OK;
}

static mg_status add_joints(mg_structure *structure, const mg_deflection *deflections, int32_t member, bool is_on_rim) {
  const mg_graph *graph = &structure->graph;
  mg_level *level = mg_elastic_of(structure)->hierarchy.levels;
  int32_t block = mg_elastic_of(structure)->members.items[member].node, ground = level->count;
  mg_cube cube = {.to = {ground, ground, ground, ground, ground, ground}};
  mg_edges edges = mg_edges_of(graph, block);
  for (int32_t edge = 0; edge < edges.count; edge++) {
    int32_t other = edges.to[edge];
    if (!other || (is_on_rim && mg_is_beyond_window(mg_elastic_of(structure), other))) continue;
    int32_t to = mg_is_ground(graph, other) ? ground : graph->spare[other];
    assert(to == ground || mg_elastic_of(structure)->members.items[to].node == other);
    if (to < member) continue;
    if (edge >= MG_FACES || to == ground || mg_is_cracked(graph, block, edge, other)) {
      MG_TRY(add_irregular(structure, deflections, (mg_irregular_joint){member, to, edge}));
    } else {
      assert(member < level->cubes.count && to >= level->cubes.count);
      cube.to[edge] = to;
      cube.stiffness[edge] = (float)mg_joint_stiffness(graph, block, other);
    }
  }
  if (member < level->cubes.count) level->cubes.items[member] = cube;
  return MG_OK;
}

mg_status mg_assemble_joints(mg_structure *structure, const mg_deflection *deflections) {
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_level *level = elastic->hierarchy.levels;
  assert(level->count == elastic->members.count);
  // Each block's place among the members. The spare may have been used for anything while a solve was paused.
  for (int32_t member = 0; member < level->count; member++)
    structure->graph.spare[elastic->members.items[member].node] = member;
  elastic->irregulars.count = level->links.count = level->first_link.items[0] = 0;
  for (int32_t member = 0; member < level->count; member++) {
    mg_span outer = mg_is_window_open(elastic) ? elastic->window.bodies.items[member].links : (mg_span){0};
    if (member < mg_block_member_count(elastic))
      MG_TRY(add_joints(structure, deflections, member, outer.end > outer.first));
    if (outer.end > outer.first) MG_TRY(mg_array_make_room(&level->links, outer.end - outer.first));
    for (int32_t at = outer.first; at < outer.end; at++)
      mg_array_push(&level->links, elastic->window.links.items[at].link);
    level->first_link.items[member + 1] = level->links.count;
  }
  return MG_OK;
}
