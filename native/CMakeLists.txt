include(cmake/BustleFlags.cmake)
include(cmake/Install.cmake)
set(common_flags ${exact_flags} -fno-exceptions -fno-rtti -Wall -Wextra)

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
  if(NOT isa MATCHES "^(avx2|neon)$") # So that clang-tidy reads each kernel once.
    set_target_properties(bustle_${isa} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
endforeach()

if(BUSTLE_TESTS)
  add_subdirectory(test)
endif()
