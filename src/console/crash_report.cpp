#include "console/crash_report.hpp"

#include <array>
#include <charconv>
#include <tuple>
#include <utility>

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

void write_place(const Rom& rom, const char* verb) {
    if (const Handler* handler = rom.running_handler()) {
        write_error("handler '");
        write_error(handler->name);
        write_error("'");
    } else {
        write_error(rom.in_frame() ? "an effect, or the drawing," : "on_vblank");
    }
    write_error(verb);
    write_number(" at frame ", rom.frame());
    if (rom.in_frame()) write_number(", line ", rom.line());
}

void on_crash(const char* cause) {
    const Console* console = Console::stepping();
    if (console == nullptr && Loading::current() == nullptr) return;
    write_error("hblank: ");
    if (console != nullptr) {
        write_place(console->rom(), " crashed");
    } else {
        write_error("the ROM crashed in its constructor");
    }
    write_error(": ");
    write_error(cause);
    write_error("\n");
}

void on_busy_second() {
    constexpr int patience = 2;
    thread_local std::tuple<const Console*, int, int> last_place;
    thread_local int seconds = 0;
    const Console* console = Console::stepping();
    if (console == nullptr) return;
    const Rom& rom = console->rom();
    const std::tuple place(console, rom.frame(), rom.line());
    seconds = place == std::exchange(last_place, place) ? seconds + 1 : 0;
    if (seconds != patience) return;
    write_error("hblank: ");
    write_place(rom, " seems stuck");
    write_error(": is it an endless loop?\n");
}

}  // namespace

void report_crashes() { platform::listen_for_crashes(on_crash); }

void report_endless_loops() { platform::listen_for_busy_seconds(on_busy_second); }

}  // namespace hblank
