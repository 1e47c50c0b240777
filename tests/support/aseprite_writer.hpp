#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "hblank/color.hpp"

namespace hblank::test {

/// Writes an Aseprite file, chunk by chunk.
class AsepriteWriter {
public:
    struct Layer {
        std::string name;
        int mode = 0;
        int opacity = 255;
        int level = 0;
        int kind = 0;  ///< 1 is a group, and 2 a tilemap.
        int flags = 1;
    };
    struct Place {
        int layer = 0;
        int x = 0;
        int y = 0;
        int opacity = 255;
        int z_index = 0;
    };

    AsepriteWriter(int width, int height, int depth = 32) : size_(words({width, height, depth})) { frame(); }

    int flags = 1;
    int clear_index = 0;

    void frame(int milliseconds = 100) { frames_.push_back({milliseconds}); }

    void layer(const Layer& its) {
        chunk(0x2004, words({its.flags, its.kind, its.level, 0, 0, its.mode, its.opacity, 0}) + text(its.name) +
                          (its.kind == 2 ? dword(0) : ""));
    }

    void palette(const std::vector<Color>& colors) {
        const auto count = static_cast<std::uint32_t>(colors.size());
        std::string entries;
        for (const Color color : colors) entries += words({0}) + pixels({color});
        chunk(0x2019, dword(count) + dword(0) + dword(count - 1) + std::string(8, 0) + entries);
    }

    /// Of one row, unless `height` says otherwise.
    void cel(const Place& at, int width, const std::string& bytes, int height = 1) {
        cel_chunk(at, 2, words({width, height}) + packed(bytes));
    }
    void cel(const Place& at, const std::vector<Color>& row) { cel(at, static_cast<int>(row.size()), pixels(row)); }
    void link(const Place& at, int to_frame) { cel_chunk(at, 1, words({to_frame})); }

    void tiles(int side, int count, const std::string& bytes) {
        const std::string data = packed(bytes);
        chunk(0x2023, dword(0) + dword(6) + dword(count) + words({side, side, 1}) + std::string(14, 0) + text("") +
                          dword(static_cast<std::uint32_t>(data.size())) + data);
    }
    void tilemap(const Place& at, const std::vector<std::uint32_t>& row) {
        std::string cells;
        for (const std::uint32_t cell : row) cells += dword(cell);
        cel_chunk(at, 3,
                  words({static_cast<int>(row.size()), 1, 32}) + dword(0x1fffffff) + dword(1U << 31) + dword(1U << 30) +
                      dword(1U << 29) + std::string(10, 0) + packed(cells));
    }

    void tag(const std::string& name, int first, int last, int direction = 0, int repeats = 0) {
        chunk(0x2018, words({1, 0, 0, 0, 0, first, last}) + static_cast<char>(direction) +
                          words({repeats, 0, 0, 0, 0, 0}) + text(name));
    }

    void chunk(int kind, const std::string& data) {
        frames_.back().bytes += dword(static_cast<std::uint32_t>(data.size()) + 6) + words({kind}) + data;
        ++frames_.back().chunks;
    }

    std::string bytes() const {
        std::string all = words({0xA5E0, static_cast<int>(frames_.size())}) + size_ + dword(flags) +
                          words({100, 0, 0, 0, 0, clear_index, 0});
        all.resize(124);
        for (const Frame& each : frames_) {
            all += dword(static_cast<std::uint32_t>(each.bytes.size()) + 16) +
                   words({0xF1FA, each.chunks, each.milliseconds, 0, 0, 0}) + each.bytes;
        }
        return dword(static_cast<std::uint32_t>(all.size()) + 4) + all;
    }

    static std::string pixels(const std::vector<Color>& colors) {
        return {reinterpret_cast<const char*>(colors.data()), colors.size() * sizeof(Color)};
    }

    static std::string words(std::initializer_list<int> values) {
        std::string bytes;
        for (const int value : values) bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
        return bytes;
    }

private:
    struct Frame {
        int milliseconds = 0;
        int chunks = 0;
        std::string bytes = {};
    };

    static std::string dword(std::uint32_t value) {
        return words({static_cast<int>(value & 0xffff), static_cast<int>(value >> 16)});
    }
    static std::string text(const std::string& letters) { return words({static_cast<int>(letters.size())}) + letters; }

    /// A zlib stream of one stored block.
    static std::string packed(const std::string& bytes) {
        int low = 1;
        int high = 0;
        for (const unsigned char byte : bytes) high = (high + (low = (low + byte) % 65521)) % 65521;
        const int length = static_cast<int>(bytes.size());
        const std::string sum = words({low, high});
        return "\x78\x01\x01" + words({length, ~length}) + bytes + std::string(sum.rbegin(), sum.rend());
    }

    void cel_chunk(const Place& at, int kind, const std::string& data) {
        chunk(0x2005, words({at.layer, at.x, at.y}) + static_cast<char>(at.opacity) + words({kind, at.z_index}) +
                          std::string(5, 0) + data);
    }

    std::string size_;
    std::vector<Frame> frames_;
};

}  // namespace hblank::test
