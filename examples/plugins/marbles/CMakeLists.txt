cmake_minimum_required(VERSION 3.20)
project(marbles LANGUAGES CXX)

find_package(Bustle REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/bustle/cmake")
bustle_add_plugin(marbles SOURCES src/marbles.cpp)
