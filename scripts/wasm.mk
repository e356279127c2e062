# Builds bindings/mangonel.wasm, and mangonel-threads.wasm, which is the same on a shared memory and divides its loops
# among workers. The modules are committed beside a hash of all that they were built from, because a
# fresh clone's file times mean nothing. While that hash holds, nothing here needs Emscripten.

.PHONY: wasm-rebuild emscripten

EMSCRIPTEN_VERSION := 4.0.9
EMSCRIPTEN_HOME ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/mangonel/emscripten-$(EMSCRIPTEN_VERSION)
# The toolchain carries its own node, so only its own commands get it on their path.
TOOLCHAIN := PATH="$(EMSCRIPTEN_HOME)/bin:$$PATH"

WASM_SOURCES := $(ENGINE_SOURCES) $(sort $(wildcard src/wasm/*.c))
WASM_OBJECTS := $(WASM_SOURCES:%.c=build/wasm/%.o)
THREADED_OBJECTS := $(WASM_SOURCES:%.c=build/wasm/threads/%.o)
# With this calling convention a small struct is passed as its fields, and not copied through memory. No export takes or
# returns one, so the ABI that JavaScript sees is the usual one. Multiple results stay off: this LLVM miscompiles them.
# A union that is passed or returned by value keeps only the fields of its largest member, which must have no padding.
WASM_FLAGS := -msimd128 -DNDEBUG -mno-multivalue -Xclang -target-abi -Xclang experimental-mv
# The download has a budget, so each source is compiled for speed only as far as a profile shows it to matter. The fast
# ones hold the inner loops of ticks, solves and queries. The warm ones run often enough to need their small helpers
# inlined, and a source on both lists is warm. All others are made as small as can be.
sources = $(wildcard $(1:%=src/%.c))
FAST_SOURCES := $(call sources, \
  base/map base/sort base/tasks \
  elastic/multigrid/cycle \
  geometry/collision/* geometry/meshes/height_field geometry/meshes/mesh geometry/query/* geometry/shapes/grid* \
  geometry/tree \
  rigid/batches/* rigid/contact/* rigid/dynamics/forces rigid/dynamics/islands rigid/dynamics/motion \
  rigid/dynamics/sleep rigid/joint_solver/* rigid/joints/rows rigid/solver/* rigid/tick \
  robot/drive/wheels robot/state/motor \
  structure/flow/* structure/graph/arms structure/graph/graph structure/graph/lattice structure/graph/node_set \
  structure/graph/support)
WARM_SOURCES := $(call sources, \
  base/alloc base/array base/files/packing base/files/table base/trig \
  character/legs character/probe character/tick \
  elastic/assemble elastic/joint elastic/lumps elastic/measure elastic/multigrid/bands elastic/multigrid/dense \
  elastic/multigrid/hierarchy elastic/solve elastic/window \
  geometry/collision/collide_plane geometry/collision/collide_round_end geometry/collision/features \
  geometry/meshes/bvh geometry/query/cast geometry/shapes/box geometry/shapes/grid_boxes geometry/shapes/hull \
  geometry/shapes/polytope geometry/shapes/round geometry/shapes/shape geometry/tree_build \
  rigid/batches/batch_plan rigid/batches/overflow rigid/batches/strands rigid/contact/caps rigid/contact/events \
  rigid/contact/extension_contacts rigid/contact/knock_on rigid/contact/query rigid/contact/spatial_order \
  rigid/contact/tyres rigid/dynamics/wake rigid/host rigid/host_contacts rigid/host_hooks \
  rigid/joint_solver/joint_loads rigid/joint_solver/joint_plan rigid/joint_solver/joint_solve \
  rigid/joint_solver/link_inertia rigid/joint_solver/turns rigid/joints/drives rigid/solver/demand \
  rigid/solver/groups rigid/solver/tunnel_guard \
  robot/drive/weight robot/tick \
  siege/impact/collision siege/strength/loading \
  structure/balance/bedrock structure/balance/overhangs structure/balance/sections structure/balance/slabs \
  structure/edit/edit structure/graph/edges structure/graph/makeup structure/queries/occupancy)
# Only loops of a fixed count repay unrolling.
FOR_SPEED := -O2 -mllvm -unroll-runtime=false -mllvm -unroll-allow-partial=false
# These passes keep values in locals, where loading them again would compress better.
FOR_SIZE := -Oz -mllvm -disable-lsr -mllvm -enable-pre=false -mllvm -enable-gvn-memdep=false
WASM_OPTIMISATION = $(if $(filter $(WARM_SOURCES),$<),-Os,$(if $(filter $(FAST_SOURCES),$<),$(FOR_SPEED),$(FOR_SIZE)))
# This Emscripten comes with a Binaryen that rejects what it is passed when linking at -O2 or above, so the link is
# at -O1 and wasm-opt runs by itself.
WASM_LINK_FLAGS := -O1 -Wno-version-check --no-entry -sSTANDALONE_WASM -sMALLOC=none -sALLOW_MEMORY_GROWTH \
  -sINITIAL_MEMORY=1MB -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=256KB -sGLOBAL_BASE=1024 -sERROR_ON_UNDEFINED_SYMBOLS
# Emscripten links no standalone module with a shared memory, so its linker is told directly. Only the main thread
# allocates, so the usual C library serves, though it was built without atomics. Each worker sets its own stack pointer.
THREADED_LINK_FLAGS := -Wl,--shared-memory,--import-memory,--no-check-features,--export=__stack_pointer
WASM_FEATURES := --enable-simd --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int \
  --enable-mutable-globals

wasm: abi
	@node scripts/wasm-stamp.js check || $(MAKE) --no-print-directory wasm-rebuild

WASM_OPT := $(TOOLCHAIN) wasm-opt $(WASM_FEATURES) --strip-producers
# Inlining a long function that has one caller would gain no speed, and compresses worse. Nothing lies below
# GLOBAL_BASE, which lets small offsets be folded into loads and stores.
WASM_PASSES := -O3 --flexible-inline-max-function-size 10 --one-caller-inline-max-function-size 100 --low-memory-unused --zero-filled-memory --traps-never-happen

# $(call pack,IN,OUT,ROUNDS)
pack = node scripts/packing/shorten-operands.js $1 $2 && node scripts/packing/number-locals.js $2 $2 $3

wasm-rebuild: build/wasm/linked.wasm build/wasm/threads/linked.wasm
	@$(WASM_OPT) --enable-threads $(WASM_PASSES) $(if $(NAMES),-g,--strip-debug) build/wasm/threads/linked.wasm \
	  -o bindings/mangonel-threads.wasm
ifdef NAMES
	@$(WASM_OPT) $(WASM_PASSES) -g $< -o bindings/mangonel.wasm
else
	@$(WASM_OPT) --gufa-optimizing $(WASM_PASSES) --reorder-locals --strip-debug $< -o build/wasm/optimised.wasm
	@$(call pack,build/wasm/optimised.wasm,build/wasm/packed.wasm,0)
	@node scripts/packing/rank-functions.js build/wasm/optimised.wasm build/wasm/packed.wasm build/wasm/ranked.wasm
	@$(WASM_OPT) --reorder-functions-by-name $(WASM_PASSES) --converge --strip-debug build/wasm/ranked.wasm -o build/wasm/ordered.wasm
	@$(call pack,build/wasm/ordered.wasm,bindings/mangonel.wasm,8)
endif
	@node scripts/wasm-stamp.js $(if $(NAMES),clear,write)
	@echo "Built bindings/mangonel.wasm and mangonel-threads.wasm"

build/wasm/linked.wasm: $(WASM_OBJECTS)
	@$(TOOLCHAIN) emcc $(WASM_LINK_FLAGS) --profiling-funcs $^ -o $@

build/wasm/%.o: %.c scripts/c-flags.mk scripts/wasm.mk | emscripten
	@mkdir -p $(@D)
	@$(TOOLCHAIN) emcc $(C_FLAGS) $(WASM_OPTIMISATION) $(WASM_FLAGS) -DMG_NO_THREADS -c $< -o $@

build/wasm/threads/linked.wasm: $(THREADED_OBJECTS)
	@$(TOOLCHAIN) emcc $(WASM_LINK_FLAGS) $(THREADED_LINK_FLAGS) --profiling-funcs $^ -o $@

build/wasm/threads/%.o: %.c scripts/c-flags.mk scripts/wasm.mk | emscripten
	@mkdir -p $(@D)
	@$(TOOLCHAIN) emcc $(C_FLAGS) $(WASM_OPTIMISATION) $(WASM_FLAGS) -matomics -mbulk-memory -c $< -o $@

emscripten:
	@sh scripts/install-emscripten.sh "$(EMSCRIPTEN_HOME)" $(EMSCRIPTEN_VERSION)

-include $(WASM_OBJECTS:.o=.d) $(THREADED_OBJECTS:.o=.d)
