$(BUILD)/obj/eval/weights/builtin.o: $(BUILD)/embed/eval/weights/fivefold.net.inc
