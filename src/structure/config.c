#include "base/hash.h"
#include "base/status.h"
#include "structure/state.h"

mg_structure_config mg_structure_default_config(void) {
  return (mg_structure_config){
      .model = MG_MODEL_FLOW,
      .moment_multiplier = 1,
      .beam_moment_reduction = 1,
      .max_cascade_steps = 50,
      .min_impact_drop = 2,
      .blast_radius_per_power = 1.5,
      .destruction_threshold = 2,
      .damage_scale = 0.5,
      .occlusion_attenuation = 0.25,
      .impact_penetration_cost = 4,
      .impact_damage_scale = 1,
      .impact_max_penetration = 6,
      .crack_hairline_threshold = 0.6,
      .crack_cracked_threshold = 0.78,
      .crack_crumbling_threshold = 0.9,
      .fire_damage_per_tick = 0.0006,
      .fire_radiant_factor = 0.25,
      .rubble_base_chance = 1,
      .rubble_min_chance = 0.1,
      .rubble_fall_damage_factor = 0.5,
      .thermal_shock_onset_c = 150,
      .thermal_shock_span_c = 500,
      .solve_tolerance = 0.01,
      .max_solve_iterations = 500,
      .work_per_event = 2e7,
      .work_per_tick = 2e4,
  };
}

enum { REAL_KNOBS = 24 };

typedef struct real_knobs {
  double values[REAL_KNOBS];
} real_knobs;

static real_knobs real_knobs_of(const mg_structure_config *config) {
  return (real_knobs){{
      config->moment_multiplier,
      config->beam_moment_reduction,
      config->debris_impact_scale,
      config->min_impact_drop,
      config->blast_radius_per_power,
      config->destruction_threshold,
      config->damage_scale,
      config->occlusion_attenuation,
      config->impact_penetration_cost,
      config->impact_damage_scale,
      config->crack_hairline_threshold,
      config->crack_cracked_threshold,
      config->crack_crumbling_threshold,
      config->fire_damage_per_tick,
      config->fire_radiant_factor,
      config->rubble_base_chance,
      config->rubble_min_chance,
      config->rubble_fall_damage_factor,
      config->thermal_shock_onset_c,
      config->thermal_shock_span_c,
      config->solve_tolerance,
      config->max_solve_iterations,
      config->work_per_event,
      config->work_per_tick,
  }};
}

static bool solver_is_valid(const mg_structure_config *config) {
  return config->solve_tolerance >= MG_MIN_TOLERANCE && config->solve_tolerance <= 0.1 &&
         config->max_solve_iterations >= 1 && config->max_solve_iterations <= MG_MAX_SOLVE_ITERATIONS &&
         config->work_per_event >= 1 && config->work_per_tick >= 1 &&
         fabs(config->sideways_load_x) <= MG_MAX_SIDEWAYS_LOAD && fabs(config->sideways_load_z) <= MG_MAX_SIDEWAYS_LOAD;
}

bool mg_config_is_valid(const mg_structure_config *config) {
  real_knobs knobs = real_knobs_of(config);
  for (int i = 0; i < REAL_KNOBS; i++) {
    if (!(knobs.values[i] >= 0 && knobs.values[i] <= MG_MAX_QUANTITY)) return false;
  }
  return (uint32_t)config->model <= MG_MODEL_ELASTIC && solver_is_valid(config) &&
         (!config->has_ground_y || mg_cell_is_valid((mg_cell){0, config->ground_y, 0})) &&
         config->beam_moment_reduction <= 1 && config->max_cascade_steps >= 1 && config->destruction_threshold > 0 &&
         config->impact_penetration_cost > 0 && config->impact_max_penetration >= 1 &&
         config->impact_max_penetration <= MG_MAX_PENETRATION && config->rubble_base_chance <= 1 &&
         config->rubble_min_chance <= 1;
}

static int32_t plane_of(const mg_structure_config *config) {
  return config->has_ground_y ? config->ground_y : INT32_MIN;
}

uint64_t mg_config_hash(const mg_structure_config *config) {
  uint64_t hash = mg_hash_word(0, config->model);
  hash = mg_hash_word(hash, (uint32_t)plane_of(config));
  hash = mg_hash_word(mg_hash_word(hash, config->bending_depth_enabled), config->rubble_enabled);
  hash =
      mg_hash_word(mg_hash_word(hash, (uint32_t)config->max_cascade_steps), (uint32_t)config->impact_max_penetration);
  real_knobs knobs = real_knobs_of(config);
  for (int i = 0; i < REAL_KNOBS; i++) hash = mg_hash_real(hash, knobs.values[i]);
  return mg_hash_real(mg_hash_real(hash, config->sideways_load_x), config->sideways_load_z);
}

mg_status mg_structure_get_config(const mg_structure *structure, mg_structure_config *config) {
  *config = structure->config;
  return MG_OK;
}

static bool solve_alike(const mg_structure_config *a, const mg_structure_config *b) {
  return a->model == b->model && a->moment_multiplier == b->moment_multiplier &&
         a->beam_moment_reduction == b->beam_moment_reduction && a->bending_depth_enabled == b->bending_depth_enabled &&
         a->solve_tolerance == b->solve_tolerance && a->max_solve_iterations == b->max_solve_iterations &&
         a->sideways_load_x == b->sideways_load_x && a->sideways_load_z == b->sideways_load_z;
}

static mg_status use_model(mg_structure *structure, const mg_model *model) {
  mg_graph *graph = &structure->graph;
  mg_annex *annex = NULL;
  if (model == structure->model) return MG_OK;
  if (model->create_annex) MG_TRY(model->create_annex(graph->capacity, &annex));
  if (graph->annex) graph->annex->destroy(graph->annex);
  graph->annex = annex;
  structure->model = model;
  // What was near failure in the last model is for this one to say.
  int32_t count = mg_set_list(&graph->strained, NULL, graph->queue);
  for (int32_t i = 0; i < count; i++) mg_set_add(&graph->crossed, graph->queue[i]);
  return MG_OK;
}

mg_status mg_structure_set_config(mg_structure *structure, const mg_structure_config *config) {
  if (!mg_config_is_valid(config)) return MG_INVALID_ARGUMENT;
  if (mg_structure_is_editing(structure)) return MG_CONFLICT;
  bool moves_plane = plane_of(config) != structure->graph.plane_y;
  mg_bounds bounds = {.empty = true};
  if (moves_plane) mg_structure_bounds(structure, &bounds);
  if (!bounds.empty && bounds.min.y <= plane_of(config)) return MG_CONFLICT;
  MG_TRY(use_model(structure, config->model == MG_MODEL_ELASTIC ? &mg_elastic_model : &mg_flow_model));
  if (moves_plane) mg_graph_set_plane(&structure->graph, plane_of(config));
  if (!solve_alike(config, &structure->config)) mg_graph_invalidate(&structure->graph);
  structure->config = *config;
  return MG_OK;
}
