// The host's side of plugin.h.
#include "bustle/plugin_host.h"

#include <cfenv>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "bustle/plugin.h"
#include "kernel.h"
#include "shared_library.h"

namespace {

using Call = int32_t (*)(void*);
using Run = int32_t (*)(const BustleBatch*);

constexpr int32_t kSlots = PLUGIN_SLOTS;
static_assert(kSlots == BUSTLE_MAX_COLUMNS);
static_assert(kSlots == BUSTLE_MAX_PARAMETERS);
static_assert((PLUGIN_FRAME_WORDS - PLUGIN_ERROR) * sizeof(int64_t) == BUSTLE_ERROR_BYTES);

struct Library {
  void* handle;
  int32_t (*guard)(Call call, void* with, char* error);
  void (*unload)();
  int32_t kernel_count;
  Run kernels[BUSTLE_MAX_KERNELS];

  template <typename Body>
  int32_t guarded(char* error, Body body) const {
    const Call call = [](void* with) { return (*static_cast<Body*>(with))(); };
    return guard == nullptr ? body() : guard(call, &body, error);
  }
};

// The host comes first, so that add_kernel can find the rest from it.
struct Loading {
  BustleHost host;
  Library* library;
  char* report;
  size_t written;
  const char* fault;

  void put(const char* text) {
    const size_t size = text == nullptr ? 1 : std::strlen(text) + 1;
    if (written + size >= PLUGIN_REPORT_BYTES) {
      fault = "its declarations are longer than 1 MB";
      return;
    }
    std::memcpy(report + written, text == nullptr ? "" : text, size);
    written += size;
  }

  void put_number(long long number) {
    char text[24];
    std::snprintf(text, sizeof text, "%lld", number);
    put(text);
  }
};

bool is_list(const void* items, int32_t count) {
  return count == 0 || (items != nullptr && count > 0 && count <= kSlots);
}

const char* fault_in(const BustleKernel* kernel, const Library& library) {
  if (kernel == nullptr || kernel->run == nullptr) return "a kernel has no function";
  if (library.kernel_count == BUSTLE_MAX_KERNELS) return "it adds more than 256 kernels";
  if (!is_list(kernel->columns, kernel->column_count)) {
    return "a kernel's columns are null, or more than 32";
  }
  if (!is_list(kernel->parameters, kernel->parameter_count)) {
    return "a kernel's parameters are null, or more than 32";
  }
  return nullptr;
}

void add_kernel(const BustleHost* host, const BustleKernel* kernel) {
  Loading& loading = *reinterpret_cast<Loading*>(const_cast<BustleHost*>(host));
  if (const char* fault = fault_in(kernel, *loading.library)) {
    loading.fault = fault;
    return;
  }
  loading.library->kernels[loading.library->kernel_count++] = kernel->run;
  loading.put("kernel");
  loading.put(kernel->name);
  loading.put(kernel->twin);
  loading.put_number(kernel->system == nullptr ? 0 : 1);
  loading.put(kernel->system);
  loading.put_number(kernel->column_count);
  for (int32_t i = 0; i < kernel->column_count; ++i) {
    loading.put(kernel->columns[i].name);
    loading.put_number(kernel->columns[i].type);
    loading.put_number(kernel->columns[i].access);
  }
  loading.put_number(kernel->parameter_count);
  for (int32_t i = 0; i < kernel->parameter_count; ++i) {
    long long bits = 0;
    std::memcpy(&bits, &kernel->parameters[i].usual, sizeof bits);
    loading.put(kernel->parameters[i].name);
    loading.put_number(kernel->parameters[i].type);
    loading.put_number(bits);
  }
}

template <typename Function>
void find(const Library& library, const char* name, Function& function) {
  function = reinterpret_cast<Function>(bustle::find_symbol(library.handle, name));
}

// Returns why it failed, or null. `unload` is set only once the plugin has loaded.
const char* load(Library& library, char* report, char* error) {
  // Code that was linked with -ffast-math turns denormals off for the thread that loads it.
  std::fenv_t rounding;
  std::fegetenv(&rounding);
  library.handle = bustle::open_library(report);
  std::fesetenv(&rounding);
  if (library.handle == nullptr) return bustle::why_not_opened();

  int32_t (*entry)(const BustleHost*) = nullptr;
  void (*unload)() = nullptr;
  find(library, "bustle_plugin_load", entry);
  find(library, "bustle_plugin_unload", unload);
  find(library, "bustle_plugin_guard", library.guard);
  if (entry == nullptr) return "it does not export bustle_plugin_load";
  if (unload == nullptr) return "it does not export bustle_plugin_unload";

  Loading loading = {{add_kernel, error}, &library, report, 0, nullptr};
  if (library.guarded(error, [&] { return entry(&loading.host); }) != 0) {
    return error[0] == 0 ? "bustle_plugin_load failed, and gave no reason" : error;
  }
  library.unload = unload;
  loading.put("");
  return loading.fault;
}

}  // namespace

int64_t bustle_host_open(int64_t report) {
  char* text = bustle::at_address<char>(report);
  char error[BUSTLE_ERROR_BYTES + 1] = {};
  auto* library = static_cast<Library*>(std::calloc(1, sizeof(Library)));
  const char* fault = library == nullptr ? "memory ran out" : load(*library, text, error);
  if (fault == nullptr) return reinterpret_cast<int64_t>(library);
  std::snprintf(text, PLUGIN_REPORT_BYTES, "%s", fault);
  if (library != nullptr) bustle_host_close(reinterpret_cast<int64_t>(library));
  return 0;  // NOLINT(clang-analyzer-unix.Malloc): freed through its handle
}

int32_t bustle_host_run(int64_t plugin, int32_t kernel, int64_t frame, int32_t first,
                        int32_t count) {
  const Library& library = *bustle::at_address<const Library>(plugin);
  auto* words = bustle::at_address<int64_t>(frame);
  const BustleBatch batch = {reinterpret_cast<void* const*>(words + PLUGIN_ADDRESSES),
                             words + PLUGIN_LENGTHS,
                             reinterpret_cast<const BustleValue*>(words + PLUGIN_PARAMETERS),
                             reinterpret_cast<char*>(words + PLUGIN_ERROR),
                             first,
                             count};
  batch.error[0] = 0;
  if (kernel < 0 || kernel >= library.kernel_count) return -1;
  return library.guarded(batch.error, [&] { return library.kernels[kernel](&batch); });
}

void bustle_host_close(int64_t plugin) {
  auto* library = bustle::at_address<Library>(plugin);
  if (library->unload != nullptr) {
    char unread[BUSTLE_ERROR_BYTES];
    library->guarded(unread, [&] {
      library->unload();
      return 0;
    });
  }
  if (library->handle != nullptr) bustle::close_library(library->handle);
  std::free(library);
}
