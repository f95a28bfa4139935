$(BUILD)/obj/tournaments/report/page.o: \
    $(patsubst %,$(BUILD)/embed/tournaments/report/page.%.inc,html css js)
