# The tests. With NO_SKIPS=1, as in CI, a test that cannot run fails.

.PHONY: test test-all test-c test-node test-browser test-c-scalar test-c-slow test-browser-slow test-slow

test: test-c test-node test-browser
test-all: test test-c-scalar test-c-slow test-browser-slow test-slow

# Left alone, make uses one core and node --test leaves one idle.
CORES = $(shell node --print 'os.availableParallelism()')
BUILD_ON_ALL_CORES = $(MAKE) --no-print-directory --silent --jobs=$(CORES)

# ---- C, under AddressSanitizer and UndefinedBehaviorSanitizer

WANTED_SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
# Empty where the compiler lacks their run-time libraries. Worked out once, when first used.
SANITIZERS = $(eval SANITIZERS := $(shell mkdir -p build && echo 'int main(void) { return 0; }' | \
  $(CC) $(WANTED_SANITIZERS) -x c - -o build/probe 2>/dev/null && echo '$(WANTED_SANITIZERS)'))$(SANITIZERS)

TEST_SOURCES := $(ENGINE_SOURCES) src/wasm/heap.c $(sort $(wildcard tests/c/*/*.c))
NATIVE_OBJECTS := $(TEST_SOURCES:%.c=build/native/obj/%.o)
SCALAR_OBJECTS := $(TEST_SOURCES:%.c=build/scalar/obj/%.o)
COMPILE_TEST = mkdir -p $(@D) && $(CC) $(C_FLAGS) -Itests/c -O1 -g1 $(SANITIZERS) -c $< -o $@

build/native/obj/%.o: %.c scripts/c-flags.mk
	@$(COMPILE_TEST)

build/scalar/obj/%.o: %.c scripts/c-flags.mk
	@$(COMPILE_TEST) -DMG_NO_SIMD

build/native/tests: $(NATIVE_OBJECTS)
build/scalar/tests: $(SCALAR_OBJECTS)
build/native/tests build/scalar/tests:
	@$(CC) $(SANITIZERS) $^ -lm -o $@

test-c: abi
	@$(BUILD_ON_ALL_CORES) build/native/tests
	build/native/tests $(ONLY)
	@test -n "$(SANITIZERS)" || { echo "Skipped the sanitizers: install libasan and libubsan, or compiler-rt for clang."; \
	  test -z "$(NO_SKIPS)"; }

test-c-slow:
	@$(BUILD_ON_ALL_CORES) build/native/tests
	build/native/tests --slow $(ONLY)

# The quick tests on the plain C form of the SIMD header.
test-c-scalar:
	@$(BUILD_ON_ALL_CORES) build/scalar/tests
	build/scalar/tests $(ONLY)

-include $(NATIVE_OBJECTS:.o=.d) $(SCALAR_OBJECTS:.o=.d)

# ---- The optimised builds on which tests/node/goldens runs its scenes

# $(call golden-build,NAME,COMPILER,FLAGS)
define golden-build
build/goldens/$1/%.o: %.c scripts/c-flags.mk
	@mkdir -p $$(@D) && $2 $(C_FLAGS) -O2 -DNDEBUG $3 -c $$< -o $$@
build/goldens/$1.a: $(ENGINE_SOURCES:%.c=build/goldens/$1/%.o)
	@rm -f $$@ && $(AR) qcs $$@ $$^
-include $(ENGINE_SOURCES:%.c=build/goldens/$1/%.d)
endef

$(eval $(call golden-build,simd,$(CC)))
$(eval $(call golden-build,scalar,$(CC),-DMG_NO_SIMD))
$(eval $(call golden-build,races,$(CC),-g1 -fsanitize=thread))
$(eval $(call golden-build,arm64,aarch64-linux-gnu-gcc))

# ---- JavaScript, on the wasm

# $(call node-test,FILES,FLAGS)
node-test = $(if $(call chosen,$1),node --test $2 --test-reporter=spec --test-reporter-destination=stdout \
  --test-reporter=./tests/support/skip-reporter.js --test-reporter-destination=stdout $(call chosen,$1))
chosen = $(strip $(foreach file,$(sort $(wildcard $1)),$(if $(findstring $(or $(ONLY),/),$(file)),$(file))))

test-node: wasm dependencies
	@$(call node-test,tests/node/*/*.test.js,--test-concurrency=$(CORES))

# One at a time, since each draws in software on every core.
test-browser: site
	@$(call node-test,tests/browser/*.test.js,--test-concurrency=1)

test-browser-slow: site
	@$(call node-test,tests/browser/slow/*.test.js,--test-concurrency=1)

test-slow: wasm dependencies
	@$(call node-test,tests/slow/*.test.js)
