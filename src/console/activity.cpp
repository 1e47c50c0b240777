#include "console/activity.hpp"

#include <utility>

namespace hblank {
namespace {

thread_local Activity innermost;
thread_local unsigned activities = 0;

}  // namespace

const Activity& current_activity() { return innermost; }

During::During(const Activity& activity) : outer_(std::exchange(innermost, activity)) {
    innermost.number = ++activities;
}

During::~During() { innermost = outer_; }

}  // namespace hblank
