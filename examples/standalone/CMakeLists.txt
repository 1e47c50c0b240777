cmake_minimum_required(VERSION 3.24)
project(standalone CXX)

find_package(hblank 0.1 REQUIRED)

add_executable(standalone main.cpp)
target_link_libraries(standalone PRIVATE hblank::hblank)

# A game looks for its art beside its program. This one borrows two of hblank's pictures.
file(COPY ${hblank_ASSETS}/starter/sea.png ${hblank_ASSETS}/starter/boat.png DESTINATION ${PROJECT_BINARY_DIR})
