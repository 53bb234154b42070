# make lint-systemd   the units, as installed, and the shell scripts
# make lint-deb       the package, by lintian
# make test-install   install from a clone and play, as an ordinary user
# make test-systemd   the package, in an emulated computer; needs root, and takes some minutes
# make test-fresh     the README and both installs, on a new Debian SUITE; needs root too

STAGE = $(abspath $(BUILD))/stage
GUEST = $(BUILD)/guest
SUITE ?= bookworm

.PHONY: lint-systemd lint-deb test-install test-systemd test-fresh

lint-systemd:
	@rm -rf $(STAGE)
	@$(MAKE) $(SUBMAKE_FLAGS) install PREFIX=$(STAGE) DESTDIR=
	sh tests/systemd/units.sh $(STAGE)
	shellcheck systemd/*.sh tests/systemd/*.sh $(MANUAL)/bingo.bash

lint-deb: deb
	lintian --fail-on error $(BUILD)/*.deb

test-install:
	sh tests/systemd/install.sh

$(GUEST)/base.ok: tests/systemd/bootstrap.sh
	@sh .ci/packages install guest
	sh $< $(GUEST)/base
	@rm -f $(GUEST)/depends && touch $@

test-systemd: deb $(GUEST)/base.ok
	sh tests/systemd/boot.sh $(GUEST) $(BUILD)/*.deb

test-fresh: $(BROWSER_TOOLS)
	@command -v debootstrap >/dev/null || sh .ci/packages install guest
	unshare --mount --pid --fork --mount-proc sh tests/systemd/fresh.sh $(BUILD)/$(SUITE) $(SUITE)
