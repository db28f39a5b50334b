#ifndef BUSTLE_TEST_ISAS_H
#define BUSTLE_TEST_ISAS_H

#include <vector>

#include "bustle/core.h"

inline std::vector<int32_t> supported_isas() {
  std::vector<int32_t> isas;
  for (int32_t isa = 0; isa < ISA_COUNT; ++isa) {
    if (bustle_isa_supported(isa) == 1) isas.push_back(isa);
  }
  return isas;
}

#endif
