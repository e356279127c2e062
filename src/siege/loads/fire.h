// The rules of fire, and its spread among the standing blocks.
#ifndef MG_SIEGE_LOADS_FIRE_H
#define MG_SIEGE_LOADS_FIRE_H

#include "siege/state/siege.h"

#define MG_TICKS_PER_FIRE_STEP 10
#define MG_AMBIENT 20.0 // Celsius

static inline bool mg_material_burns(const mg_material *material) {
  return material->thermal_class == MG_THERMAL_WOOD && !material->exempt;
}

// What a step of fire, or a dousing, does to a block.
typedef struct mg_warming {
  double heat;   // the share of its strength that is left
  double damage; // on top of what it has
  bool catches, is_consumed;
} mg_warming;

// How much of a flame reaches a block next to it, by the upward part of the direction from the one to the other.
double mg_exposure_towards(double rise);
// Takes a block's temperature and kindling through a step, at its exposure.
mg_status mg_warm_block(const mg_siege *siege, mg_hot_block *block, const mg_material *material, double damage,
                        mg_warming *warming);
mg_status mg_quench_block(const mg_siege *siege, const mg_material *material, double celsius, mg_warming *warming);
void mg_block_take_heat(mg_block *block, const mg_hot_block *hot);

// ---- The standing blocks

void mg_fire_free(mg_fire *fire);
bool mg_is_alight(const mg_siege *siege, const mg_hot_block *block);
// Cools the cells that have new blocks, so that those do not inherit a fire.
void mg_fire_follow(mg_siege *siege);
// Gives a block that has left the structure the fire of its cell.
void mg_fire_hand_over(const mg_siege *siege, mg_block *falling);
// Cools a cell, if it is empty.
void mg_fire_forget(mg_siege *siege, mg_cell cell);
// One step, which takes in the exposures in `from_rubble`.
mg_status mg_burn_standing(mg_siege *siege);
// Checks that the host may light or douse a cell now, and brings the fire up to date for that.
mg_status mg_fire_begin_call(mg_siege *siege, mg_cell cell);
// Adds to `put_out`.
mg_status mg_douse_standing(mg_siege *siege, mg_cell center, double radius, int32_t *put_out);

#endif
