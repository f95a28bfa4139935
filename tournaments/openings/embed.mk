SUITES := freestyle-15 standard-15 renju-15 caro-15 caro6-15 freestyle-20
SUITE_NODES ?= 100000
SUITE_THREADS ?= 1

$(BUILD)/obj/tournaments/openings/built_in.o: \
    $(SUITES:%=$(BUILD)/embed/tournaments/openings/suites/%.txt.inc)

# Makes the built-in suites again with the engine as it is now; the next `make` embeds them. Each
# suite has its own seed, so that the rules do not share their openings.
.PHONY: suites
suites: $(BUILD)/fivefold-match$(EXE)
	@seed=0; for suite in $(SUITES); do \
	    seed=$$((seed + 1)); echo "$$suite"; \
	    $(RUN) $< openings -rule "$${suite%-*}" -boardsize "$${suite#*-}" -seed "$$seed" \
	        -nodes $(SUITE_NODES) -concurrency $(SUITE_THREADS) \
	        -out "tournaments/openings/suites/$$suite.txt" || exit 1; \
	done
