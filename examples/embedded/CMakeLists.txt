cmake_minimum_required(VERSION 3.24)
project(embedded CXX)

find_package(hblank 0.1 REQUIRED)

add_executable(embedded main.cpp)
target_link_libraries(embedded PRIVATE hblank::window hblank::effects)
