// Each convex part of a piece is a shard. Then, again and again, the shard that is largest for its distance from the
// wound is split by a plane, which lies as the material would crack. Chance comes from the piece's fingerprint.
#include "siege/rubble/fracture.h"

#include "base/hash.h"
#include "base/status.h"

// A material that takes less than this share of stone's energy to break is glass.
#define GLASSY_RESISTANCE 0.25
// In cells. A shard must have room for a ball of this radius.
#define LEAST_RADIUS 0.001
// A plane passes at most this share of the way from a shard's centre to its end.
#define MOST_OFFSET 0.7
// Its faces then fit in the bits of `cuts`.
enum { MOST_CORNERS = 17 };

// Its offset is from a shard's centre.
typedef struct plane {
  mg_vec3 normal;
  double offset;
} plane;

// Each part is within one of zero.
static mg_vec3 chance_of(const mg_solid *shard) {
  uint64_t bits = mg_hash_mix(shard->fingerprint);
  return vec_add_scaled(vec_splat(-1), vec((uint16_t)bits, (uint16_t)(bits >> 16), (uint16_t)(bits >> 32)), 0x1p-15);
}

static plane plane_through(const mg_solid *shard, mg_vec3 point, mg_vec3 way) {
  mg_vec3 normal = vec_unit_or(way, shard->axes.x);
  mg_facets facets;
  mg_part_facets(&facets, shard->parts, shard->center);
  return (plane){normal, real_clamp(vec_dot(normal, point), -MOST_OFFSET * mg_facets_support(&facets, vec_neg(normal)),
                                    MOST_OFFSET * mg_facets_support(&facets, normal))};
}

// `wound` is from the shard's centre, here and below. The first crack goes through it.
static plane crack_masonry(const mg_solid *shard, mg_vec3 wound, bool is_first) {
  mg_vec3 chance = chance_of(shard);
  return plane_through(shard, vec_scale(wound, is_first ? 1 : 0.4), vec_add_scaled(shard->axes.x, chance, 0.35));
}

// It snaps on a slant, and then splits nearly along its grain.
static plane crack_timber(const mg_solid *shard, mg_vec3 grain, mg_vec3 wound, bool is_first) {
  mg_vec3 chance = chance_of(shard), wide = vec_add_scaled(shard->axes.y, chance, 0.5);
  mg_vec3 across = vec_unit(vec_add_scaled(wide, grain, -vec_dot(wide, grain)));
  mg_vec3 size = solid_size(shard);
  if (is_first) return plane_through(shard, wound, vec_add_scaled(grain, across, real_min(size.x / size.y / 8, 1.5)));
  return plane_through(shard, vec_scale(wound, 0.3), vec_add_scaled(across, grain, chance.x * size.y / size.x));
}

// Cracks run out from the wound, straight through the pane.
static plane crack_glass(const mg_solid *shard, mg_vec3 through, mg_vec3 wound) {
  mg_vec3 outward = vec_add_scaled(vec_neg(wound), chance_of(shard), 0.1 * solid_size(shard).y);
  return plane_through(shard, wound, vec_cross(through, outward));
}

static uint32_t cuts_of(const mg_solid *half, const mg_shard *whole, mg_vec3 normal) {
  const double same = 0.9999;
  mg_facets own, theirs;
  mg_part_facets(&own, half->parts, half->center);
  mg_part_facets(&theirs, whole->solid->parts, half->center);
  uint32_t cuts = MG_SHARD;
  for (int32_t i = 0; i < own.face_count && i < MG_SHARD_FACES; i++) {
    bool is_cut = vec_dot(own.faces[i].normal, normal) > same;
    for (int32_t k = 0; k < theirs.face_count; k++)
      is_cut |= mg_is_cut_face(whole->cuts, k) && vec_dot(own.faces[i].normal, theirs.faces[k].normal) > same;
    cuts |= (uint32_t)is_cut << i;
  }
  return cuts;
}

// Leaves `*half` null if there would be next to nothing of it.
static mg_status cut_off(const mg_solid *solid, int32_t part, plane by, mg_solid **half) {
  *half = NULL;
  mg_status status = mg_solid_cut(solid, part, by.normal, by.offset, MOST_CORNERS, half);
  if (*half && !((*half)->parts[0].shape.inner_radius >= LEAST_RADIUS)) mg_solid_release(*half), *half = NULL;
  return status == MG_OUT_OF_MEMORY ? status : MG_OK;
}

static mg_status split(mg_fracture *fracture, mg_shard *shard, plane by) {
  mg_solid *behind, *before = NULL;
  mg_status status = cut_off(shard->solid, 0, by, &behind);
  if (behind) status = cut_off(shard->solid, 0, (plane){vec_neg(by.normal), -by.offset}, &before);
  if (!before) {
    mg_solid_release(behind);
    shard->is_spent = true;
    return status;
  }
  mg_shard whole = *shard;
  *shard = (mg_shard){behind, cuts_of(behind, &whole, by.normal), false};
  fracture->shards[fracture->count++] = (mg_shard){before, cuts_of(before, &whole, vec_neg(by.normal)), false};
  mg_solid_release(whole.solid);
  return MG_OK;
}

// Null if none can be split.
static mg_shard *next_to_split(mg_fracture *fracture, double piece_size) {
  mg_shard *best = NULL;
  double most = 0;
  for (mg_shard *shard = fracture->shards; shard < fracture->shards + fracture->count; shard++) {
    mg_vec3 size = solid_size(shard->solid);
    double distance = vec_length(vec_sub(shard->solid->center, fracture->wound));
    double urge = sqrt(size.x * size.y) / (distance + 0.1 * piece_size);
    if (!shard->is_spent && size.x >= fracture->least_size && urge > most) most = urge, best = shard;
  }
  return best;
}

static mg_status take_parts(const mg_block *piece, mg_fracture *fracture) {
  fracture->count = 0;
  if (piece->solid->count == 1) {
    fracture->shards[fracture->count++] = (mg_shard){mg_solid_retain(piece->solid), piece->cuts, false};
    return MG_OK;
  }
  for (int32_t part = 0; part < piece->solid->count; part++) {
    mg_solid *whole;
    MG_TRY(cut_off(piece->solid, part, (plane){{0, 1, 0}, HUGE_VAL}, &whole));
    if (whole) fracture->shards[fracture->count++] = (mg_shard){whole, MG_SHARD, false};
  }
  return MG_OK;
}

mg_status mg_fracture_piece(const mg_block *piece, const mg_material *material, mg_fracture *fracture) {
  const mg_solid *whole = piece->solid;
  assert(fracture->cut_count <= MG_MOST_CUTS);
  MG_TRY(take_parts(piece, fracture));
  // Splitting a splinter that is bent too far would only leave two weaker ones.
  bool snaps = !piece->cuts || piece->cause == MG_CAUSE_OVERLOADED;
  // Falling into its parts does for as many cuts, but for the one at the wound.
  for (int32_t cut = 0, parts = fracture->count; cut == 0 || cut + parts - 1 < fracture->cut_count; cut++) {
    mg_shard *shard = next_to_split(fracture, solid_size(whole).x);
    if (!shard) break;
    const mg_solid *solid = shard->solid;
    mg_vec3 wound = vec_sub(fracture->wound, solid->center);
    mg_vec3 grain = parts > 1 ? solid->axes.x : whole->axes.x, through = parts > 1 ? solid->axes.z : whole->axes.z;
    plane by = material->thermal_class == MG_THERMAL_WOOD       ? crack_timber(solid, grain, wound, cut == 0 && snaps)
               : material->blast_resistance < GLASSY_RESISTANCE ? crack_glass(solid, through, wound)
                                                                : crack_masonry(solid, wound, cut == 0);
    MG_TRY(split(fracture, shard, by));
  }
  return MG_OK;
}
