#include "console/crashes.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <mutex>
#include <tuple>
#include <utility>

#include "console/activity.hpp"
#include "platform/crash.hpp"

namespace hblank {
namespace {

/// Text that a signal handler can make.
class Report {
public:
    Report& operator<<(std::string_view text) {
        length_ += text.copy(letters_.data() + length_, letters_.size() - length_);
        return *this;
    }
    Report& operator<<(int number) {
        std::array<char, 16> digits{};
        return *this << std::string_view(digits.data(), std::to_chars(digits.data(), &digits.back(), number).ptr);
    }
    std::string_view text() const { return {letters_.data(), length_}; }

private:
    std::array<char, 512> letters_{};
    std::size_t length_ = 0;
};

thread_local Report last_report;

/// False if no game code is running.
bool describe(const char* verb, const char* cause) {
    const Activity& activity = current_activity();
    if (activity.console == nullptr && activity.name == nullptr) return false;
    Report& report = last_report = {};
    if (activity.console == nullptr) {
        report << activity.name << verb;
    } else {
        const Rom& rom = activity.console->rom();
        if (const Handler* handler = rom.running_handler()) {
            report << "handler '" << handler->name << "'";
        } else {
            report << (rom.in_frame() ? "an effect, or the drawing," : "on_vblank");
        }
        report << verb << " at frame " << rom.frame();
        if (rom.in_frame()) report << ", line " << rom.line();
    }
    report << ": " << cause;
    return true;
}

void print_report() { platform::write_error((Report() << "hblank: " << last_report.text() << "\n").text()); }

void on_crash(const char* cause) {
    if (!describe(" crashed", cause)) return;
    platform::escape();
    print_report();
}

void on_busy_second() {
    constexpr int seconds_until_named = 3;
    thread_local std::tuple<unsigned, int> last_place;
    thread_local int seconds = 0;
    if (!describe(" seems stuck", "is it an endless loop?")) return;
    const Activity& activity = current_activity();
    const std::tuple place(activity.number, activity.console != nullptr ? activity.console->rom().line() : 0);
    seconds = place == std::exchange(last_place, place) ? seconds + 1 : 1;
    if (seconds == seconds_until_named) print_report();
    if (seconds == seconds_until_given_up) platform::escape();
}

}  // namespace

void report_crashes() { platform::listen_for_crashes(on_crash); }

void report_endless_loops() { platform::listen_for_busy_seconds(on_busy_second); }

void outlive_crash(const std::function<void()>& work) {
    report_crashes();
    // An escape runs no destructors, so this puts back what the lost ones would have.
    const During guarding({});
    if (!platform::run_with_escape(work)) throw Crash(std::string(last_report.text()));
}

void keep_for_ever(std::shared_ptr<Console> console) {
    console->abandon();
    static std::mutex mutex;
    static auto* const kept = new std::vector<std::shared_ptr<Console>>;
    const std::scoped_lock lock(mutex);
    kept->push_back(std::move(console));
}

}  // namespace hblank
