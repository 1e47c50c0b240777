#pragma once

#include <functional>
#include <string_view>

#include "history/record/history.hpp"

// A recorded frame as JSON. docs/trace.md describes the fields.
namespace hblank::history {

using TextSink = std::function<void(std::string_view text)>;

/// Each line's registers and writes, one line of text for each.
void write_trace(History& history, int frame, const TextSink& out);

/// Why a pixel has its colour. An Error if it is off the screen.
void write_pixel_trace(History& history, int frame, Point pixel, const TextSink& out);

}  // namespace hblank::history
