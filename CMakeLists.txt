cmake_minimum_required(VERSION 3.20)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type") # On Windows, project would choose Debug.
project(Bustle VERSION 1.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUSTLE_TESTS "Build the native tests" ON)
option(BUSTLE_SANITIZE "Use the address and undefined-behaviour sanitizers" OFF)
if(BUSTLE_TESTS)
  enable_testing()
endif()
add_subdirectory(native)
