// Lines and points as they travel between manager and engine.
#ifndef ENGINE_PROTOCOL_WIRE_H
#define ENGINE_PROTOCOL_WIRE_H

#include "engine/protocol/session.h"

typedef struct {
    char text[16];
} WirePoint;

// Sends one line in one write. Control characters in it become spaces.
void wire_send(ProtocolSession *session, const char *format, ...) PRINTF_LIKE(2, 3);

// Exchanges the coordinates for Yixin-Board, in either direction.
Point wire_order(const ProtocolSession *session, Point point);

// "x,y", or "row,column" for Yixin-Board.
WirePoint wire_point(const ProtocolSession *session, Point point);

// Reads `count` numbers with commas between them, and steps over them.
bool wire_read_numbers(const char **cursor, int64_t *numbers, int count);

// Makes two numbers a point; fails when it is off the board.
bool wire_make_point(const ProtocolSession *session, const int64_t numbers[2], Point *point,
                     Error *error);

// Reads a whole argument as a point of the board.
bool wire_read_point(const ProtocolSession *session, const char *text, Point *point, Error *error);

// The beginning of a manager's text, in plain ASCII, to repeat in an error.
typedef struct {
    char text[48];
} WireExcerpt;
WireExcerpt wire_excerpt(const char *text);

#endif
