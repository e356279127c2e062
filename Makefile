.DEFAULT_GOAL := wasm
.DELETE_ON_ERROR:
.PHONY: wasm test-c clean

include scripts/c-flags.mk
include scripts/wasm.mk

# ---- The C tests, under AddressSanitizer and UndefinedBehaviorSanitizer

SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
TEST_SOURCES := $(filter-out src/base/alloc.c,$(ENGINE_SOURCES)) $(sort $(wildcard tests/c/*/*.c))
TEST_OBJECTS := $(TEST_SOURCES:%.c=build/native/obj/%.o)

build/native/obj/%.o: %.c scripts/c-flags.mk
	@mkdir -p $(@D)
	@$(CC) $(C_FLAGS) -Itests/c -O1 -g $(SANITIZERS) -c $< -o $@

build/native/tests: $(TEST_OBJECTS)
	@$(CC) $(SANITIZERS) $^ -lm -o $@

test-c: build/native/tests
	$< $(ONLY)

clean:
	rm -rf build site

-include $(TEST_OBJECTS:.o=.d)
