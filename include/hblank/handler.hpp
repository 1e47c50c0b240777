#pragma once

#include <functional>
#include <memory>
#include <string>

#include "hblank/error.hpp"
#include "hblank/frame_state.hpp"
#include "hblank/geometry.hpp"

namespace hblank {

/// A place in source code. As a default argument, `CodePlace::here()` is the caller's.
struct CodePlace {
    const char* file = "";
    int line = 0;

    static constexpr CodePlace here(const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
        return {file, line};
    }
};

/// Game code that runs just before each of its lines is drawn. A change to `lines` or `enabled` stays, even one made
/// in HBLANK, so a handler can switch itself off.
struct Handler {
    int id = 0;  ///< Handlers run in this order.
    std::string name;
    std::function<void(int line)> run;
    Lines lines;
    bool enabled = true;
    bool muted = false;  ///< The debugger's switch, apart from the game's own.
    CodePlace added_at;
    std::shared_ptr<FrameState> state = {};  ///< The fields of its table or gradient, if it has one.
    int scene = 0;                           ///< As VideoObject::scene().
};

/// A handler threw. what() gives its name, the frame, the line and its message.
class HandlerError : public Error {
public:
    using Error::Error;
};

}  // namespace hblank
