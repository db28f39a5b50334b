// A plugin on the C interface alone. It adds STEP to Cell.value, and fails as "mode" says.
#include <bustle/plugin.h>

#include <cstdio>
#include <stdexcept>

#ifndef ID
#define ID "probe"
#endif

namespace {

int32_t bump(const BustleBatch* batch) {
  switch (batch->parameters[0].integer) {
    case 1:
      std::snprintf(batch->error, BUSTLE_ERROR_BYTES, "no room in row %d", batch->first);
      return 1;
    case 2:
      throw std::runtime_error("out of wind");
    case 3:
      throw 3;
    case 4:
      return 7;
    default:
      for (int32_t i = 0; i < batch->count; ++i)
        static_cast<int32_t*>(batch->columns[0])[i] += STEP;
      return 0;
  }
}

}  // namespace

BUSTLE_PLUGIN_TAG(ID, "1.0.0");

int32_t bustle_plugin_load(const BustleHost* host) {
  if (STEP == 0) throw std::runtime_error("no licence");
  const BustleColumn column = {"Cell.value", STEP == -1 ? 9 : BUSTLE_INT, BUSTLE_WRITE};
  const BustleParameter mode = {"mode", BUSTLE_INT, 0};
  const BustleKernel kernel = {"bump", bump, &column, &mode, 1, 1, "", nullptr};
  host->add_kernel(host, &kernel);
  return 0;
}

void bustle_plugin_unload(void) {}
