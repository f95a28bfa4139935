BOOKS := freestyle-15 standard-15 renju-15 caro-15 caro6-15 freestyle-20
BOOK_NODES ?= 100000
BOOK_THREADS ?= 1

$(BUILD)/obj/tournaments/openings/built_in.o: \
    $(BOOKS:%=$(BUILD)/embed/tournaments/openings/books/%.txt.inc)

# Makes the built-in books again with the engine as it is now; the next `make` embeds them. Each
# book has its own seed, so that the rules do not share their openings.
.PHONY: books
books: $(BUILD)/fivefold-match$(EXE)
	@seed=0; for book in $(BOOKS); do \
	    seed=$$((seed + 1)); echo "$$book"; \
	    $(RUN) $< openings -rule "$${book%-*}" -boardsize "$${book#*-}" -seed "$$seed" \
	        -nodes $(BOOK_NODES) -concurrency $(BOOK_THREADS) \
	        -out "tournaments/openings/books/$$book.txt" || exit 1; \
	done
