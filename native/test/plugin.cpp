// A plugin for plugin_host_test.cpp. The variable TEST_PLUGIN_FAULT makes it misbehave as it loads.
#include "bustle/plugin.h"

#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string>

BUSTLE_PLUGIN_TAG("test", "1");

namespace {

int32_t add(const BustleBatch* batch) {
  auto* values = static_cast<int32_t*>(batch->columns[0]);
  for (int32_t i = 0; i < batch->count; ++i) {
    values[i] += static_cast<int32_t>(batch->parameters[0].integer) + batch->first;
  }
  return 0;
}

int32_t complain(const BustleBatch* /*batch*/) { throw std::runtime_error(std::string(2000, 'x')); }

}  // namespace

int32_t bustle_plugin_load(const BustleHost* host) {
  const char* variable = std::getenv("TEST_PLUGIN_FAULT");
  const std::string fault = variable == nullptr ? "" : variable;
  const std::string name = fault == "long name" ? std::string(1 << 20, 'n') : "add";
  const BustleColumn column = {"values", BUSTLE_INT, BUSTLE_WRITE};
  const BustleParameter parameter = {"step", BUSTLE_INT, 2};
  BustleKernel kernel = {name.c_str(), add, &column, &parameter, 1, 1, nullptr, nullptr};

  if (fault == "no function") kernel.run = nullptr;
  if (fault == "null columns") kernel.columns = nullptr;
  if (fault == "many parameters") kernel.parameter_count = BUSTLE_MAX_PARAMETERS + 1;
  host->add_kernel(host, fault == "null kernel" ? nullptr : &kernel);

  kernel = {"complain", complain, nullptr, nullptr, 0, 0, nullptr, nullptr};
  const int32_t copies = fault == "many kernels" ? BUSTLE_MAX_KERNELS : 1;
  for (int32_t i = 0; i < copies; ++i) host->add_kernel(host, &kernel);

  if (fault == "throws") throw std::runtime_error("no licence");
  if (fault == "unended message") std::memset(host->error, 'e', BUSTLE_ERROR_BYTES);
  return fault == "unended message" || fault == "silent" ? 1 : 0;
}

void bustle_plugin_unload() {}
