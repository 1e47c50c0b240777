hblank_add_tests(history hblank::history nlohmann_json::nlohmann_json test_command)
