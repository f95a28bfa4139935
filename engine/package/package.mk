# Windows builds, release archives and installation.
VERSION := $(shell sed -n 's/.*FIVEFOLD_VERSION "\(.*\)"/\1/p' engine/version.h)

.PHONY: windows test-windows library-windows dist install uninstall

MINGW ?= x86_64-w64-mingw32
# Linux may put a process's heap on the fixed address that wine needs, and the launch then fails with
# error 1359. Without address randomisation it never does.
WINE ?= $(shell setarch -R true 2>/dev/null && echo setarch -R) wine
WINDOWS := $(BUILD)/windows
FOR_WINDOWS = --no-print-directory PLATFORM=windows BUILD=$(WINDOWS) CC=$(MINGW)-gcc \
              AR=$(MINGW)-ar OBJCOPY=$(MINGW)-objcopy LDFLAGS=-s

# Piskvork and the Gomocup judge both prefer a name that begins with pbrain- and holds 64.
windows:
	$(MAKE) $(FOR_WINDOWS) $(WINDOWS)/fivefold.exe $(WINDOWS)/fivefold-match.exe
	cp $(WINDOWS)/fivefold.exe $(WINDOWS)/pbrain-fivefold64.exe

test-windows: windows
	$(MAKE) $(FOR_WINDOWS) RUN='$(WINE)' test

library-windows:
	$(MAKE) $(FOR_WINDOWS) library

DIST := $(BUILD)/dist
RELEASE := fivefold-$(VERSION)
RELEASE_SOURCES := Makefile README.md LICENSE .ci .clang-format .clang-tidy .gitignore \
                   docs engine eval search tests tournaments
for_notepad = awk '{ printf "%s\r\n", $$0 }' $(1) > $(DIST)/stage/$(2)

# The zip holds one executable, because Piskvork could pick any other.
dist: windows
	rm -rf $(DIST)
	mkdir -p $(DIST)/stage/$(RELEASE)
	cp $(WINDOWS)/pbrain-fivefold64.exe $(DIST)/stage
	$(call for_notepad,engine/package/fivefold.ini,fivefold.ini)
	$(call for_notepad,engine/package/guide.txt,README.txt)
	$(call for_notepad,LICENSE,LICENSE.txt)
	cd $(DIST)/stage && zip -9qX ../FIVEFOLD.zip *.exe *.ini *.txt
	cp -R $(RELEASE_SOURCES) $(DIST)/stage/$(RELEASE)
	tar -czf $(DIST)/$(RELEASE).tar.gz -C $(DIST)/stage \
	    --exclude node_modules --exclude __pycache__ $(RELEASE)
	rm -rf $(DIST)/stage

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions

install: all install-library
	mkdir -p "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)/man1" "$(DESTDIR)$(COMPLETIONDIR)"
	set -e; for name in $(PROGRAMS); do \
	    install -m 755 $(BUILD)/$$name$(EXE) "$(DESTDIR)$(BINDIR)"; \
	    sed 's/@VERSION@/$(VERSION)/' docs/man/$$name.1 > "$(DESTDIR)$(MANDIR)/man1/$$name.1"; \
	    chmod 644 "$(DESTDIR)$(MANDIR)/man1/$$name.1"; \
	    install -m 644 engine/package/completion.bash "$(DESTDIR)$(COMPLETIONDIR)/$$name"; \
	done

uninstall: uninstall-library
	set -e; for name in $(PROGRAMS); do \
	    rm -f "$(DESTDIR)$(BINDIR)/$$name$(EXE)" "$(DESTDIR)$(MANDIR)/man1/$$name.1" \
	        "$(DESTDIR)$(COMPLETIONDIR)/$$name"; \
	done

include engine/library/library.mk tests/mocks/starved.mk
