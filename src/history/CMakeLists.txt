hblank_add_layer(history)
target_link_libraries(hblank_history
    PUBLIC hblank::console
    PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
