#include "siege/impact/piece_hits.h"

#include "siege/bodies/standing.h"
#include "siege/impact/jointed.h"
#include "siege/state/events.h"

// A blow with less than this share of the energy that breaks a piece leaves no mark on it.
#define LEAST_SHARE 0.05

// Of those that still stand, the one that the collider reaches soonest. False if it meets none fast.
static bool find_first(const mg_siege *siege, const mg_collider *collider, mg_collision *first, mg_cell *name) {
  double least = HUGE_VAL;
  mg_partner_walk partners = mg_rigid_walk_partners(collider);
  for (const mg_collider *other; (other = mg_rigid_next_partner(siege->world, &partners));) {
    if (other->place == 0 || mg_rigid_body_of(siege->world, other)->handle.id != siege->blocks_body) continue;
    mg_cell piece = mg_standing_piece_at(siege, other->place);
    mg_collision c;
    if (!mg_structure_is_solid(siege->structure, piece) || !mg_predict_collision(siege->world, other, &partners, &c))
      continue;
    if (c.time < least || (c.time == least && piece.x < name->x)) least = c.time, *first = c, *name = piece;
  }
  return least < HUGE_VAL;
}

static mg_status strike(mg_siege *siege, const mg_body *body, const mg_collision *c, mg_cell name, bool *gave_way) {
  mg_structure_def def;
  MG_TRY(mg_structure_get_def(siege->structure, &def));
  double energy = MG_SPENT_SHARE * collision_energy(c) / siege_joules_per_unit(siege);
  double toughness = mg_structure_state_at(siege->structure, name).material.blast_resistance *
                     mg_breaking_energy(&def, mg_structure_solid(siege->structure, name, NULL));
  *gave_way = false;
  if (energy < LEAST_SHARE * toughness) return MG_OK;
  mg_vec3 point = vec_add(c->point, c->advance);
  mg_strike done;
  mg_status status = mg_structure_strike_piece(siege->structure, name, siege_cells_at(siege, point), energy, &done);
  double joules = done.absorbed * siege_joules_per_unit(siege);
  mg_slow_by(siege, body, c, joules);
  mg_siege_emit(siege, (mg_siege_event){.type = MG_SIEGE_HIT,
                                        .point = point,
                                        .direction = c->normal,
                                        .amount = joules,
                                        .cell = name,
                                        .body = body->handle.id,
                                        .count = 1});
  *gave_way = done.penetrated > 0;
  return status;
}

mg_status mg_strike_pieces(mg_siege *siege, const mg_body *body, const mg_collider *collider) {
  mg_collision c;
  mg_cell name = {0};
  for (bool goes_on = true; goes_on && find_first(siege, collider, &c, &name);) {
    mg_vec3 before = body->velocity;
    MG_TRY(mg_add_jointed_mass(siege, body, &c));
    MG_TRY(strike(siege, body, &c, name, &goes_on));
    MG_TRY(mg_note_recoil(siege, body, &c, before, goes_on));
  }
  return MG_OK;
}
