#include "debugger/debugger.hpp"

#include <algorithm>
#include <cstdio>

#include "debugger/commands.hpp"
#include "debugger/widgets.hpp"

namespace hblank {

using namespace debugger;

struct Debugger::Parts {
    Parts(SDL_Window& in, SDL_Renderer& on, Console& of) : window(in), renderer(on), console(&of) {}

    Ui ui() { return {*session, view, *gui}; }
    /// ImGui can take a few pictures to settle after a change.
    void redraw() { draws_due = 4; }
    Stepper& start();
    void grow_window();
    void restore_window();
    void carry_breakpoints_over();
    void print_new_error();

    SDL_Window& window;
    SDL_Renderer& renderer;
    Console* console;
    Choices choices;
    View view;
    std::optional<Gui> gui;
    std::optional<Session> session;
    std::optional<Rect> window_before;
    int draws_due = 0;

    // Between detach() and attach().
    Cursor cursor;
    Cursor newest;
    bool playing = false;
    bool previewing = false;
    std::set<std::string> muted;
};

Stepper& Debugger::Parts::start() {
    if (!gui) {
        grow_window();
        gui.emplace(window, renderer);
    }
    view.shown.clear();
    redraw();
    return session.emplace(*console, choices).stepper();
}

void Debugger::Parts::grow_window() {
    Size size;
    SDL_GetWindowSize(&window, &size.width, &size.height);
    const bool fills_display = (SDL_GetWindowFlags(&window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0;
    if (fills_display || (size.width >= least_window.width && size.height >= least_window.height)) return;
    Point place;
    SDL_GetWindowPosition(&window, &place.x, &place.y);
    window_before = {place.x, place.y, size.width, size.height};
    SDL_SetWindowSize(&window, std::max(size.width, least_window.width), std::max(size.height, least_window.height));
    const int middle =
        static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(std::max(SDL_GetWindowDisplayIndex(&window), 0)));
    SDL_SetWindowPosition(&window, middle, middle);
}

void Debugger::Parts::restore_window() {
    const std::optional<Rect> before = std::exchange(window_before, std::nullopt);
    if (!before) return;
    SDL_SetWindowSize(&window, before->width, before->height);
    SDL_SetWindowPosition(&window, before->x, before->y);
}

void Debugger::Parts::carry_breakpoints_over() {
    for (const Breakpoint& old : std::exchange(choices.breakpoints, {})) {
        try {
            choices.breakpoints.emplace_back(console->rom(), old.text()).enabled = old.enabled;
        } catch (const Error& error) {
            view.breakpoint_error = std::string("Removed ") + error.what();
            view.wanted_tab = Tab::breakpoints;
        }
    }
}

void Debugger::Parts::print_new_error() {
    const std::optional<Stop>& stop = session->stepper().stop();
    if (stop && stop->is_error && view.changed("error", stop->message))
        std::fprintf(stderr, "%s\n", stop->message.c_str());
}

Debugger::Debugger(SDL_Window& window, SDL_Renderer& renderer, Console& console)
    : parts_(std::make_unique<Parts>(window, renderer, console)) {}

Debugger::~Debugger() = default;

void Debugger::open(bool paused) {
    Parts& parts = *parts_;
    if (!is_open()) {
        const int lines_drawn = parts.console->rom().line();
        Stepper& stepper = parts.start();
        // One frame, so that there is something to look at.
        if (!stepper.stop()) stepper.run_lines(parts.console->rom().height());
        if (!stepper.stop()) stepper.seek(stepper.cursor().frame);
        if (!stepper.stop() && lines_drawn > 0) stepper.select_line(lines_drawn - 1);
    }
    parts.session->set_playing(!paused && !parts.session->stepper().stop());
    parts.redraw();
}

void Debugger::open_at(int frame, std::optional<int> line) {
    close();
    parts_->console->seek(frame - 10 * frames_per_second);
    parts_->start().catch_up({frame, line.value_or(INT_MAX), line ? Cursor::Stage::drawn : Cursor::Stage::whole});
}

void Debugger::close() {
    if (!is_open()) return;
    if (parts_->session) parts_->session->settle();
    // Nothing else would show that they are muted.
    for (Handler& handler : parts_->console->rom().handlers()) handler.muted = false;
    parts_->session.reset();
    parts_->gui.reset();
    parts_->restore_window();
}

bool Debugger::is_open() const { return parts_->gui.has_value(); }

bool Debugger::paused() const { return parts_->session ? !parts_->session->playing() : is_open() && !parts_->playing; }

void Debugger::add_breakpoint(const std::string& text) {
    parts_->choices.breakpoints.emplace_back(parts_->console->rom(), text);
}

bool Debugger::handle(const SDL_Event& event) {
    Parts& parts = *parts_;
    if (!parts.session) return false;
    parts.redraw();
    if (event.type == SDL_RENDER_DEVICE_RESET) {
        parts.gui.emplace(parts.window, parts.renderer);
        parts.view.shown.clear();
    }
    parts.gui->handle(event);
    if (event.type != SDL_KEYDOWN) return event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
    if (parts.gui->wants_keys() && event.key.keysym.sym != SDLK_F1) return true;

    const bool taken = run_key(parts.ui(), event.key);
    parts.session->settle();
    if (std::exchange(parts.view.close, false)) close();
    return taken;
}

void Debugger::tick() {
    if (!parts_->session) return;
    if (!paused()) parts_->redraw();
    parts_->session->tick();
}

bool Debugger::needs_draw() const { return is_open() && parts_->draws_due > 0; }

void Debugger::draw() {
    Parts& parts = *parts_;
    if (!parts.session) return;
    parts.draws_due = std::max(parts.draws_due - 1, 0);
    parts.session->update();
    parts.print_new_error();
    parts.gui->begin();
    draw_layout(parts.ui());
    if (ImGui::IsAnyItemActive()) parts.redraw();
    parts.gui->end();
    if (std::exchange(parts.view.close, false)) close();
}

int Debugger::shown_frame() const {
    if (parts_->session) return parts_->session->cursor().frame;
    return parts_->console != nullptr ? parts_->console->rom().frame() : parts_->cursor.frame;
}

Canvas Debugger::picture() {
    Session& session = parts_->session.value();
    session.update();
    const Size size = session.inspection().record().size;
    return stopped_picture(session.inspection(), {0, 0, size.width, size.height});
}

void Debugger::detach() {
    Parts& parts = *parts_;
    parts.muted.clear();
    if (parts.session) {
        parts.cursor = parts.session->cursor();
        parts.newest = parts.session->stepper().newest();
        parts.playing = parts.session->playing();
        parts.previewing = parts.session->previewing();
        for (const Handler& handler : parts.console->rom().handlers()) {
            if (handler.muted) parts.muted.insert(handler.name);
        }
    }
    parts.session.reset();
    parts.console = nullptr;
}

void Debugger::attach(Console& console) {
    Parts& parts = *parts_;
    parts.console = &console;
    parts.carry_breakpoints_over();
    if (!is_open()) return;
    for (Handler& handler : console.rom().handlers()) handler.muted = parts.muted.contains(handler.name);
    Stepper& stepper = parts.start();
    // Sliders are moved at the newest place, whatever is on show. Running to where the beam is takes up the last ones.
    stepper.catch_up(parts.newest);
    stepper.catch_up(parts.cursor);
    console.run_to(console.rom().frame(), console.rom().line());
    parts.session->set_playing(parts.playing && !stepper.stop());
    if (parts.previewing) parts.session->start_preview();
}

void Debugger::show_message(std::string text) {
    parts_->view.message = std::move(text);
    parts_->redraw();
}

}  // namespace hblank
