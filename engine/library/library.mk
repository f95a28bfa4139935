# `make library` builds the C library for other programs, in $(BUILD)/lib. Unlike
# $(BUILD)/libfivefold.a, which offers every function of the project, it exports only fivefold_ names.
OBJCOPY ?= objcopy
# Raise it when a program that was linked with the last release would break.
ABI_VERSION := 1

ifeq ($(PLATFORM),windows)
  SHARED := fivefold.dll
  SHARED_FLAGS := -static -Wl,--out-implib,$(BUILD)/lib/libfivefold.dll.a
  SYSTEM_LIBS :=
else
  SHARED := libfivefold.so.$(ABI_VERSION)
  SHARED_FLAGS := -Wl,-soname,$(SHARED) -Wl,-z,defs -Wl,--gc-sections
  SYSTEM_LIBS := -pthread -lm
  PIC_FLAGS := -fPIC -fno-semantic-interposition -ffunction-sections -fdata-sections
endif

PIC_SOURCES := $(filter-out tournaments/% eval/train/% engine/cli/% engine/protocol/%, \
                            $(LIBRARY_SOURCES))
PIC_OBJECTS := $(PIC_SOURCES:%.c=$(BUILD)/pic/%.o)

.PHONY: library install-library uninstall-library
library: $(BUILD)/lib/libfivefold.a $(BUILD)/lib/$(SHARED)

$(BUILD)/pic/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(CPPFLAGS) $(ALL_CFLAGS) $(PIC_FLAGS) -c $< -o $@

# The ordinary object knows which headers and embedded files its source needs.
$(PIC_OBJECTS): $(BUILD)/pic/%.o: $(BUILD)/obj/%.o

$(BUILD)/pic/all.a: $(PIC_OBJECTS)
	@rm -f $@
	$(AR) rcs $@ $^

# One object of all that the entry points reach, in which every other name is local.
$(BUILD)/pic/fivefold.o: $(BUILD)/pic/engine/library/fivefold.o $(BUILD)/pic/all.a
	$(CC) -r -nostdlib $^ -o $@
	$(OBJCOPY) --wildcard --keep-global-symbol='fivefold_*' $@

$(BUILD)/lib/libfivefold.a: $(BUILD)/pic/fivefold.o
	@mkdir -p $(@D) && rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/lib/$(SHARED): $(BUILD)/pic/engine/library/fivefold.o $(BUILD)/pic/all.a
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -shared $^ $(SHARED_FLAGS) $(SYSTEM_LIBS) \
	    -Wl,--version-script=engine/library/exports.map -o $@

INCLUDEDIR ?= $(PREFIX)/include
LIBDIR ?= $(PREFIX)/lib
PKGCONFIG_FILE = $(DESTDIR)$(LIBDIR)/pkgconfig/fivefold.pc

install-library: library
	mkdir -p "$(DESTDIR)$(INCLUDEDIR)" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 644 engine/library/fivefold.h "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 $(BUILD)/lib/*.a "$(DESTDIR)$(LIBDIR)"
ifeq ($(PLATFORM),windows)
	mkdir -p "$(DESTDIR)$(BINDIR)"
	install -m 755 $(BUILD)/lib/$(SHARED) "$(DESTDIR)$(BINDIR)"
else
	install -m 755 $(BUILD)/lib/$(SHARED) "$(DESTDIR)$(LIBDIR)"
	ln -sf $(SHARED) "$(DESTDIR)$(LIBDIR)/libfivefold.so"
endif
	sed -e 's|@PREFIX@|$(PREFIX)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|; s|@LIBDIR@|$(LIBDIR)|' \
	    -e 's|=$(PREFIX)/|=$${prefix}/|; s|@VERSION@|$(VERSION)|; s|@SYSTEM_LIBS@|$(SYSTEM_LIBS)|' \
	    engine/library/fivefold.pc > "$(PKGCONFIG_FILE)"
	chmod 644 "$(PKGCONFIG_FILE)"

uninstall-library:
	rm -f "$(DESTDIR)$(INCLUDEDIR)/fivefold.h" "$(PKGCONFIG_FILE)" "$(DESTDIR)$(BINDIR)/fivefold.dll"
	set -e; for name in libfivefold.a libfivefold.dll.a libfivefold.so $(SHARED); do \
	    rm -f "$(DESTDIR)$(LIBDIR)/$$name"; \
	done
