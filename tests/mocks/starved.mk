STARVED_CALLS := malloc calloc realloc os_pages_alloc os_thread_start program_main

$(BUILD)/mocks/starved$(EXE): $(call objects,tests/mocks/starved.c engine/cli/main.c) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $(STARVED_CALLS:%=-Wl,--wrap=%)
