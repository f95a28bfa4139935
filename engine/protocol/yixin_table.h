// The database as a table of comma-separated values, for a spreadsheet. docs/protocol.md has the
// columns.
#ifndef ENGINE_PROTOCOL_YIXIN_TABLE_H
#define ENGINE_PROTOCOL_YIXIN_TABLE_H

#include "engine/base/text.h"
#include "engine/store/database.h"

enum { YIXIN_TABLE_MAX_BYTES = 1 << 30 };

void yixin_table_add_head(Text *text);
void yixin_table_add_row(Text *text, const Position *position, const DatabaseEntry *entry);

typedef void YixinRowVisitor(const Position *position, const DatabaseEntry *entry, void *context);

// Visits each row of a table in UTF-8, which it cuts up. Its values count as imported. Stops at the
// first bad row, which the error names.
bool yixin_table_read(char *text, YixinRowVisitor *visit, void *context, Error *error);

#endif
