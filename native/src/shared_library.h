// The system's loader of shared libraries.
#ifndef BUSTLE_SHARED_LIBRARY_H
#define BUSTLE_SHARED_LIBRARY_H

#ifndef _WIN32
#include <dlfcn.h>
#endif

namespace bustle {

#ifdef _WIN32
// The kit builds no plugin for Windows, so there only a plugin's Java twins can run.
inline void* open_library(const char* /*path*/) { return nullptr; }
inline const char* why_not_opened() { return "native plugins do not run on Windows"; }
inline void* find_symbol(void* /*library*/, const char* /*name*/) { return nullptr; }
inline void close_library(void* /*library*/) {}
#else
inline void* open_library(const char* path) { return dlopen(path, RTLD_NOW | RTLD_LOCAL); }
inline const char* why_not_opened() { return dlerror(); }
inline void* find_symbol(void* library, const char* name) { return dlsym(library, name); }
inline void close_library(void* library) { dlclose(library); }
#endif

}  // namespace bustle

#endif
