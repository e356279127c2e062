// A sweep towards each of the six faces merges the parts with a union-find, so all sections together take linear time.
// Plane sections stay plane, and each joint takes load in proportion to its strength. For a beam of one material, that
// is the stress that the elastic model finds.
#include "siege/strength/sections.h"

#include "base/forest.h"

// The share of its strength in tension that a cracked joint keeps, so that a section of nothing else has a centre.
#define CRACKED_SHARE 1e-6
// Plane sections stay plane only so many times their width from either end of a beam.
#define SLENDERNESS 2.0

static int axis_of(int face) { return face < MG_NORTH ? 0 : face < MG_DOWN ? 2 : 1; }
static int32_t sense_of(int face) { return face & 1 ? 1 : -1; }

// ---- One section

static void add_moments(mg_section_moments *sums, double weight, double u, double v) {
  *sums = (mg_section_moments){sums->total + weight,      sums->u + weight * u,      sums->v + weight * v,
                               sums->uu + weight * u * u, sums->uv + weight * u * v, sums->vv + weight * v * v};
}

// Stress over strength, across a section, is `mean + slope_u * u + slope_v * v`.
typedef struct stress_field {
  double mean, slope_u, slope_v;
  mg_vec3 center; // from the section's origin
  double polar;   // the mean square of the distance from that
} stress_field;

// Tension is positive. `load` is about the section's origin, in the axes u, v and outwards from the part, and `hand` is
// -1 if those are left-handed.
static stress_field field_of(const mg_section_moments *sums, mg_wrench load, double hand) {
  double share = 1 / sums->total;
  mg_vec3 center = {sums->u * share, sums->v * share, 0};
  double uu = real_max(sums->uu * share - center.x * center.x, 0) + 1.0 / 12;
  double vv = real_max(sums->vv * share - center.y * center.y, 0) + 1.0 / 12;
  double uv = sums->uv * share - center.x * center.y, pull = -load.force.z;
  double about_u = hand * load.moment.y - pull * center.x, about_v = -hand * load.moment.x - pull * center.y;
  double scale = share / real_max(uu * vv - uv * uv, (uu + vv) / 24);
  double slope_u = (vv * about_u - uv * about_v) * scale, slope_v = (uu * about_v - uv * about_u) * scale;
  return (stress_field){pull * share - slope_u * center.x - slope_v * center.y, slope_u, slope_v, center, uu + vv};
}

// The greatest of a field times `sign`, at the edge of any joint. It is only a bound if that is no more than `enough`.
static double peak_of(const mg_strength *strength, const mg_section *section, stress_field field, double sign,
                      double enough) {
  double du = sign * field.slope_u, dv = sign * field.slope_v, base = sign * field.mean + (fabs(du) + fabs(dv)) / 2;
  double peak = du * (du > 0 ? section->high_u : section->low_u) + dv * (dv > 0 ? section->high_v : section->low_v);
  if (base + peak <= enough) return base + peak;
  peak = -HUGE_VAL;
  for (int32_t i = section->last_joint; i != MG_NONE; i = strength->joints.items[i].previous)
    peak = real_max(peak, du * strength->joints.items[i].u + dv * strength->joints.items[i].v);
  return base + peak;
}

static double shear_of(const mg_section *section, stress_field field, mg_wrench load, double hand) {
  double twist = fabs(hand * load.moment.z - vec_cross(field.center, load.force).z);
  double reach_u = real_max(section->high_u - field.center.x, field.center.x - section->low_u) + 0.5;
  double reach_v = real_max(section->high_v - field.center.y, field.center.y - section->low_v) + 0.5;
  double sliding = sqrt(load.force.x * load.force.x + load.force.y * load.force.y) +
                   twist * sqrt(reach_u * reach_u + reach_v * reach_v) / field.polar;
  return sliding / (section->shear + MG_FRICTION * real_max(load.force.z, 0));
}

static mg_vec3 across(mg_vec3 vector, int face) {
  int axis = axis_of(face);
  return vec(vec_at(vector, (axis + 1) % 3), vec_at(vector, (axis + 2) % 3), sense_of(face) * vec_at(vector, axis));
}

// What is left of a load once its push has been taken wherever in the section that does most good.
static mg_wrench beyond_bearing(const mg_section *section, mg_wrench load, double hand) {
  double push = load.force.z;
  double u = real_clamp(-hand * load.moment.y, push * (section->low_u - 0.5), push * (section->high_u + 0.5));
  double v = real_clamp(hand * load.moment.x, push * (section->low_v - 0.5), push * (section->high_v + 0.5));
  return (mg_wrench){.moment = {load.moment.x - hand * v, load.moment.y + hand * u, 0}};
}

// `length` is that of the shorter of the two sides. Near an end, a push goes straight down to where it is borne, and
// the rest of the section may crack without opening.
static double stress_of(const mg_strength *strength, const mg_section *section, int face, double length) {
  const mg_swept_part *part = &strength->parts.items[section->part];
  mg_vec3 moment = vec_sub(part->load.moment, vec_cross(section->origin, part->load.force));
  mg_wrench load = {across(part->load.force, face), across(moment, face)};
  double hand = sense_of(face),
         width = real_max(section->high_u - section->low_u, section->high_v - section->low_v) + 1;
  stress_field pressed = field_of(&section->compression, load, hand);
  double stress = real_max(shear_of(section, pressed, load, hand), load.force.z / section->compression.total);
  if (load.force.z > 0 && length < SLENDERNESS * width) {
    load = beyond_bearing(section, load, hand);
    pressed = field_of(&section->compression, load, hand);
  }
  stress = real_max(stress, peak_of(strength, section, field_of(&section->tension, load, hand), 1, part->worst));
  return real_max(stress, peak_of(strength, section, pressed, -1, part->worst));
}

// ---- A sweep

// The joint is between a block of a part and one that is not, at a point in the plane.
static void add_joint(mg_strength *strength, int face, mg_block_pair ends, mg_vec3 point, bool is_cracked) {
  int32_t part = mg_forest_root(strength->parents.items, ends.a), *index = &strength->parts.items[part].section;
  if (*index == MG_NONE) {
    *index = strength->sections.count;
    mg_array_push(&strength->sections, (mg_section){.origin = point, .part = part, .last_joint = MG_NONE});
  }
  mg_section *section = &strength->sections.items[*index];
  mg_strengths a = strength->blocks.items[ends.a].strengths, b = strength->blocks.items[ends.b].strengths;
  mg_vec3 at = across(vec_sub(point, section->origin), face);
  add_moments(&section->tension, real_min(a.tension, b.tension) * (is_cracked ? CRACKED_SHARE : 1), at.x, at.y);
  add_moments(&section->compression, real_min(a.compression, b.compression), at.x, at.y);
  section->shear += real_min(a.shear, b.shear);
  section->low_u = real_min(section->low_u, at.x), section->high_u = real_max(section->high_u, at.x);
  section->low_v = real_min(section->low_v, at.y), section->high_v = real_max(section->high_v, at.y);
  mg_array_push(&strength->joints, (mg_section_joint){at.x, at.y, section->last_joint});
  section->last_joint = strength->joints.count - 1;
}

static void unite(mg_strength *strength, int32_t block, int32_t other, int face) {
  int32_t *parents = strength->parents.items, a = mg_forest_root(parents, block), b = mg_forest_root(parents, other);
  if (a == b) return;
  parents[a] = b;
  mg_swept_part *from = &strength->parts.items[a], *to = &strength->parts.items[b];
  to->load = wrench_add(from->load, to->load);
  to->worst = real_max(from->worst, to->worst);
  if (sense_of(face) * (to->start - from->start) > 0) to->start = from->start;
}

static void begin_sweep(mg_strength *strength) {
  for (int32_t i = 0; i < strength->blocks.count; i++) {
    strength->parents.items[i] = i;
    strength->parts.items[i] = (mg_swept_part){strength->blocks.items[i].load, 1, strength->levels.items[i], MG_NONE};
  }
  strength->weak.count = 0;
}

// Whether a block is at a level, or before it in a sweep towards a face.
static bool is_swept(const mg_strength *strength, int32_t block, int face, int32_t level) {
  return sense_of(face) * (level - strength->levels.items[block]) >= 0;
}

// Its neighbours in the level are each met from one side.
static void take_in_block(mg_strength *strength, int32_t block, int face) {
  const int32_t *next = strength->blocks.items[block].next;
  for (int side = 0; side < MG_FACES; side += 2) {
    int32_t other = next[side / 2 == face / 2 ? face ^ 1 : side];
    if (other != MG_NONE) unite(strength, block, other, face);
  }
}

static void take_in_struts(mg_strength *strength, int face, int32_t level) {
  MG_EACH(const mg_block_pair, strut, &strength->struts) {
    if (is_swept(strength, strut->a, face, level) && is_swept(strength, strut->b, face, level))
      unite(strength, strut->a, strut->b, face);
  }
}

static void add_face_joint(mg_strength *strength, int32_t index, int face) {
  const mg_loaded_block *block = &strength->blocks.items[index];
  int32_t other = block->next[face];
  if (other == MG_NONE) return;
  const mg_loaded_block *beyond = &strength->blocks.items[other];
  add_joint(strength, face, (mg_block_pair){index, other}, vec_lerp(block->at, beyond->at, 0.5),
            block->cracks >> face & beyond->cracks >> (face ^ 1) & 1);
}

// Where only struts cross a gap, they are cut at its far side, where the part's load has its longest arm.
static void add_strut_joints(mg_strength *strength, int face, int32_t level, int32_t next_level) {
  const int32_t *levels = strength->levels.items;
  MG_EACH(const mg_block_pair, strut, &strength->struts) {
    bool has_a = is_swept(strength, strut->a, face, level);
    if (has_a == is_swept(strength, strut->b, face, level)) continue;
    mg_block_pair ends = has_a ? *strut : (mg_block_pair){strut->b, strut->a};
    double along = (next_level - sense_of(face) / 2.0 - levels[ends.a]) / (levels[ends.b] - levels[ends.a]);
    add_joint(strength, face, ends,
              vec_lerp(strength->blocks.items[ends.a].at, strength->blocks.items[ends.b].at, along), false);
  }
}

static void judge_sections(mg_strength *strength, int face, int32_t level, int32_t last_level, mg_failure_site *worst) {
  MG_EACH(const mg_section, section, &strength->sections) {
    mg_swept_part *part = &strength->parts.items[section->part];
    double stress = stress_of(strength, section, face,
                              real_min(fabs((double)level - part->start) + 1, fabs((double)last_level - level)));
    part->section = MG_NONE;
    if (!(stress > part->worst)) continue;
    part->worst = stress;
    mg_array_push(&strength->weak, (mg_weak_section){level, section->part});
    if (stress > worst->stress) *worst = (mg_failure_site){stress, section->origin, face};
  }
}

// The blocks are in `order` by ascending level.
static mg_status sweep(mg_strength *strength, int face, mg_failure_site *worst) {
  const int32_t *levels = strength->levels.items;
  ptrdiff_t step = sense_of(face), count = strength->blocks.count;
  const int32_t *order = strength->order.items + (step > 0 ? 0 : count - 1);
  begin_sweep(strength);
  for (ptrdiff_t begin = 0, end = 0;; begin = end) {
    int32_t level = levels[order[step * begin]];
    while (end < count && levels[order[step * end]] == level) take_in_block(strength, order[step * end++], face);
    if (end == count) return MG_OK;
    strength->sections.count = strength->joints.count = 0;
    take_in_struts(strength, face, level);
    MG_TRY(mg_array_reserve(&strength->sections, end - begin + strength->struts.count));
    MG_TRY(mg_array_reserve(&strength->joints, end - begin + strength->struts.count));
    for (ptrdiff_t i = begin; i < end; i++) add_face_joint(strength, order[step * i], face);
    add_strut_joints(strength, face, level, levels[order[step * end]]);
    MG_TRY(mg_array_make_room(&strength->weak, strength->sections.count));
    judge_sections(strength, face, level, levels[order[step * (count - 1)]], worst);
    strength->credit -= strength->struts.count / 64;
  }
}

static void find_levels(mg_strength *strength, int face) {
  const mg_loaded_block *blocks = strength->blocks.items;
  for (int32_t i = 0; i < strength->blocks.count; i++) {
    strength->levels.items[i] = (int32_t)floor(vec_at(vec_sub(blocks[i].at, blocks[0].at), axis_of(face)) + 0.5);
    strength->order.items[i] = i;
  }
}

mg_status mg_find_weak_sections(mg_strength *strength, mg_failure_site *worst) {
  int32_t count = strength->blocks.count;
  MG_TRY(mg_array_renew(&strength->levels, count));
  MG_TRY(mg_array_renew(&strength->order, count));
  MG_TRY(mg_array_renew(&strength->parents, count));
  MG_TRY(mg_array_renew(&strength->parts, count));
  *worst = (mg_failure_site){.stress = 1, .face = MG_NONE};
  strength->credit -= count;
  for (int face = 0; face < MG_FACES; face++) {
    if (face % 2 == 0) {
      find_levels(strength, face);
      MG_TRY(mg_sort_by_key(&strength->sorter, strength->order.items, count, strength->levels.items));
    }
    MG_TRY(sweep(strength, face, worst));
    if (worst->face != face) continue;
    mg_weak_sections spare = strength->weakest;
    strength->weakest = strength->weak;
    strength->weak = spare;
  }
  return MG_OK;
}

// ---- The parts that break off

typedef struct flood {
  mg_strength *strength;
  int face;
  int32_t level, count; // of the blocks in `order`
  uint64_t *labels, label;
} flood;

static void reach(flood *f, int32_t block) {
  if (block == MG_NONE || f->labels[block] != 0 || !is_swept(f->strength, block, f->face, f->level)) return;
  f->labels[block] = f->label;
  f->strength->order.items[f->count++] = block;
}

static void label_part(flood *f, int32_t start) {
  const mg_strength *strength = f->strength;
  reach(f, start);
  for (int32_t head = 0; head < f->count;) {
    const int32_t *next = strength->blocks.items[strength->order.items[head++]].next;
    for (int side = 0; side < MG_FACES; side++) reach(f, next[side]);
    if (head < f->count) continue;
    MG_EACH(const mg_block_pair, strut, &strength->struts) {
      if (f->labels[strut->a] == f->label) reach(f, strut->b);
      if (f->labels[strut->b] == f->label) reach(f, strut->a);
    }
  }
}

// From the last, since a part takes with it the lesser failures within it.
void mg_label_parts(mg_strength *strength, int face, uint64_t *labels) {
  find_levels(strength, face);
  memset(labels, 0, (size_t)strength->blocks.count * sizeof *labels);
  for (int32_t i = strength->weakest.count - 1; i >= 0; i--) {
    const mg_weak_section *section = &strength->weakest.items[i];
    label_part(&(flood){strength, face, section->level, 0, labels, (uint64_t)i + 1}, section->block);
  }
}
