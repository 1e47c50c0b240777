// The product listens for crashes itself, and doctest would take the signals back before each test.
#define DOCTEST_CONFIG_NO_POSIX_SIGNALS
#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdlib>
#include <string>

#include "support/files.hpp"

namespace {

void set_variable(const char* name, const std::string& value) {
#ifdef _WIN32
    _putenv_s(name, value.c_str());
#else
    setenv(name, value.c_str(), 1);
#endif
}

}  // namespace

int main(int argc, char** argv) {
    // The games that tests play must neither touch the user's saved values nor be heard.
    const hblank::test::TempFolder data;
    set_variable("XDG_DATA_HOME", data.path().string());
    set_variable("SDL_AUDIODRIVER", "dummy");
    return doctest::Context(argc, argv).run();
}
