# Sources are found by folder, so a new file needs no entry here.
BUILD ?= build
CFLAGS ?= -O3
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wvla -Wformat=2 -Wundef -Wwrite-strings
# Fused multiply-adds round differently, which would make the bench signature depend on the compiler.
# Without errno, square roots can be vectorised.
ALL_CFLAGS = -std=c11 -I. -ffp-contract=off -fno-math-errno $(WARNINGS) $(CFLAGS)

PLATFORM ?= $(if $(filter Windows_NT,$(OS)),windows,posix)
ifeq ($(PLATFORM),windows)
  EXE := .exe
  FOREIGN := %_posix.c %_web.c
  LDLIBS := -static -Wl,--stack,8388608
  # GCC spills wide vectors with aligned moves, on a stack that Windows aligns to only 16 bytes.
  ALL_CFLAGS += $(if $(findstring clang,$(CC)),,-Wa,-muse-unaligned-vector-move)
else
  FOREIGN := %_windows.c %_web.c
  LDLIBS := -pthread -lm
endif

sources = $(filter-out $(FOREIGN),$(sort $(wildcard $(addsuffix /*.c,$(1)))))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

folders = $(foreach top,$(1),$(top) $(patsubst %/,%,$(wildcard $(top)/*/ $(top)/*/*/)))

LIBRARY_DIRS := $(filter-out engine/web%,$(call folders,engine eval search tournaments))
LIBRARY_SOURCES := $(filter-out %/main.c,$(call sources,$(LIBRARY_DIRS)))
TEST_DIRS := $(filter-out $(addprefix tests/,fuzz% mocks web% %/data),$(call folders,tests))
TEST_SOURCES := $(call sources,$(TEST_DIRS))
MOCKS := $(patsubst tests/mocks/%.c,$(BUILD)/mocks/%$(EXE),$(call sources,tests/mocks))
LIBRARY := $(BUILD)/libfivefold.a

PROGRAMS := pbrain-fivefold fivefold fivefold-match fivefold-train

.PHONY: all test tuning soak play clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(LIBRARY) $(PROGRAMS:%=$(BUILD)/%$(EXE))

test: all $(MOCKS) $(BUILD)/fivefold-tests$(EXE)
	@$(RUN) $(BUILD)/fivefold-tests$(EXE) $(ONLY)

# An engine whose search parameters INFO can set.
tuning:
	$(MAKE) BUILD=$(BUILD)/tuning CPPFLAGS=-DFIVEFOLD_TUNING $(BUILD)/tuning/pbrain-fivefold$(EXE)

SOAK_GAMES ?= 5000
SOAK_JOBS ?= 1
soak: all $(MOCKS)
	@tests/soak.sh $(BUILD) $(SOAK_GAMES) $(SOAK_JOBS)

play: $(BUILD)/fivefold$(EXE)
	@$< play

clean:
	rm -rf $(BUILD)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c $< -o $@

$(LIBRARY): $(call objects,$(LIBRARY_SOURCES))
	@rm -f $@
	$(AR) rcs $@ $^

LINK = $(CC) $(ALL_CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

$(BUILD)/pbrain-fivefold$(EXE) $(BUILD)/fivefold$(EXE): $(call objects,engine/cli/main.c) $(LIBRARY)
	$(LINK)

$(BUILD)/fivefold-match$(EXE): $(call objects,tournaments/match/main.c) $(LIBRARY)
	$(LINK)

$(BUILD)/fivefold-train$(EXE): $(call objects,tournaments/selfplay/main.c) $(LIBRARY)
	$(LINK)

$(BUILD)/fivefold-tests$(EXE): $(call objects,$(TEST_SOURCES)) $(LIBRARY)
	$(LINK)

$(BUILD)/mocks/%$(EXE): $(BUILD)/obj/tests/mocks/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK)

# Embeds a file in a program: `#include "path/name.ext.inc"` between an array's braces yields its
# bytes. The including object names the .inc file as a prerequisite in its folder's embed.mk.
ALL_CFLAGS += -I$(BUILD)/embed
$(BUILD)/embed/%.inc: %
	@mkdir -p $(@D)
	od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' > $@

include $(wildcard */embed.mk */*/embed.mk)
include engine/package/package.mk engine/web/web.mk tests/fuzz/fuzz.mk

# The trainer under the same shortages as tests/mocks/starved.mk gives fivefold.
test: $(BUILD)/mocks/starved-train$(EXE)
$(BUILD)/mocks/starved-train$(EXE): $(call objects,tests/mocks/starved.c tournaments/selfplay/main.c) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $(STARVED_CALLS:%=-Wl,--wrap=%)

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
