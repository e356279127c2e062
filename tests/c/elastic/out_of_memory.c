// Fails each allocation of the elastic model in turn, under the sanitizers.
#include <stddef.h>

#include "elastic/elastic.h"
#include "structure/worlds.h"

static mg_status use_everything(mg_structure *structure) {
  mg_structure_def def = grounded_def();
  def.model = MG_MODEL_ELASTIC;
  def.work_per_event = 1500;
  mg_structure *copy = NULL;
  mg_status status = mg_structure_configure(structure, &def);
  if (status == MG_OK) status = mg_structure_joints(structure, 0, 0, 0, &(mg_joint_report_list){0});
  if (status == MG_OK) status = mg_structure_preview(structure, &(mg_cell){0, 1, 0}, 1, &(mg_outcome){0});
  for (int i = 0; i < 8 && status == MG_OK; i++) status = mg_structure_settle(structure, true, &(mg_outcome){0});
  if (status == MG_OK) status = mg_structure_clone(structure, &copy);
  if (status == MG_OK) status = mg_structure_fit(copy, 2, &(mg_fit){0});
  mg_structure_destroy(copy);
  return status;
}

TEST(an_elastic_cascade_without_memory_can_go_on) {
  mg_material masonry = mg_make_material(3, 400);
  masonry.tensile = 30;
  mg_status status = MG_OUT_OF_MEMORY;
  for (int64_t allowed = 0; status != MG_OK; allowed++) {
    mg_structure *structure = make_structure(grounded_def());
    fill_box(structure, (mg_cell){0, 0, 0}, (mg_cell){3, 3, 3}, masonry);
    fill_box(structure, (mg_cell){4, 3, 0}, (mg_cell){6, 3, 0}, masonry);
    CHECK_OK(mg_structure_set_edge(structure, &(mg_cell){0, 0, 0}, &(mg_cell){3, 3, 3}, true));
    test_fail_allocations_after(allowed);
    status = use_everything(structure);
    test_fail_allocations_after(-1);
    CHECK(status == MG_OK || status == MG_OUT_OF_MEMORY);

    mg_structure_def def = grounded_def();
    def.model = MG_MODEL_ELASTIC;
    int32_t size;
    CHECK_OK(mg_structure_configure(structure, &def));
    CHECK_OK(mg_structure_settle(structure, false, &(mg_outcome){0}));
    CHECK_OK(mg_structure_size(structure, &size));
    CHECK_EQ(size, 64);
    mg_structure_destroy(structure);
  }
}

// Its first solve is whole, and its last blocks make an arm that is too long.
static mg_structure *make_large_with_arm(void) {
  mg_structure_def def = grounded_def();
  def.model = MG_MODEL_ELASTIC;
  def.solve_tolerance = 0.1;
  mg_material masonry = mg_make_material(3, 4000);
  masonry.tensile = 30;
  mg_structure *structure = make_structure(def);
  fill_box(structure, (mg_cell){0, 0, 0}, (mg_cell){39, 7, 31}, masonry);
  CHECK_OK(mg_structure_settle(structure, false, &(mg_outcome){0}));
  mg_structure_allow_toppling(structure);
  fill_box(structure, (mg_cell){40, 5, 0}, (mg_cell){42, 5, 0}, masonry);
  return structure;
}

// A new structure for each allocation would take long, so each attempt goes on from the last, and is allowed one more.
TEST(a_window_without_memory_leaves_the_solution_as_it_was) {
  mg_structure *structure = make_large_with_arm();
  const mg_deflection *deflections = mg_elastic_of(structure)->deciding.deflections;
  int32_t corner = mg_lattice_get(&structure->graph.lattice, (mg_cell){39, 7, 0}), failures = 0, size;
  mg_vec3 shift = deflections[corner].shift;
  for (bool more = true; more;) {
    test_fail_allocations_after(failures);
    mg_status status = mg_structure_settle_pending(structure, 1000, &more);
    test_fail_allocations_after(-1);
    CHECK(status == MG_OK || status == MG_OUT_OF_MEMORY);
    CHECK(vec_is_zero(vec_sub(deflections[corner].shift, shift)));
    failures += status != MG_OK;
  }
  CHECK(failures > 10);
  CHECK_OK(mg_structure_size(structure, &size));
  CHECK_EQ(size, 40 * 8 * 32);
  mg_structure_destroy(structure);
}
