#include "console/crash_report.hpp"

#include <array>
#include <charconv>

#include "console/loading.hpp"
#include "platform/crash.hpp"

namespace hblank {

namespace {

using platform::write_error;

void write_number(const char* label, int number) {
    std::array<char, 16> digits{};
    write_error(label);
    write_error({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

void write_place(const Rom& rom) {
    if (const Handler* handler = rom.running_handler()) {
        write_error("handler '");
        write_error(handler->name);
        write_error("'");
    } else {
        write_error(rom.in_frame() ? "an effect, or the drawing," : "on_vblank");
    }
    write_number(" crashed at frame ", rom.frame());
    if (rom.in_frame()) write_number(", line ", rom.line());
}

void on_crash(const char* cause) {
    const Console* console = Console::stepping();
    if (console == nullptr && Loading::current() == nullptr) return;
    write_error("hblank: ");
    if (console != nullptr) {
        write_place(console->rom());
    } else {
        write_error("the ROM crashed in its constructor");
    }
    write_error(": ");
    write_error(cause);
    write_error("\n");
}

}  // namespace

void report_crashes() { platform::listen_for_crashes(on_crash); }

}  // namespace hblank
