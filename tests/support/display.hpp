#pragma once

#include <string>

#include "base/canvas.hpp"
#include "support/command.hpp"

namespace hblank::test {

/// A private X server with no window manager. A test program that uses it links `test_pictures`.
///
///     Display display;
///     Process game({hblank_program(), "run", "wave"}, display.options());
///     display.wait_for_window();
///     display.press("space");
///     CHECK(eventually([&] { return count_differences(display.screenshot(), expected) == 0; }));
class Display {
public:
    explicit Display(Size size = {1280, 800});

    /// Makes a program open its windows here.
    CommandOptions options() const;

    /// Waits until a window whose title matches the regular expression shows, and gives it the keyboard.
    /// The calls below act on that window.
    void wait_for_window(const std::string& title = ".");
    std::string title() const;
    /// A key by its X name: "space", "F12", "ctrl+Right".
    void press(const std::string& key) const;
    /// At a point of the window. Button 1 is the left one; 4 and 5 turn the wheel.
    void click(Point at, int button = 1) const;
    void resize(Size size) const;
    Canvas screenshot() const;

    /// Returns what it prints, and throws if it fails.
    std::string xdotool(Words arguments) const;
    /// The X id, for xdotool().
    const std::string& window() const { return window_; }

private:
    Process server_;
    std::string name_;
    std::string window_;
};

}  // namespace hblank::test
