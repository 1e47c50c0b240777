#include "history/breakpoint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "base/words.hpp"
#include "effects/parameter_text.hpp"
#include "history/report/names.hpp"

namespace hblank::history {
namespace {

template <class T>
T parse_as(std::string_view name, std::string_view text) {
    T value{};
    set_parameter({std::string(name), &value}, text);
    return value;
}

/// The value as value_number gives it.
double parse_limit(const Vram& vram, const Address& address, std::string_view text) {
    const std::string name = address_name(vram, address);
    switch (value_type(vram, address)) {
        case RegisterType::fixed:
        case RegisterType::whole:
            return Fixed(parse_as<double>(name, text));
        case RegisterType::flag:
            return parse_as<bool>(name, text) ? 1 : 0;
        case RegisterType::color:
            return value_number(RegisterType::color, std::bit_cast<std::uint32_t>(parse_as<Color>(name, text)));
        case RegisterType::choice: {
            std::uint8_t choice = 0;
            set_parameter({name, Choice(choice, registers(address.device)[address.index].choices)}, text);
            return choice;
        }
        default:
            throw Error(name + " can only be watched for a change: leave out the value");
    }
}

int parse_count(std::string_view name, std::string_view relation, std::string_view text, int last) {
    if (relation != "=") throw Error(fmt::format("write it as {}=NUMBER", name));
    const int number = parse_as<int>(name, text);
    if (number < 0) throw Error(fmt::format("{}s count from 0", name));
    if (number > last) throw Error(fmt::format("the last {} is {}", name, last));
    return number;
}

}  // namespace

Breakpoint::Breakpoint(const Vram& vram, std::string text) : text_(std::move(text)) {
    try {
        for (std::size_t start = 0; start <= text_.size();) {
            const std::size_t end = std::min(text_.find(',', start), text_.size());
            parse_condition(vram, std::string_view(text_).substr(start, end - start));
            start = end + 1;
        }
    } catch (const Error& error) {
        throw Error(fmt::format("breakpoint '{}': {}", text_, error.what()));
    }
}

void Breakpoint::parse_condition(const Vram& vram, std::string_view condition) {
    const std::size_t relation_start = std::min(condition.find_first_of("<=>"), condition.size());
    const std::size_t value_start = std::min(condition.find_first_not_of("<=>", relation_start), condition.size());
    const std::string_view name = trimmed(condition.substr(0, relation_start));
    const std::string_view value = trimmed(condition.substr(value_start));
    std::string_view relation = condition.substr(relation_start, value_start - relation_start);
    if (relation == "==") relation = "=";

    if (name.empty()) throw Error("expected frame=N, line=Y, or a register, as in plane0.scroll_x>100");
    if (const bool is_frame = same_word(name, "frame"); is_frame || same_word(name, "line")) {
        std::optional<int>& number = is_frame ? frame_ : line_;
        if (number) throw Error(fmt::format("it has two {}s: make a breakpoint for each", name));
        number = parse_count(name, relation, value, is_frame ? INT_MAX : vram.height() - 1);
        return;
    }
    if (address_) throw Error("it has two registers: make a breakpoint for each");
    address_ = parse_address(vram, name);
    register_ = address_name(vram, *address_);
    type_ = value_type(vram, *address_);
    relation_ = relation;
    if (relation.size() > 1 && relation != "<=" && relation != ">=") throw Error("compare with <, <=, =, >= or >");
    if (!relation.empty()) limit_ = parse_limit(vram, *address_, value);
}

void Breakpoint::follow(const Vram& names, int frame) {
    if (register_.empty() || std::exchange(followed_to_, frame) == frame) return;
    try {
        address_ = parse_address(names, register_);
    } catch (const Error&) {
        address_.reset();
    }
}

bool Breakpoint::matches(int frame, int line) const {
    return enabled && frame_.value_or(frame) == frame && line_.value_or(line) == line;
}

bool Breakpoint::stops_before(int frame, int line) const {
    return register_.empty() && matches(frame, line) && (line_ || line == 0);
}

bool Breakpoint::passes(std::int64_t before, std::int64_t after) const {
    const auto holds = [this](std::int64_t value) {
        const double number = value_number(type_, value);
        if (number == limit_) return relation_.ends_with('=');
        return relation_.starts_with(number < limit_ ? '<' : '>');
    };
    return relation_.empty() ? before != after : holds(after) && !holds(before);
}

const Event* Breakpoint::stops_at_write(const FrameRecord& record, int line) const {
    if (!address_ || !matches(record.number, line)) return nullptr;
    for (const Event& event : record.events_of(line)) {
        if (event.write.address != *address_) continue;
        if (!event.by_effect()) {
            if (passes(event.write.before, event.write.after)) return &event;
            continue;
        }
        // Effects start afresh on each line, so what counts is the step from the line above to what is drawn.
        const Event* drawn = record.last_write(*address_, line);
        const Event* above = record.last_write(*address_, line - 1);
        return passes(above != nullptr ? above->write.after : event.write.before, drawn->write.after) ? drawn : nullptr;
    }
    return nullptr;
}

}  // namespace hblank::history
