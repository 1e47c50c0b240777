#include "bake/take.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <climits>
#include <cstring>
#include <set>

#include "base/words.hpp"
#include "history/record/record.hpp"
#include "history/report/names.hpp"
#include "history/report/register_table.hpp"
#include "ppu/fields.hpp"
#include "ppu/mapping.hpp"
#include "ppu/order.hpp"
#include "ppu/screen_look.hpp"

namespace hblank::bake {
namespace {

/// For every target. The recorder itself sees to the first four, and the rest do nothing without another register.
constexpr std::string_view always_carried =
    "source depth palette_override show_sprites pivot_x pivot_y displacement_x displacement_y blend_table";

int coded(Color color) { return std::bit_cast<int>(color); }

void set_split(SplitSeries& series, int at, std::int64_t raw, bool with_fraction) {
    series.whole.set(at, static_cast<int>(std::clamp<std::int64_t>(raw >> Fixed::fraction_bits, -INT_MAX, INT_MAX)));
    series.fraction.set(at, with_fraction ? static_cast<int>(raw & (Fixed::one - 1)) : 0);
}

std::string_view what_hides(const PlaneRegisters& plane, int line) {
    if (!plane.visible) return "visible";
    if (plane.source == nullptr) return "source";
    return line < plane.lines.first ? "lines_first" : "lines_last";
}

/// The palette that art is drawn with, and how many of its entries count.
struct ArtColors {
    const Palette* palette = nullptr;
    int count = 0;
};

ArtColors colors_of(const Source& source) {
    ArtColors art;
    const auto add = [&](const Bitmap* bitmap, Rect area) {
        if (bitmap == nullptr || !bitmap->indexed()) return;
        if (art.palette == nullptr) art = {&bitmap->palette(), bitmap->palette().count()};
        if (art.palette != &bitmap->palette()) return;
        const auto indices = crop(bitmap->indices(), area);
        for (int y = 0; y < area.height; ++y) {
            for (const int index : indices.row(y)) art.count = std::max(art.count, index + 1);
        }
    };
    if (source.device() == Device::bitmap) {
        add(static_cast<const Bitmap*>(&source), {0, 0, source.size().width, source.size().height});
    } else {
        for (const Tile& tile : static_cast<const TileMap&>(source).tileset().tiles()) add(tile.bitmap, tile.area);
    }
    return art;
}

class Recorder : private Observer {
public:
    Recorder(Ppu& ppu, Take& take, const Target& target, const std::vector<std::string>& left_out, Result& result)
        : ppu_(ppu), take_(take), target_(target), left_out_(left_out), result_(result) {
        screen_ = sort_registers(Device::screen, 0);
        ppu.set_observer(this);
    }
    ~Recorder() override { ppu_.set_observer(nullptr); }

    /// Whether the frames so far cannot go in one take with the next.
    bool scene_ended() const { return scene_ended_; }

    void finish() {
        for (const auto& [object, write] : other_writes_) {
            if (object.first == Device::palette && palettes_seen_.contains(object.second)) continue;
            if (is_left_out(object.first, object.second)) continue;
            if (write.at >= 0) {
                refuse(write.address, write.at,
                       "it is written in HBLANK, and only planes, their palettes and the screen are baked");
            } else if (object.first != Device::sprite && object.first != Device::layer) {
                changing_art_.insert(history::object_name(ppu_, object.first, object.second));
            }
        }
        std::set<std::string> sprites;
        for (const int id : sprites_seen_) {
            if (!is_left_out(Device::sprite, id)) sprites.insert(history::object_name(ppu_, Device::sprite, id));
        }
        note_about(sprites, "sprites are not baked, so your game has to draw");
        note_about(changing_art_, "art is not baked, so your game has to animate");
        for (const std::string& name : left_out_) {
            if (name != "sprites" && !matched_.contains(name) && !names_an_object(name))
                throw Error("--leave-out: nothing is named " + in_quotes(name));
        }
        std::sort(planes_.begin(), planes_.end(), [](const auto& a, const auto& b) { return a.place < b.place; });
        for (Watched& plane : planes_) {
            if (plane.source != nullptr) take_.planes.push_back(std::move(plane.take));
        }
    }

private:
    /// Places in registers(device).
    struct Sorted {
        std::vector<int> left_out, not_carried;
    };

    struct Watched {
        PlaneTake take;
        Sorted registers;
        bool left_out = false;
        bool colors_left_out = false;
        const Source* source = nullptr;  ///< Null until it has shown.
        const Palette* palette = nullptr;
        Palette::Colors colors = {};
        Place place;
        int last_shown = -1;
    };

    struct OtherWrite {
        Address address;
        int at = -1;  ///< -1 for VBLANK.
    };

    bool leaves_out(const std::string& name) {
        return std::ranges::count(left_out_, name) > 0 && (matched_.insert(name), true);
    }

    bool is_left_out(Device device, int id) {
        if (left_out_.empty()) return false;
        const VideoObject* object = ppu_.object(device, id);
        return ((device == Device::sprite || device == Device::layer) && leaves_out("sprites")) ||
               leaves_out(history::object_name(ppu_, device, id)) || leaves_out(object->name);
    }

    bool names_an_object(const std::string& name) const {
        return ObjectNames(ppu_).find(devices_with_registers, name) ||
               ObjectNames(ppu_).find(devices_with_entries, name);
    }

    Sorted sort_registers(Device device, int id) {
        const std::string carried = fmt::format(" {} {} ", always_carried, target_.carries);
        const std::string object = history::object_name(ppu_, device, id);
        Sorted sorted;
        for (int index = 0; index < std::ssize(registers(device)); ++index) {
            const std::string name(registers(device)[index].name);
            if (leaves_out(name) || leaves_out(fmt::format("{}.{}", object, name))) {
                sorted.left_out.push_back(index);
            } else if (carried.find(" " + name + " ") == std::string::npos) {
                sorted.not_carried.push_back(index);
            }
        }
        return sorted;
    }

    /// Puts those that are left out to rest.
    template <class Registers>
    Registers kept(Registers values, const Sorted& sorted) const {
        static const Registers rest;
        const auto table = fields<Registers>();
        for (const int index : sorted.left_out) table[index].set(values, table[index].get(rest), ppu_);
        return values;
    }

    template <class Registers>
    void refuse_the_rest(const Registers& values, Sorted& sorted, Address address) {
        static const Registers rest;
        const auto table = fields<Registers>();
        std::erase_if(sorted.not_carried, [&](int index) {
            if (table[index].get(values) == table[index].get(rest)) return false;
            address.index = index;
            refuse(address, at_, fmt::format("bake has no form of it for {}", target_.title));
            return true;
        });
    }

    void refuse(const Address& address, int at, const std::string& reason) {
        if (refused_.insert(history::address_key(address)).second) result_.refusals.push_back({address, at, reason});
    }

    void note_about(const std::set<std::string>& names, const char* text) {
        constexpr int most_listed = 6;
        std::string list;
        int count = 0;
        for (const std::string& name : names) {
            if (++count <= most_listed) list += (count > 1 ? ", " : "") + printable(name);
        }
        if (count > most_listed) list += fmt::format(" and {} more", count - most_listed);
        if (count > 0) result_.notes.push_back(fmt::format("{} {}", text, list));
    }

    int place_of_line(int line) const { return (ppu_.frame() - take_.frames.first) * take_.lines + line; }

    void on_erased() override { scene_ended_ = true; }
    void on_handler_begin(const Handler& /*handler*/) override { in_hblank_ = true; }
    void on_effect(const Effect& /*effect*/) override { in_hblank_ = true; }
    void on_frame_end() override { in_hblank_ = false; }

    void on_write(const Write& write) override {
        const Address& address = write.address;
        if (address.device == Device::plane || address.device == Device::screen) return;
        if (in_hblank_ && ppu_.line() >= take_.lines) return;
        OtherWrite& first = other_writes_[{address.device, address.object}];
        if (in_hblank_ && first.at < 0) first = {address, place_of_line(ppu_.line())};
    }

    void on_line(int line) override {
        if (line >= take_.lines) return;
        at_ = place_of_line(line);
        if (line == 0) begin_frame();
        const auto screen = kept<ScreenRegisters>(ppu_, screen_);
        refuse_the_rest(screen, screen_, {});
        if (line == 0) sprites_shown_ = screen.show_sprites;
        if (screen.show_sprites != sprites_shown_ && !sprites_seen_.empty() && !leaves_out("sprites"))
            refuse({Device::screen, 0, find_register(Device::screen, "show_sprites")}, at_, "sprites are not baked");

        const ScreenLook look(screen);
        take_.backdrop.set(at_, coded(screen.backdrop));
        take_.mosaic.set(at_, look.mosaic);
        take_.tint.set(at_, coded(look.tint));
        take_.fade.set(at_, look.fade_to == white ? look.fade : -look.fade);
        bool moved = false;
        for (Watched& plane : planes_) moved |= !plane.left_out && watch(plane, line, look.block_of({0, line}).y);
        if (moved) check_order();
    }

    void begin_frame() {
        for (int id = static_cast<int>(planes_.size()); id < ppu_.planes().count(); ++id) {
            Watched& plane = planes_.emplace_back();
            plane.take.id = id;
            plane.take.name = history::object_name(ppu_, Device::plane, id);
            plane.take.shown = Series(0);
            plane.registers = sort_registers(Device::plane, id);
            plane.left_out = is_left_out(Device::plane, id);
        }
        const auto planes = std::ranges::count(planes_, false, &Watched::left_out);
        if (planes * take_.length() > most_plane_lines) {
            throw Error(fmt::format("a bake of {} planes holds at most {} frames, not {}; choose fewer with --frames",
                                    planes, most_plane_lines / (planes * take_.lines), take_.frames.count()));
        }
        for (const Sprite& sprite : ppu_.sprites()) {
            if (sprite.visible) sprites_seen_.insert(sprite.id());
        }
    }

    /// `row` is the line whose pixels this one shows. Gives whether the plane has a new place among the others.
    bool watch(Watched& watched, int line, int row) {
        const Plane& live = ppu_.planes()[watched.take.id];
        auto plane = kept<detail::PlaneState>(live, watched.registers);
        const bool shown = plane.visible && plane.source != nullptr && plane.lines.contains(row);
        watched.take.shown.set(at_, shown ? 1 : 0);
        if (!shown && watched.take.hidden_by.empty()) watched.take.hidden_by = what_hides(plane, row);
        if (!shown) return false;

        refuse_the_rest(plane, watched.registers, {Device::plane, live.id(), 0});
        // What it first shows with in a frame holds from the frame's top, so that hidden lines need no table.
        const int at = watched.last_shown < at_ - line ? at_ - line : at_;
        const bool is_first = watched.source == nullptr;
        if (plane.source != watched.source) change_art(watched, *plane.source, at);
        watched.last_shown = at_;
        watch_geometry(watched.take, plane, at, line, row);
        if (watched.palette != nullptr && !watched.colors_left_out) watch_colors(watched, plane.palette_override, at);

        const Place place{live.tier, false, plane.depth.raw(), false, live.id()};
        return std::exchange(watched.place, place) != place || is_first;
    }

    void change_art(Watched& watched, const Source& source, int at) {
        PlaneTake& take = watched.take;
        if (std::exchange(watched.source, &source) != nullptr) {
            if (at % take_.lines != 0 || source.size() != take.art)
                refuse(take.address("source"), at_, "a baked plane has one picture in a frame, always of one size");
            changing_art_.insert(take.name);
            return;
        }
        take.art = source.size();
        const ArtColors art = colors_of(source);
        if (art.palette == nullptr) return;
        watched.palette = art.palette;
        watched.colors = take.loaded = art.palette->original();
        watched.colors_left_out = is_left_out(Device::palette, art.palette->id());
        take.palette = art.palette->id();
        take.color_count = art.count;
    }

    void watch_geometry(PlaneTake& take, const PlaneRegisters& plane, int at, int line, int row) const {
        const Ray ray = plane_ray(plane, linear_of(plane, Turn(plane.angle)), row - row % mosaic_side(plane.mosaic_y));
        set_split(take.x, at, ray.u, ray.du % Fixed::one != 0);
        set_split(take.y, at, ray.v - line * Fixed::one, ray.dv % Fixed::one != 0);
        set_split(take.step_x, at, ray.du, true);
        set_split(take.step_y, at, ray.dv, true);
        take.edge_x.set(at, static_cast<int>(plane.edge_x));
        take.edge_y.set(at, static_cast<int>(plane.edge_y));
        take.mosaic.set(at, mosaic_side(plane.mosaic_x));
        take.shade.set(at, coded(shade_of(plane.tint, plane.opacity)));
        take.either.set(at, plane.window_logic == WindowLogic::either ? 1 : 0);
        take.window_color.set(at, coded(plane.window_color));
        for (const int number : {0, 1}) {
            Span span = window_span(plane.windows[number], row);
            span = {std::max(span.begin, 0), std::min(span.end, take_.screen.width)};
            if (span.empty()) span = {};
            take.windows[number].left.set(at, span.begin);
            take.windows[number].right.set(at, span.end);
            take.windows[number].invert.set(at, plane.windows[number].invert ? 1 : 0);
        }
    }

    void watch_colors(Watched& watched, const Palette* instead, int at) {
        const Palette& palette = instead != nullptr ? *instead : *watched.palette;
        palettes_seen_.insert({palette.id(), watched.palette->id()});
        PlaneTake& take = watched.take;
        const Palette::Colors& now = palette.colors();
        if (std::memcmp(now.data(), watched.colors.data(), take.color_count * sizeof(Color)) == 0) return;
        for (int entry = 0; entry < take.color_count; ++entry) {
            if (now[entry] == watched.colors[entry]) continue;
            take.colors.try_emplace(entry, coded(take.loaded[entry])).first->second.set(at, coded(now[entry]));
            if (++color_changes_ > history::most_table_values)
                throw Error(fmt::format("colours change over {} times; choose fewer --frames", color_changes_ - 1));
        }
        watched.colors = now;
    }

    /// Each plane must stay behind those that it was first behind.
    void check_order() {
        std::vector<Place> places;
        for (const Watched& plane : planes_) {
            if (plane.source != nullptr) places.push_back(plane.place);
        }
        std::sort(places.begin(), places.end());
        std::size_t next = 0;
        for (const Place& place : places) {
            if (next < order_.size() && order_[next].id == place.id) ++next;
        }
        for (const Place& old : next < order_.size() ? order_ : std::vector<Place>()) {
            const Watched& plane = planes_[old.id];
            if (plane.place != old) refuse(plane.take.address("depth"), at_, "baked planes keep one order");
        }
        order_ = places;
    }

    Ppu& ppu_;
    Take& take_;
    const Target& target_;
    const std::vector<std::string>& left_out_;
    Result& result_;

    Sorted screen_;
    std::vector<Watched> planes_;
    std::vector<Place> order_;
    std::map<std::pair<Device, int>, OtherWrite> other_writes_;
    std::set<int> palettes_seen_, sprites_seen_;
    std::set<std::uint64_t> refused_;
    std::set<std::string> matched_, changing_art_;
    int at_ = 0;
    int color_changes_ = 0;
    bool in_hblank_ = false;
    bool sprites_shown_ = true;
    bool scene_ended_ = false;
};

}  // namespace

Address PlaneTake::address(std::string_view register_name) const {
    return {Device::plane, id, find_register(Device::plane, register_name)};
}

bool PlaneTake::uses_window(int number, int screen_width) const {
    const WindowSeries& window = windows[number];
    return !window.left.always(0) || !window.right.always(screen_width) || !window.invert.always(0);
}

Take record(Console& console, FrameRange frames, const Target& target, const std::vector<std::string>& left_out,
            Result& result) {
    Rom& rom = console.rom();
    console.seek(frames.first);
    console.begin_frame();
    Take take;
    take.frames = frames;
    take.screen = rom.screen_size();
    take.lines = target.screen.height > 0 ? target.screen.height : rom.height();
    if (frames.count() > most_lines / take.lines) {
        throw Error(fmt::format("a bake holds at most {} frames of {} lines, not {}", most_lines / take.lines,
                                take.lines, frames.count()));
    }

    Recorder recorder(rom, take, target, left_out, result);
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        console.begin_frame();
        if (recorder.scene_ended() || rom.screen_size() != take.screen) {
            throw Error(fmt::format("{} at frame {}; choose --frames on one side of it",
                                    recorder.scene_ended() ? "a scene ends" : "the screen changes size", frame));
        }
        console.seek(frame + 1);
    }
    recorder.finish();
    return take;
}

}  // namespace hblank::bake
