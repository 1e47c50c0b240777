#pragma once

#include <cstdint>
#include <vector>

namespace hblank {

/// The fields that one run of a handler or effect has read, each with the value that it held.
class ReadLog {
public:
    ReadLog() = default;
    ReadLog(const ReadLog&) = delete;
    ReadLog& operator=(const ReadLog&) = delete;
    ~ReadLog() { stop(); }

    /// Logs this thread's reads until stop(), whenever `wanted` is true.
    void start(const bool& wanted);
    void stop() {
        if (wanted_ != nullptr) close();
    }
    void clear();

    void add(const void* field, std::uint64_t bits);
    bool has(const void* field, std::uint64_t bits) const;

private:
    struct Read {
        const void* field = nullptr;
        std::uint64_t bits = 0;
        std::uint64_t run = 0;  ///< Any but run_ marks a free place.
    };

    void close();
    std::size_t place_of(const void* field, std::uint64_t bits) const;

    std::vector<Read> table_;  ///< A hash table, which is cleared for each run at no cost.
    std::size_t count_ = 0;
    std::uint64_t run_ = 1;
    const bool* wanted_ = nullptr;
    ReadLog* outer_ = nullptr;
};

}  // namespace hblank
