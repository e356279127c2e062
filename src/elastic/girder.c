// A piece is rigid in the solve. The stress within a slender one then follows from the loads on its bonds.
#include "elastic/girder.h"

#include "structure/edit/burdens.h"

// A weight whose burden has a moment acts where it would have that moment, if that is on the piece.
static void add_burden(const mg_structure *structure, int32_t piece, mg_girder *girder) {
  const mg_graph *graph = &structure->graph;
  const mg_burden *pull = mg_pull_on(structure, piece);
  double load = mg_is_burdened(graph, piece) ? graph->burdens.items[piece] : 0;
  mg_vec3 force = vec_add(vec(0, -load, 0), pull ? pull->force : VEC_ZERO), moment = pull ? pull->moment : VEC_ZERO;
  if (vec_is_zero(force)) return;
  mg_vec3 at = vec_scale(vec_cross(force, moment), 1 / vec_length_squared(force));
  at = vec_limit(at, solid_size(girder->solid).x / 2);
  mg_girder_load(girder, at, &(mg_mat3){0}, force, vec_sub(moment, vec_cross(at, force)));
}

bool mg_judge_girder(const mg_structure *structure, const mg_deflection *deflections, int32_t node,
                     mg_girder_stress *stress) {
  const mg_graph *graph = &structure->graph;
  if (!mg_is_piece(graph, node) || mg_girder_span_count(mg_piece_of(graph, node)->solid) == 0) return false;
  mg_girder girder;
  mg_girder_begin(&girder, mg_piece_of(graph, node)->solid);
  for (int32_t edge = MG_FACES; edge < mg_edges_of(graph, node).count; edge++) {
    mg_elastic_joint joint = mg_joint_at(graph, deflections, node, edge);
    mg_joint_load load = mg_joint_load_of(graph, deflections, &joint);
    mg_mat3 spread = mg_interface_covariance(&joint.bond->face);
    mg_girder_load(&girder, joint.arm, &spread, load.force, load.moment);
  }
  add_burden(structure, node, &girder);
  *stress = mg_girder_judge(&girder, mg_strengths_of(mg_makeup_of(graph, node)));
  return true;
}
