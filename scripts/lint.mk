# Formatting, lints and types. Every warning is an error.

.PHONY: lint lint-c lint-js format

C_FILES := $(sort $(shell find $(wildcard src tests bench examples) -name node_modules -prune -o -name '*.[ch]' -print))
TIDY_RUNS := $(patsubst %,tidy/%,$(filter %.c,$(C_FILES)))
.PHONY: $(TIDY_RUNS)

lint: lint-c lint-js

lint-c: $(TIDY_RUNS)
	@clang-format --dry-run --Werror $(C_FILES)

# Its count of the warnings that it hid in system headers is noise, so it speaks only when it fails.
$(TIDY_RUNS): tidy/%:
	@report=$$(clang-tidy --quiet $* -- $(filter-out -MMD -MP,$(C_FLAGS)) -Itests/c 2>&1) || { echo "$$report"; exit 1; }

# The benchmark's adapters are checked against their engines' types.
lint-js: dependencies
	@node scripts/install.js bench
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc

format: dependencies
	@clang-format -i $(C_FILES)
	$(BIN)/biome check --write
