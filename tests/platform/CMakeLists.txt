hblank_add_tests(platform hblank::platform nlohmann_json::nlohmann_json)

if(WIN32)
    add_executable(child windows/child/main.cpp)
    hblank_compile_options(child)
    target_link_libraries(child PRIVATE hblank::platform)
    add_dependencies(platform_tests child)
endif()
