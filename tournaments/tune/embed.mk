$(BUILD)/obj/tournaments/tune/outcome.o: \
    $(patsubst %,$(BUILD)/embed/tournaments/tune/plots.%.inc,html js)
