set(uses base ppu effects platform assets console history transport export window setup sources)
if(NOT hblank_has_debugger)
    hblank_add_layer(tuning USES ${uses} LIBRARIES ${hblank_fmt} SOURCES draft.cpp tuner.cpp missing.cpp)
    return()
endif()
file(GLOB view CONFIGURE_DEPENDS view/*.cpp)
hblank_add_layer(tuning USES ${uses} debugger LIBRARIES ${hblank_fmt} ${hblank_imgui}
    SOURCES draft.cpp tuner.cpp ${view})
hblank_compile_as_one(hblank_tuning)
