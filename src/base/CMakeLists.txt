hblank_add_layer(base HOT PUBLIC_HEADERS color error fixed font reads geometry image limits)

# Everything links this layer. What is not itself a layer, such as a game, gets all of the public headers from it.
target_include_directories(hblank_base INTERFACE
    $<BUILD_INTERFACE:$<$<NOT:$<BOOL:$<TARGET_PROPERTY:HBLANK_IS_LAYER>>>:${PROJECT_SOURCE_DIR}/include>>
    $<INSTALL_INTERFACE:include>)
# Fused multiply-adds would make a game's numbers, and so its pixels, depend on the CPU.
target_compile_options(hblank_base PUBLIC $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>)

# g++ turns these loops into vector code only from -O3.
set_source_files_properties(look/crt.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)
