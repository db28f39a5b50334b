# Highway, the instruction sets and the flags that Bustle and its plugins are compiled with.

# Only Highway's headers are used, so nothing of it is needed at run time.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h)
if(NOT HIGHWAY_INCLUDE_DIR)
  message(FATAL_ERROR
    "Google Highway was not found. Install it, then build again:\n"
    "  Debian, Ubuntu: sudo apt-get install libhwy-dev\n"
    "  Fedora:         sudo dnf install highway-devel\n"
    "  macOS:          brew install highway\n"
    "  Windows:        vcpkg install highway, and name its folder in CMAKE_PREFIX_PATH\n"
    "or pass -DHIGHWAY_INCLUDE_DIR=<the folder that holds hwy/highway.h>.")
endif()

# A fused multiply-add rounds differently from Java's multiply and add.
set(exact_flags -ffp-contract=off -fno-math-errno -fno-strict-aliasing)
if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
  message(FATAL_ERROR
    "The kernels use GNU extensions that cl lacks. Add \"C++ Clang tools for Windows\" in the "
    "Visual Studio Installer, and pass -T ClangCL.")
elseif(MSVC)
  list(TRANSFORM exact_flags PREPEND /clang:)
endif()

set(processor "${CMAKE_SYSTEM_PROCESSOR}")
if(APPLE AND CMAKE_OSX_ARCHITECTURES)
  set(processor "${CMAKE_OSX_ARCHITECTURES}")
endif()

if(processor MATCHES "^(x86_64|AMD64|amd64)$")
  set(isas sse4 avx2 avx512)
  set(flags_sse4 -msse4.2 -mpopcnt)
  set(flags_avx2 ${flags_sse4} -mavx2 -mbmi -mbmi2 -mfma -mf16c)
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC spills wide vectors with aligned moves, but cannot align Windows's stack for them.
    list(APPEND flags_avx2 -Wa,-muse-unaligned-vector-move)
  endif()
  set(flags_avx512 ${flags_avx2} -mavx512f -mavx512vl -mavx512dq -mavx512bw)
elseif(processor MATCHES "^(aarch64|arm64|ARM64)$")
  set(isas neon)
  # Highway 1.0 compiles NEON with this extension on. No kernel uses its instructions.
  set(flags_neon -march=armv8-a+crypto)
else()
  set(isas "") # The library then reports no instruction set, and the Java twin runs.
endif()
