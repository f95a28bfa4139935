$(BUILD)/obj/tournaments/report/html.o: $(BUILD)/embed/engine/web/shared.html.inc \
    $(patsubst %,$(BUILD)/embed/tournaments/report/%.inc,page.css dom.js)
$(BUILD)/obj/tournaments/report/page.o: \
    $(patsubst %,$(BUILD)/embed/tournaments/report/%.inc,page.html games.js page.js)
