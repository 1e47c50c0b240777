#pragma once

#include "hblank/console.hpp"

namespace hblank {

struct SceneBirth;

/// What game code a thread is running.
struct Activity {
    const Console* console = nullptr;  ///< One that is being stepped, or else
    const char* name = nullptr;        ///< such as "the ROM's constructor".
    /// How a Console speaks to the ROM that it is making, whose constructor takes no arguments.
    const RomType* type = nullptr;
    const RomContext* context = nullptr;
    SceneBirth* scene = nullptr;  ///< The same for a scene.
    unsigned number = 0;          ///< No two of a thread have the same.
};

/// This thread's. It is blank while no game code runs. Safe to call from a signal handler.
const Activity& current_activity();

/// The message of the exception being handled. A ROM's own exception must not outlive the ROM's code.
std::string thrown_message();

/// Makes an activity the current one for as long as it lives.
class During {
public:
    explicit During(const Activity& activity);
    During(const During&) = delete;
    During& operator=(const During&) = delete;
    ~During();

private:
    Activity outer_;
};

/// What a message about a setting begins with: where it was written, if the ROM that is being made was told.
std::string place_of(const Setting& setting);

}  // namespace hblank
