# Line coverage, which fails below 90%: of the engines by the C tests, and of the bindings by the Node tests.
# It needs gcc and gcovr. The lines that were missed are listed in build/coverage/.

.PHONY: coverage coverage-c coverage-js

LEAST_COVERAGE := 90
COVERAGE_OBJECTS := $(TEST_SOURCES:%.c=build/coverage/obj/%.o)

coverage: coverage-c coverage-js

build/coverage/obj/%.o: %.c scripts/c-flags.mk
	@mkdir -p $(@D) && gcc $(C_FLAGS) -Itests/c $(if $(filter src/%,$<),-Og --coverage,-O1) -c $< -o $@

build/coverage/tests: $(COVERAGE_OBJECTS)
	@gcc --coverage $^ -lm -o $@

coverage-c: build/coverage/tests
	@find build/coverage -name '*.gcda' -delete
	$< >/dev/null && $< --slow >/dev/null
	gcovr --filter src/ --fail-under-line $(LEAST_COVERAGE) --print-summary --output build/coverage/c.txt build/coverage/obj

coverage-js: wasm dependencies
	@mkdir -p build/coverage
	SLOW=1 npx --yes c8@10 --all --src bindings --include 'bindings/**/*.js' --temp-directory build/coverage/v8 \
	  --reports-dir build/coverage/js --reporter html --reporter text-summary --check-coverage --lines $(LEAST_COVERAGE) \
	  node --test --test-reporter=dot tests/node/*/*.test.js

-include $(COVERAGE_OBJECTS:.o=.d)
