// Writes a native plugin in C++. A kernel is a function, and its signature is its declaration:
//
//   void advance(bustle::Batch batch, bustle::Write<float> x, bustle::Read<float> v, float dt) {
//     batch.for_each_vector([&](auto at) { at.store(x, at.load(x) + at.load(v) * at.all(dt)); });
//   }
//
//   BUSTLE_PLUGIN("motion", "1.0.0", plugin) {
//     plugin.add<advance>("advance", {"x", "v", {"dt", 1 / 60.0}});
//   }
//
// To fail its job, a kernel throws.
#ifndef BUSTLE_PLUGIN_KIT_H
#define BUSTLE_PLUGIN_KIT_H

#include <cstddef>
#include <limits>
#include <type_traits>
#include <utility>

#include "bustle/plugin.h"
#include "bustle/plugin_batch.h"

namespace bustle {

// The name of a kernel's argument, and for a parameter its value where the caller gives none.
struct Argument {
  const char* name;
  double usual;
  Argument(const char* name, double usual = std::numeric_limits<double>::quiet_NaN())
      : name(name), usual(usual) {}
};

// The fields of these names in BustleKernel.
struct Options {
  const char* system = nullptr;
  const char* twin = nullptr;

  [[nodiscard]] Options as_system(const char* components = "") const { return {components, twin}; }
  [[nodiscard]] Options with_twin(const char* tagged_class) const { return {system, tagged_class}; }
};

namespace internal {

template <typename T>
constexpr int32_t type_of() {
  if constexpr (std::is_same_v<T, float>) return BUSTLE_FLOAT;
  if constexpr (std::is_same_v<T, double>) return BUSTLE_DOUBLE;
  static_assert(std::is_arithmetic_v<T> && sizeof(T) != 2 && sizeof(T) <= 8,
                "Use float, double, int8_t, int32_t or int64_t");
  return sizeof(T) == 1 ? BUSTLE_BYTE : sizeof(T) == 4 ? BUSTLE_INT : BUSTLE_LONG;
}

template <typename Function>
struct Signature;

template <typename... Arguments>
struct Signature<void (*)(Batch, Arguments...)> {
  static constexpr size_t kCount = sizeof...(Arguments);
  static constexpr bool kIsParameter[kCount] = {std::is_arithmetic_v<Arguments>...};

  // Columns and parameters are numbered apart.
  static constexpr size_t slot_of(size_t argument) {
    size_t slot = 0;
    for (size_t i = 0; i < argument; ++i) slot += kIsParameter[i] == kIsParameter[argument] ? 1 : 0;
    return slot;
  }

  template <typename T, size_t kSlot>
  static T take(const BustleBatch& batch) {
    if constexpr (std::is_floating_point_v<T>) {
      return static_cast<T>(batch.parameters[kSlot].real);
    } else if constexpr (std::is_integral_v<T>) {
      return static_cast<T>(batch.parameters[kSlot].integer);
    } else {
      return {static_cast<decltype(T::data)>(batch.columns[kSlot]),
              static_cast<int32_t>(batch.lengths[kSlot])};
    }
  }

  template <auto kKernel, size_t... kIndex>
  static void call(const BustleBatch& batch, std::index_sequence<kIndex...> /*unused*/) {
    kKernel(Batch{batch.first, batch.count}, take<Arguments, slot_of(kIndex)>(batch)...);
  }

  template <auto kKernel>
  static int32_t run(const BustleBatch* batch) {
    call<kKernel>(*batch, std::make_index_sequence<kCount>());
    return 0;
  }

  struct Declaration {
    BustleColumn columns[kCount] = {};
    BustleParameter parameters[kCount] = {};
    int32_t column_count = 0;
    int32_t parameter_count = 0;

    explicit Declaration(const Argument* next) { (add<Arguments>(*next++), ...); }

    template <typename T>
    void add(const Argument& given) {
      if constexpr (std::is_arithmetic_v<T>) {
        parameters[parameter_count++] = {given.name, type_of<T>(), given.usual};
      } else {
        columns[column_count++] = {given.name, type_of<typename T::Element>(), T::kAccess};
      }
    }
  };
};

}  // namespace internal

class Plugin {
 public:
  explicit Plugin(const BustleHost* host) : host_(host) {}

  template <auto kKernel, size_t kCount>
  void add(const char* name, const Argument (&arguments)[kCount], Options options = {}) const {
    using Signature = internal::Signature<decltype(kKernel)>;
    static_assert(kCount == Signature::kCount, "Name each of the kernel's arguments but the Batch");
    const typename Signature::Declaration declared(arguments);
    const BustleKernel kernel = {name,
                                 Signature::template run<kKernel>,
                                 declared.columns,
                                 declared.parameters,
                                 declared.column_count,
                                 declared.parameter_count,
                                 options.system,
                                 options.twin};
    host_->add_kernel(host_, &kernel);
  }

 private:
  const BustleHost* host_;
};

}  // namespace bustle

// Starts the function that adds the kernels. Unloading runs the destructors of globals.
// NOLINTBEGIN(bugprone-macro-parentheses): the last argument is a name
#define BUSTLE_PLUGIN(id, version, plugin)                      \
  BUSTLE_PLUGIN_TAG(id, version);                               \
  static void bustle_add_kernels(const bustle::Plugin& plugin); \
  int32_t bustle_plugin_load(const BustleHost* host) {          \
    bustle_add_kernels(bustle::Plugin(host));                   \
    return 0;                                                   \
  }                                                             \
  void bustle_plugin_unload(void) {}                            \
  static void bustle_add_kernels(const bustle::Plugin& plugin)
// NOLINTEND(bugprone-macro-parentheses)

#endif
