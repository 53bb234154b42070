# The man pages and the completions, whose commands and options come from the command table,
# and the lists of a programme's keys. make update-docs rewrites the list in docs/programme.md.

MANUAL := $(BUILD)/manual
COMPLETIONS := $(addprefix $(MANUAL)/bingo.,bash zsh fish)
MAN_PAGES := $(patsubst docs/man/%.scd,$(MANUAL)/%,$(wildcard docs/man/*.scd))

.PHONY: manual update-docs
manual: $(COMPLETIONS) $(MAN_PAGES)

# Made with the programs, so that 'sudo make install' leaves nothing of root's in build/.
all: $(COMPLETIONS) $(if $(shell command -v scdoc),$(MAN_PAGES))

$(MANUAL)/fill: $(BUILD)/obj/bingoctl/manual/main.o $(BUILD)/lib/bingoctl.a $(BUILD)/lib/common.a
	@mkdir -p $(@D)
	@$(LINK) $(call libs,$(CLIENT_PACKAGES))

update-docs: $(MANUAL)/fill
	$< <docs/programme.md >$(MANUAL)/programme.md
	cp $(MANUAL)/programme.md docs/programme.md

$(COMPLETIONS): $(MANUAL)/%: bingoctl/manual/% $(MANUAL)/fill
	@$(MANUAL)/fill <$< >$@

$(MAN_PAGES): $(MANUAL)/%: docs/man/%.scd $(MANUAL)/fill
	@sh .ci/packages install manual
	@$(MANUAL)/fill <$< >$@.scd
	@scdoc <$@.scd >$@
	@sed -i '/^\.TH/a .nr HY 0\n.nh' $@ # a hyphen would spoil a file's name
