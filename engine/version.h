#ifndef ENGINE_VERSION_H
#define ENGINE_VERSION_H

#define FIVEFOLD_VERSION "1.0.0"

#endif
