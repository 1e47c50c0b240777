#include "console/activity.hpp"

#include <utility>

namespace hblank {
namespace {

thread_local Activity innermost;
thread_local unsigned activities = 0;

}  // namespace

const Activity& current_activity() { return innermost; }

std::string thrown_message() {
    try {
        throw;
    } catch (const std::exception& error) {
        return error.what();
    } catch (...) {
        return "it threw something that is not a std::exception";
    }
}

During::During(const Activity& activity) : outer_(std::exchange(innermost, activity)) {
    innermost.number = ++activities;
}

During::~During() { innermost = outer_; }

std::string place_of(const Setting& setting) {
    const RomContext* context = current_activity().context;
    return context != nullptr && context->place_of ? context->place_of(setting) : "--set";
}

}  // namespace hblank
