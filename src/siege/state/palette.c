#include "siege/state/palette.h"

#include "base/status.h"

#define LEAST_STRENGTH 1e-9

mg_status mg_palette_add(mg_palette *palette, const mg_material *material, int32_t *index) {
  uint64_t hash = mg_material_hash(material);
  *index = mg_map_get(&palette->by_hash, hash);
  if (*index != MG_NONE) return MG_OK;
  MG_TRY(mg_array_make_room(&palette->materials, 1));
  MG_TRY(mg_map_make_room(&palette->by_hash, 1));
  *index = palette->materials.count;
  mg_array_push(&palette->materials, *material);
  mg_map_set(&palette->by_hash, hash, *index);
  return MG_OK;
}

void mg_palette_free(mg_palette *palette) {
  mg_array_free(&palette->materials);
  mg_map_free(&palette->by_hash);
}

const mg_material *mg_material_of(const mg_palette *palette, const mg_block *block) {
  static const mg_material UNKNOWN = {
      .mass = 3, .max_load = 100, .blast_resistance = 1, .fire_resistance = 1, .exempt = true};
  return block->material == MG_NONE ? &UNKNOWN : &palette->materials.items[block->material];
}

mg_condition mg_condition_of(const mg_block *block) {
  return (mg_condition){(double)block->damage, (double)block->reinforcement, (double)block->heat,
                        (double)block->fitting, block->cracks};
}

void mg_block_set_condition(mg_block *block, const mg_material *material, const mg_condition *condition) {
  double toughness = material->blast_resistance * condition->heat * (1 - condition->damage / 2);
  block->toughness = material->exempt ? 1e12F : (float)real_clamp(toughness, 1e-6, 1e12);
  block->damage = (float)condition->damage;
  block->reinforcement = (float)condition->reinforcement;
  block->heat = (float)condition->heat;
  block->fitting = (float)real_min(condition->fitting, MG_UNBREAKABLE);
  block->cracks = (uint8_t)condition->cracks;
}

mg_strengths mg_block_strengths(const mg_material *material, const mg_condition *condition, double block_size) {
  if (material->exempt) return (mg_strengths){MG_UNBREAKABLE, MG_UNBREAKABLE, MG_UNBREAKABLE};
  mg_strengths s = mg_strengths_at(material, real_min(mg_capacity(material, condition, block_size), MG_UNBREAKABLE));
  return (mg_strengths){real_max(s.compression, LEAST_STRENGTH), real_clamp(s.tension, LEAST_STRENGTH, MG_UNBREAKABLE),
                        real_clamp(s.shear, LEAST_STRENGTH, MG_UNBREAKABLE)};
}
