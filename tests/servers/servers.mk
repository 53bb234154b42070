# Other people's servers, for the proxy's test and the benchmark. They are unpacked and not
# installed, since installing one would also start it as a service.

# Exported, so that 'make sanitize' finds the same ones from its own build folder.
export SERVERS ?= $(abspath $(BUILD))/servers

$(SERVERS)/nginx $(SERVERS)/mosquitto:
	@sh tests/servers/fetch $@ $(@F)

$(SERVERS)/redis-server:
	@sh tests/servers/fetch $@ redis-server redis-tools

$(BUILD)/tests/e2e/proxy_test.run: export PATH := $(SERVERS):$(PATH):/usr/sbin
