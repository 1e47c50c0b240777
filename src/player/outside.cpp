#include "player/outside.hpp"

#include <cstdio>
#include <utility>

#include "console/saves.hpp"

namespace hblank {
namespace {

/// A game may save its score in every frame.
constexpr int ticks_between_writes = frames_per_second / 4;

}  // namespace

Outside::~Outside() {
    if (unwritten_.empty()) return;
    const std::string notice = update_saves(game_, unwritten_);
    if (!notice.empty()) std::fprintf(stderr, "%s\n", notice.c_str());
}

bool Outside::tick(bool seen, bool heard) {
    const int newest = transport_.rom().frame();
    transport_.tick(seen);

    const Cursor& cursor = transport_.cursor();
    const bool at_full_speed = transport_.history() == nullptr || transport_.speed == 0;
    if (heard && at_full_speed && transport_.playing()) {
        tell_(speaker_.play(output_of(cursor.frame), cursor.frame));
    } else {
        speaker_.silence();
    }

    if (transport_.rom().frame() == newest) return false;
    const FrameOutput& output = output_of(newest);
    if (!game_.empty()) unwritten_.insert(unwritten_.end(), output.saves.begin(), output.saves.end());
    if (ticks_until_write_ > 0) --ticks_until_write_;
    if (ticks_until_write_ == 0 && !unwritten_.empty()) write_saves();
    return output.quits;
}

void Outside::rest() {
    speaker_.silence();
    if (!unwritten_.empty()) write_saves();
}

void Outside::change_console() {
    rest();
    speaker_.forget_files();
    const std::string& game = transport_.console().saved_as();
    // With nothing to write, this tells of a damaged file.
    if (std::exchange(game_, game) != game && !game.empty()) write_saves();
}

const FrameOutput& Outside::output_of(int frame) {
    const history::History* history = transport_.history();
    const bool is_kept = history != nullptr && frame >= history->first_frame() && frame <= history->last_frame();
    return is_kept ? history->summary(frame).output : transport_.rom().frame_output();
}

void Outside::write_saves() {
    ticks_until_write_ = ticks_between_writes;
    const std::string notice = update_saves(game_, std::exchange(unwritten_, {}));
    if (notice != std::exchange(last_notice_, notice) && !notice.empty()) tell_(notice);
}

}  // namespace hblank
