#include "rigid/save/bodies.h"

#include "base/hash.h"
#include "base/status.h"
#include "generated/rigid.h"
#include "rigid/api/body.h"
#include "rigid/api/labels.h"
#include "rigid/dynamics/mass.h"
#include "rigid/dynamics/motion.h"
#include "rigid/save/colliders.h"
#include "rigid/state/save_ranges.h"
#include "rigid/state/world.h"

typedef struct body_row {
  mg_body body;
  mg_label label;
  bool is_listed, is_named;
  mg_body_id sleeps_with; // the next of its island, or zero unless it sleeps
} body_row;

#define MG_ROW body_row
static const mg_field BODY_FIELDS[] = {
    MG_KEY("body", body.handle.id, MG_ID),
    MG_FIELD("centerOfMass", body.center, MG_WITHIN(MG_FAR)),
    MG_FIELD("rotation", body.rotation, MG_WITHIN(2)),
    MG_FIELD("linearVelocity", body.velocity, MG_WITHIN(MG_FAR)),
    MG_FIELD("angularVelocity", body.spin, MG_WITHIN(MG_FAR)),
    MG_UNHASHED_FIELD("sleepsWith", sleeps_with, MG_BITS),
    MG_FIELD("queuedForce", body.queued_force, MG_WITHIN(MG_HEAVY)),
    MG_FIELD("queuedTorque", body.queued_torque, MG_WITHIN(MG_HEAVY)),
    MG_FIELD("type", body.type, 0, MG_BODY_TYPE_COUNT - 1),
    MG_FIELD("flags", body.flags, MG_BITS),
    MG_FIELD("group", body.filter.group, MG_BITS),
    MG_FIELD("mask", body.filter.mask, MG_BITS),
    MG_FIELD("mass", body.mass, 0, MG_HEAVY),
    MG_FIELD("localCenter", body.local_center, MG_WITHIN(MG_FAR)),
    MG_FIELD("inertia", body.local_inertia, MG_WITHIN(MG_HEAVY)),
    MG_FIELD("colliders", body.collider_count, MG_COUNT),
    MG_BODY_SETTINGS_FIELDS("", body.settings),
    MG_ADDED_FIELD("dynamic.mass", body.dynamic_mass.mass, 1, 0, MG_MAX_MASS),
    MG_ADDED_FIELD("dynamic.density", body.dynamic_mass.density, 0, 0, MG_MAX_MASS),
    MG_ADDED_FIELD("dynamic.center", body.dynamic_mass.center, 0, MG_WITHIN(MG_FAR)),
    MG_ADDED_FIELD("dynamic.moments", body.dynamic_mass.moments, 0, MG_WITHIN(MG_HEAVY)),
    MG_ADDED_FIELD("dynamic.products", body.dynamic_mass.products, 0, MG_WITHIN(MG_HEAVY)),
    MG_ADDED_FIELD("dynamic.hasCenter", body.dynamic_mass.has_center, false, MG_FLAG),
    MG_ADDED_FIELD("dynamic.hasInertia", body.dynamic_mass.has_inertia, false, MG_FLAG),
    MG_ADDED_FIELD("target.stage", body.target.stage, MG_MOVE_NONE, 0, MG_MOVE_REACHED),
    MG_ADDED_FIELD("target.position", body.target.center, 0, MG_WITHIN(MG_MAX_POSITION)),
    MG_ADDED_FIELD("target.rotation", body.target.rotation, 0, MG_WITHIN(2)),
    MG_FLAGGED(MG_FIELD_ADDED | MG_FIELD_UNHASHED, "hasMaterial", body.has_surface, MG_FLAG, false),
    MG_FLAGGED(MG_FIELD_ADDED | MG_FIELD_UNHASHED, "material.friction", body.surface.friction, 0, MG_FAR, 0),
    MG_FLAGGED(MG_FIELD_ADDED | MG_FIELD_UNHASHED, "material.restitution", body.surface.restitution, 0, MG_FAR, 0),
    MG_FLAGGED(MG_FIELD_ADDED | MG_FIELD_UNHASHED, "material.rollingResistance", body.surface.rolling_resistance, 0,
               MG_FAR, 0),
    MG_UNHASHED_FIELD("listed", is_listed, MG_FLAG),
    MG_UNHASHED_FIELD("named", is_named, MG_FLAG),
    MG_UNHASHED_FIELD("nameLength", label.length, 0, MG_MAX_NAME_BYTES),
    MG_UNHASHED_FIELD("tag", label.tag, MG_BITS),
    MG_CACHE("awakeOrder", body.awake_index, MG_NONE, MG_ID_SLOTS),
    MG_CACHE("previousCenter", body.previous_center, MG_WITHIN(MG_FAR)),
    MG_CACHE("previousRotation", body.previous_rotation, MG_WITHIN(2)),
    MG_CACHE("motionMargin", body.motion_margin, 0, MG_FAR),
    MG_CACHE("meetsStatic", body.meets_static, MG_FLAG),
    MG_CACHE("isAirborne", body.is_airborne, MG_FLAG),
    MG_CACHE("substepRate", body.substep_rate, 0, MG_FAR),
    MG_CACHE("restTime", body.rest_time, 0, MG_FAR),
    MG_ADDED_CACHE("sleepsInHeap", body.sleeps_in_heap, false, MG_FLAG),
    MG_CACHE("sleepTolerance", body.sleep_tolerance, 0, MG_FAR),
    MG_CACHE("restShift", body.rest_shift, MG_WITHIN(MG_FAR)),
    MG_CACHE("restTurn", body.rest_turn, MG_WITHIN(MG_FAR)),
    MG_CACHE("acceleration", body.acceleration, MG_WITHIN(MG_FAR)),
};
static const mg_table BODIES = MG_TABLE("bodies", MG_ID_SLOTS, BODY_FIELDS);
#undef MG_ROW

typedef struct name_row {
  uint8_t byte;
} name_row;

#define MG_ROW name_row
static const mg_field NAME_FIELDS[] = {MG_FIELD("text", byte, 0, UINT8_MAX)};
static const mg_table NAMES = MG_TABLE("names", INT32_MAX, NAME_FIELDS);

static bool may_wake(const mg_body *body) { return body->type != MG_BODY_STATIC && body_is_enabled(body); }

// ---- Writing

// The roster, and then the hidden bodies.
static mg_status list_bodies(const mg_world *world, mg_word_array *indices) {
  MG_TRY(mg_array_ensure(indices, world->bodies.count));
  indices->count = 0;
  MG_EACH(const mg_body_id, id, &world->roster) {
    if (*id != 0) mg_array_push(indices, (uint64_t)mg_id_index(*id));
  }
  MG_EACH(const mg_body, body, &world->bodies) {
    if (body->handle.alive && body->roster_index == MG_NONE) mg_array_push(indices, (uint64_t)body_index(body));
  }
  return MG_OK;
}

static body_row row_of(const mg_world *world, const mg_body *body) {
  body_row row = {*body, mg_body_label(world, body_index(body)), .is_listed = body->roster_index != MG_NONE};
  row.is_named = row.label.name;
  if (!body_is_awake(body) && may_wake(body)) row.sleeps_with = world_id_at(world, body->next_asleep);
  // A rest that has not begun starts from nothing.
  if (body->rest_time == 0) row.body.rest_shift = row.body.rest_turn = row.body.acceleration = VEC_ZERO;
  return row;
}

static void write_names(mg_writer *writer, const mg_world *world, const mg_word_array *bodies) {
  int64_t length = 0;
  MG_EACH(const mg_label_entry, entry, &world->labels.of_body) length += entry->label.length;
  if (length > MG_MAX_FILE_BYTES) writer->status = MG_LIMIT_EXCEEDED;
  char *text = mg_writer_rows(writer, &NAMES, (int32_t)length), *end = text;
  if (!text) return;
  MG_EACH(const uint64_t, index, bodies) {
    mg_label label = mg_body_label(world, (int32_t)*index);
    if (label.name) end = (char *)memcpy(end, label.name, (size_t)label.length) + label.length;
  }
  mg_write_table(writer, &NAMES, text, (int32_t)length);
}

void mg_write_bodies(mg_writer *writer, mg_world *world) {
  const mg_word_array *bodies = &world->keys;
  if (writer->status == MG_OK) writer->status = list_bodies(world, &world->keys);
  body_row *rows = mg_writer_rows(writer, &BODIES, bodies->count);
  if (!rows) return;
  for (int32_t i = 0; i < bodies->count; i++) rows[i] = row_of(world, &world->bodies.items[bodies->items[i]]);
  mg_write_table(writer, &BODIES, rows, bodies->count);
  write_names(writer, world, bodies);
  mg_write_colliders(writer, world, bodies);
  mg_write_vacancies(writer, "vacantBodies", mg_slots_of(&world->bodies));
}

uint64_t mg_hash_body(uint64_t hash, const mg_body *body) {
  return mg_hash_row(mg_hash_word(hash, body_is_awake(body)), &BODIES, &(body_row){.body = *body});
}

// ---- Reading

static mg_status check_row(const mg_reader *reader, const body_row *row, int32_t i) {
  const mg_body *body = &row->body;
  bool may_move = body->type != MG_BODY_STATIC && row->sleeps_with == 0;
  MG_TRY(mg_expect(reader, quat_is_unit(body->rotation), &BODIES, "rotation", i));
  MG_TRY(mg_expect(reader, quat_is_unit(body->previous_rotation), &BODIES, "previousRotation", i));
  MG_TRY(mg_expect(reader, mg_flags_are_valid(body->flags), &BODIES, "flags", i));
  MG_TRY(mg_expect(reader, may_move || vec_is_zero(body->velocity), &BODIES, "linearVelocity", i));
  MG_TRY(mg_expect(reader, may_move || vec_is_zero(body->spin), &BODIES, "angularVelocity", i));
  MG_TRY(mg_expect(reader, row->is_named || row->label.length == 0, &BODIES, "nameLength", i));
  MG_TRY(mg_expect(reader, row->is_listed || !(row->is_named || row->label.tag), &BODIES, "listed", i));
  MG_TRY(mg_expect(reader, mg_body_settings_is_in_range(&body->settings), &BODIES, NULL, i));
  MG_TRY(mg_expect(reader, mg_surface_is_in_range(&body->surface), &BODIES, NULL, i));
  MG_TRY(mg_expect(reader, row->is_listed || body_is_enabled(body), &BODIES, "enabled", i));
  mg_move_stage stage = body->target.stage;
  MG_TRY(mg_expect(reader, stage == MG_MOVE_NONE || body->type == MG_BODY_KINEMATIC, &BODIES, "target.stage", i));
  MG_TRY(
      mg_expect(reader, stage != MG_MOVE_AHEAD || quat_is_unit(body->target.rotation), &BODIES, "target.rotation", i));
  return mg_expect(reader, may_wake(body) || row->sleeps_with == 0, &BODIES, "sleepsWith", i);
}

static mg_status place_body(const mg_reader *reader, mg_world *world, body_row *row, int32_t i) {
  if (!mg_reader_has_caches(reader)) {
    row->body.previous_center = row->body.center;
    row->body.previous_rotation = row->body.rotation;
  }
  MG_TRY(check_row(reader, row, i));
  mg_body *body = mg_claim_slot(mg_slots_of(&world->bodies), row->body.handle.id);
  MG_TRY(mg_expect(reader, body, &BODIES, "body", i));
  *body = row->body;
  body->handle.alive = true;
  body->awake_index = body->next_asleep = body->first_collider = body->first_joint = body->first_force = MG_NONE;
  body->first_dormant_joint = MG_NONE;
  if (!may_wake(body)) body->next_asleep = body_index(body);
  world_note_settings(world, body);
  body->roster_index = row->is_listed ? world->body_count++ : MG_NONE;
  if (row->is_listed) mg_array_push(&world->roster, body->handle.id);
  mg_array_push(&world->keys, (uint64_t)body_index(body));
  return MG_OK;
}

static bool is_awake(const body_row *row) { return may_wake(&row->body) && row->sleeps_with == 0; }

static mg_status list_awake(const mg_reader *reader, mg_world *world, const body_row *rows, int32_t count) {
  for (int32_t i = 0; i < count; i++)
    if (is_awake(&rows[i])) mg_array_push(&world->awake, MG_NONE);
  for (int32_t i = 0, next = 0; i < count; i++) {
    if (!is_awake(&rows[i])) continue;
    int32_t place = mg_reader_has_caches(reader) ? rows[i].body.awake_index : next++;
    bool is_free = place >= 0 && place < world->awake.count && world->awake.items[place] == MG_NONE;
    MG_TRY(mg_expect(reader, is_free, &BODIES, "awakeOrder", i));
    world->awake.items[place] = body_index(&rows[i].body);
    world_awake_body(world, place)->awake_index = place;
  }
  return MG_OK;
}

// Sleepers form rings if each is followed by a sleeper that follows no other.
static mg_status link_sleepers(const mg_reader *reader, mg_world *world, const body_row *rows, int32_t count) {
  int32_t *followed = world->island_parents.items;
  for (int32_t i = 0; i < world->bodies.count; i++) followed[i] = MG_NONE;
  for (int32_t i = 0; i < count; i++) {
    if (rows[i].sleeps_with == 0) continue;
    const mg_body *next = mg_pool_find(&world->bodies, rows[i].sleeps_with);
    bool sleeps = next && may_wake(next) && !body_is_awake(next);
    MG_TRY(mg_expect(reader, sleeps && followed[body_index(next)] == MG_NONE, &BODIES, "sleepsWith", i));
    followed[body_index(next)] = i;
    world->bodies.items[body_index(&rows[i].body)].next_asleep = body_index(next);
  }
  return MG_OK;
}

static mg_status read_labels(mg_reader *reader, mg_world *world, const body_row *rows, int32_t count) {
  mg_rows text;
  int32_t used = 0;
  MG_TRY(mg_read_table(reader, &NAMES, &text));
  for (int32_t i = 0; i < count; i++) {
    mg_label label = rows[i].label;
    MG_TRY(mg_expect(reader, label.length <= text.count - used, &BODIES, "nameLength", i));
    if (rows[i].is_named) label.name = label.length > 0 ? (const char *)text.items + used : "";
    used += label.length;
    if (label.name || label.tag) MG_TRY(mg_body_keep_label(world, body_index(&rows[i].body), label));
  }
  return mg_expect(reader, used == text.count, &NAMES, "text", used);
}

mg_status mg_read_bodies(mg_reader *reader, const mg_grid *grid, mg_world *world) {
  mg_rows table;
  MG_TRY(mg_read_table(reader, &BODIES, &table));
  MG_TRY(mg_read_vacancies(reader, "vacantBodies", mg_slots_of(&world->bodies), table.count));
  MG_TRY(mg_array_ensure(&world->roster, table.count));
  MG_TRY(mg_array_ensure(&world->keys, table.count));
  MG_TRY(mg_array_ensure(&world->awake, world->bodies.capacity));
  MG_TRY(mg_array_ensure(&world->island_parents, world->bodies.capacity));
  MG_TRY(mg_array_ensure(&world->outgrown, world->bodies.capacity));
  body_row *rows = table.items;
  world->roster_changes = 1;
  for (int32_t i = 0; i < table.count; i++) MG_TRY(place_body(reader, world, &rows[i], i));
  MG_TRY(list_awake(reader, world, rows, table.count));
  MG_TRY(link_sleepers(reader, world, rows, table.count));
  MG_TRY(read_labels(reader, world, rows, table.count));
  MG_TRY(mg_read_colliders(reader, grid, world, &world->keys));
  for (int32_t i = 0; i < table.count; i++) {
    mg_body *body = &world->bodies.items[world->keys.items[i]];
    MG_TRY(mg_expect(reader, mg_body_derive_mass(world, body), &BODIES, "mass", i));
    mg_body_derive(world, body);
  }
  return mg_enter_read_colliders(reader, world);
}
