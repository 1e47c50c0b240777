// What the players need of the system. A page has no signals, processes, modules or terminal, and its files are in
// memory. A trap ends the call from the page, which then reports it.

#include <cstdio>
#include <utility>

#include "platform/crash.hpp"
#include "platform/interrupts.hpp"
#include "platform/leftovers.hpp"
#include "platform/paths.hpp"

namespace hblank::platform {

void listen_for_crashes(CrashListener /*listener*/) {}
void escape() {}
void write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

bool run_with_escape(const std::function<void()>& work) {
    work();
    return true;
}

std::filesystem::path prefix() { return "/"; }
std::filesystem::path assets_folder() { return "/share/hblank/assets"; }

void defer_interrupts(bool /*on*/) {}
bool interrupted() { return false; }

Leftover::Leftover(std::filesystem::path path) : path_(std::move(path)) {}

Leftover::~Leftover() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace hblank::platform
