#pragma once

#include <climits>

namespace hblank {

inline constexpr int frames_per_second = 60;

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

inline constexpr Size default_screen{256, 240};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr int right() const { return x + width; }    ///< One past the last column.
    constexpr int bottom() const { return y + height; }  ///< One past the last row.
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// An inclusive range of screen lines. The default is all of them.
struct Lines {
    int first = 0;
    int last = INT_MAX;

    constexpr bool contains(int line) const { return line >= first && line <= last; }

    friend constexpr bool operator==(Lines, Lines) = default;
};

}  // namespace hblank
