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
#undef MG_ROW

typedef struct contact_row {
  mg_character_id character;
  mg_body_contact contact;
} contact_row;

#define MG_ROW contact_row
static const mg_field CONTACT_FIELDS[] = {
    MG_CACHE("body", character, MG_BITS),
    MG_CACHE("other", contact.other, MG_BITS),
    MG_CACHE("otherCollider", contact.other_collider, MG_COUNT),
    MG_CACHE("lever", contact.point, MG_WITHIN(MG_FAR)),
    MG_CACHE("normal", contact.normal, MG_WITHIN(2)),
    MG_CACHE("normalForce", contact.normal_force, 0, MG_HEAVY),
    MG_CACHE("force", contact.force, MG_WITHIN(MG_MAX_FORCE)),
};
static const mg_table CONTACTS = MG_TABLE("characterContacts", MG_MAX_CHARACTERS *MG_MOST_PROPS, CONTACT_FIELDS);

// A body is known by where it is.
uint64_t mg_crowd_hash(const mg_world *world, uint64_t hash) {
  MG_EACH(const mg_character, character, &crowd_of(world)->characters) {
    const mg_body *body = mg_rigid_body(world, character->id);
    if (body) hash = mg_hash_row(mg_hash_vec(hash, body->center), &CHARACTERS, character);
  }
  return hash;
}

static void write_contacts(mg_writer *writer, const mg_crowd *crowd) {
  int32_t count = 0;
  MG_EACH(const mg_character, character, &crowd->characters) count += character->contact_count;
  contact_row *rows = mg_writer_rows(writer, &CONTACTS, count), *row = rows;
  if (!rows) return;
  MG_EACH(const mg_character, character, &crowd->characters) {
    for (int32_t i = 0; i < character->contact_count; i++)
      *row++ = (contact_row){character->id, character->contacts[i]};
  }
  mg_write_table(writer, &CONTACTS, rows, count);
}

void mg_crowd_write(mg_writer *writer, mg_world *world) {
  if (writer->status != MG_OK) return;
  mg_crowd *crowd = crowd_of(world);
  mg_crowd_tidy(world, crowd);
  mg_write_table(writer, &CHARACTERS, crowd->characters.items, crowd->characters.count);
  write_contacts(writer, crowd);
}

static mg_status check_row(const mg_reader *reader, const mg_world *world, const mg_character *row, int32_t i) {
  const mg_body *body = mg_rigid_body(world, row->id);
  const mg_character_ground *ground = &row->ground;
  MG_TRY(mg_expect(reader, mg_character_def_is_valid(&row->def), &CHARACTERS, NULL, i));
  MG_TRY(mg_expect(reader, body && !body_is_hidden(body) && !mg_character_of(world, row->id), &CHARACTERS, "body", i));
  if (ground->body == 0) return MG_OK;
  MG_TRY(mg_expect(reader, ground->body != row->id && mg_rigid_was_issued(world, ground->body), &CHARACTERS,
                   "ground.body", i));
  return mg_expect(reader, is_about_one(vec_length_squared(ground->normal)), &CHARACTERS, "ground.normal", i);
}

// The other body needs no check: a contact is reported only for a pair that has it.
static mg_status read_contacts(mg_reader *reader, const mg_world *world) {
  mg_rows table;
  MG_TRY(mg_read_table(reader, &CONTACTS, &table));
  const contact_row *rows = table.items;
  for (int32_t i = 0; i < table.count; i++) {
    mg_character *character = mg_character_of(world, rows[i].character);
    MG_TRY(mg_expect(reader, character && character->contact_count < MG_MOST_PROPS, &CONTACTS, "body", i));
    character->contacts[character->contact_count++] = rows[i].contact;
  }
  return MG_OK;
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
  return read_contacts(reader, world);
}
