$(BUILD)/obj/engine/cli/review_page.o: \
    $(patsubst %,$(BUILD)/embed/engine/cli/review_page.%.inc,css html js)
