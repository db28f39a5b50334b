include(cmake/BustleFlags.cmake)
include(cmake/Install.cmake)
if(MSVC)
  set(common_flags ${exact_flags} /EHs-c- /GR- /W4)
else()
  set(common_flags ${exact_flags} -fno-exceptions -fno-rtti -Wall -Wextra)
endif()

if(BUSTLE_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined,float-cast-overflow
    -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# Kernels are in a folder per family. The files beside those folders are their entry points.
file(GLOB kernel_sources CONFIGURE_DEPENDS src/*/*.cpp)
file(GLOB entry_sources CONFIGURE_DEPENDS src/*.cpp)

add_library(bustle_core STATIC ${entry_sources})
target_include_directories(bustle_core PUBLIC include PRIVATE src)
target_compile_options(bustle_core PRIVATE ${common_flags})
target_link_libraries(bustle_core PRIVATE ${CMAKE_DL_LIBS})
# The generator expression keeps Visual Studio from adding a folder for the configuration.
set_target_properties(bustle_core PROPERTIES ARCHIVE_OUTPUT_DIRECTORY $<1:${CMAKE_BINARY_DIR}/lib>)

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
