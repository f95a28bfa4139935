$(BUILD)/obj/tournaments/report/html.o: \
    $(patsubst %,$(BUILD)/embed/tournaments/report/%.inc,page.css dom.js)
$(BUILD)/obj/tournaments/report/page.o: \
    $(patsubst %,$(BUILD)/embed/tournaments/report/%.inc,page.html board.js games.js page.js)
