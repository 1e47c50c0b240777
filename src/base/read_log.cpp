#include "base/read_log.hpp"

#include <algorithm>
#include <utility>

#include "hblank/reads.hpp"

namespace hblank {
namespace {

thread_local ReadLog* open_log = nullptr;

/// Far more than all the registers. A handler that reads more is doing arithmetic on numbers of its own.
constexpr std::size_t most_reads = std::size_t{1} << 19;

}  // namespace

std::atomic<int> detail::read_listeners = 0;

void detail::log_read(const void* field, std::uint64_t bits) noexcept {
    if (open_log != nullptr) open_log->add(field, bits);
}

bool detail::is_read_logged(const void* field, std::uint64_t bits) noexcept {
    return open_log != nullptr && open_log->has(field, bits);
}

void ReadLog::start(const bool& wanted) {
    wanted_ = &wanted;
    outer_ = std::exchange(open_log, this);
    detail::read_listeners.fetch_add(1, std::memory_order_relaxed);
}

void ReadLog::close() {
    wanted_ = nullptr;
    open_log = outer_;
    detail::read_listeners.fetch_sub(1, std::memory_order_relaxed);
}

void ReadLog::clear() {
    ++run_;
    count_ = 0;
}

void ReadLog::add(const void* field, std::uint64_t bits) {
    if (!*wanted_ || count_ == most_reads) return;
    if (2 * count_ >= table_.size()) {
        const auto old = std::exchange(table_, std::vector<Read>(std::max<std::size_t>(256, 2 * table_.size())));
        for (const Read& read : old) {
            if (read.run == run_) table_[place_of(read.field, read.bits)] = read;
        }
    }
    Read& place = table_[place_of(field, bits)];
    if (place.run != run_) ++count_;
    place = {field, bits, run_};
}

bool ReadLog::has(const void* field, std::uint64_t bits) const {
    return count_ > 0 && table_[place_of(field, bits)].run == run_;
}

std::size_t ReadLog::place_of(const void* field, std::uint64_t bits) const {
    constexpr std::uint64_t scatter = 0x9e3779b97f4a7c15;
    const std::uint64_t hash = (reinterpret_cast<std::uintptr_t>(field) * scatter + bits) * scatter;
    for (auto place = static_cast<std::size_t>(hash >> 40);; ++place) {
        place &= table_.size() - 1;
        const Read& read = table_[place];
        if (read.run != run_ || (read.field == field && read.bits == bits)) return place;
    }
}

}  // namespace hblank
