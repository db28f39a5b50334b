#include "bustle/plugin_host.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "bustle/plugin.h"

namespace {

class PluginHost : public testing::Test {
 protected:
  int64_t open(const std::string& fault = "", const char* path = TEST_PLUGIN) {
    setenv("TEST_PLUGIN_FAULT", fault.c_str(), 1);
    std::snprintf(report.data(), report.size(), "%s", path);
    return bustle_host_open(reinterpret_cast<int64_t>(report.data()));
  }

  int32_t run(int64_t plugin, int32_t kernel, int32_t first, int32_t count) {
    return bustle_host_run(plugin, kernel, reinterpret_cast<int64_t>(frame.data()), first, count);
  }

  std::vector<char> report = std::vector<char>(PLUGIN_REPORT_BYTES);
  std::vector<int64_t> frame = std::vector<int64_t>(PLUGIN_FRAME_WORDS);
};

TEST_F(PluginHost, ReportsAKernelAndRunsItAfterEachReload) {
  const std::string declared = "kernel|add||0||1|values|1|1|1|step|1|4611686018427387904|kernel|";
  std::vector<int32_t> values = {1, 2, 3};
  frame[PLUGIN_ADDRESSES] = reinterpret_cast<int64_t>(values.data());
  frame[PLUGIN_PARAMETERS] = 10;
  for (int32_t round = 0; round < 2; ++round) {
    const int64_t plugin = open();
    ASSERT_NE(plugin, 0) << report.data();
    std::string text(report.data(), declared.size());
    std::replace(text.begin(), text.end(), '\0', '|');
    EXPECT_EQ(text, declared);
    EXPECT_EQ(run(plugin, 0, 100, 2), 0);
    EXPECT_EQ(run(plugin, 2, 0, 1), -1);
    EXPECT_EQ(run(plugin, -1, 0, 1), -1);
    bustle_host_close(plugin);
  }
  EXPECT_EQ(values, (std::vector<int32_t>{221, 222, 3}));
}

TEST_F(PluginHost, AnExceptionBecomesAMessageThatFits) {
  const int64_t plugin = open();
  ASSERT_NE(plugin, 0) << report.data();
  EXPECT_EQ(run(plugin, 1, 0, 1), 1);
  EXPECT_EQ(reinterpret_cast<char*>(&frame[PLUGIN_ERROR]),
            std::string(BUSTLE_ERROR_BYTES - 1, 'x'));
  bustle_host_close(plugin);
}

TEST_F(PluginHost, AFaultyPluginIsRefusedWithTheReason) {
  const std::map<std::string, std::string> reasons = {
      {"no function", "a kernel has no function"},
      {"null kernel", "a kernel has no function"},
      {"null columns", "a kernel's columns are null, or more than 32"},
      {"many parameters", "a kernel's parameters are null, or more than 32"},
      {"many kernels", "it adds more than 256 kernels"},
      {"long name", "its declarations are longer than 1 MB"},
      {"throws", "no licence"},
      {"unended message", std::string(BUSTLE_ERROR_BYTES, 'e')},
      {"silent", "bustle_plugin_load failed, and gave no reason"}};
  for (const auto& [fault, reason] : reasons) {
    EXPECT_EQ(open(fault), 0) << fault;
    EXPECT_EQ(report.data(), reason);
  }
}

TEST_F(PluginHost, AMissingFileIsNamed) {
  EXPECT_EQ(open("", "/absent/plugin.so"), 0);
  EXPECT_NE(std::string(report.data()).find("/absent/plugin.so"), std::string::npos);
}

}  // namespace
