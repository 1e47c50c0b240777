hblank_add_tests(app hblank::app hblank::sources test_pictures test_command)
target_compile_definitions(app_tests PRIVATE $<$<BOOL:${hblank_has_debugger}>:HBLANK_HAS_DEBUGGER>)
