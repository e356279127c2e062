// Fire spreads across faces and bonds. Its damage, and the strength that heat leaves, are by the structure's own rules.
#include "siege/loads/fire.h"

#include "base/hash.h"
#include "siege/state/events.h"

// Timber of fire resistance 1 catches after so many ticks over a flame, give or take this share, by its cell.
#define TICKS_TO_CATCH 90.0
#define CATCH_SCATTER 0.25
// The damage at which a burning block is gone.
#define BURNT_OUT 0.9
// In Celsius. Timber chars, which keeps its core far cooler than the flame. A block that cools to COLD is forgotten.
#define COLD 60.0
#define TIMBER_CORE 200.0
#define FLAME 800.0
// The time constant of heating and cooling.
#define TICKS_TO_WARM 400.0

// How much of a flame reaches a block that is beside it, below it and above it.
#define SIDEWAYS_EXPOSURE 0.4
#define DOWNWARD_EXPOSURE 0.15
#define UPWARD_EXPOSURE 1.0

void mg_fire_free(mg_fire *fire) {
  mg_array_free(&fire->blocks);
  mg_array_free(&fire->merged);
  mg_array_free(&fire->order);
  mg_array_free(&fire->sorter);
  mg_array_free(&fire->lent);
  mg_array_free(&fire->from_rubble);
  mg_array_free(&fire->flames);
  fire->journal_seen = 0;
}

static bool is_flammable(const mg_node_state *state) {
  return state->kind == MG_NODE_BLOCK && mg_material_burns(&state->material);
}

bool mg_is_alight(const mg_siege *siege, const mg_hot_block *block) {
  if (!block->is_burning) return false;
  mg_node_state state = mg_structure_state_at(siege->structure, block->cell);
  return is_flammable(&state);
}

double mg_exposure_towards(double rise) {
  double at_end = rise > 0 ? UPWARD_EXPOSURE : DOWNWARD_EXPOSURE;
  return fabs(rise) * at_end + (1 - fabs(rise)) * SIDEWAYS_EXPOSURE;
}

// Where a cell is, or would go, among the first `count` hot blocks.
static int32_t place_of(const mg_fire *fire, int32_t count, mg_cell cell) {
  return mg_place_of_cell(fire->blocks.items, count, sizeof(mg_hot_block), cell);
}

static void cool(mg_fire *fire, mg_cell cell) {
  mg_hot_block *block = mg_find_by_cell(&fire->blocks, cell);
  if (block) *block = (mg_hot_block){.cell = cell, .celsius = MG_AMBIENT};
}

void mg_fire_follow(mg_siege *siege) {
  mg_fire *fire = &siege->fire;
  mg_journal journal = mg_structure_journal(siege->structure);
  assert(fire->journal_seen <= journal.count);
  for (int32_t i = fire->journal_seen; fire->blocks.count > 0 && i < journal.count; i++)
    if (journal.entries[i].kind == MG_ENTRY_ADDED) cool(fire, journal.entries[i].cell);
  fire->journal_seen = journal.count;
}

void mg_fire_hand_over(const mg_siege *siege, mg_block *falling) {
  const mg_hot_block *hot = mg_find_by_cell(&siege->fire.blocks, falling->cell);
  if (!hot || mg_structure_is_solid(siege->structure, falling->cell)) return;
  // Its exposure is that of an earlier step, which no save keeps.
  mg_hot_block warm = *hot;
  warm.exposure = warm.celsius > MG_AMBIENT;
  mg_block_take_heat(falling, &warm);
}

void mg_fire_forget(mg_siege *siege, mg_cell cell) {
  if (siege->fire.blocks.count > 0 && !mg_structure_is_solid(siege->structure, cell)) cool(&siege->fire, cell);
}

static bool is_heated(const mg_hot_block *block) { return block->is_burning || block->exposure > 0; }
static bool is_hot(const mg_hot_block *block) { return is_heated(block) || block->celsius > COLD; }

void mg_block_take_heat(mg_block *block, const mg_hot_block *hot) {
  block->is_burning = hot->is_burning;
  block->celsius = is_hot(hot) ? (float)real_max(hot->celsius, MG_AMBIENT) : 0;
  block->kindling = is_hot(hot) ? (float)real_min(hot->kindling, MG_MAX_QUANTITY) : 0;
  block->exposure = 0;
}

static void set_alight(mg_siege *siege, mg_hot_block *block, uint32_t tag) {
  block->is_burning = true;
  mg_siege_emit(siege, (mg_siege_event){.type = MG_SIEGE_IGNITE,
                                        .point = siege_center_of(siege, block->cell),
                                        .cell = block->cell,
                                        .tag = tag});
}

// ---- A step

// A block that was cold goes on the end of the list, once for each flame.
static mg_status expose(mg_fire *fire, int32_t sorted_count, mg_cell cell, double exposure) {
  mg_hot_block *block = mg_item_in_cell(fire->blocks.items, sorted_count, sizeof *block, cell);
  if (block) {
    block->exposure += exposure;
    return MG_OK;
  }
  MG_TRY(mg_array_make_room(&fire->blocks, 1));
  mg_array_push(&fire->blocks, (mg_hot_block){.cell = cell, .celsius = MG_AMBIENT, .exposure = exposure});
  return MG_OK;
}

static mg_status expose_all(mg_siege *siege) {
  mg_fire *fire = &siege->fire;
  int32_t count = fire->blocks.count;
  for (int32_t i = 0; i < count; i++) {
    if (!mg_is_alight(siege, &fire->blocks.items[i])) continue;
    mg_cell flame = fire->blocks.items[i].cell;
    mg_cell cell;
    for (int face = 0; face < MG_FACES && !mg_names_piece(flame); face++) {
      cell = mg_cell_beyond(flame, face);
      if (mg_structure_is_solid(siege->structure, cell))
        MG_TRY(expose(fire, count, cell, mg_exposure_towards(cell.y - flame.y)));
    }
    mg_interface bond;
    for (int32_t next = 0; mg_structure_next_bond(siege->structure, flame, &next, &cell, &bond);)
      if (mg_may_name_node(cell)) MG_TRY(expose(fire, count, cell, mg_exposure_towards(bond.normal.y)));
  }
  MG_EACH(const mg_hot_block, lit, &fire->from_rubble) MG_TRY(expose(fire, count, lit->cell, lit->exposure));
  return MG_OK;
}

static mg_cell cell_of_block(const void *blocks, int32_t index) { return ((const mg_hot_block *)blocks)[index].cell; }

static mg_status restore_order(mg_fire *fire) {
  MG_TRY(mg_array_reserve(&fire->order, fire->blocks.count));
  MG_TRY(mg_array_reserve(&fire->merged, fire->blocks.count));
  fire->order.count = fire->merged.count = 0;
  for (int32_t i = 0; i < fire->blocks.count; i++) mg_array_push(&fire->order, i);
  MG_TRY(mg_sort_by_cell(&fire->sorter, fire->order.items, fire->order.count, cell_of_block, fire->blocks.items));
  MG_EACH(const int32_t, index, &fire->order) {
    const mg_hot_block *block = &fire->blocks.items[*index];
    int32_t last = fire->merged.count - 1;
    assert(last < 0 || !mg_cell_precedes(block->cell, fire->merged.items[last].cell));
    if (last >= 0 && mg_same_cell(fire->merged.items[last].cell, block->cell)) {
      fire->merged.items[last].exposure += block->exposure;
    } else {
      mg_array_push(&fire->merged, *block);
    }
  }
  mg_hot_array spare = fire->blocks;
  fire->blocks = fire->merged;
  fire->merged = spare;
  return MG_OK;
}

static mg_status find_exposures(mg_siege *siege) {
  mg_fire *fire = &siege->fire;
  int32_t count = fire->blocks.count;
  MG_EACH(mg_hot_block, block, &fire->blocks) block->exposure = 0;
  mg_status status = expose_all(siege);
  if (status == MG_OK && fire->blocks.count > count) status = restore_order(fire);
  if (status != MG_OK) fire->blocks.count = count;
  return status;
}

static double ticks_to_catch(mg_cell cell, const mg_material *material) {
  double scatter = (double)(mg_hash_cell(1, cell) >> 11U) * 0x1p-52 - 1;
  return TICKS_TO_CATCH * material->fire_resistance * (1 + CATCH_SCATTER * scatter);
}

mg_status mg_warm_block(const mg_siege *siege, mg_hot_block *block, const mg_material *material, double damage,
                        mg_warming *warming) {
  bool is_timber = mg_material_burns(material);
  *warming = (mg_warming){0};
  block->is_burning &= is_timber;
  double warmth = block->is_burning ? 1 : real_min(block->exposure, 1);
  double goal = MG_AMBIENT + warmth * ((is_timber ? TIMBER_CORE : FLAME) - MG_AMBIENT);
  block->celsius += (goal - block->celsius) * MG_TICKS_PER_FIRE_STEP / TICKS_TO_WARM;
  MG_TRY(mg_structure_heat_factor(siege->structure, material, block->celsius, &warming->heat));
  if (!is_heated(block)) return MG_OK;
  MG_TRY(mg_structure_fire_damage(siege->structure, material, MG_TICKS_PER_FIRE_STEP, !block->is_burning,
                                  &warming->damage));
  warming->damage = real_min(warming->damage, 1);
  warming->is_consumed = block->is_burning && damage + warming->damage >= BURNT_OUT;
  if (!is_timber || block->is_burning) return MG_OK;
  block->kindling += block->exposure * MG_TICKS_PER_FIRE_STEP;
  warming->catches = block->kindling >= ticks_to_catch(block->cell, material);
  return MG_OK;
}

// A block that has left its cell keeps its fire there, until it is rubble, or until its region returns.
static mg_status heat(mg_siege *siege, mg_hot_block *block) {
  mg_cell cell = block->cell;
  mg_node_state state = mg_structure_state_at(siege->structure, cell);
  if (state.kind == MG_NODE_NONE) {
    block->exposure = block->celsius > MG_AMBIENT; // so that it is kept, however slightly warm
    return MG_OK;
  }
  if (state.kind != MG_NODE_BLOCK || state.material.exempt) {
    *block = (mg_hot_block){.cell = cell};
    return MG_OK;
  }
  mg_warming warming;
  MG_TRY(mg_warm_block(siege, block, &state.material, state.condition.damage, &warming));
  MG_TRY(mg_structure_set_heat(siege->structure, cell.x, cell.y, cell.z, warming.heat));
  if (warming.is_consumed) return mg_structure_consume(siege->structure, cell);
  if (is_heated(block)) MG_TRY(mg_structure_add_damage(siege->structure, cell.x, cell.y, cell.z, warming.damage));
  if (warming.catches) set_alight(siege, block, state.tag);
  return MG_OK;
}

mg_status mg_burn_standing(mg_siege *siege) {
  mg_hot_array *blocks = &siege->fire.blocks;
  MG_TRY(find_exposures(siege));
  MG_EACH(mg_hot_block, block, blocks) MG_TRY(heat(siege, block));
  int32_t kept = 0;
  MG_EACH(const mg_hot_block, block, blocks) {
    assert(kept == 0 || mg_cell_precedes(blocks->items[kept - 1].cell, block->cell));
    if (is_hot(block)) blocks->items[kept++] = *block;
  }
  blocks->count = kept;
  return MG_OK;
}

// ---- The host's calls

mg_status mg_fire_begin_call(mg_siege *siege, mg_cell cell) {
  MG_TRY(mg_rigid_check_idle(siege->world));
  if (!mg_may_name_node(cell)) return MG_INVALID_ARGUMENT;
  if (mg_structure_is_editing(siege->structure)) return MG_CONFLICT;
  mg_fire_follow(siege);
  return MG_OK;
}

mg_status mg_siege_ignite(mg_siege *siege, int32_t x, int32_t y, int32_t z, bool *is_burning) {
  mg_hot_array *blocks = &siege->fire.blocks;
  mg_cell cell = {x, y, z};
  MG_TRY(mg_fire_begin_call(siege, cell));
  mg_node_state state = mg_structure_state_at(siege->structure, cell);
  *is_burning = is_flammable(&state);
  if (!*is_burning) return MG_OK;
  int32_t at = place_of(&siege->fire, blocks->count, cell);
  if (at == blocks->count || !mg_same_cell(blocks->items[at].cell, cell)) {
    MG_TRY(mg_array_make_room(blocks, 1));
    memmove(blocks->items + at + 1, blocks->items + at, (size_t)(blocks->count++ - at) * sizeof *blocks->items);
    blocks->items[at] = (mg_hot_block){.cell = cell, .celsius = MG_AMBIENT};
  }
  if (!blocks->items[at].is_burning) set_alight(siege, &blocks->items[at], state.tag);
  return MG_OK;
}

mg_status mg_quench_block(const mg_siege *siege, const mg_material *material, double celsius, mg_warming *warming) {
  *warming = (mg_warming){0};
  MG_TRY(mg_structure_thermal_shock(siege->structure, material, celsius - MG_AMBIENT, &warming->damage));
  return mg_structure_heat_factor(siege->structure, material, MG_AMBIENT, &warming->heat);
}

static mg_status quench(mg_siege *siege, mg_hot_block *block) {
  mg_cell cell = block->cell;
  mg_node_state state = mg_structure_state_at(siege->structure, cell);
  if (state.kind == MG_NODE_BLOCK) {
    mg_warming shock;
    MG_TRY(mg_quench_block(siege, &state.material, block->celsius, &shock));
    MG_TRY(mg_structure_set_heat(siege->structure, cell.x, cell.y, cell.z, shock.heat));
    if (shock.damage > 0) MG_TRY(mg_structure_crack(siege->structure, cell, shock.damage, MG_CAUSE_BURNT));
  }
  *block = (mg_hot_block){.cell = cell, .celsius = MG_AMBIENT};
  return MG_OK;
}

mg_status mg_douse_standing(mg_siege *siege, mg_cell center, double radius, int32_t *put_out) {
  mg_vec3 middle = mg_structure_center(siege->structure, center);
  MG_EACH(mg_hot_block, block, &siege->fire.blocks) {
    if (mg_is_out(siege->structure, block->cell)) continue;
    const mg_solid *solid = mg_structure_solid(siege->structure, block->cell, NULL);
    mg_vec3 at = solid ? mg_solid_nearest_point(solid, middle) : mg_structure_center(siege->structure, block->cell);
    if (vec_length(vec_sub(at, middle)) > radius) continue;
    *put_out += mg_is_alight(siege, block);
    MG_TRY(quench(siege, block));
  }
  return MG_OK;
}

mg_status mg_siege_burning(mg_siege *siege, mg_cell_list *cells) {
  mg_fire *fire = &siege->fire;
  MG_TRY(mg_array_reserve(&fire->lent, fire->blocks.count));
  fire->lent.count = 0;
  MG_EACH(const mg_hot_block, block, &fire->blocks) {
    if (mg_is_alight(siege, block)) mg_array_push(&fire->lent, block->cell);
  }
  *cells = (mg_cell_list){fire->lent.items, fire->lent.count};
  return MG_OK;
}
