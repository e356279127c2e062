// The list of a world's characters.
#include "character/legs.h"

mg_status mg_crowd_open(mg_world *world, mg_crowd **crowd) {
  *crowd = crowd_of(world);
  if (*crowd) return MG_OK;
  *crowd = mg_alloc(1, sizeof **crowd);
  if (!*crowd) return MG_OUT_OF_MEMORY;
  mg_rigid_attach(world, mg_character_extension(), *crowd);
  return MG_OK;
}

mg_status mg_crowd_make_room(const mg_world *world, mg_crowd *crowd, int32_t extra) {
  int32_t total = crowd->characters.count + extra, indices = mg_rigid_index_limit(world) + extra;
  if (total > MG_MAX_CHARACTERS) return MG_LIMIT_EXCEEDED;
  MG_TRY(mg_array_reserve(&crowd->characters, total));
  MG_TRY(mg_array_reserve(&crowd->legs, total));
  MG_TRY(mg_array_reserve(&crowd->listed_ids, total));
  MG_TRY(mg_array_reserve(&crowd->places, indices));
  while (crowd->places.count < indices) mg_array_push(&crowd->places, MG_NONE);
  return MG_OK;
}

mg_character *mg_crowd_add(mg_crowd *crowd, const mg_character *character) {
  int32_t place = crowd->places.items[mg_id_index(character->id)] = crowd->characters.count;
  mg_array_push(&crowd->characters, *character);
  return &crowd->characters.items[place];
}

void mg_crowd_tidy(const mg_world *world, mg_crowd *crowd) {
  int32_t kept = 0;
  for (int32_t i = 0; i < crowd->characters.count; i++) {
    mg_character_id id = crowd->characters.items[i].id;
    bool is_living = mg_rigid_body(world, id);
    crowd->places.items[mg_id_index(id)] = is_living ? kept : MG_NONE;
    if (is_living && kept != i) crowd->characters.items[kept] = crowd->characters.items[i];
    kept += is_living;
  }
  crowd->characters.count = kept;
}

mg_character *mg_character_of(const mg_world *world, mg_body_id id) {
  const mg_crowd *crowd = crowd_of(world);
  if (!crowd || mg_id_index(id) >= crowd->places.count || !mg_rigid_body(world, id)) return NULL;
  int32_t place = crowd->places.items[mg_id_index(id)];
  return place != MG_NONE && crowd->characters.items[place].id == id ? &crowd->characters.items[place] : NULL;
}
