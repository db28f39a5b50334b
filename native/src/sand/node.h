// Reads the tree of a rule. Node.java says what each operation means.
#ifndef BUSTLE_SAND_NODE_H
#define BUSTLE_SAND_NODE_H

#include "sand/cells.h"

namespace bustle::BUSTLE_ISA::sand {

// A node never reaches past its parent, and a missing one does nothing, so any table is a tree.
class Node {
 public:
  static HWY_INLINE Node at(const Cells& cells, int32_t index) {
    const auto* nodes = reinterpret_cast<const int32_t*>(cells.table(SAND_NODES));
    const int32_t count = cells.length(SAND_NODES) / (SAND_NODE_WORDS * 4);
    const int32_t first = clamp(index, 0, count - 1);
    return {nodes + int64_t{first} * SAND_NODE_WORDS, count - first};
  }

  HWY_INLINE bool exists() const { return room_ > 0; }
  HWY_INLINE int32_t op() const { return words_[SAND_NODE_OP]; }
  HWY_INLINE int32_t a() const { return words_[SAND_NODE_A]; }
  HWY_INLINE int32_t b() const { return words_[SAND_NODE_B]; }
  HWY_INLINE uint32_t salt() const { return static_cast<uint32_t>(words_[SAND_NODE_OWN_SALT]); }

  HWY_INLINE Node first_child() const { return {words_ + SAND_NODE_WORDS, size() - 1}; }
  HWY_INLINE Node next() const {
    return {words_ + int64_t{size()} * SAND_NODE_WORDS, room_ - size()};
  }

  // The plane of codes that the node reads.
  HWY_INLINE const uint8_t* read(const Cells& cells) const {
    const bool was = op() == SAND_WAS || op() == SAND_COUNT_WAS || op() == SAND_MATERIAL_WAS;
    return was ? cells.plane(SAND_START) : cells.codes;
  }

 private:
  static constexpr int32_t kMissing[SAND_NODE_WORDS] = {SAND_SEQUENCE, 0, 0, 0, 1};

  HWY_INLINE Node(const int32_t* words, int32_t room)
      : words_(room > 0 ? words : kMissing), room_(room) {}
  HWY_INLINE int32_t size() const { return HWY_MAX(HWY_MIN(words_[SAND_NODE_SIZE], room_), 1); }

  const int32_t* words_;
  int32_t room_;  // the nodes from this one to the end of its parent
};

}  // namespace bustle::BUSTLE_ISA::sand

#endif
