// What a block bears across one face. The elastic model, balance and rubble all go by these.
#ifndef MG_STRUCTURE_STRENGTH_H
#define MG_STRUCTURE_STRENGTH_H

#include "base/vec.h"
#include "mangonel/structure.h"

// The share of the push across a joint that adds to its strength in shear.
#define MG_FRICTION 0.6
// Stands for the strength of an exempt block, in sums that infinity would spoil.
#define MG_UNBREAKABLE 1e18

// As the mass of blocks of their own size.
typedef struct mg_strengths {
  double compression, tension, shear;
} mg_strengths;

static inline double mg_capacity(const mg_material *material, const mg_condition *condition, double block_size) {
  // The other factors can overflow, and infinity times zero is not zero.
  if (condition->damage == 1) return 0;
  return material->max_load * condition->reinforcement * condition->heat * (1 - condition->damage) *
         condition->fitting / block_size;
}

static inline mg_strengths mg_strengths_at(const mg_material *material, double capacity) {
  double share = capacity / material->max_load;
  return (mg_strengths){capacity, material->tensile > 0 ? material->tensile * share : capacity,
                        material->shear > 0 ? material->shear * share : capacity / 2};
}

// The greatest shear stress from a torque, in the rectangle that has a section's area and variances (Timoshenko).
static inline double mg_torsion_stress(double torque, double area, double variance_u, double variance_v) {
  double narrow = sqrt(12 * real_min(variance_u, variance_v)), wide = sqrt(12 * real_max(variance_u, variance_v));
  return torque * (3 + 1.8 * narrow / wide) / (area * narrow);
}

#endif
