#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "hblank/ppu.hpp"

// Handlers that write one register from data. The target is any register of a plane, a sprite or the screen,
// or a palette entry: `sea.scroll_x`, `ship.x`, `backdrop`, `sky.palette()[3]`.
namespace hblank {

/// A value for each line, in the manner of HDMA. Change any field at any time: like a register, one written in HBLANK
/// holds for the rest of that frame.
template <class T>
struct Table {
    std::vector<T> values;
    int hold = 1;           ///< Lines a value.
    int shift = 0;          ///< Moves the table up by so many lines.
    bool repeat = true;     ///< If not, the first and last values go on beyond its ends.
    bool relative = false;  ///< A number is added to what the register held before the table's first line.
    Handler* handler = nullptr;

    /// So many lines into the handler's range. An Error if there are no values.
    T at(int lines) const {
        if (values.empty()) throw Error("the table has no values");
        const std::int64_t each = hold > 1 ? hold : 1;
        const std::int64_t length = each * static_cast<std::int64_t>(values.size());
        std::int64_t place = std::int64_t{lines} + shift;
        if (repeat) place = (place % length + length) % length;
        if (place >= length) return values.back();
        return values[static_cast<std::size_t>(place < 0 ? 0 : place / each)];
    }
};

struct ColorStop {
    int line = 0;
    Color color;
};

/// Colours that blend into each other down the screen. Its fields change as a Table's do.
struct Gradient {
    std::vector<ColorStop> stops;  ///< From the top down. The first and last go on beyond the ends.
    int hold = 1;                  ///< Lines a colour: more gives bands.
    Handler* handler = nullptr;

    /// Transparent if there are no stops.
    Color at(int line) const;
};

namespace detail {

template <class T>
T held_by(const T&);
template <class T>
T held_by(const Tracked<T>&);
Color held_by(const Palette::Entry&);

template <class Target>
using HeldBy = decltype(held_by(std::declval<Target>()));

template <class Fields>
class TableState final : public FrameState {
public:
    explicit TableState(Fields first) : fields(std::move(first)) {}

    Fields fields;

private:
    void save_fields() override { saved_ = fields; }
    void restore_fields() override { fields = saved_; }

    Fields saved_;
};

/// Refers to a field, or holds a palette entry, which is itself a reference.
template <class Target>
struct Bound {
    static_assert(std::is_lvalue_reference_v<Target> || std::is_same_v<Target, Palette::Entry>,
                  "the target must be a register or a palette entry");
    std::conditional_t<std::is_same_v<std::remove_cvref_t<Target>, Palette::Entry>, Palette::Entry, Target> field;
};

template <class Target, class T>
struct TableWriter {
    const Table<T>* table;
    Bound<Target> bound;
    const Ppu* ppu = nullptr;
    double base = 0;  ///< What the register held before this frame's first relative write.
    int last_frame = -1;
    int last_line = 0;

    void operator()(int line) {
        if (table->values.empty()) return;
        if (table->handler == nullptr) throw Error("its table's handler has been set to null");
        T value = table->at(Fixed(1.0 * line - table->handler->lines.first).round());
        if constexpr (std::is_same_v<T, Fixed> || std::is_same_v<T, int>) {
            if (table->relative) {
                if (ppu->frame() != last_frame || line <= last_line) base = bound.field;
                last_frame = ppu->frame();
                last_line = line;
                value = static_cast<T>(Fixed(base + value));
            }
        }
        bound.field = value;
    }
};

}  // namespace detail

/// As in `add_table(*this, "wobble", sea.scroll_x, {0, 1, 2, 1})`. The first value goes to the first of `lines`.
template <class Target, class T = detail::HeldBy<Target>>
Table<T>& add_table(Ppu& ppu, std::string name, Target&& target, std::type_identity_t<std::vector<T>> values,
                    Lines lines = {}, CodePlace added_at = CodePlace::here()) {
    const auto state = std::make_shared<detail::TableState<Table<T>>>(Table<T>{.values = std::move(values)});
    Table<T>* table = &state->fields;
    detail::TableWriter<Target, T> write{table, {target}, &ppu};
    table->handler = &ppu.add_handler(std::move(name), std::move(write), lines, added_at);
    table->handler->state = state;
    return *table;
}

/// As in `add_gradient(*this, "sky", backdrop, {{0, rgb(0x102060)}, {160, rgb(0xf08050)}})`.
template <class Target>
Gradient& add_gradient(Ppu& ppu, std::string name, Target&& target, std::vector<ColorStop> stops, Lines lines = {},
                       CodePlace added_at = CodePlace::here()) {
    const auto state = std::make_shared<detail::TableState<Gradient>>(Gradient{.stops = std::move(stops)});
    Gradient* gradient = &state->fields;
    auto write = [gradient, bound = detail::Bound<Target>{target}](int line) mutable {
        bound.field = gradient->at(line);
    };
    gradient->handler = &ppu.add_handler(std::move(name), std::move(write), lines, added_at);
    gradient->handler->state = state;
    return *gradient;
}

}  // namespace hblank
