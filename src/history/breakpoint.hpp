#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hblank/registers.hpp"
#include "history/record/history.hpp"

namespace hblank::history {

/// A reason to pause: conditions joined by commas, such as "frame=120,line=208" or "sea.scroll_x>100".
class Breakpoint {
public:
    /// An Error says what is wrong with the text.
    Breakpoint(const Vram& vram, std::string text);

    bool enabled = true;

    const std::string& text() const { return text_; }

    /// Whether it stops the beam before this line's handlers. With a register, it stops at a write instead.
    bool stops_before(int frame, int line) const;
    /// The first of this line's writes that it stops at, or null.
    const Event* stops_at_write(const FrameRecord& record, int line) const;
    /// Looks its register up among that frame's objects, since ids change as scenes end. While none has the name, it
    /// stops nowhere.
    void follow(const Vram& names, int frame);

private:
    void parse_condition(const Vram& vram, std::string_view condition);
    bool matches(int frame, int line) const;
    bool passes(std::int64_t before, std::int64_t after) const;

    std::string text_;
    std::optional<int> frame_;
    std::optional<int> line_;
    std::string register_;
    int followed_to_ = -1;
    std::optional<Address> address_;
    RegisterType type_ = RegisterType::fixed;
    std::string relation_;  ///< Empty for any change.
    double limit_ = 0;
};

using Breakpoints = std::vector<Breakpoint>;

}  // namespace hblank::history
