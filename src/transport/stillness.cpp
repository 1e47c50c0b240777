#include "transport/stillness.hpp"

#include <optional>

namespace hblank {
namespace {

/// Tiles and sprites can be animated with no write.
bool moves_only_by_writes(const Ppu& ppu) {
    return ppu.effects().empty() && ppu.handlers().empty() && ppu.tilesets().empty() && ppu.sprites().empty();
}

class ChangeListener : private Observer {
public:
    explicit ChangeListener(Ppu& ppu) : ppu_(ppu) { ppu.set_observer(this); }
    ~ChangeListener() override { ppu_.set_observer(nullptr); }

    bool heard_any() const { return heard_ || ppu_.planes().count() != planes_ || ppu_.screen_size() != size_; }

private:
    void on_write(const Write& /*write*/) override { heard_ = true; }
    void on_added(const VideoObject& /*object*/) override { heard_ = true; }

    Ppu& ppu_;
    int planes_ = ppu_.planes().count();
    Size size_ = ppu_.screen_size();
    bool heard_ = false;
};

}  // namespace

void Stillness::play_frame(Playhead& head, bool seen, int generation) {
    Rom& rom = head.console().rom();
    const bool starts_whole = !rom.in_frame();
    std::optional<ChangeListener> listener;
    if (starts_whole && good_for_ == std::pair(rom.frame(), generation) && moves_only_by_writes(rom))
        listener.emplace(rom);
    bool is_still = false;
    head.finish_frame([&] {
        is_still = listener && !listener->heard_any() && moves_only_by_writes(rom);
        listener.reset();
        return seen && !is_still;
    });
    if (seen && !is_still) ++drawn_;
    if (is_still || (seen && starts_whole)) good_for_ = {rom.frame(), generation};
}

}  // namespace hblank
