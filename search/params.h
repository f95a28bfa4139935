// The search's parameters are constants, but variables in a tuning build: make tuning.
#ifndef SEARCH_PARAMS_H
#define SEARCH_PARAMS_H

#ifdef FIVEFOLD_TUNING
#define PARAM(name, value, least, most, step) extern int name;
#include "search/params.inc"
#else
#define PARAM(name, value, least, most, step) name = (value),
enum {
#include "search/params.inc"
};
#endif
#undef PARAM

#endif
