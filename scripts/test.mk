# The tests. SLOW=1 adds the slow tier. With NO_SKIPS=1, a test that cannot run fails. CI sets both.

.PHONY: test test-all test-c test-node test-browser c-tests c-tests-scalar c-tests-slow

# Left alone, make uses one core and node --test leaves one idle.
CORES = $(shell node --print 'os.availableParallelism()')
ON_ALL_CORES = $(MAKE) --no-print-directory --jobs=$(CORES)

C_TESTS = c-tests $(if $(SLOW),c-tests-slow c-tests-scalar)
NODE_TESTS = $(call node-test,tests/node/*/*.test.js $(if $(SLOW),tests/slow/*.test.js),$(CORES))
# One at a time, since each draws in software on every core.
BROWSER_TESTS = $(call node-test,tests/browser/*.test.js $(if $(SLOW),tests/browser/slow/*.test.js),1)

# A run of the C tests takes one core, so what the other tests need is installed and built beside it.
test: abi wasm
	@$(ON_ALL_CORES) $(C_TESTS) site lib
	@$(NODE_TESTS)
	@$(BROWSER_TESTS)

test-all:
	@$(MAKE) --no-print-directory test SLOW=1

test-c: abi
	@$(ON_ALL_CORES) $(C_TESTS)

test-node: wasm dependencies
	@$(NODE_TESTS)

test-browser: site
	@$(BROWSER_TESTS)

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

c-tests: build/native/tests
	$< $(ONLY)
	@test -n "$(SANITIZERS)" || { echo "Skipped the sanitizers: install libasan and libubsan, or compiler-rt for clang."; \
	  test -z "$(NO_SKIPS)"; }

c-tests-slow: build/native/tests
	$< --slow $(ONLY)

# The quick tests on the plain C form of the SIMD header.
c-tests-scalar: build/scalar/tests
	$< $(ONLY)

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

$(eval $(call golden-build,scalar,$(CC),-DMG_NO_SIMD))
$(eval $(call golden-build,races,$(CC),-g1 -fsanitize=thread))
$(eval $(call golden-build,arm64,aarch64-linux-gnu-gcc))

# ---- JavaScript, on the wasm

# $(call node-test,FILES,HOW MANY AT ONCE)
node-test = $(if $(call chosen,$1),node --test --test-concurrency=$2 --test-reporter=spec --test-reporter-destination=stdout \
  --test-reporter=./tests/support/skip-reporter.js --test-reporter-destination=stdout $(call chosen,$1))
chosen = $(strip $(foreach file,$(sort $(wildcard $1)),$(if $(findstring $(or $(ONLY),/),$(file)),$(file))))
