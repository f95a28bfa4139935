# `make web` builds the browser board with clang, lld and wasi-libc. Where wasi-libc is not on
# clang's own path, name it: `make web WEB_CC='/opt/wasi-sdk/bin/clang'`.
WEB_CC ?= clang
WEB_CFLAGS ?= -O3 -flto
WEB_TARGET := --target=wasm32-wasi -msimd128 -msign-ext -mnontrapping-fptoint
WEB_FLAGS = $(WEB_TARGET) -std=c11 -I. -I$(BUILD)/embed -ffp-contract=off -DNDEBUG $(WARNINGS) \
            $(WEB_CFLAGS)
# The stack lies first, so that an overflow traps instead of running into the data.
WEB_LDFLAGS := -mexec-model=reactor -Wl,--stack-first,-z,stack-size=4194304,--strip-all \
               -Wl,--export=malloc,--export=free

WEB_SOURCES := engine/os/os_web.c \
               $(call sources,engine $(addprefix engine/,base game board formats proof api web) \
                              eval eval/kernels eval/nnue eval/weights search search/solver)
WEB_OBJECTS := $(WEB_SOURCES:%.c=$(BUILD)/web/%.o)
WEB_PAGE := $(wildcard engine/web/*.html engine/web/*.css engine/web/js/*.js engine/web/shared/*)

.PHONY: web
web: $(BUILD)/fivefold.html

$(BUILD)/web/%.o: %.c
	@mkdir -p $(@D)
	$(WEB_CC) $(WEB_FLAGS) -MMD -MP -c $< -o $@

$(WEB_OBJECTS): | $(patsubst %,$(BUILD)/embed/%.inc,$(wildcard eval/weights/*.net))

$(BUILD)/web/fivefold.wasm: $(WEB_OBJECTS)
	$(WEB_CC) $(WEB_FLAGS) $(WEB_LDFLAGS) $^ -o $@

$(BUILD)/fivefold.html: engine/web/pack.sh $(BUILD)/web/fivefold.wasm $(WEB_PAGE)
	sh engine/web/pack.sh $(BUILD)/web/fivefold.wasm > $@

# The board of the review page and of the tournament report, to embed as the Makefile does a file.
$(BUILD)/embed/engine/web/shared.html.inc: engine/web/pack.sh $(wildcard engine/web/shared/*)
	@mkdir -p $(@D)
	sh engine/web/pack.sh --shared > $(@:.inc=)
	od -An -v -tu1 $(@:.inc=) | sed 's/[0-9][0-9]*/&,/g' > $@

-include $(WEB_OBJECTS:.o=.d)
