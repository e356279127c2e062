#include "character/save.h"

#include "base/hash.h"
#include "generated/character.h"

#define MG_ROW mg_character
static const mg_field FIELDS[] = {
    MG_KEY("body", id, MG_ID),
    MG_CHARACTER_DEF_FIELDS("", def),
    MG_FIELD("walk", wish, MG_WITHIN(MG_MAX_SPEED)),
    MG_FIELD("jumpSpeed", jump_speed, 0, MG_MAX_SPEED),
    MG_FIELD("wantsToCrouch", wants_to_crouch, MG_FLAG),
    MG_FIELD("crouching", is_crouching, MG_FLAG),
    MG_UNHASHED_FIELD("ground.body", ground.body, MG_BITS),
    MG_UNHASHED_FIELD("ground.collider", ground.collider, MG_COUNT),
    MG_FIELD("ground.point", ground.point, MG_WITHIN(MG_FAR)),
    MG_FIELD("ground.normal", ground.normal, MG_WITHIN(2)),
    MG_FIELD("ground.velocity", ground.velocity, MG_WITHIN(MG_HEAVY)),
    MG_FIELD("ground.onFace", is_on_face, MG_FLAG),
    MG_FIELD("load", load, 0, MG_MAX_FORCE),
    MG_FIELD("rise", rise, MG_WITHIN(MG_FAR)),
    MG_FIELD("hinderedTime", hindered_time, 0, MG_FAR),
};
static const mg_table CHARACTERS = MG_TABLE("characters", MG_MAX_CHARACTERS, FIELDS);

// A body is known by where it is.
uint64_t mg_crowd_hash(const mg_world *world, uint64_t hash) {
  MG_EACH(const mg_character, character, &crowd_of(world)->characters) {
    const mg_body *body = mg_rigid_body(world, character->id);
    if (body) hash = mg_hash_row(mg_hash_vec(hash, body->center), &CHARACTERS, character);
  }
  return hash;
}

void mg_crowd_write(mg_writer *writer, mg_world *world) {
  if (writer->status != MG_OK) return;
  mg_crowd *crowd = crowd_of(world);
  mg_crowd_tidy(world, crowd);
  mg_write_table(writer, &CHARACTERS, crowd->characters.items, crowd->characters.count);
}

static mg_status check_row(const mg_reader *reader, const mg_world *world, const mg_character *row, int32_t i) {
  const mg_body *body = mg_rigid_body(world, row->id);
  const mg_ground *ground = &row->ground;
  MG_TRY(mg_expect(reader, mg_character_def_is_valid(&row->def), &CHARACTERS, NULL, i));
  MG_TRY(mg_expect(reader, body && !body_is_hidden(body) && !mg_character_of(world, row->id), &CHARACTERS, "body", i));
  if (ground->body == 0) return MG_OK;
  MG_TRY(mg_expect(reader, ground->body != row->id && mg_rigid_was_issued(world, ground->body), &CHARACTERS,
                   "ground.body", i));
  return mg_expect(reader, is_about_one(vec_length_squared(ground->normal)), &CHARACTERS, "ground.normal", i);
}

mg_status mg_crowd_read(mg_reader *reader, mg_world *world) {
  mg_rows table;
  mg_crowd *crowd;
  MG_TRY(mg_read_table(reader, &CHARACTERS, &table));
  if (table.count == 0) return MG_OK;
  MG_TRY(mg_crowd_open(world, &crowd));
  MG_TRY(mg_crowd_make_room(world, crowd, table.count));
  const mg_character *rows = table.items;
  for (int32_t i = 0; i < table.count; i++) {
    MG_TRY(check_row(reader, world, &rows[i], i));
    mg_rigid_claim_colliders(world, rows[i].id);
    mg_crowd_add(crowd, &rows[i]);
  }
  return MG_OK;
}
