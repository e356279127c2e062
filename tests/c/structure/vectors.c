// The conformance vectors of the flow model, natively. The tests run from the project's root.
#include <math.h>
#include <stdio.h>

#include "structure/json.h"
#include "structure/worlds.h"

enum { CASES = 150, LONGEST_LINE = 1 << 16 };

static double number(json object, const char *name) { return json_number(json_member(object, name)); }

static double number_or(json object, const char *name, double otherwise) {
  return json_member(object, name) ? number(object, name) : otherwise;
}

static bool has_word(json object, const char *name, const char *word) {
  return json_member(object, name) && json_is(json_member(object, name), word);
}

static double part(json array, int index) { return json_number(json_item(array, index)); }

static mg_cell cell_in(json array) {
  return (mg_cell){(int32_t)part(array, 0), (int32_t)part(array, 1), (int32_t)part(array, 2)};
}

static void check_real(double actual, double expected) { CHECK_NEAR(actual, expected, 1e-9 * fmax(1, fabs(expected))); }

static mg_structure_def def_in(json knobs) {
  mg_structure_def c = default_structure_def();
  c.moment_multiplier = number_or(knobs, "momentMultiplier", c.moment_multiplier);
  c.beam_moment_reduction = number_or(knobs, "beamMomentReduction", c.beam_moment_reduction);
  c.bending_depth_enabled = has_word(knobs, "bendingDepthEnabled", "true");
  c.max_cascade_steps = (int32_t)number_or(knobs, "maxCascadeSteps", c.max_cascade_steps);
  c.debris_impact_scale = number_or(knobs, "debrisImpactScale", c.debris_impact_scale);
  c.min_impact_drop = number_or(knobs, "minImpactDrop", c.min_impact_drop);
  c.blast_radius_per_power = number_or(knobs, "blastRadiusPerPower", c.blast_radius_per_power);
  c.destruction_threshold = number_or(knobs, "destructionThreshold", c.destruction_threshold);
  c.damage_scale = number_or(knobs, "damageScale", c.damage_scale);
  c.occlusion_attenuation = number_or(knobs, "occlusionAttenuation", c.occlusion_attenuation);
  c.impact_penetration_cost = number_or(knobs, "impactPenetrationCost", c.impact_penetration_cost);
  c.impact_damage_scale = number_or(knobs, "impactDamageScale", c.impact_damage_scale);
  c.impact_max_penetration = (int32_t)number_or(knobs, "impactMaxPenetration", c.impact_max_penetration);
  return c;
}

static mg_structure *build(json scene) {
  mg_structure *structure = make_structure(def_in(json_member(scene, "config")));
  json edges = json_member(scene, "edges");
  mg_placement placement = edges ? MG_PLACE_OFF_GRID : MG_PLACE_ON_GRID;
  for (json each = json_first(json_member(scene, "ground")); each; each = json_next(each)) {
    mg_cell cell = cell_in(each);
    CHECK_OK(mg_structure_place_ground(structure, placement, &cell, 1, NULL));
  }
  for (json each = json_first(json_member(scene, "blocks")); each; each = json_next(each)) {
    mg_cell cell = cell_in(each);
    json kind = json_item(json_member(scene, "materials"), (int)part(each, 3));
    mg_material material = mg_make_material(number(kind, "mass"), number(kind, "maxLoad"));
    material.blast_resistance = number(kind, "blastResistance");
    CHECK_OK(mg_structure_place_blocks(structure, placement, &cell, 1, &material, 1, NULL, NULL));
  }
  for (json each = edges ? json_first(edges) : NULL; each; each = json_next(each)) {
    mg_cell ends[] = {cell_in(json_item(each, 0)), cell_in(json_item(each, 1))};
    CHECK_OK(mg_structure_set_edge(structure, &ends[0], &ends[1], true));
  }
  return structure;
}

static void check_loads(mg_structure *structure, json expected) {
  int32_t blocks = 0;
  for (json each = json_first(json_member(expected, "stress")); each; each = json_next(each), blocks++) {
    mg_node_report node = node_at(structure, cell_in(each));
    CHECK_EQ(node.state.kind, MG_NODE_BLOCK);
    check_real(node.vertical, part(each, 3));
    check_real(node.moment, part(each, 4));
  }
  mg_node_list nodes = all_nodes(structure);
  for (int32_t i = 0; i < nodes.count; i++) blocks -= !nodes.ground[i];
  CHECK_EQ(blocks, 0);
}

static void check_grade(mg_structure *structure, json expected) {
  static const char *const LETTERS[] = {"S", "A", "B", "C", "F"};
  mg_assessment assessment = {0};
  CHECK_OK(mg_structure_assess(structure, &assessment));
  CHECK(has_word(expected, "grade", LETTERS[assessment.grade]));
  CHECK_EQ(assessment.peak_percent, number(expected, "peakPercent"));
  CHECK_EQ(assessment.avg_percent, number(expected, "avgPercent"));
  CHECK_EQ(assessment.overloaded_count, number(expected, "overloadedCount"));
}

static void check_tipping(mg_structure *structure, mg_cell at, json expected) {
  mg_balance balance = {0};
  CHECK_OK(mg_structure_balance(structure, at.x, at.y, at.z, &balance));
  CHECK_EQ(balance.tips, has_word(expected, "tips", "true"));
  CHECK_EQ(balance.has_pivot, !has_word(expected, "pivotEdgeMidpoint", "null"));
  if (balance.has_pivot) CHECK(same_cell(balance.pivot, cell_in(json_member(expected, "pivotEdgeMidpoint"))));
  check_real(balance.dir_x, number(expected, "dirX"));
  check_real(balance.dir_z, number(expected, "dirZ"));
}

// Checks the lost blocks from `first` on against a list, if there is one, and returns where they end.
static int32_t check_lost(const mg_outcome *outcome, int32_t first, json list) {
  for (json each = list ? json_first(list) : NULL; each; each = json_next(each), first++) {
    CHECK(first < outcome->destroyed_count + outcome->collapsed_count &&
          same_cell(outcome->lost[first].cell, cell_in(each)));
  }
  return first;
}

static void check_outcome(const mg_outcome *outcome, json expected) {
  json destroyed = json_member(expected, json_member(expected, "destroyed") ? "destroyed" : "penetrated");
  int32_t first = outcome->destroyed_count;
  CHECK_EQ(check_lost(outcome, 0, destroyed), first);
  CHECK_EQ(check_lost(outcome, first, json_member(expected, "collapsed")), first + outcome->collapsed_count);
  CHECK_EQ(outcome->truncated, has_word(expected, "truncated", "true"));

  json damaged = json_member(expected, "damaged");
  int32_t count = 0;
  for (json each = damaged ? json_first(damaged) : NULL; each; each = json_next(each), count++) {
    double damage = -1;
    for (int32_t i = 0; i < outcome->damaged_count; i++) {
      if (same_cell(outcome->damaged[i].cell, cell_in(each))) damage = outcome->damaged[i].damage;
    }
    check_real(damage, part(each, 3));
  }
  CHECK_EQ(outcome->damaged_count, count);
}

static mg_status run_event(mg_structure *structure, json step, mg_cell at, mg_outcome *outcome) {
  if (has_word(step, "op", "breakBlock")) return mg_structure_break(structure, at.x, at.y, at.z, false, outcome);
  if (has_word(step, "op", "settle")) return mg_structure_settle(structure, false, outcome);
  if (has_word(step, "op", "detonate")) {
    mg_blast blast = {.center = cell_in(json_member(step, "center")), .power = number(step, "power")};
    if (has_word(step, "falloff", "linear")) blast.falloff = MG_FALLOFF_LINEAR;
    if (has_word(step, "falloff", "flat")) blast.falloff = MG_FALLOFF_FLAT;
    if (has_word(step, "occlusion", "none")) blast.occlusion = MG_OCCLUSION_NONE;
    return mg_structure_detonate(structure, &blast, false, outcome);
  }
  mg_impact impact = {.origin = cell_in(json_member(step, "origin")), .energy = number(step, "energy")};
  json direction = json_member(step, "direction");
  if (direction) impact.direction = (mg_vec3){part(direction, 0), part(direction, 1), part(direction, 2)};
  return mg_structure_impact(structure, &impact, false, outcome);
}

static void run_step(mg_structure *structure, json step) {
  json expected = json_member(step, "expect");
  mg_cell at = json_member(step, "at") ? cell_in(json_member(step, "at")) : (mg_cell){0};
  if (has_word(step, "op", "solve")) {
    check_loads(structure, expected);
  } else if (has_word(step, "op", "assess")) {
    check_grade(structure, expected);
  } else if (has_word(step, "op", "wouldTip")) {
    check_tipping(structure, at, expected);
  } else if (has_word(step, "op", "reinforce")) {
    CHECK_OK(mg_structure_reinforce(structure, at.x, at.y, at.z, number(step, "factor")));
  } else {
    mg_outcome outcome = {0};
    CHECK_OK(run_event(structure, step, at, &outcome));
    check_outcome(&outcome, expected);
  }
}

TEST(all_flow_vectors_pass) {
  static char line[LONGEST_LINE];
  FILE *file = fopen("tests/vectors/flow.jsonl", "r");
  int cases = 0;
  for (; file && fgets(line, sizeof line, file); cases++) {
    mg_structure *structure = build(line);
    for (json step = json_first(json_member(line, "steps")); step; step = json_next(step)) run_step(structure, step);
    mg_structure_destroy(structure);
  }
  if (file) fclose(file);
  CHECK_EQ(cases, CASES);
}
