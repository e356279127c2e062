#include "structure/graph/images.h"

#include "base/status.h"
#include "structure/graph/edges.h"

void mg_mark_changed(mg_graph *graph, int32_t node) {
  const mg_brick *brick = &graph->lattice.bricks.items[graph->nodes[node].place / MG_SLOTS];
  graph->lattice.regions.items[brick->region].changed |= (uint64_t)1 << mg_brick_slot(brick->origin);
}

// Its neighbours lose their overrides with it. If its region has no image, those were noted when they were made.
void mg_mark_removed(mg_graph *graph, int32_t node) {
  mg_mark_changed(graph, node);
  if (!mg_region_at(&graph->lattice, graph->nodes[node].place)->image) return;
  mg_edge_override override;
  for (int32_t next = 0; mg_graph_next_override(graph, node, &next, &override);) mg_mark_changed(graph, override.other);
}

static mg_status copy_edges(const mg_graph *graph, int32_t node, mg_brick_image *image) {
  mg_edge_override override;
  for (int32_t next = 0; mg_graph_next_override(graph, node, &next, &override);) {
    MG_TRY(mg_array_ensure(&image->edges, image->edges.count + 1));
    const mg_bond *bond = mg_bond_between(graph, node, override.other);
    mg_edge_image *edge = &image->edges.items[image->edges.count++];
    edge->from = mg_cell_of(graph, node);
    edge->to = mg_graph_far_cell(graph, node, override.other);
    edge->joined = override.joined;
    if (bond) edge->bond = *bond;
  }
  return MG_OK;
}

// Sets `*copy` even if it then fails.
static mg_status copy_brick(const mg_graph *graph, const mg_brick *brick, mg_brick_image **copy) {
  int32_t records[MG_SLOTS];
  mg_brick_image *image = *copy = mg_alloc(1, sizeof *image);
  if (!image) return MG_OUT_OF_MEMORY;
  image->users = 1;
  image->origin = brick->origin;
  image->filled = brick->filled;
  for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
    int32_t node = brick->nodes[slot], makeup = 0;
    if (!node) continue;
    records[image->makeup_count] = graph->makeup[node];
    while (records[makeup] != graph->makeup[node]) makeup++;
    image->makeup_count += makeup == image->makeup_count;
    image->nodes[slot] = (mg_node_image){graph->tag[node], (uint8_t)makeup, graph->nodes[node].on_grid};
    MG_TRY(copy_edges(graph, node, image));
  }
  image = mg_realloc(image, sizeof *image + (size_t)image->makeup_count * sizeof *image->makeups);
  if (!image) return MG_OUT_OF_MEMORY;
  *copy = image;
  for (int32_t i = 0; i < image->makeup_count; i++) image->makeups[i] = graph->makeups.records.items[records[i]];
  return MG_OK;
}

mg_status mg_refresh_image(const mg_graph *graph, mg_region *region) {
  if (region->image && !region->changed && !region->has_changed_rows) return MG_OK;
  mg_region_image *image = mg_alloc(1, sizeof *image);
  if (!image) return MG_OUT_OF_MEMORY;
  image->users = 1;
  image->at = region->at;
  for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
    const mg_brick *brick = &graph->lattice.bricks.items[region->bricks[slot]];
    if (!brick->filled) continue;
    if (region->image && !(region->changed >> slot & 1)) {
      image->bricks[slot] = region->image->bricks[slot];
      assert(image->bricks[slot]->filled == brick->filled);
      image->bricks[slot]->users++;
    } else if (copy_brick(graph, brick, &image->bricks[slot]) != MG_OK) {
      mg_release_image(image);
      return MG_OUT_OF_MEMORY;
    }
  }
  mg_release_image(region->image);
  region->image = image;
  region->changed = 0;
  region->has_changed_rows = false;
  return MG_OK;
}

void mg_release_image(mg_region_image *image) {
  if (!image || --image->users > 0) return;
  for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
    mg_brick_image *brick = image->bricks[slot];
    if (!brick || --brick->users > 0) continue;
    mg_free(brick->edges.items);
    mg_free(brick);
  }
  mg_free(image->rows);
  mg_free(image);
}
