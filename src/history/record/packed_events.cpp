#include "history/record/packed_events.hpp"

namespace hblank::history {
namespace {

// An event is a byte with the device and these flags, the fields that they announce, the index and the two values.
constexpr std::uint8_t device_mask = 0x0f;
constexpr std::uint8_t new_line = 0x10;
constexpr std::uint8_t new_cause = 0x20;
constexpr std::uint8_t new_object = 0x40;
constexpr std::uint8_t building = 0x80;
constexpr std::size_t longest_event = 1 + 8 * 10;

/// Seven bits a byte, with the sign in the lowest, so that small numbers of either sign are short.
void put(std::uint8_t*& out, std::int64_t number) {
    auto bits = (static_cast<std::uint64_t>(number) << 1) ^ static_cast<std::uint64_t>(number >> 63);
    for (; bits >= 0x80; bits >>= 7) *out++ = static_cast<std::uint8_t>(bits | 0x80);
    *out++ = static_cast<std::uint8_t>(bits);
}

std::int64_t take(const std::uint8_t*& in) {
    std::uint64_t bits = 0;
    for (int shift = 0;; shift += 7) {
        const std::uint8_t byte = *in++;
        bits |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
        if (byte < 0x80) return static_cast<std::int64_t>(bits >> 1) ^ -static_cast<std::int64_t>(bits & 1);
    }
}

int take_int(const std::uint8_t*& in) { return static_cast<int>(take(in)); }

void put_event(std::uint8_t*& out, const Event& event, const Event& last) {
    const Address& address = event.write.address;
    std::uint8_t& head = *out++;
    head = static_cast<std::uint8_t>(address.device);
    if (event.write.builds_on) head |= building;
    if (event.line != last.line) {
        head |= new_line;
        put(out, event.line - last.line);
    }
    if (event.cause != last.cause) {
        head |= new_cause;
        put(out, static_cast<int>(event.cause.kind));
        put(out, event.cause.id);
        put(out, event.cause.place);
    }
    if (address.object != last.write.address.object) {
        head |= new_object;
        put(out, address.object - last.write.address.object);
    }
    put(out, address.index - last.write.address.index);
    put(out, event.write.before);
    put(out, event.write.after - event.write.before);
}

/// Turns `event` from the one before into the next.
void take_event(const std::uint8_t*& in, Event& event) {
    Address& address = event.write.address;
    const std::uint8_t head = *in++;
    address.device = static_cast<Device>(head & device_mask);
    event.write.builds_on = (head & building) != 0;
    if ((head & new_line) != 0) event.line += take_int(in);
    if ((head & new_cause) != 0) {
        event.cause.kind = static_cast<Cause::Kind>(take(in));
        event.cause.id = take_int(in);
        event.cause.place = take_int(in);
    }
    if ((head & new_object) != 0) address.object += take_int(in);
    address.index += take_int(in);
    event.write.before = take(in);
    event.write.after = event.write.before + take(in);
}

}  // namespace

PackedEvents::PackedEvents(std::span<const Event> events, bool memory, std::vector<std::uint8_t>& scratch) {
    const Event start;
    const Event* last = &start;
    std::size_t used = 0;
    for (const Event& event : events) {
        if (is_memory(event.write.address.device) != memory) continue;
        if (scratch.size() < used + longest_event) scratch.resize(2 * (used + longest_event));
        std::uint8_t* out = scratch.data() + used;
        put_event(out, event, *last);
        used = static_cast<std::size_t>(out - scratch.data());
        last = &event;
    }
    bytes_.assign(scratch.data(), scratch.data() + used);
}

void PackedEvents::unpack(std::vector<Event>& events, int last_line) const {
    Event event;
    for (const std::uint8_t* in = bytes_.data(); in != bytes_.data() + bytes_.size();) {
        take_event(in, event);
        if (event.line > last_line) return;
        events.push_back(event);
    }
}

}  // namespace hblank::history
