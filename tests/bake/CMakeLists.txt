# The proofs in engines and emulators are in proofs/, and `./dev bake` runs them.
hblank_add_tests(bake hblank::bake test_pictures test_command)
