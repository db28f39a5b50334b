/* The interface between Bustle and a native plugin, in C. plugin_kit.h wraps it for C++.
 *
 * A plugin is a shared library that has BUSTLE_PLUGIN_TAG in one source file, a C++ one if it has
 * any, and defines the two entries at the end of this header. It is trusted code: it runs inside
 * the JVM's process, and a stray pointer or an abort ends that process. */
#ifndef BUSTLE_PLUGIN_H
#define BUSTLE_PLUGIN_H

#include <stdint.h>

/* The version of this interface. Bustle loads plugins of this version and of every earlier one. */
#define BUSTLE_INTERFACE "1"

#ifdef __cplusplus
#include <exception>
#define BUSTLE_EXPORT extern "C" __attribute__((visibility("default")))
extern "C" {
#else
#define BUSTLE_EXPORT __attribute__((visibility("default")))
#endif

enum {
  BUSTLE_MAX_KERNELS = 256,
  BUSTLE_MAX_COLUMNS = 32,
  BUSTLE_MAX_PARAMETERS = 32,
  BUSTLE_ERROR_BYTES = 512
};

/* The type of a column or parameter: float, int32_t, int8_t, int64_t and double. */
enum { BUSTLE_FLOAT = 0, BUSTLE_INT = 1, BUSTLE_BYTE = 2, BUSTLE_LONG = 3, BUSTLE_DOUBLE = 4 };

enum {
  BUSTLE_READ = 0,  /* the batch's rows, to read */
  BUSTLE_WRITE = 1, /* the batch's rows, to read and write */
  BUSTLE_TABLE = 2  /* a whole column of floats, ints or bytes, to read anywhere; never empty */
};

typedef struct BustleColumn {
  const char* name;
  int32_t type;
  int32_t access;
} BustleColumn;

typedef struct BustleParameter {
  const char* name;
  int32_t type;
  double usual; /* the value where the caller gives none; NaN if the caller must */
} BustleParameter;

/* A parameter of an integer type is in `integer`, and a float or double in `real`. */
typedef union BustleValue {
  int64_t integer;
  double real;
} BustleValue;

/* One call of a kernel. No pointer in it outlives the call. */
typedef struct BustleBatch {
  /* In the declared order. Each points at the batch's first row, or at a table's first element,
   * aligned only to its type. A written column overlaps no other. */
  void* const* columns;
  const int64_t* lengths; /* of each column, in elements: `count`, but for a table */
  const BustleValue* parameters;
  char* error;   /* BUSTLE_ERROR_BYTES, for a message in UTF-8 */
  int32_t first; /* the index of the first row in the whole job */
  int32_t count; /* 1 or more */
} BustleBatch;

typedef struct BustleKernel {
  const char* name;
  /* Returns 0, or anything else to fail the job. Many threads call it at once. A row's result must
   * not depend on how the rows are cut into batches. */
  int32_t (*run)(const BustleBatch* batch);
  const BustleColumn* columns;
  const BustleParameter* parameters;
  int32_t column_count;
  int32_t parameter_count;
  /* Null, or it runs in each update of the host's world, over the entities that have its columns,
   * which are named "Component.field", and these other components, separated by commas. The
   * parameters "dt", "time" and "tick" then follow the world's clock. */
  const char* system;
  /* Null, or BUSTLE_TWIN("com.example.Class"), which gives the same bits in Java. */
  const char* twin;
} BustleKernel;

typedef struct BustleHost {
  /* Copies the declaration. Call it only from bustle_plugin_load. */
  void (*add_kernel)(const struct BustleHost* host, const BustleKernel* kernel);
  char* error; /* BUSTLE_ERROR_BYTES, for a message in UTF-8 */
} BustleHost;

#ifdef __cplusplus
}
#endif

/* Adds the kernels. Returns 0, or anything else to refuse the load. A new version is loaded before
 * the old one is unloaded, and has its own globals. */
BUSTLE_EXPORT int32_t bustle_plugin_load(const BustleHost* host);

/* Follows each load that returned 0, once no kernel is running. */
BUSTLE_EXPORT void bustle_plugin_unload(void);

/* Bustle finds the tag and the twins in the file, without running it. So a library for another
 * processor or interface is never opened, and its twins can still stand in. */
#define BUSTLE_TWIN(class_name) "bustle-twin " class_name
#define BUSTLE_PLUGIN_TAG(id, version)           \
  BUSTLE_DEFINE_GUARD                            \
  BUSTLE_EXPORT const char bustle_plugin_tag[] = \
      "bustle-plugin " BUSTLE_INTERFACE " " BUSTLE_PROCESSOR " " id " " version

#if defined(__x86_64__) && defined(__AVX512F__)
#define BUSTLE_PROCESSOR "avx512"
#elif defined(__x86_64__) && defined(__AVX__)
#define BUSTLE_PROCESSOR "avx2"
#elif defined(__x86_64__)
#define BUSTLE_PROCESSOR "sse4"
#elif defined(__aarch64__)
#define BUSTLE_PROCESSOR "neon"
#else
#define BUSTLE_PROCESSOR "other"
#endif

/* Bustle makes every call through this guard, so an exception becomes an error. It is compiled into
 * the plugin because only the C++ runtime that threw an exception can safely catch it. */
#if defined(__cplusplus) && defined(__cpp_exceptions)
#define BUSTLE_DEFINE_GUARD                                                                    \
  BUSTLE_EXPORT int32_t bustle_plugin_guard(int32_t (*call)(void*), void* with, char* error) { \
    try {                                                                                      \
      return call(with);                                                                       \
    } catch (const std::exception& thrown) {                                                   \
      __builtin_strncpy(error, thrown.what(), BUSTLE_ERROR_BYTES - 1);                         \
    } catch (...) {                                                                            \
      __builtin_strncpy(error, "it threw a C++ exception", BUSTLE_ERROR_BYTES - 1);            \
    }                                                                                          \
    return 1;                                                                                  \
  }
#else
#define BUSTLE_DEFINE_GUARD
#endif

#endif
