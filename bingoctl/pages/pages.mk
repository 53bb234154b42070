# The pages are bundled into $(BUILD)/pages, under the names by which they are served, and compiled
# in from there. `bingo web` serves web/, and the desk serves both folders.

PAGE_SOURCES := $(call find,bingoctl/pages,! -name pages.mk)
PAGES_BUILT := $(BUILD)/gen/pages.ok
ESBUILD = esbuild --bundle --format=esm --charset=utf8 --log-level=warning \
	--outdir=$(BUILD)/pages

$(PAGES_BUILT): bingoctl/pages/pages.mk $(PAGE_SOURCES) | have-deps
	@rm -rf $(BUILD)/pages && mkdir -p $(@D)
	@$(ESBUILD) $(foreach kind,js css,web/book=bingoctl/pages/phone/book.$(kind)) \
		web/display=bingoctl/pages/display/display.js web/display=bingoctl/pages/display/style.css \
		web/card=bingoctl/pages/phone/card.js web/card=bingoctl/pages/phone/style.css \
		desk/desk=bingoctl/pages/desk/desk.js desk/desk=bingoctl/pages/desk/style.css
	@cp $(addprefix bingoctl/pages/,display/*.html phone/*.html shared/icon.svg) $(BUILD)/pages/web
	@cp bingoctl/pages/desk/desk.html $(BUILD)/pages/desk
	@touch $@
