# make test-browser   drive the pages in headless Chromium
# make test-firefox   play whole games on them in Firefox, which it installs
# make lint-web       ESLint on the pages' scripts and their tests, and tsc on the scripts
#
# Playwright is held at 1.64, since later versions cannot drive Firefox ESR 153.

BROWSER_TOOLS := tests/browser/node_modules/.package-lock.json

FIREFOX ?= /usr/bin/firefox-esr
NODE_TEST = PATH="$(abspath $(BUILD))/bin:$$PATH" node --test --test-concurrency=2

.PHONY: test-browser test-firefox lint-web browser-deps

browser-deps:
	@sh .ci/packages install browser

$(BROWSER_TOOLS): tests/browser/package-lock.json | browser-deps
	cd tests/browser && npm ci --no-audit --no-fund --ignore-scripts

test-browser: all $(BROWSER_TOOLS)
	$(NODE_TEST) tests/browser/*.test.js

test-firefox: all $(BROWSER_TOOLS)
	@test -x $(FIREFOX) || sh .ci/packages install firefox
	FIREFOX=$(FIREFOX) $(NODE_TEST) tests/browser/game.test.js tests/browser/formats.test.js

lint-web: $(BROWSER_TOOLS)
	tests/browser/node_modules/.bin/eslint --config tests/browser/eslint.config.js \
		--max-warnings 0 bingoctl/pages tests/browser
	tests/browser/node_modules/.bin/tsc --project tests/browser
