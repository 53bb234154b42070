# The pages are built into $(BUILD)/pages, and compiled in from there. `bingo web` serves its folder
# web/, and `bingo desk` its folder desk/. Each folder has, for each page, the HTML, one script and
# one style sheet. Its sentences.txt lists the sentences whose translations the server sends.

pages = $(call find,$(addprefix bingoctl/pages/,$(1)),$(2))
PAGE_SENTENCES := $(BUILD)/gen/web.pot $(BUILD)/gen/desk.pot
PAGES_BUILT := $(BUILD)/gen/pages.ok
ESBUILD = esbuild --bundle --format=esm --target=es2020,safari15 --charset=utf8 \
	--log-level=warning --outdir=$(BUILD)/pages

$(BUILD)/gen/html.pot: bingoctl/pages/sentences.its $(call pages,display phone,-name '*.html') \
		| have-deps
	@mkdir -p $(@D)
	@$(XGETTEXT) -o $@ --its=$^

$(BUILD)/gen/web.pot: $(call pages,shared display phone,-name '*.js') $(BUILD)/gen/html.pot
$(BUILD)/gen/desk.pot: $(wildcard bingoctl/pages/shared/*.js) $(call pages,shared/sound desk,-name '*.js') \
	$(BUILD)/gen/patterns.pot
$(PAGE_SENTENCES):
	@$(XGETTEXT) -o $@ $^

# msgexec prints a catalogue's messages with a NUL after each. The first is the header.
$(PAGES_BUILT): $(call find,bingoctl/pages) $(PAGE_SENTENCES)
	@rm -rf $(BUILD)/pages
	@$(ESBUILD) \
		web/display=bingoctl/pages/display/display.js web/display=bingoctl/pages/display/style.css \
		web/card=bingoctl/pages/phone/card.js web/card=bingoctl/pages/phone/style.css \
		web/book=bingoctl/pages/phone/book.js web/book=bingoctl/pages/phone/book.css \
		desk/desk=bingoctl/pages/desk/desk.js desk/desk=bingoctl/pages/desk/style.css
	@cp $(call pages,display phone,-name '*.html') bingoctl/pages/shared/icon.svg $(BUILD)/pages/web
	@cp $(call pages,desk,-name '*.html') bingoctl/pages/shared/icon.svg $(BUILD)/pages/desk
	@for server in web desk; do sed s/=CHARSET/=UTF-8/ $(BUILD)/gen/$$server.pot | msgen - | \
		msgexec 0 | tail -z -n +2 | tr '\0' '\n' > $(BUILD)/pages/$$server/sentences.txt; done
	@touch $@
