# bustle_add_plugin(NAME SOURCES file... [LIBRARIES library...])
#
# Builds libNAME.so, which carries one whole build of the sources for each instruction set. Bustle
# opens only the one that fits, so not even an initialiser of the others runs. The builds are the
# targets NAME_sse4, NAME_avx2 and so on. Set BUSTLE_ISAS to a list to build fewer.
function(bustle_add_plugin name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Write bustle_add_plugin(${name} SOURCES file... [LIBRARIES library...]).")
  endif()

  if(WIN32)
    message(FATAL_ERROR "Native plugins do not build on Windows. Write a Java plugin there.")
  endif()

  set(kit "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  include("${kit}/BustleFlags.cmake")
  find_path(headers bustle/plugin.h PATHS "${kit}/../include" "${kit}/../../../include"
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(include_dir "${headers}")
  unset(headers CACHE)

  set(wanted ${isas})
  if(BUSTLE_ISAS)
    set(wanted ${BUSTLE_ISAS})
  endif()
  if(NOT wanted)
    message(FATAL_ERROR "Native plugins run on x86-64 and Arm64, not ${CMAKE_SYSTEM_PROCESSOR}.")
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}-builds")
  set(targets "")
  set(builds "")
  foreach(isa IN LISTS wanted)
    if(NOT isa IN_LIST isas)
      message(FATAL_ERROR "BUSTLE_ISAS has ${isa}. Choose among ${isas}.")
    endif()
    set(target ${name}_${isa})
    add_library(${target} MODULE ${arg_SOURCES})
    set_target_properties(${target} PROPERTIES
      PREFIX "" OUTPUT_NAME ${isa} SUFFIX .bin LIBRARY_OUTPUT_DIRECTORY "${folder}"
      C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
    target_include_directories(${target} PRIVATE "${include_dir}")
    target_include_directories(${target} SYSTEM PRIVATE "${HIGHWAY_INCLUDE_DIR}")
    target_compile_features(${target} PRIVATE cxx_std_17)
    target_compile_definitions(${target} PRIVATE
      HWY_COMPILE_ONLY_STATIC HWY_DISABLE_PCLMUL_AES HWY_IS_DEBUG_BUILD=0)
    # A library with a "unique" symbol can never be unloaded.
    target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O3> -fno-fast-math ${exact_flags}
      ${flags_${isa}} $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique>)
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
    if(NOT APPLE)
      target_link_options(${target} PRIVATE
        LINKER:--no-undefined "-Wl,--version-script=${kit}/BustleExports.map")
    endif()
    list(APPEND targets ${target})
    list(APPEND builds $<TARGET_FILE:${target}>)
  endforeach()

  add_custom_command(OUTPUT "${folder}/carrier.cpp" DEPENDS ${targets} VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${folder}/carrier.cpp" "-DBUILDS=${builds}"
      -P "${kit}/BustleCarrier.cmake")
  add_library(${name} MODULE "${folder}/carrier.cpp")
endfunction()
