// What each benchmark's peer defines. It returns the same checksum as `run` of the August program.
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C"
#endif
    int64_t
    Run(int64_t n);
