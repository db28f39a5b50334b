# Only Highway's headers are used, so nothing of it is needed at run time.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h)
if(NOT HIGHWAY_INCLUDE_DIR)
  message(FATAL_ERROR
    "Google Highway was not found. Install it, then build again:\n"
    "  Debian, Ubuntu: sudo apt-get install libhwy-dev\n"
    "  Fedora:         sudo dnf install highway-devel\n"
    "  macOS:          brew install highway\n"
    "or pass -DHIGHWAY_INCLUDE_DIR=<the folder that holds hwy/highway.h>.")
endif()

# A fused multiply-add rounds differently from Java's multiply and add.
set(exact_flags -ffp-contract=off -fno-math-errno -fno-strict-aliasing)
set(common_flags ${exact_flags} -fno-exceptions -fno-rtti -Wall -Wextra)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(isas sse4 avx2 avx512)
  set(flags_sse4 -msse4.2 -mpopcnt)
  set(flags_avx2 ${flags_sse4} -mavx2 -mbmi -mbmi2 -mfma -mf16c)
  set(flags_avx512 ${flags_avx2} -mavx512f -mavx512vl -mavx512dq -mavx512bw)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  set(isas neon)
  # Highway 1.0 compiles NEON with this extension on. No kernel uses its instructions.
  set(flags_neon -march=armv8-a+crypto)
else()
  set(isas "") # The library then reports no instruction set, and the Java twin runs.
endif()

# Kernels are in a folder per family. The files beside those folders are their entry points.
file(GLOB kernel_sources CONFIGURE_DEPENDS src/*/*.cpp)
file(GLOB entry_sources CONFIGURE_DEPENDS src/*.cpp)

add_library(bustle_core STATIC ${entry_sources})
target_include_directories(bustle_core PUBLIC include PRIVATE src)
target_compile_options(bustle_core PRIVATE ${common_flags})
set_target_properties(bustle_core PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)

# Each kernel is written once and compiled for every instruction set, into a namespace of its name.
foreach(isa IN LISTS isas)
  add_library(bustle_${isa} OBJECT ${kernel_sources})
  target_include_directories(bustle_${isa} PRIVATE include src)
  target_include_directories(bustle_${isa} SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
  target_compile_definitions(bustle_${isa} PRIVATE
    BUSTLE_ISA=${isa} HWY_COMPILE_ONLY_STATIC HWY_DISABLE_PCLMUL_AES)
  target_compile_options(bustle_${isa} PRIVATE ${common_flags} ${flags_${isa}})
  target_sources(bustle_core PRIVATE $<TARGET_OBJECTS:bustle_${isa}>)
endforeach()

if(BUSTLE_TESTS)
  add_subdirectory(test)
endif()
