// Gravity pulls on every block alike and strains nothing, so it is left out, along with the acceleration that it gives.
#include "siege/strength/loading.h"

#include "siege/bodies/fragments.h"
#include "siege/bodies/places.h"

// A spin that pulls at its rim with less than this share of its weight is no strain.
#define LEAST_SPIN_LOAD 0.01
// In cells. A contact bears on the block this far behind it, and this much towards the middle of its patch.
#define SINKING 0.25
#define INSET 0.05
// A contact is part of a chunk's bed if it is this near, in cells, and its normal this close to their whole force.
#define BED_GAP 0.01
#define BED_COSINE 0.6

// Heaps bed down, so that small fragments press evenly. The weight of those with no more blocks than this, and of what
// lies on them, goes straight through a chunk to its bed.
enum { SMALL_FRAGMENT = 8 };
// A chunk that is awake, and that its contacts push with more than this many times its weight, is in a landing.
#define LANDING_LOAD 1.5
// Where there is water, it bears the rest of a resting chunk whose contacts bear less than this share of its weight.
#define WHOLLY_BORNE 0.8

static mg_status keep_contact(void *context, const mg_contact_load *contact) {
  mg_strength *strength = context;
  MG_TRY(mg_array_make_room(&strength->contacts, 1));
  mg_array_push(&strength->contacts, *contact);
  return MG_OK;
}

typedef struct pressing {
  mg_strength *strength;
  const mg_body *body;
} pressing;

static mg_status keep_press(void *context, mg_body_id presser, mg_vec3 point, mg_vec3 force) {
  const pressing *p = context;
  (void)presser;
  return keep_contact(p->strength, &(mg_contact_load){.normal = vec_neg(vec_unit(force)),
                                                      .count = 1,
                                                      .levers = {vec_sub(point, p->body->center)},
                                                      .normal_forces = {vec_length(force)}});
}

static mg_vec3 force_of_contacts(const mg_strength *strength) {
  mg_vec3 sum = VEC_ZERO;
  MG_EACH(const mg_contact_load, contact, &strength->contacts) {
    sum = vec_add(sum, contact->friction_force);
    for (int32_t i = 0; i < contact->count; i++) sum = vec_add_scaled(sum, contact->normal, contact->normal_forces[i]);
  }
  return sum;
}

mg_status mg_list_contacts(mg_siege *siege, const mg_fragment *chunk, bool *is_strained) {
  const mg_body *body = mg_rigid_body(siege->world, chunk->body);
  siege->strength.contacts.count = 0;
  MG_TRY(mg_rigid_visit_own_contacts(siege->world, body, keep_contact, &siege->strength));
  MG_TRY(mg_rigid_visit_presses(siege->world, body, keep_press, &(pressing){&siege->strength, body}));
  double gravity = siege_newtons_per_unit(siege) / siege_kilograms_per_unit(siege);
  *is_strained = body_has_joints(body) || vec_length_squared(body->spin) * body->extent > LEAST_SPIN_LOAD * gravity;
  MG_EACH(const mg_contact_load, contact, &siege->strength.contacts) {
    for (int32_t i = 0; i < contact->count; i++) *is_strained |= contact->normal_forces[i] > 0;
  }
  if (body_is_awake(body) && !body_has_joints(body) &&
      vec_length(force_of_contacts(&siege->strength)) > LANDING_LOAD * body->mass * gravity)
    *is_strained = false;
  return MG_OK;
}

typedef struct loading {
  const mg_siege *siege;
  mg_strength *strength;
  const mg_fragment *chunk;
  const mg_body *body;
  double per_metre, per_newton;
  mg_wrench total; // of all that acts on the chunk
  mg_wrench bed;   // the part of that which is yet to be shared out
  int32_t bed_count;
} loading;

// Contacts were found as the body lay when the last tick began.
static mg_vec3 in_own_axes(const loading *l, mg_vec3 vector, double scale) {
  return vec_scale(quat_unrotate(l->body->previous_rotation, vector), scale);
}

static mg_cell cell_at(const loading *l, mg_vec3 point) {
  mg_vec3 cells = vec_limit(vec_add(vec_add(point, l->chunk->center), vec_splat(0.5)), 4 * MG_MAX_COORDINATE);
  mg_cell first = l->chunk->blocks[0].cell;
  return (mg_cell){first.x + (int32_t)floor(cells.x), first.y + (int32_t)floor(cells.y),
                   first.z + (int32_t)floor(cells.z)};
}

// A point on a strut, or one that is still closing, is in no block, and goes to the nearest.
static mg_loaded_block *block_at(const loading *l, mg_vec3 point) {
  mg_loaded_block *nearest = l->strength->blocks.items;
  int32_t found = mg_blocks_find(l->chunk->blocks, l->chunk->count - l->chunk->piece_count, cell_at(l, point));
  if (found != MG_NONE) return nearest + found;
  MG_EACH(mg_loaded_block, block, &l->strength->blocks) {
    if (vec_length_squared(vec_sub(block->at, point)) < vec_length_squared(vec_sub(nearest->at, point)))
      nearest = block;
  }
  l->strength->credit -= l->chunk->count / 64;
  return nearest;
}

// Null unless the contact is on a piece.
static mg_loaded_block *piece_under(const loading *l, const mg_contact_load *contact) {
  const mg_int_array *owners = &l->strength->owners;
  int32_t place = contact->own ? contact->own->place - (l->body->collider_count - owners->count) : MG_NONE;
  return place >= 0 ? &l->strength->blocks.items[owners->items[place]] : NULL;
}

// With no block, it is for the bed.
static void apply(loading *l, mg_loaded_block *block, mg_wrench load) {
  mg_wrench *on = block ? &block->load : &l->bed;
  *on = wrench_add(*on, load);
  l->total = wrench_add(l->total, load);
}

static void add_to_bed(loading *l, int32_t block) {
  if (block == MG_NONE || mg_is_in_bed(l->strength, block)) return;
  l->strength->parents.items[block] = block;
  l->strength->order.items[l->bed_count++] = block;
}

// One patch of a grid or a mesh may span a gap, as between two posts.
static bool lies_on(const loading *l, const mg_contact_load *contact, mg_cell cell) {
  const mg_collider *other = contact->other;
  if (mg_traits_of(other->shape.type)->is_convex || other->shape.type == MG_SHAPE_PLANE) return true;
  mg_shape probe = shape_box(vec_splat(0.45 / l->per_metre));
  mg_frame frame = {
      vec_add_scaled(mg_block_position(l->siege, l->chunk, cell), contact->normal, -SINKING / l->per_metre),
      quat_matrix(l->body->rotation)};
  mg_contact contacts[MG_MAX_PATCHES];
  return mg_overlap(&other->shape, &other->frame, &probe, &frame, contacts);
}

// A patch has only its corners as points, and a long one stands for all the blocks between them too.
static void add_patch_to_bed(loading *l, const mg_contact_load *contact, mg_aabb patch) {
  mg_cell low = cell_at(l, patch.low), high = cell_at(l, patch.high), cell;
  mg_vec3 span = vec_add(cells_between(low, high), vec_splat(1));
  if (vec_within(span, 2) || span.x * span.y * span.z > l->chunk->count) return;
  for (cell.y = low.y; cell.y <= high.y; cell.y++)
    for (cell.x = low.x; cell.x <= high.x; cell.x++)
      for (cell.z = low.z; cell.z <= high.z; cell.z++)
        if (lies_on(l, contact, cell)) add_to_bed(l, mg_blocks_find(l->chunk->blocks, l->chunk->count, cell));
}

// Friction acts at the centre of pressure.
static void apply_contact(loading *l, const mg_contact_load *contact, bool is_bed, bool is_even) {
  mg_vec3 normal = in_own_axes(l, contact->normal, 1), points[MG_PATCH_POINTS], middle = VEC_ZERO;
  double pressure = 0;
  for (int32_t i = 0; i < contact->count; i++) {
    points[i] = in_own_axes(l, contact->levers[i], l->per_metre);
    middle = vec_add_scaled(middle, points[i], 1.0 / contact->count);
    pressure += contact->normal_forces[i];
  }
  mg_vec3 force =
      vec_add_scaled(in_own_axes(l, contact->friction_force, l->per_newton), normal, pressure * l->per_newton);
  mg_vec3 couple = in_own_axes(l, contact->couple, l->per_newton * l->per_metre);
  mg_aabb touching = AABB_EMPTY;
  for (int32_t i = 0; i < contact->count; i++) {
    mg_vec3 inside = vec_add(vec_add_scaled(points[i], normal, SINKING), vec_limit(vec_sub(middle, points[i]), INSET));
    double share = contact->normal_forces[i] > 0 ? contact->normal_forces[i] / pressure : 0;
    if (is_bed && (share > 0 || contact->separations[i] * l->per_metre < BED_GAP)) {
      touching = (mg_aabb){vec_min(touching.low, inside), vec_max(touching.high, inside)};
      add_to_bed(l, (int32_t)(block_at(l, inside) - l->strength->blocks.items));
    }
    if (share == 0) continue;
    mg_wrench load =
        wrench_add(wrench_at(points[i], vec_scale(force, share)), (mg_wrench){.moment = vec_scale(couple, share)});
    mg_loaded_block *piece = piece_under(l, contact);
    apply(l, is_bed || is_even ? NULL : piece ? piece : block_at(l, inside), load);
  }
  if (touching.low.x <= touching.high.x) add_patch_to_bed(l, contact, touching);
}

static void apply_joints(loading *l) {
  mg_joint_end end;
  MG_EACH_JOINT_OF(end, l->siege->world, l->body) {
    mg_vec3 point = vec_scale(quat_unrotate(l->body->rotation, vec_sub(end.point, l->body->center)), l->per_metre);
    mg_wrench load = wrench_add(wrench_at(point, in_own_axes(l, end.force, l->per_newton)),
                                (mg_wrench){.moment = in_own_axes(l, end.torque, l->per_newton * l->per_metre)});
    bool is_held = end.has_cell && mg_block_in(l->chunk, end.cell);
    apply(l, block_at(l, is_held ? fragment_offset_of(l->chunk, end.cell) : point), load);
  }
}

// Spreads a load over the blocks by their shares, as it would move a rigid body that had those masses.
static void spread(mg_strength *strength, mg_wrench load) {
  double total = 0;
  mg_vec3 center = VEC_ZERO;
  MG_EACH(const mg_loaded_block, block, &strength->blocks) {
    total += block->share;
    center = vec_add_scaled(center, block->at, block->share);
  }
  if (!(total > 0)) return;
  center = vec_scale(center, 1 / total);
  mg_mat3 squares = mat_diagonal(VEC_ZERO);
  MG_EACH(const mg_loaded_block, block, &strength->blocks) {
    mg_vec3 arm = vec_sub(block->at, center);
    if (block->share > 0) squares = mat_add(squares, mat_outer(arm, vec_scale(arm, block->share / total)));
  }
  mg_mat3 inertia = mat_add(mat_diagonal(vec_splat(mat_trace(&squares) + 1.0 / 6)), mat_scale(squares, -1));
  inertia = mat_inverse(&inertia);
  mg_vec3 turn = mat_apply(&inertia, vec_sub(load.moment, vec_cross(center, load.force)));
  MG_EACH(mg_loaded_block, block, &strength->blocks) {
    if (!(block->share > 0)) continue;
    double share = block->share / total;
    mg_wrench part =
        wrench_at(block->at, vec_scale(vec_add(load.force, vec_cross(turn, vec_sub(block->at, center))), share));
    block->load = wrench_add(block->load, wrench_add(part, (mg_wrench){.moment = vec_scale(turn, share / 6)}));
  }
}

// By d'Alembert's principle. A spin pulls each block outwards, and then whatever is out of balance is its acceleration.
static void apply_inertia(loading *l) {
  mg_vec3 spin = quat_unrotate(l->body->rotation, l->body->spin);
  for (int32_t i = 0; i < l->chunk->count; i++) {
    mg_loaded_block *block = &l->strength->blocks.items[i];
    block->share = (double)l->chunk->blocks[i].mass;
    mg_vec3 outwards = vec_cross(vec_cross(spin, block->at), spin);
    apply(l, block, wrench_at(block->at, vec_scale(outwards, block->share * l->per_newton / l->per_metre)));
  }
  spread(l->strength, (mg_wrench){vec_neg(l->total.force), vec_neg(l->total.moment)});
}

// Each block of the bed bears the blocks that are nearer to it than to any other.
static void apply_bed(loading *l, mg_vec3 up) {
  mg_loaded_block *blocks = l->strength->blocks.items;
  int32_t *queue = l->strength->order.items, *bearer = l->strength->parents.items;
  MG_EACH(mg_loaded_block, block, &l->strength->blocks) block->share = 0;
  for (int32_t head = 0, count = l->bed_count; head < count; head++) {
    const mg_loaded_block *block = &blocks[queue[head]];
    blocks[bearer[queue[head]]].share += real_max(-vec_dot(block->load.force, up), 1e-9);
    for (int face = 0; face < MG_FACES; face++) {
      int32_t next = block->next[face];
      if (next != MG_NONE && bearer[next] == MG_NONE) bearer[queue[count++] = next] = bearer[queue[head]];
    }
  }
  spread(l->strength, l->bed);
}

static bool bears(const mg_contact_load *contact, mg_vec3 up) { return vec_dot(contact->normal, up) > BED_COSINE; }

// A chunk that is wedged has none.
static bool has_bed(const mg_strength *strength, mg_vec3 up) {
  MG_EACH(const mg_contact_load, contact, &strength->contacts) {
    for (int32_t i = 0; i < contact->count; i++)
      if (contact->normal_forces[i] > 0 && bears(contact, up)) return true;
  }
  return false;
}

static loading begin_loading(mg_siege *siege, const mg_fragment *chunk) {
  for (int32_t i = 0; i < chunk->count; i++) {
    siege->strength.blocks.items[i].load = (mg_wrench){0};
    siege->strength.parents.items[i] = MG_NONE;
  }
  return (loading){siege,
                   &siege->strength,
                   chunk,
                   mg_rigid_body(siege->world, chunk->body),
                   .per_metre = 1 / siege->def.block_size,
                   .per_newton = 1 / siege_newtons_per_unit(siege)};
}

// A patch has four points at most, and so misses some of the blocks that lie against the same thing.
static void add_if_touched(loading *l, int32_t block) {
  mg_shape cube = shape_box(vec_splat((0.5 + BED_GAP / 2) / l->per_metre));
  mg_frame frame = {mg_block_position(l->siege, l->chunk, l->chunk->blocks[block].cell),
                    quat_matrix(l->body->rotation)};
  mg_aabb bounds = mg_shape_bounds(&cube, &frame);
  MG_EACH(const mg_contact_load, contact, &l->strength->contacts) {
    const mg_collider *other = contact->other;
    if (!other || mg_is_in_bed(l->strength, block) ||
        !aabb_overlaps(bounds, mg_shape_bounds(&other->shape, &other->frame)))
      continue;
    if (mg_overlap(&other->shape, &other->frame, &cube, &frame, &(mg_contact){0})) add_to_bed(l, block);
  }
}

int32_t mg_find_touched_blocks(mg_siege *siege, const mg_fragment *chunk, mg_vec3 *support) {
  loading l = begin_loading(siege, chunk);
  MG_EACH(const mg_contact_load, contact, &siege->strength.contacts) apply_contact(&l, contact, true, true);
  for (int32_t block = 0; block < chunk->count; block++) add_if_touched(&l, block);
  // At rest the contacts bear its weight, straight up, whatever the solver's last tick left in them.
  mg_vec3 up = in_own_axes(&l, vec_unit(mg_rigid_def(siege->world)->gravity), -1);
  double borne = vec_dot(l.total.force, up) * siege_kilograms_per_unit(siege) / l.body->mass;
  bool is_buoyed = borne < WHOLLY_BORNE && mg_rigid_has_water(siege->world);
  *support = vec_scale(up, is_buoyed ? borne : real_min(body_gravity_scale(l.body), 1));
  return l.bed_count;
}

mg_status mg_load_chunk(mg_siege *siege, const mg_fragment *chunk, bool is_bedded) {
  mg_strength *strength = &siege->strength;
  MG_TRY(mg_array_renew(&strength->order, chunk->count));
  MG_TRY(mg_array_renew(&strength->parents, chunk->count));
  loading l = begin_loading(siege, chunk);
  mg_vec3 up = vec_unit(force_of_contacts(strength));
  is_bedded = is_bedded && has_bed(strength, up);
  MG_EACH(const mg_contact_load, contact, &strength->contacts) {
    const mg_fragment *other = is_bedded && contact->other
                                   ? mg_chunk_of(siege, mg_rigid_body_of(siege->world, contact->other)->handle.id)
                                   : NULL;
    apply_contact(&l, contact, is_bedded && bears(contact, up),
                  other && (other->count <= SMALL_FRAGMENT || chunk->count <= SMALL_FRAGMENT));
  }
  apply_joints(&l);
  apply_inertia(&l);
  if (is_bedded) apply_bed(&l, in_own_axes(&l, up, 1));
  return MG_OK;
}
