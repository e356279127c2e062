#include "structure/edit/def.h"

#include "base/files/table.h"
#include "base/status.h"
#include "generated/structure.h"
#include "structure/edit/patch.h"
#include "structure/state/state.h"

mg_status mg_structure_default_def(mg_structure_def *def) {
  *def = mg_structure_def_defaults();
  return MG_OK;
}

typedef struct def_row {
  mg_structure_def def;
} def_row;

#define MG_ROW def_row
static const mg_field DEF_FIELDS[] = {MG_STRUCTURE_DEF_FIELDS("", def)};
const mg_table MG_STRUCTURE_DEF_TABLE = MG_TABLE("structure", 1, DEF_FIELDS);

static int32_t plane_of(const mg_structure_def *def) { return def->has_ground_y ? def->ground_y : INT32_MIN; }

uint64_t mg_structure_def_hash(const mg_structure_def *def) {
  def_row row = {*def};
  row.def.ground_y = plane_of(def); // without has_ground_y it may hold anything
  return mg_hash_row(0, &MG_STRUCTURE_DEF_TABLE, &row);
}

mg_status mg_structure_get_def(const mg_structure *structure, mg_structure_def *def) {
  *def = structure->def;
  return MG_OK;
}

static bool solve_alike(const mg_structure_def *a, const mg_structure_def *b) {
  return a->model == b->model && a->moment_multiplier == b->moment_multiplier &&
         a->beam_moment_reduction == b->beam_moment_reduction && a->bending_depth_enabled == b->bending_depth_enabled &&
         a->solve_tolerance == b->solve_tolerance && a->max_solve_iterations == b->max_solve_iterations &&
         a->sideways_load_x == b->sideways_load_x && a->sideways_load_z == b->sideways_load_z &&
         a->block_size == b->block_size;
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
  mg_graph_question_strained(graph);
  return MG_OK;
}

// Pieces find the plane in the definition. If this fails, undoing it finds their old bonds from the old one.
static mg_status move_pieces_ground(mg_structure *structure, const mg_structure_def *def, const mg_model *model) {
  mg_structure_def old = structure->def;
  MG_TRY(mg_structure_begin_edit(structure));
  structure->def = *def;
  mg_status status = mg_structure_reground(structure, MG_ALL_SPACE);
  structure->def = old;
  return mg_end_edit(structure, status == MG_OK ? use_model(structure, model) : status);
}

mg_status mg_structure_configure(mg_structure *structure, const mg_structure_def *def) {
  mg_structure_def whole = *def;
  if (def->block_size == 0) whole.block_size = mg_structure_def_defaults().block_size;
  if (def->bond_gap == 0) whole.bond_gap = mg_structure_def_defaults().bond_gap;
  def = &whole;
  if (!mg_structure_def_is_in_range(def)) return MG_INVALID_ARGUMENT;
  if (structure->toppling.is_allowed) whole.block_size = structure->def.block_size; // which is the siege's to say
  if (mg_structure_is_editing(structure)) return MG_CONFLICT;
  bool moves_plane = plane_of(def) != structure->graph.plane_y;
  mg_bounds bounds = moves_plane ? mg_structure_cell_bounds(structure) : (mg_bounds){.empty = true};
  if (!bounds.empty && bounds.min.y <= plane_of(def)) return MG_CONFLICT;
  const mg_model *model = def->model == MG_MODEL_ELASTIC ? &mg_elastic_model : &mg_flow_model;
  MG_TRY(moves_plane && structure->graph.pieces.count > 0 ? move_pieces_ground(structure, def, model)
                                                          : use_model(structure, model));
  if (moves_plane) mg_graph_set_plane(&structure->graph, plane_of(def));
  // Edges to the plane, and what the elastic model keeps in bonds, change unnoted.
  if (moves_plane || def->model != structure->def.model) {
    MG_EACH(mg_region, region, &structure->graph.lattice.regions) region->changed = UINT64_MAX;
  }
  if (def->block_size != structure->def.block_size)
    mg_makeups_set_block_size(&structure->graph.makeups, def->block_size);
  if (!solve_alike(def, &structure->def)) mg_graph_invalidate(&structure->graph);
  structure->def = *def;
  return MG_OK;
}
