# Needs no GoogleTest, so it is also built for other processors. See neon.sh.
add_executable(bustle_bits bits.cpp)
target_compile_options(bustle_bits PRIVATE ${exact_flags} -Wall -Wextra)
target_link_libraries(bustle_bits PRIVATE bustle_core)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

find_package(GTest)
if(NOT GTest_FOUND)
  message(FATAL_ERROR
    "GoogleTest was not found. Install it, or pass -DBUSTLE_TESTS=OFF:\n"
    "  Debian, Ubuntu: sudo apt-get install libgtest-dev\n"
    "  Fedora:         sudo dnf install gtest-devel\n"
    "  macOS:          brew install googletest")
endif()

add_library(bustle_test_plugin MODULE plugin.cpp)
target_include_directories(bustle_test_plugin PRIVATE ../include)
target_compile_options(bustle_test_plugin PRIVATE -Wall -Wextra)

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(bustle_tests ${test_sources})
add_dependencies(bustle_tests bustle_test_plugin)
target_compile_definitions(bustle_tests PRIVATE TEST_PLUGIN="$<TARGET_FILE:bustle_test_plugin>")
target_compile_options(bustle_tests PRIVATE ${exact_flags} -Wall -Wextra)
target_link_libraries(bustle_tests PRIVATE bustle_core GTest::gtest_main)
include(GoogleTest)
gtest_discover_tests(bustle_tests DISCOVERY_MODE PRE_TEST)
