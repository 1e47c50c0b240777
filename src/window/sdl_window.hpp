#pragma once

#include <SDL.h>

#include <memory>
#include <string>
#include <string_view>

#include "base/canvas.hpp"
#include "hblank/error.hpp"
#include "window/layout.hpp"

namespace hblank {

class NoDisplay : public Error {
public:
    NoDisplay() : Error("there is no display to open a window on") {}
};

/// With no display SDL falls back on a video driver that shows nothing, and says all is well.
bool shows_windows(std::string_view driver);

/// SDL, started for as long as this lives, with one resizable window and its renderer.
class SdlWindow {
public:
    /// Throws NoDisplay if there is none, unless the user chose a driver with SDL_VIDEODRIVER.
    /// A zoom of 0 picks one to suit the desktop.
    SdlWindow(const std::string& title, Size picture, int zoom, Scaling scaling);

    SDL_Window& handle() const { return *window_; }
    SDL_Renderer& renderer() const { return *renderer_; }

    /// In real pixels, which on a HiDPI display are more than the window's size.
    Size output_size() const;
    /// Its place on the desktop, and the part of its display that windows can use.
    Rect place() const;
    void set_place(Rect place);
    Rect desktop() const;
    /// Fullscreen or maximised.
    bool fills_display() const;
    bool minimized() const;
    bool fullscreen() const;
    void set_fullscreen(bool on);
    void set_title(const std::string& title);
    void set_icon(Canvas icon);

    /// Starts a new picture, all black.
    void clear();
    /// Blends a colour over a part of the output.
    void fill(Rect area, Color color);
    void present();

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };

    Library library_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_{nullptr, SDL_DestroyRenderer};
};

}  // namespace hblank
