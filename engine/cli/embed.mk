$(BUILD)/obj/engine/cli/review_page.o: $(BUILD)/embed/engine/web/shared.html.inc \
    $(patsubst %,$(BUILD)/embed/engine/cli/review_page.%.inc,css html js)
