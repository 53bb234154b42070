# make        build into build/bin; installs nothing
# make run    generate 100 cards into build/demo and call them
# make test   install what the test suites need, and run them (make check installs nothing)
# make lint   formatting, static analysis, includes and translations

VERSION := 2.0.0
MAINTAINER := Bingo maintainers <maintainers@users.noreply.bingo.example>

BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
JOBS ?= $(shell nproc)
SUBMAKE_FLAGS = --no-print-directory $(if $(findstring jobserver,$(MAKEFLAGS)),,-j$(JOBS))

COMMON_PACKAGES := glib-2.0 libprotobuf-c libsodium libutf8proc
SYSTEMD := $(shell pkg-config --exists libsystemd 2>/dev/null && echo libsystemd)
DAEMON_PACKAGES := $(COMMON_PACKAGES) libevent_core sqlite3 $(SYSTEMD)
CLIENT_PACKAGES := $(COMMON_PACKAGES) libevent_core libevent_extra expat jansson ncursesw \
	librsvg-2.0 pangocairo cairo-pdf gdk-pixbuf-2.0 libqrencode libzip libqpdf sqlite3 \
	icu-i18n icu-uc libcmark-gfm libpng xlsxwriter libebur128 lame
TEST_PACKAGES := $(DAEMON_PACKAGES) $(CLIENT_PACKAGES) cmocka
# zint has no file for pkg-config. The linker leaves it out of a program that does not use it.
libs = $(shell pkg-config --libs $(1)) -lzint -lm -pthread

# The libraries' headers count as system headers, so that our warnings stop at our code.
PACKAGE_FLAGS := $(patsubst -I%,-isystem %,$(filter -I%, \
	$(shell pkg-config --cflags $(DAEMON_PACKAGES) $(CLIENT_PACKAGES) 2>/dev/null)))
WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wformat-security -Wstrict-prototypes \
	-Wmissing-prototypes
SOURCE_FLAGS = -std=c11 -D_GNU_SOURCE -pthread -iquote . -isystem $(BUILD)/gen $(PACKAGE_FLAGS) \
	$(if $(SYSTEMD),-DHAVE_SYSTEMD) -DBINGO_VERSION='"$(VERSION)"' \
	-DBINGO_MAINTAINER='"$(MAINTAINER)"' $(WARNINGS)
TEST_FLAGS = -DSOURCE_DIR='"$(CURDIR)"'
COMPILE = $(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(CFLAGS) $(SANITIZE) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS) -Wl,--as-needed -o $@ $^

find = $(sort $(shell find $(1) -name node_modules -prune -o -type f $(2) -print 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %/main.c,$(call find,$(1),-name '*.c')))
PROTO_HEADER := $(BUILD)/gen/proto/bingo.pb-c.h
DATA := $(call find,bingoctl/data,! -name '*.po' ! -name embed.sh)
TESTS := $(patsubst %.c,$(BUILD)/%,$(call find,tests/unit tests/e2e,-name '*_test.c'))
TRANSLATIONS := $(wildcard bingoctl/data/*.po)
CATALOGS := $(TRANSLATIONS:bingoctl/data/%.po=$(BUILD)/share/locale/%/LC_MESSAGES/bingo.mo)
PROGRAMS := $(BUILD)/bin/bingod $(BUILD)/bin/bingoctl $(BUILD)/bin/bingo

.PHONY: all run test check sanitize deps have-deps clean update-po format
.PHONY: lint lint-c lint-format lint-includes lint-translations lint-python
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAMS) $(CATALOGS)

deps:
	@sh .ci/packages install build test

have-deps:
	@sh .ci/packages check build

run: deps
	@$(MAKE) $(SUBMAKE_FLAGS) all
	$(BUILD)/bin/bingo generate 100 classic.svg -c callingcard.svg -o $(BUILD)/demo
	$(BUILD)/bin/bingo call $(BUILD)/demo/classic.idx -t any-line -w 3

test: deps
	@$(MAKE) $(SUBMAKE_FLAGS) --silent $(SERVERS)/nginx
	@$(MAKE) $(SUBMAKE_FLAGS) --keep-going --output-sync=target check

clean:
	rm -rf $(BUILD)

# Programs

$(PROTO_HEADER): proto/bingo.proto | have-deps
	@mkdir -p $(BUILD)/gen
	protoc --c_out=$(BUILD)/gen $<

$(BUILD)/gen/proto/bingo.pb-c.c: $(PROTO_HEADER) ;

include bingoctl/pages/pages.mk

$(BUILD)/gen/data.c: bingoctl/data/embed.sh $(DATA) $(PAGES_BUILT) $(shell find bingoctl/data -type d)
	@mkdir -p $(@D)
	@sh $< bingoctl/data $(DATA) $(BUILD)/pages $(BUILD)/pages/*/* > $@

$(BUILD)/obj/gen/%.o: $(BUILD)/gen/%.c | $(PROTO_HEADER)
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(COMPILE)

$(BUILD)/obj/tests/%.o: SOURCE_FLAGS += $(TEST_FLAGS)
$(BUILD)/obj/%.o: %.c $(PROTO_HEADER)
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(COMPILE)

$(BUILD)/lib/common.a: $(call objects,common) $(BUILD)/obj/gen/proto/bingo.pb-c.o
$(BUILD)/lib/bingod.a: $(call objects,bingod)
$(BUILD)/lib/bingoctl.a: $(call objects,bingoctl) $(BUILD)/obj/gen/data.o
$(BUILD)/lib/support.a: $(call objects,tests/support)
$(BUILD)/lib/%.a:
	@mkdir -p $(@D)
	@rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/bin/bingod: PACKAGES = $(DAEMON_PACKAGES)
$(BUILD)/bin/bingoctl: PACKAGES = $(CLIENT_PACKAGES)
$(BUILD)/bin/bingod $(BUILD)/bin/bingoctl: $(BUILD)/bin/%: $(BUILD)/obj/%/main.o \
		$(BUILD)/lib/%.a $(BUILD)/lib/common.a
	@mkdir -p $(@D)
	@echo "  LD  $@"
	@$(LINK) $(call libs,$(PACKAGES))

$(BUILD)/bin/bingo: | $(BUILD)/bin/bingoctl
	@ln -sf bingoctl $@

# Translations

$(BUILD)/share/locale/%/LC_MESSAGES/bingo.mo: bingoctl/data/%.po | have-deps
	@mkdir -p $(@D)
	@msgfmt --check -o $@ $<

XGETTEXT := xgettext --from-code=UTF-8 --keyword=_ --keyword=N_ --add-location=file \
	--add-comments=Translators:

$(BUILD)/gen/patterns.pot: bingoctl/data/patterns.txt | have-deps
	@mkdir -p $(@D)
	@sed -n 's/^[=@] \("[^"]*"\).*/N_(\1);/p' $< | $(XGETTEXT) --language=C --no-location -o $@ -

$(BUILD)/bingo.pot: $(call find,common bingoctl,-name '*.[ch]') $(PAGE_SENTENCES)
	@$(XGETTEXT) -o $@ $^

update-po: $(BUILD)/bingo.pot
	for po in $(TRANSLATIONS); do msgmerge -q --update --backup=none --add-location=file $$po $< && \
		msgattrib --no-obsolete -o $$po $$po || exit; done

# Tests. One suite alone: make build/tests/unit/winners_test.run

TEST_ARCHIVES := $(BUILD)/obj/tests/support/test.o \
	$(patsubst %,$(BUILD)/lib/%.a,support bingoctl bingod common)

$(BUILD)/tests/%_test: $(BUILD)/obj/tests/%_test.o $(TEST_ARCHIVES)
	@mkdir -p $(@D)
	@$(LINK) $(call libs,$(TEST_PACKAGES))

$(BUILD)/tests/%_test.run: $(BUILD)/tests/%_test all
	$<

$(BUILD)/tests/unit/wording_test.run: $(BUILD)/bingo.pot

check: $(TESTS:=.run)

# The sanitizers' tables hold 200,000 pointers, which a PIE would relocate at every start.
sanitize:
	@G_SLICE=always-malloc $(MAKE) $(SUBMAKE_FLAGS) --keep-going --output-sync=target check BUILD=$(BUILD)/sanitize \
		CFLAGS='-O1 -g1' SANITIZE='-fsanitize=address,undefined -fno-sanitize-recover=all $(SANITIZE_FLAGS)' \
		LDFLAGS='$(LDFLAGS) -no-pie'

# Lint. One file alone: make build/lint/common/deck/deck.c.ok

C_FILES := $(call find,common bingod bingoctl tests,-name '*.[ch]')
PYTHON_FILES := $(call find,tests,-name '*.py')
# How far the analyser follows the paths of one function. Its own default, 225000, takes minutes more.
ANALYZER_NODES ?= 40000
# The analyser does not run cleanup attributes, so it would take every g_autofree for a leak. Under
# other names it does not follow GLib's allocators. The sanitizer finds their real leaks.
ANALYZER_FLAGS := $(foreach name,malloc malloc0 malloc_n malloc0_n realloc realloc_n, \
	-Dg_$(name)=unfollowed_$(name))

lint:
	@$(MAKE) $(SUBMAKE_FLAGS) --keep-going --output-sync=target lint-format lint-includes \
		lint-translations lint-c lint-python

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-c: $(patsubst %,$(BUILD)/lint/%.ok,$(filter %.c,$(C_FILES)))

lint-includes:
	@sh .ci/check-includes

# Fails for a message that is missing, untranslated or fuzzy.
lint-translations: $(BUILD)/bingo.pot
	@for po in $(TRANSLATIONS); do msgcmp $$po $< || exit; done

lint-python:
	$(if $(PYTHON_FILES),flake8 --max-line-length 100 $(PYTHON_FILES))

# The object follows the headers, and has been through the compiler's own warnings.
$(BUILD)/lint/%.c.ok: %.c $(BUILD)/obj/%.o .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(SOURCE_FLAGS) $(TEST_FLAGS) $(ANALYZER_FLAGS) -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES)
	@touch $@

format:
	@clang-format -i $(C_FILES)

# Installing, packaging, fuzzing, benchmarks and browser tests keep their rules beside their files.
include $(wildcard systemd/*.mk tests/*/*.mk)
-include $(call find,$(BUILD)/obj,-name '*.d')
