// Grades a column, then knocks its foot out. After `make lib`:
//   cc examples/column.c -Isrc/include build/libmangonel.a -lm -o column
#include <stdio.h>
#include <stdlib.h>

#include "mangonel/structure.h"

enum { HEIGHT = 30 };

static void check(mg_status status) {
  if (status == MG_OK) return;
  (void)fprintf(stderr, "Mangonel refused a call, with status %d.\n", (int)status);
  exit(EXIT_FAILURE);
}

int main(void) {
  mg_structure_def def;
  check(mg_structure_default_def(&def));
  def.has_ground_y = true;
  def.ground_y = -1;
  mg_structure *structure;
  check(mg_structure_create(&def, &structure));

  mg_material stone = mg_make_material(3, 100);
  mg_cell cells[HEIGHT];
  for (int32_t y = 0; y < HEIGHT; y++) cells[y] = (mg_cell){0, y, 0};
  check(mg_structure_place_blocks(structure, MG_PLACE_ON_GRID, cells, HEIGHT, &stone, 1, NULL, NULL));

  mg_assessment assessment;
  check(mg_structure_assess(structure, &assessment));
  printf("The foot is at %.0f%% of its capacity.\n", assessment.peak_percent);

  mg_outcome outcome;
  check(mg_structure_break(structure, 0, 0, 0, false, &outcome));
  printf("Without it, %d blocks fall.\n", outcome.collapsed_count);

  mg_structure_destroy(structure);
  return EXIT_SUCCESS;
}
