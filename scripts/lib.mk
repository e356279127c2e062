# Builds the engines as a static library for this machine. Its headers are in src/include.

.PHONY: lib

LIB_OBJECTS := $(ENGINE_SOURCES:%.c=build/lib/%.o)
LIB_FLAGS ?= -O2 -DNDEBUG -fPIC

lib: build/libmangonel.a

# Made afresh and in one step, since objects from different folders share names.
build/libmangonel.a: $(LIB_OBJECTS)
	@rm -f $@ && $(AR) qcs $@ $^
	@echo "Built $@"

# Another compiler's new warnings should not stop a user.
build/lib/%.o: %.c scripts/c-flags.mk scripts/lib.mk
	@mkdir -p $(@D)
	@$(CC) $(filter-out -Werror,$(C_FLAGS)) $(LIB_FLAGS) -c $< -o $@

-include $(LIB_OBJECTS:.o=.d)
