// Chooses among the copies of a family's kernel table, one for each instruction set.
#ifndef BUSTLE_DISPATCH_H
#define BUSTLE_DISPATCH_H

#include "bustle/core.h"

// BUSTLE_TABLES declares the copies. BUSTLE_TABLE_FOR is null for an unsupported instruction set.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define BUSTLE_TABLE_IN(isa, Type, table) \
  namespace bustle::isa {                 \
  extern const Type table[];              \
  }

#if defined(__x86_64__)
#define BUSTLE_TABLES(Type, table)   \
  BUSTLE_TABLE_IN(sse4, Type, table) \
  BUSTLE_TABLE_IN(avx2, Type, table) \
  BUSTLE_TABLE_IN(avx512, Type, table)
#define BUSTLE_TABLE_FOR(isa, table)                      \
  (bustle_isa_supported(isa) == 0 ? nullptr               \
   : (isa) == ISA_AVX512          ? bustle::avx512::table \
   : (isa) == ISA_AVX2            ? bustle::avx2::table   \
                                  : bustle::sse4::table)
#elif defined(__aarch64__)
#define BUSTLE_TABLES(Type, table) BUSTLE_TABLE_IN(neon, Type, table)
#define BUSTLE_TABLE_FOR(isa, table) ((isa) == ISA_NEON ? bustle::neon::table : nullptr)
#else
#define BUSTLE_TABLES(Type, table)
#define BUSTLE_TABLE_FOR(isa, table) nullptr
#endif
// NOLINTEND(bugprone-macro-parentheses)

#endif
