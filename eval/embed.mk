$(BUILD)/obj/eval/builtin.o: $(BUILD)/embed/eval/weights/fivefold.net.inc
