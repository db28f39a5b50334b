/* Opens native plugins and calls their kernels. It serves Bustle's Java library and is not a public
 * API; plugins include plugin.h. */
#ifndef BUSTLE_PLUGIN_HOST_H
#define BUSTLE_PLUGIN_HOST_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A call's frame, in 64-bit words. */
enum {
  PLUGIN_SLOTS = 32,
  PLUGIN_ADDRESSES = 0,
  PLUGIN_LENGTHS = PLUGIN_SLOTS,
  PLUGIN_PARAMETERS = 2 * PLUGIN_SLOTS,
  PLUGIN_ERROR = 3 * PLUGIN_SLOTS,
  PLUGIN_FRAME_WORDS = PLUGIN_ERROR + 64
};

enum { PLUGIN_REPORT_BYTES = 1048576 };

/* Loads the library whose path is in `report`, and returns its handle, or 0 with the reason there.
 * On success `report` holds each kernel as strings that end in a zero byte, and then an empty one:
 * "kernel", name, twin, "1" if it is a system, its components, the number of columns, each one's
 * name, type and access, the number of parameters, and each one's name, type and usual bits. */
int64_t bustle_host_open(int64_t report);

/* Runs a kernel, and returns its result. A failure may leave a message at PLUGIN_ERROR. */
int32_t bustle_host_run(int64_t plugin, int32_t kernel, int64_t frame, int32_t first,
                        int32_t count);

/* Unloads a library in which no kernel is running. */
void bustle_host_close(int64_t plugin);

#ifdef __cplusplus
}
#endif

#endif
