#include "engine/protocol/report.h"

#include "engine/api/score.h"
#include "engine/formats/draw.h"
#include "engine/protocol/wire.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// The original Yixin-Board takes an INFO line for a move. It asks for detail 1, and its fork for 3.
enum { DETAIL_WITH_INFO = 2 };

// The protocol has no sign before a score that is merely positive.
static const char *write_score(char text[SCORE_TEXT_SIZE], const BrainLine *line) {
    score_write(text, line);
    return text + (text[0] == '+' && line->proven == PROVEN_NOTHING);
}

ReportMoves report_moves(const ProtocolSession *session, const Point *points, int count) {
    ReportMoves moves;
    notation_write_moves(moves.text, points, count, session->stones.height,
                         session->is_yixin ? ORIGIN_BOTTOM : ORIGIN_TOP);
    return moves;
}

void report_complaints(ProtocolSession *session) {
    for (int i = 0; i < session->complaint_count; i++)
        wire_send(session, "MESSAGE %s", session->complaints[i].text);
    session->complaint_count = 0;
}

void report_search(ProtocolSession *session, const BrainResult *result) {
    const BrainLine *best = &result->lines[0];
    char score[SCORE_TEXT_SIZE];
    double seconds = (double)(result->time_us > 0 ? result->time_us : 1) / 1e6;
    wire_send(
        session, "MESSAGE depth %d score %s nodes %" PRIu64 " nps %.0f time %" PRId64 " pv %s",
        result->depth, write_score(score, best), result->nodes, (double)result->nodes / seconds,
        result->time_us / 1000, report_moves(session, best->pv, best->length).text);
}

void report_alternatives(ProtocolSession *session, const BrainResult *result) {
    char score[SCORE_TEXT_SIZE];
    for (int i = 0; result->line_count > 1 && i < result->line_count; i++)
        wire_send(session, "MESSAGE line %d score %s pv %s", i + 1,
                  write_score(score, &result->lines[i]),
                  report_moves(session, result->lines[i].pv, result->lines[i].length).text);
}

void report_board(ProtocolSession *session) {
    const Stones *stones = &session->stones;
    Position position;
    session_position(session, session->mover, &position);
    // The marks are shown on both players' turns, since the engine answers before anyone can look.
    Stone to_move = position.to_move;
    position.to_move = BLACK;
    Diagram diagram;
    diagram_from_position(&diagram, &position,
                          stones->count > 0 ? &stones->order[stones->count - 1] : NULL);
    Text text = {0};
    draw_text(&text, &diagram, &(DrawOptions){.protocol_coordinates = true});
    for (const char *row = text_string(&text); *row;) {
        int length = (int)strcspn(row, "\n");
        wire_send(session, "DEBUG %.*s", length, row);
        row += length + (row[length] == '\n');
    }
    text_free(&text);
    wire_send(session, "DEBUG %s, %s to move", rule_name(position.rule), notation_colour(to_move));
}

static void show_variation(ProtocolSession *session, const BrainResult *result, int index) {
    const BrainLine *line = &result->lines[index];
    char score[SCORE_TEXT_SIZE];
    char moves[BRAIN_MAX_PV * sizeof " 25,25"] = "";
    size_t length = 0;
    for (int i = 0; i < line->length; i++)
        length += (size_t)snprintf(moves + length, sizeof moves - length, " %s",
                                   wire_point(session, line->pv[i]).text);
    wire_send(session, "INFO PV %d", index);
    wire_send(session, "INFO NUMPV %d", result->line_count);
    wire_send(session, "INFO DEPTH %d", result->depth);
    wire_send(session, "INFO EVAL %s", write_score(score, line));
    wire_send(session, "INFO WINRATE %.4f", line->win_rate);
    wire_send(session, "INFO BESTLINE%s", moves);
    wire_send(session, "INFO PV DONE");
}

void report_realtime(ProtocolSession *session, const BrainResult *result) {
    const BrainLine *best = &result->lines[0];
    wire_send(session, "MESSAGE REALTIME REFRESH");
    for (int i = 0; i < result->line_count; i++) {
        const BrainLine *line = &result->lines[i];
        if (line->proven == PROVEN_LOSS)
            wire_send(session, "MESSAGE REALTIME LOSE %s", wire_point(session, line->pv[0]).text);
        if (session->settings.show_detail >= DETAIL_WITH_INFO)
            show_variation(session, result, i);
    }
    wire_send(session, "MESSAGE REALTIME BEST %s", wire_point(session, best->pv[0]).text);
    wire_send(session, "MESSAGE REALTIME VAL %d", best->score);
    wire_send(session, "MESSAGE REALTIME PV %s",
              report_moves(session, best->pv, best->length).text);
}
