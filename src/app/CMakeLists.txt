hblank_add_layer(app)
target_link_libraries(hblank_app
    PUBLIC hblank::console
    PRIVATE hblank::platform hblank::export hblank::window hblank::roms fmt::fmt Threads::Threads)
if(TARGET hblank::debugger)
    # Public, because the size of a Player depends on it.
    target_link_libraries(hblank_app PUBLIC hblank::debugger)
endif()
set_source_files_properties(compiler.cpp PROPERTIES COMPILE_DEFINITIONS HBLANK_VERSION="${PROJECT_VERSION}")
