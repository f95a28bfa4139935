#ifndef ENGINE_VERSION_H
#define ENGINE_VERSION_H

#define FIVEFOLD_VERSION "1.1.0"

#endif
