# The tests that a Windows build leaves out, and why. This sets hblank_test_options.

# They drive a window on X, which a Windows program cannot start. zip_test.cpp does that from Linux.
set(files */window_test.cpp */app/reload_test.cpp */app/layouts_test.cpp)
set(cases
    # A shell script stands in for the compiler or for ffmpeg.
    "CXX is honoured*"
    "render says so when ffmpeg is missing or fails"
    "the earlier video stays if ffmpeg*"
    "an interrupted render ends its ffmpeg*"
    # It compiles and runs a C program.
    "the trace command's C array compiles*"
    # Windows cannot hold two names that differ only in letter case.
    "an exact name wins*"
    # Windows has no limit on the size of a program's files.
    "a render that runs out of room*"
    # MinGW's C++ library cannot make a symbolic link.
    "neither trace nor render replaces a file that the ROM loads late"
    "replacing a file keeps a link to it*")

list(JOIN files , files)
list(JOIN cases , cases)
set(hblank_test_options --source-file-exclude=${files} --test-case-exclude=${cases})
