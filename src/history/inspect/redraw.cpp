#include "history/inspect/redraw.hpp"

#include "hblank/registers.hpp"

namespace hblank::history {
namespace {

/// Binds the live effects to the mirror for as long as it lives, and notes what they write.
class EffectRerun : private Observer {
public:
    EffectRerun(History& history, Ppu& mirror, std::vector<Event>& events)
        : history_(history), mirror_(mirror), events_(events) {
        for (const auto& [effect, target, scene] : history.live().effects()) {
            mirror.bind_effect({effect, mirror.object(object_code(target)), scene});
        }
        mirror.set_observer(this);
    }

    ~EffectRerun() override {
        mirror_.set_observer(nullptr);
        for (const EffectBinding& binding : history_.live().effects()) mirror_.remove_effect(*binding.effect);
    }

private:
    void on_effect(const Effect& effect) override { cause_ = history_.cause_of(effect); }
    void on_line(int /*line*/) override { cause_.reset(); }
    void on_write(const Write& write) override {
        if (cause_) events_.push_back({write, mirror_.line(), *cause_});
    }

    History& history_;
    Ppu& mirror_;
    std::vector<Event>& events_;
    std::optional<Cause> cause_;
};

}  // namespace

Redraw::Redraw(History& history, const FrameRecord& record) : mirror_(history.rewind(record)), record_(record) {}

void Redraw::skip_to(int line) {
    if (line_ >= line) return;
    const int first = entered_ ? line_ + 1 : line_;
    leave();
    for (const Event& event : record_.events_of(first, line - 1)) {
        if (!event.by_effect()) mirror_.write(event.write.address, event.write.after);
    }
    line_ = line;
}

void Redraw::enter(int line) {
    skip_to(line);
    for (const Event& event : record_.events_of(line)) {
        if (event.by_effect()) {
            write_for_this_line(event.write.address, event.write.after);
        } else {
            mirror_.write(event.write.address, event.write.after);
        }
    }
    entered_ = true;
}

void Redraw::hide(const Hidden& hidden) {
    static const int visible = find_register(Device::plane, "visible");
    static const int show_sprites = find_register(Device::screen, "show_sprites");
    for (const int plane : hidden.planes) {
        if (plane < record_.population.planes) write_for_this_line({Device::plane, plane, visible}, 0);
    }
    if (hidden.sprites) write_for_this_line({Device::screen, 0, show_sprites}, 0);
}

std::span<const Color> Redraw::draw() {
    Ppu& ppu = mirror_.ppu();
    while (ppu.line() < line_) ppu.skip_line();
    ppu.draw_line();
    // After the last line the PPU has undone them itself.
    if (!ppu.in_frame()) for_this_line_.clear();
    return ppu.picture().row(line_);
}

void Redraw::write_for_this_line(const Address& address, std::int64_t value) {
    for_this_line_.push_back({address, ppu().peek(address), value});
    mirror_.write(address, value);
}

void Redraw::leave() {
    for (; !for_this_line_.empty(); for_this_line_.pop_back()) {
        mirror_.write(for_this_line_.back().address, for_this_line_.back().before);
    }
    entered_ = false;
}

FrameRecord what_if(History& history, const FrameRecord& record, const std::set<int>& muted_handlers) {
    FrameRecord changed{record, {}};
    const auto vblank = record.events_of(vblank_line);
    changed.events.assign(vblank.begin(), vblank.end());

    Mirror& mirror = history.rewind(record);
    const EffectRerun rerun(history, mirror.ppu(), changed.events);
    for (int line = 0; line < record.lines_drawn; ++line) {
        for (Event event : record.events_of(line)) {
            if (event.cause.kind != Cause::Kind::handler || muted_handlers.contains(event.cause.id)) continue;
            event.write.before = mirror.ppu().peek(event.write.address);
            mirror.write(event.write.address, event.write.after);
            changed.events.push_back(event);
        }
        mirror.ppu().skip_line();
    }
    return changed;
}

}  // namespace hblank::history
