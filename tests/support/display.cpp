#include "support/display.hpp"

#include <stdexcept>

#include "support/pictures.hpp"

namespace hblank::test {

namespace {

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

std::string output_of(const Words& words, const CommandOptions& options) {
    const Outcome outcome = run(words, options);
    if (outcome.status != 0) throw std::runtime_error(words.front() + " failed: " + outcome.err);
    return outcome.out;
}

std::string screen_mode(Size size) { return std::to_string(size.width) + "x" + std::to_string(size.height) + "x24"; }

}  // namespace

Display::Display(Size size)
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen_mode(size)}) {
    const auto ready = [this] { return server_.out().ends_with('\n'); };
    eventually([&] { return ready() || !server_.running(); });
    if (!ready()) throw std::runtime_error("Xvfb did not start: " + server_.err());
    name_ = ":" + first_line(server_.out());
}

CommandOptions Display::options() const {
    // Software OpenGL would cost far more than SDL's own renderer.
    return {.environment = {{"DISPLAY", name_},
                            {"WAYLAND_DISPLAY", std::nullopt},
                            {"SDL_VIDEODRIVER", "x11"},
                            {"SDL_RENDER_DRIVER", "software"},
                            {"SDL_FRAMEBUFFER_ACCELERATION", "0"}}};
}

void Display::wait_for_window(const std::string& title) {
    // SDL may replace its window while it sets up a renderer, so a failure to focus is not final.
    const auto focused = [&] {
        window_ = first_line(run({"xdotool", "search", "--onlyvisible", "--name", title}, options()).out);
        return !window_.empty() && run({"xdotool", "windowfocus", "--sync", window_}, options()).status == 0;
    };
    if (!eventually(focused)) throw std::runtime_error("no window's title matches " + title);
}

std::string Display::title() const { return first_line(xdotool({"getwindowname", window_})); }

void Display::press(const std::string& key) const {
    // By its code, since a newer xdotool holds Alt down with a function key that it is given by name.
    for (int number = 1; number <= 12; ++number) {
        if (key == "F" + std::to_string(number)) return press(std::to_string(number + (number <= 10 ? 66 : 84)));
    }
    xdotool({"key", key});
}

void Display::click(Point at, int button) const {
    xdotool({"mousemove", "--window", window_, std::to_string(at.x), std::to_string(at.y), "click",
             std::to_string(button)});
}

void Display::resize(Size size) const {
    xdotool({"windowsize", "--sync", window_, std::to_string(size.width), std::to_string(size.height)});
}

Canvas Display::screenshot() const {
    const TempFolder folder;
    output_of({"import", "-silent", "-window", window_, "-quality", "10", "png24:" + folder / "window.png"}, options());
    return read_png(folder / "window.png");
}

std::string Display::xdotool(Words arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return output_of(arguments, options());
}

}  // namespace hblank::test
