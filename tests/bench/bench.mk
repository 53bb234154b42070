# make bench                     measure everything, into build/bench.tsv; see docs/performance.md
# make bench ROWS='fanout pdf'   only the rows whose names start so, into build/bench-rows.tsv

BENCH := $(BUILD)/tests/bench/bench
PEERS = $(SERVERS)/redis-server $(SERVERS)/mosquitto

.PHONY: bench

bench:
	@sh .ci/packages install build bench
	@$(MAKE) $(SUBMAKE_FLAGS) --silent all $(BENCH) $(PEERS)
	@PATH="$(abspath $(BUILD))/bin:$(SERVERS):$$PATH" $(BENCH) \
		$(BUILD)/bench$(if $(ROWS),-rows).tsv $(ROWS)

$(BENCH): $(BUILD)/obj/tests/bench/main.o $(call objects,tests/bench) \
		$(BUILD)/obj/tests/support/scan.o $(BUILD)/lib/bingoctl.a $(BUILD)/lib/common.a
	@mkdir -p $(@D)
	@$(LINK) $(call libs,$(CLIENT_PACKAGES))
