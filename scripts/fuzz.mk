# Fuzzes saves, and the container of a replay, with libFuzzer under the sanitizers. It needs clang and its run-time
# libraries. A finding is left in build/fuzz/, and `build/fuzz/saves FILE` runs it again.

.PHONY: fuzz-saves

FUZZ_SECONDS ?= 600
FUZZ_SOURCES := $(ENGINE_SOURCES) tests/fuzz/saves.c $(wildcard tests/c/invariants/*.c) \
  $(addprefix tests/c/,support/alloc.c support/random.c structure/worlds.c robot/samples.c whole/subject.c whole/scenes.c \
  whole/hall.c whole/hamlet.c whole/yard.c whole/scene_terrain.c whole/forgery.c geometry/samples.c) $(wildcard tests/c/whole/*_calls.c)
FUZZ_OBJECTS := $(FUZZ_SOURCES:%.c=build/fuzz/obj/%.o)
# Tracing comparisons would slow the physics several times over, and the target's mutator knows the format.
FUZZ_GUIDANCE := -fsanitize-coverage=inline-8bit-counters,pc-table

build/fuzz/obj/%.o: %.c scripts/c-flags.mk
	@mkdir -p $(@D) && clang $(C_FLAGS) -Itests/c -O1 -g1 $(WANTED_SANITIZERS) $(if $(filter src/%,$<),$(FUZZ_GUIDANCE)) -c $< -o $@

build/fuzz/saves: $(FUZZ_OBJECTS)
	@clang $(WANTED_SANITIZERS) -fsanitize=fuzzer $^ -lm -o $@

fuzz-saves: build/fuzz/saves
	@mkdir -p build/fuzz/corpus && cp tests/fixtures/*.save tests/fixtures/*.replay build/fuzz/corpus
	SEEDS=build/fuzz/corpus $< build/fuzz/corpus -max_total_time=$(FUZZ_SECONDS) -max_len=65536 -timeout=30 \
	  -rss_limit_mb=2048 -artifact_prefix=build/fuzz/ -print_final_stats=1

-include $(FUZZ_OBJECTS:.o=.d)
