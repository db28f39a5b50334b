// What a C++ kernel is given: columns, and a loop over them in Highway's vectors.
//
// Sums, products, quotients, Sqrt, comparisons and conversions round as Java's do. MulAdd, the
// approximations and the C library's trigonometry differ between processors.
#ifndef BUSTLE_PLUGIN_BATCH_H
#define BUSTLE_PLUGIN_BATCH_H

#include <hwy/highway.h>

#include <cstdint>
#include <type_traits>

#include "bustle/plugin.h"

namespace bustle {

namespace hn = hwy::HWY_NAMESPACE;

template <typename T, int32_t kMode>
struct Column {
  using Element = T;
  static constexpr int32_t kAccess = kMode;

  std::conditional_t<kMode == BUSTLE_WRITE, T, const T>* data;
  int32_t length;

  // A table clamps the index, which is usually computed from data.
  auto& operator[](int32_t index) const {
    if constexpr (kMode == BUSTLE_TABLE) index = HWY_MIN(HWY_MAX(index, 0), length - 1);
    return data[index];
  }
};

template <typename T>
using Read = Column<T, BUSTLE_READ>;
template <typename T>
using Write = Column<T, BUSTLE_WRITE>;
template <typename T>
using Table = Column<T, BUSTLE_TABLE>;

// As many rows as one vector has lanes.
template <typename Tag>
struct Rows {
  int32_t first;

  // Highway's tag for these rows with elements of a type.
  template <typename T>
  static constexpr hn::Rebind<T, Tag> tag() {
    return {};
  }

  template <typename T>
  HWY_INLINE auto all(T value) const {
    return hn::Set(tag<T>(), value);
  }

  template <typename T, int32_t kMode>
  HWY_INLINE auto load(Column<T, kMode> column) const {
    static_assert(kMode != BUSTLE_TABLE, "Read a table with gather");
    return hn::LoadU(tag<T>(), column.data + first);
  }

  template <typename T, typename Vector>
  HWY_INLINE void store(Write<T> column, Vector values) const {
    hn::StoreU(values, tag<T>(), column.data + first);
  }

  // Clamps each index to the table.
  template <typename T, typename Ints>
  HWY_INLINE auto gather(Table<T> table, Ints indices) const {
    return hn::GatherIndex(tag<T>(), table.data,
                           hn::Min(hn::Max(indices, all(0)), all(table.length - 1)));
  }

  template <typename Floats>
  HWY_INLINE auto to_ints(Floats values) const {
    return hn::ConvertTo(tag<int32_t>(), values);
  }

  template <typename Ints>
  HWY_INLINE auto to_floats(Ints values) const {
    return hn::ConvertTo(tag<float>(), values);
  }
};

struct Batch {
  int32_t first;  // The index of row 0 in the whole job.
  int32_t count;

  // Calls a generic lambda with Rows: whole vectors, then the rest one by one. With columns of 64
  // bits, name their type.
  template <typename Widest = float, typename Body>
  HWY_INLINE HWY_FLATTEN void for_each_vector(const Body& body) const {
    using Whole = hn::ScalableTag<Widest>;
    const auto lanes = static_cast<int32_t>(hn::Lanes(Whole()));
    int32_t row = 0;
    for (; row <= count - lanes; row += lanes) body(Rows<Whole>{row});
    for (; row < count; ++row) body(Rows<hn::CappedTag<Widest, 1>>{row});
  }
};

}  // namespace bustle

#endif
