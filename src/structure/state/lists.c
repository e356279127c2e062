// The lists of nodes that an engine works on, and those that it lends to its caller.
#include "structure/state/lists.h"

#include "base/status.h"
#include "structure/state/state.h"

mg_status mg_lend(mg_structure *structure, int32_t count, size_t item_size, void **items) {
  MG_TRY(mg_array_reserve(&structure->lent, (int64_t)count * (int64_t)item_size / (int64_t)sizeof(double) + 1));
  *items = structure->lent.items;
  return MG_OK;
}

mg_status mg_lend_nodes(mg_structure *structure, const int32_t *nodes, int32_t count, bool with_stress,
                        mg_node_list *list) {
  const mg_graph *graph = &structure->graph;
  void *memory;
  MG_TRY(mg_lend(structure, count, 2 * sizeof(double) + sizeof(mg_cell) + sizeof(uint32_t) + 2 * sizeof(uint8_t),
                 &memory));
  double *damage = memory;
  double *stress = damage + count;
  mg_cell *cells = (void *)(stress + count);
  uint32_t *tags = (void *)(cells + count);
  uint8_t *ground = (void *)(tags + count);
  uint8_t *governs = with_stress && structure->model->reading_of ? ground + count : NULL;
  for (int32_t i = 0; i < count; i++) {
    assert(mg_is_node(graph, nodes[i]));
    cells[i] = mg_cell_of(graph, nodes[i]);
    tags[i] = graph->tag[nodes[i]];
    damage[i] = mg_makeup_of(graph, nodes[i])->condition.damage;
    ground[i] = mg_is_ground(graph, nodes[i]);
    if (with_stress) stress[i] = mg_stress_of(graph, nodes[i]);
    if (governs) governs[i] = (uint8_t)structure->model->reading_of(structure, nodes[i]).governs;
  }
  *list = (mg_node_list){count, cells, tags, damage, with_stress ? stress : NULL, ground, governs};
  return MG_OK;
}

mg_status mg_pick_box(mg_structure *structure, mg_cell min, mg_cell max) {
  const mg_lattice *lattice = &structure->graph.lattice;
  mg_int_array *picked = &structure->picked;
  picked->count = 0;
  MG_TRY(mg_lattice_regions_in(lattice, &structure->graph.sorter, min, max, &structure->regions));
  MG_EACH(int32_t, region, &structure->regions) {
    for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
      const mg_brick *brick = &lattice->bricks.items[lattice->regions.items[*region].bricks[slot]];
      if (!brick->filled) continue;
      MG_TRY(mg_array_make_room(picked, MG_SLOTS));
      for (uint64_t bits = brick->filled & mg_brick_slots_in(brick, min, max); bits; bits &= bits - 1) {
        mg_array_push(picked, brick->nodes[__builtin_ctzll(bits)]);
      }
    }
  }
  return MG_OK;
}

mg_status mg_pick_pieces_too(mg_structure *structure, mg_aabb box) {
  mg_tree_walk walk;
  tree_walk_start(&walk, &structure->graph.pieces.tree);
  for (int32_t node; (node = tree_next_in_box(&walk, box_around(box))) != MG_NONE;) {
    MG_TRY(mg_array_make_room(&structure->picked, 1));
    mg_array_push(&structure->picked, node);
  }
  return MG_OK;
}

mg_status mg_pick_near(mg_structure *structure, mg_aabb box) {
  const mg_graph *graph = &structure->graph;
  structure->picked.count = 0;
  if (graph->node_count > graph->pieces.count)
    MG_TRY(mg_pick_box(structure, mg_cell_holding(box.low), mg_cell_holding(box.high)));
  MG_TRY(mg_pick_pieces_too(structure, box));
  return mg_sort_picked(structure);
}

mg_status mg_pick_pieces(mg_structure *structure) {
  structure->picked.count = 0;
  MG_TRY(mg_pick_pieces_too(structure, MG_ALL_SPACE));
  return mg_sort_picked(structure);
}

mg_status mg_pick_set(mg_structure *structure, mg_node_set *set, const mg_node_set *within) {
  MG_TRY(mg_array_reserve(&structure->picked, set->count));
  structure->picked.count = mg_set_list(set, within, structure->picked.items);
  return MG_OK;
}

mg_status mg_sort_picked(mg_structure *structure) {
  return mg_graph_sort(&structure->graph, structure->picked.items, structure->picked.count);
}
