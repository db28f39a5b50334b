find_package(GTest)
if(NOT GTest_FOUND)
  message(FATAL_ERROR
    "GoogleTest was not found. Install it, or pass -DBUSTLE_TESTS=OFF:\n"
    "  Debian, Ubuntu: sudo apt-get install libgtest-dev\n"
    "  Fedora:         sudo dnf install gtest-devel\n"
    "  macOS:          brew install googletest")
endif()

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(bustle_tests ${test_sources})
target_compile_options(bustle_tests PRIVATE ${exact_flags} -Wall -Wextra)
target_link_libraries(bustle_tests PRIVATE bustle_core GTest::gtest_main)
include(GoogleTest)
gtest_discover_tests(bustle_tests DISCOVERY_MODE PRE_TEST)
