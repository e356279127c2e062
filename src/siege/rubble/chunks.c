#include "siege/rubble/chunks.h"

#include "siege/bodies/fixings.h"
#include "siege/bodies/fragments.h"
#include "siege/bodies/piece_colliders.h"
#include "siege/bodies/places.h"
#include "siege/bodies/struts.h"
#include "siege/rubble/edges.h"
#include "siege/state/events.h"

mg_status mg_chunks_make_room(mg_fragments *fragments, int32_t count) {
  MG_TRY(mg_array_renew(&fragments->gathered, count));
  MG_TRY(mg_array_renew(&fragments->labels, count));
  MG_TRY(mg_array_renew(&fragments->parents, count));
  return mg_array_renew(&fragments->spare, count);
}

// The mass and inertia of the blocks as solid cubes, and of the pieces. Their centre is given in cells from the first.
static mg_mass_def weigh(const mg_block *blocks, int32_t count, double block_size, mg_vec3 *center) {
  double mass = 0;
  mg_vec3 first = block_center(blocks), moment = VEC_ZERO, squares = VEC_ZERO, products = VEC_ZERO;
  for (int32_t i = 0; i < count; i++) {
    mass += (double)blocks[i].mass;
    moment = vec_add_scaled(moment, vec_sub(block_center(&blocks[i]), first), (double)blocks[i].mass);
  }
  assert(mass > 0);
  *center = vec_scale(moment, 1 / mass);
  for (int32_t i = 0; i < count; i++) {
    mg_vec3 r = vec_sub(vec_sub(block_center(&blocks[i]), first), *center);
    const mg_mat3 *own = blocks[i].solid ? &blocks[i].solid->covariance : NULL;
    mg_vec3 variances = own ? vec(own->x.x, own->y.y, own->z.z) : vec_splat(1.0 / 12);
    squares = vec_add_scaled(squares, vec_add(vec_mul(r, r), variances), (double)blocks[i].mass);
    if (own) products = vec_add_scaled(products, vec(own->x.y, own->x.z, own->y.z), -(double)blocks[i].mass);
    products = vec_add_scaled(products, vec(r.x * r.y, r.x * r.z, r.y * r.z), -(double)blocks[i].mass);
  }
  mg_vec3 moments = vec(squares.y + squares.z, squares.x + squares.z, squares.x + squares.y);
  return (mg_mass_def){.mass = mass,
                       .moments = vec_scale(moments, block_size * block_size),
                       .products = vec_scale(products, block_size * block_size),
                       .has_center = true,
                       .has_inertia = true};
}

static double friction_of(const mg_siege *siege, const mg_block *block) {
  return mg_surface_of_material(mg_material_of(&siege->fragments.palette, block)).friction;
}

// A box has the mean friction of its blocks, which lie in runs along z.
static mg_surface surface_of(const mg_siege *siege, const mg_fragment *chunk, const mg_cell_box *box) {
  mg_surface surface = MG_STONE_SURFACE;
  double count = 0;
  for (mg_cell start = {.y = box->low[1], .z = box->low[2]}; start.y <= box->high[1]; start.y++) {
    for (start.x = box->low[0]; start.x <= box->high[0]; start.x++) {
      const mg_block *run = mg_block_in(chunk, start);
      for (int32_t i = 0; i <= box->high[2] - box->low[2]; i++)
        surface.friction += (friction_of(siege, &run[i]) - surface.friction) / ++count;
    }
  }
  return surface;
}

// Those of its pieces come last.
static mg_status build_colliders(mg_siege *siege, const mg_fragment *chunk) {
  mg_fragments *fragments = &siege->fragments;
  double size = siege->def.block_size;
  MG_TRY(mg_blocks_cover(chunk->blocks, chunk->count - chunk->piece_count, &fragments->cover));
  MG_TRY(mg_array_renew(&fragments->colliders, fragments->cover.boxes.count + chunk->edge_count));
  fragments->colliders.count = 0;
  MG_EACH(const mg_cell_box, box, &fragments->cover.boxes) {
    mg_vec3 low = fragment_offset_of(chunk, (mg_cell){box->low[0], box->low[1], box->low[2]});
    mg_vec3 span =
        vec((double)box->high[0] - box->low[0], (double)box->high[1] - box->low[1], (double)box->high[2] - box->low[2]);
    mg_array_push(&fragments->colliders,
                  (mg_collider_spec){.shape = shape_box(vec_scale(
                                         vec_add_scaled(vec_splat(0.5 - MG_CHUNK_CLEARANCE), span, 0.5), size)),
                                     .surface = surface_of(siege, chunk, box),
                                     .local_origin = vec_scale(vec_add_scaled(low, span, 0.5), size),
                                     .local_rotation = QUAT_IDENTITY});
  }
  for (int32_t i = 0; i < chunk->edge_count; i++)
    if (!edge_is_bond(&chunk->edges[i]))
      mg_array_push(&fragments->colliders,
                    mg_strut_collider(siege, vec_scale(fragment_offset_of(chunk, chunk->edges[i].from), size),
                                      vec_scale(fragment_offset_of(chunk, chunk->edges[i].to), size)));
  mg_vec3 origin = vec_add(block_center(chunk->blocks), chunk->center);
  for (const mg_block *piece = chunk->blocks + chunk->count - chunk->piece_count; piece < chunk->blocks + chunk->count;
       piece++)
    MG_TRY(mg_gather_colliders(siege, piece->solid, mg_material_of(&fragments->palette, piece), origin,
                               MG_CHUNK_CLEARANCE));
  return MG_OK;
}

// The chunk moves as its blocks did, so making it keeps their momentum and their energy.
mg_status mg_chunk_add(mg_siege *siege, const mg_chunk_source *source, mg_fragment *chunk) {
  mg_body_def def = source->def;
  def.mass = weigh(chunk->blocks, chunk->count, siege->def.block_size, &chunk->center);
  MG_TRY(build_colliders(siege, chunk));
  mg_vec3 cells = vec_sub(vec_add(vec_sub(block_center(chunk->blocks), source->origin), chunk->center), source->anchor);
  mg_vec3 arm = quat_rotate(def.state.rotation, vec_scale(cells, siege->def.block_size));
  def.state.position = vec_add(def.state.position, arm);
  def.state.linear_velocity = vec_add(def.state.linear_velocity, vec_cross(def.state.angular_velocity, arm));
  return mg_fragment_create(siege, &def, siege->fragments.colliders.items, siege->fragments.colliders.count, chunk);
}

static mg_status create_chunk(mg_siege *siege, const mg_block *blocks, int32_t count, const mg_chunk_source *source,
                              mg_body_id *body) {
  mg_fragment chunk = {.kind = MG_FRAGMENT_RUBBLE, .blocks = mg_alloc((size_t)count, sizeof *blocks), .count = count};
  if (!chunk.blocks) return MG_OUT_OF_MEMORY;
  memcpy(chunk.blocks, blocks, (size_t)count * sizeof *blocks);
  for (int32_t i = 0; i < count; i++) {
    chunk.is_hot |= blocks[i].celsius > 0;
    if (blocks[i].solid) chunk.piece_count++, mg_solid_retain(blocks[i].solid);
  }
  siege->fragments.colliders.count = 0;
  mg_status status = mg_take_falling_edges(&siege->fragments, &chunk);
  if (status == MG_OK) status = mg_chunk_add(siege, source, &chunk);
  if (status != MG_OK) mg_drop_gathered_colliders(siege), mg_fragment_free(&chunk);
  *body = chunk.body;
  return status;
}

mg_status mg_chunks_create(mg_siege *siege, const mg_chunk_source *source, mg_id_list *chunks) {
  mg_fragments *fragments = &siege->fragments;
  mg_id_array *made = &fragments->new_chunks;
  int32_t *ends = fragments->parents.items, count = fragments->falling.count;
  assert(count <= fragments->parents.capacity && count <= fragments->spare.capacity &&
         count <= fragments->gathered.capacity);
  int32_t groups =
      mg_groups_gather(fragments->falling.items, count, ends, fragments->spare.items, fragments->gathered.items);
  mg_sort_falling_edges(fragments);
  made->count = 0;
  mg_status status = mg_array_reserve(made, groups);
  for (int32_t group = 0, start = 0; status == MG_OK && group < groups; start = ends[group++]) {
    mg_body_id body;
    assert(ends[group] > start);
    status = create_chunk(siege, fragments->gathered.items + start, ends[group] - start, source, &body);
    if (status == MG_OK) mg_array_push(made, body);
  }
  while (status != MG_OK && made->count > 0) mg_fragment_destroy(siege, made->items[--made->count]);
  *chunks = (mg_id_list){made->items, made->count};
  return status;
}

mg_status mg_chunk_group(mg_fragments *fragments, const mg_fragment *chunk) {
  mg_block_array *kept = &fragments->falling;
  uint64_t *labels = fragments->labels.items;
  MG_TRY(mg_array_renew(kept, chunk->count));
  kept->count = fragments->falling_edges.count = 0;
  for (int32_t i = 0; i < chunk->count; i++) {
    if (labels[i] == MG_LOST_LABEL) continue;
    labels[kept->count] = labels[i];
    mg_array_push(kept, chunk->blocks[i]);
  }
  mg_blocks_group(kept->items, kept->count, labels, fragments->parents.items);
  for (int32_t i = 0; i < chunk->edge_count; i++) {
    int32_t a = mg_blocks_find(kept->items, kept->count, chunk->edges[i].from);
    int32_t b = mg_blocks_find(kept->items, kept->count, chunk->edges[i].to);
    if (a != MG_NONE && b != MG_NONE && (labels[a] == labels[b] || edge_is_bond(&chunk->edges[i])))
      MG_TRY(mg_join_by_edge(fragments, a, b, chunk->edges[i].section));
  }
  return MG_OK;
}

mg_status mg_chunk_source_of(const mg_siege *siege, const mg_fragment *chunk, mg_chunk_source *source) {
  const mg_body *whole = mg_rigid_body(siege->world, chunk->body);
  *source = (mg_chunk_source){.origin = block_center(chunk->blocks), .anchor = chunk->center};
  MG_TRY(mg_body_default_def(&source->def));
  source->def.filter = whole->filter;
  source->def.flags = whole->flags;
  source->def.settings = whole->settings;
  source->def.has_settings = true;
  return mg_body_get_state(siege->world, chunk->body, &source->def.state);
}

mg_status mg_chunk_divide(mg_siege *siege, mg_body_id body, mg_id_list *fragments) {
  mg_chunk_source source;
  MG_TRY(mg_chunk_group(&siege->fragments, mg_chunk_of(siege, body)));
  MG_TRY(mg_chunk_source_of(siege, mg_chunk_of(siege, body), &source));
  return mg_chunks_create(siege, &source, fragments);
}

void mg_chunk_count_as_destroyed(mg_siege *siege, const mg_fragment *chunk, const mg_block *block) {
  mg_siege_emit(siege, (mg_siege_event){.type = MG_SIEGE_BREAK,
                                        .point = mg_block_position(siege, chunk, block->cell),
                                        .cell = block->cell,
                                        .cause = (mg_cause)block->cause,
                                        .tag = block->tag,
                                        .body = chunk->body});
  if (!block->cuts) siege->fragments.fallen--, siege->fragments.destroyed++;
}

void mg_chunk_retire(mg_siege *siege, mg_body_id body, mg_id_list fragments, mg_vec3 point, double joules) {
  mg_fixings_hand_over(siege, body, fragments);
  // They have been loose as long as it has, and are as ready to sleep.
  MG_EACH(const mg_body_id, fragment, &fragments) mg_chunk_of(siege, *fragment)->born = mg_chunk_of(siege, body)->born;
  if (fragments.count > 0)
    mg_siege_emit(
        siege, (mg_siege_event){
                   .type = MG_SIEGE_SHATTER, .point = point, .amount = joules, .body = body, .count = fragments.count});
  mg_fragment_destroy(siege, body);
}
