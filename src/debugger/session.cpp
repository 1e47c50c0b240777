#include "debugger/session.hpp"

#include <algorithm>
#include <utility>

#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

constexpr std::size_t most_plots = 6;

bool contains(const std::vector<Address>& addresses, const Address& address) {
    return std::ranges::find(addresses, address) != addresses.end();
}

}  // namespace

bool Session::update() {
    const bool is_new = std::exchange(generation_, transport_.generation()) != transport_.generation();
    if (is_new) {
        inspection_.emplace(history());
        picked_.clear();
        picked_at_ = -1;
        if (std::exchange(preview_, std::nullopt) && cursor().frame == preview_frame_) start_preview();
    }
    const int era = history().summary(cursor().frame).era;
    const bool other_objects = std::exchange(era_, era) != era && !is_new;
    if (other_objects) forget_ids();
    if (cursor().frame != preview_frame_) preview_.reset();
    pick_plots();
    inspect();
    if (std::exchange(pixel_is_new_, false) && !inspection_->pixel().empty()) select_owner_of_pixel();
    return is_new || other_objects;
}

/// On the other side of a scene's end, they mean other things.
void Session::forget_ids() {
    picked_.clear();
    picked_at_ = -1;
    choices_.hidden.planes.clear();
    choices_.sprite.reset();
    choices_.plane = 0;
}

void Session::make_moves() {
    for (const Transport::Move& how : std::exchange(moves_, {})) transport_.move(how);
}

void Session::select_pixel(Point pixel) {
    move([pixel](Playhead& head) { head.select_line(pixel.y); });
    choices_.pixel_x = pixel.x;
    pixel_is_new_ = true;
}

void Session::select_owner_of_pixel() {
    const VideoObject* owner = front_fragment(inspection_->pixel()).owner;
    choices_.sprite.reset();
    if (owner != nullptr && owner->device() == Device::sprite) choices_.sprite = owner->id();
    if (owner != nullptr && owner->device() == Device::plane) choices_.plane = owner->id();
    inspect();
}

void Session::inspect() {
    InspectionRequest request{cursor(), {choices_.hidden, plotted_, choices_.plane}, preview_, choices_.pixel_x};
    try {
        inspection_->update(request);
    } catch (const Error&) {
        // Without a handler's writes a frame may be one that cannot be drawn. As recorded, it can.
        preview_ = request.preview = std::nullopt;
        inspection_->update(request);
    }
}

void Session::pick_plots() {
    const FrameRecord& record = history().record(cursor().frame);
    if (record.complete() ? picked_at_ != record.number : picked_.empty()) {
        // The picks keep their columns while they are among the busy ones, so that plots do not jump about.
        const std::vector<Address> busy = busiest_addresses(record, 2 * most_plots);
        if (!busy.empty()) std::erase_if(picked_, [&](const Address& address) { return !contains(busy, address); });
        for (const Address& address : busy) {
            if (!contains(picked_, address)) picked_.push_back(address);
        }
        picked_at_ = record.complete() ? record.number : -1;
    }

    plotted_.clear();
    const auto add = [this](const Address& address) {
        if (plotted_.size() < plot_count_ && !contains(plotted_, address)) plotted_.push_back(address);
    };
    for (const std::string& name : choices_.pinned) {
        try {
            add(parse_address(names(), name));
        } catch (const Error&) {
            continue;  // Its object is another scene's, or a reload took it away.
        }
    }
    std::ranges::for_each(picked_, add);
    if (choices_.plane < names().planes().count()) {
        for (const char* name : {"scroll_x", "scroll_y"})
            add({Device::plane, choices_.plane, find_register(Device::plane, name)});
    }
}

void Session::plot(const Address& address, std::optional<std::size_t> column) {
    std::vector<Address> wanted = plotted_;
    if (column) {
        std::ranges::replace(wanted, address, Address{wanted[*column]});
        wanted[*column] = address;
    } else {
        std::erase(wanted, address);
        wanted.insert(wanted.begin(), address);
    }
    choices_.pinned.clear();
    for (const Address& each : wanted) choices_.pinned.push_back(address_name(names(), each));
}

void Session::plot_automatically() {
    choices_.pinned.clear();
    picked_.clear();
    picked_at_ = -1;
}

void Session::set_muted(Handler& handler, bool muted) {
    handler.muted = muted;
    start_preview();
}

void Session::start_preview() {
    if (playing() || !shows_live_objects()) return;
    preview_ = Preview{++edits_, {}};
    preview_frame_ = cursor().frame;
    for (const Handler& handler : rom().handlers()) {
        if (handler.muted) preview_->muted_handlers.insert(handler.id);
    }
}

void Session::add_breakpoint(const std::string& text) { transport_.breakpoints().emplace_back(names(), text); }

}  // namespace hblank::debugger
