# make            rebuilds the two modules in bindings, if their sources have changed
# make test       the C, Node and browser tests; ONLY=word picks C tests, and Node and browser files, by name
# make test-all   those and the slow tier, which SLOW=1 adds to any target that tests
# make lint       formatting, lints and types; make format mends what can be mended
# make abi        writes src/generated and each bindings/*/abi.js from the C headers
# make types      writes bindings/types from the JSDoc
# make lib        builds build/libmangonel.a, the engines as a C library
# make site       writes the static site to site/

.DEFAULT_GOAL := wasm
.DELETE_ON_ERROR:
.PHONY: wasm abi dependencies types surface site check-fresh clean

include scripts/c-flags.mk
include scripts/wasm.mk
include scripts/lib.mk
include scripts/test.mk
include scripts/fuzz.mk
include scripts/coverage.mk
include scripts/lint.mk

BIN := node_modules/.bin
GENERATED := mangonel.wasm mangonel-threads.wasm mangonel.wasm.sha256 types

dependencies:
	@node scripts/install.js
	@node scripts/install.js scripts/reference

abi:
	@node scripts/abi/write.js

types: abi dependencies
	rm -rf bindings/types
	$(BIN)/tsc --project scripts/tsconfig.types.json

site: dependencies wasm
	$(BIN)/vite build web

# Rewrites the snapshots of the public surface, which a test compares.
surface: types
	node tests/surface/current.js

# Fails unless the build products that are kept in git are what their sources give.
check-fresh:
	node scripts/abi/write.js --check
	rm -rf build/wasm build/committed && mkdir -p build/committed
	cp -R $(GENERATED:%=bindings/%) build/committed
	$(MAKE) --no-print-directory wasm-rebuild types
	@for each in $(GENERATED); do diff -rq build/committed/$$each bindings/$$each || \
	  { echo "bindings/$$each is stale: run 'make wasm types' and commit the result." >&2; exit 1; }; done

clean:
	rm -rf build site
