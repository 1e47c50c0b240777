# The player that this build makes, with the system's libraries, stands in for a kit.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()
hblank_add_tests(pack hblank::pack test_pictures test_command)
add_dependencies(pack_tests hblank_game)
target_compile_definitions(pack_tests PRIVATE HBLANK_KITS="${HBLANK_KITS}")

# `./dev players test` runs these, which need the real kits.
add_executable(players_tests EXCLUDE_FROM_ALL players/players_test.cpp)
hblank_compile_options(players_tests)
target_link_libraries(players_tests PRIVATE test_pictures test_command)
