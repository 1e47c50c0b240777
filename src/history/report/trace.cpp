#include "history/report/trace.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "history/inspect/pixel.hpp"
#include "history/inspect/redraw.hpp"
#include "history/report/names.hpp"

namespace hblank::history {
namespace {

using Json = nlohmann::ordered_json;

constexpr int trace_version = 1;

std::string to_text(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json to_json(Point point) { return {{"x", point.x}, {"y", point.y}}; }

/// The members of a trace for what the game sent out.
std::string output_text(const FrameOutput& output) {
    Json json = Json::object();
    for (const char* list : {"sounds", "saves", "watches", "boxes"}) json[list] = Json::array();
    for (const auto& [file, options] : output.sounds)
        json["sounds"].push_back({{"file", file->name}, {"volume", options.volume}, {"pan", options.pan}});
    for (const auto& [name, value] : output.saves) {
        const auto as_json = [](const auto& held) { return Json(held); };
        json["saves"].push_back({{"name", name}, {"value", value ? std::visit(as_json, *value) : Json()}});
    }
    for (const auto& [name, value] : output.watches) json["watches"].push_back({{"name", name}, {"value", value}});
    for (const auto& [area, color, label] : output.boxes) {
        json["boxes"].push_back({{"x", area.x},
                                 {"y", area.y},
                                 {"width", area.width},
                                 {"height", area.height},
                                 {"color", color_text(color)},
                                 {"label", label}});
    }
    const auto& [file, started, volume, loop] = output.music;
    json["music"] =
        file == nullptr ? Json() : Json{{"file", file->name}, {"started", started}, {"volume", volume}, {"loop", loop}};
    json["quits"] = output.quits;
    const std::string text = to_text(json);
    return text.substr(1, text.size() - 2);
}

/// Turns parts of one frame into JSON.
class Describer {
public:
    Describer(History& history, int frame) : history_(history), frame_(frame), names_(objects_) { names_.index(); }

    Json value(const Address& address, std::int64_t code) const {
        if (address.device == Device::map || address.device == Device::displacement)
            return value_text(names_, address, code);
        switch (value_type(objects_, address)) {
            case RegisterType::fixed:
                return code % Fixed::one == 0 ? Json(code / Fixed::one) : Json(double{Fixed::from_raw(code)});
            case RegisterType::whole:
                return code;
            case RegisterType::flag:
                return code != 0;
            default:
                return code < 0 ? Json() : Json(value_text(names_, address, code));
        }
    }

    Json object(const Vram& vram, Device device, int id) const {
        Json json = Json::object();
        if (device != Device::screen) json["name"] = object_name(names_, device, id);
        for (Address at{device, id, 0}; const Register& field : registers(device)) {
            json[std::string(field.name)] = value(at, vram.peek(at));
            ++at.index;
        }
        return json;
    }

    Json objects(const Vram& vram, Device device, int count) const {
        Json all = Json::array();
        for (int id = 0; id < count; ++id) all.push_back(object(vram, device, id));
        return all;
    }

    Json palettes(const Vram& vram, int count) const {
        Json all = Json::array();
        for (int id = 0; id < count; ++id) {
            const Palette& palette = vram.palettes()[id];
            Json colors = Json::array();
            for (int i = 0, used = entries_in_use(palette); i < used; ++i) colors.push_back(color_text(palette[i]));
            all.push_back({{"name", object_name(names_, palette)}, {"colors", colors}});
        }
        return all;
    }

    Json handlers(const FrameSummary& frame) const {
        Json all = Json::array();
        for (const Handler& handler : objects_.handlers()) {
            all.push_back({{"name", handler.name},
                           {"file", handler.added_at.file},
                           {"line", handler.added_at.line},
                           {"calls", frame.time_of(handler.id).calls}});
        }
        return all;
    }

    Json write(const Event& event) const {
        const auto& [address, before, after, builds_on] = event.write;
        return with_place(event, {{"by", event.by_effect()           ? "effect"
                                         : event.line == vblank_line ? "vblank"
                                                                     : "handler"},
                                  {"handler", history_.cause_name(frame_, event.cause)},
                                  {"device", device_name(address.device)},
                                  {"id", address.object},
                                  {"register", address_name(names_, address)},
                                  {"old", value(address, before)},
                                  {"new", value(address, after)}});
    }

    Json with_place(const Event& event, Json json) const {
        const CodePlace place = history_.place_of(event.cause);
        if (place.line > 0) json["code"] = {{"file", place.file}, {"line", place.line}};
        return json;
    }

    Json writes(const FrameRecord& record, int line, const std::vector<bool>& overwritten) const {
        Json all = Json::array();
        for (const Event& event : record.events_of(line)) {
            all.push_back(write(event));
            all.back()["overwritten"] = overwritten[&event - record.events.data()];
        }
        return all;
    }

    Json influence(const Influence& influence) const {
        const auto writer = [this](const Event* event) {
            if (event == nullptr) return Json();
            Json json{{"handler", history_.cause_name(frame_, event->cause)}, {"line", nullptr}};
            if (event->line != vblank_line) json["line"] = event->line;
            return with_place(*event, json);
        };
        const Event* effect = influence.origin.effect;
        return {{"register", address_name(names_, influence.address)},
                {"value", value(influence.address, influence.value)},
                {"set_by", writer(influence.origin.code)},
                {"effect", effect != nullptr ? Json(history_.cause_name(frame_, effect->cause)) : Json()}};
    }

    Json layer(const PixelLayer& layer) const {
        const Fragment& fragment = layer.fragment;
        Json json{{"kind", fragment.screen_wide ? "screen" : "backdrop"}};
        if (fragment.screen_wide) json["source"] = to_json(fragment.texel.position);
        if (const VideoObject* owner = fragment.owner) {
            json = {{"kind", fragment.window_fill ? "window" : device_name(owner->device())},
                    {"id", owner->id()},
                    {"name", object_name(names_, *owner)}};
            if (!fragment.window_fill) json.update(texel(fragment.texel));
        }
        json.update({{"role", role_name(layer.role)},
                     {"color", color_text(fragment.shaded)},
                     {"blend", blend_name(fragment.blend)},
                     {"result", color_text(fragment.result)},
                     {"registers", Json::array()}});
        for (const Influence& each : layer.influences) json["registers"].push_back(influence(each));
        return json;
    }

private:
    Json texel(const Texel& texel) const {
        Json json{{"source", to_json(texel.position)}};
        if (texel.cell.x >= 0) json["cell"] = to_json(texel.cell);
        if (texel.tile >= 0) json["tile"] = texel.tile;
        if (texel.palette != nullptr)
            json.update({{"palette", object_name(names_, *texel.palette)}, {"entry", texel.entry}});
        json["art_color"] = color_text(texel.color);
        return json;
    }

    History& history_;
    int frame_;
    const Ppu& objects_ = history_.names(frame_);
    ObjectNames names_;
};

/// The planes' JSON, line after line. Most are as they were on the line above, and their text is used again.
class PlaneTexts {
public:
    explicit PlaneTexts(int count) : planes_(count) {}

    std::string all(const Describer& describe, const Vram& vram) {
        std::string text = "[";
        for (int id = 0; id < std::ssize(planes_); ++id) {
            Known& known = planes_[id];
            values_.clear();
            for (Address at{Device::plane, id}; at.index < count_; ++at.index) values_.push_back(vram.peek(at));
            if (values_ != known.values) known = {values_, to_text(describe.object(vram, Device::plane, id))};
            if (id > 0) text += ',';
            text += known.text;
        }
        return text + "]";
    }

private:
    struct Known {
        std::vector<std::int64_t> values;
        std::string text;
    };

    std::ptrdiff_t count_ = std::ssize(registers(Device::plane));
    std::vector<Known> planes_;
    std::vector<std::int64_t> values_;
};

}  // namespace

void write_trace(History& history, int frame, const TextSink& out) {
    const FrameRecord& record = history.record(frame);
    const std::vector<bool> overwritten = record.overwritten();
    const Describer describe(history, frame);
    Redraw redraw(history, record);
    const Vram& vram = redraw.ppu();

    out(fmt::format("{{\"version\":{},\"frame\":{},\"width\":{},\"height\":{},\n", trace_version, frame,
                    record.size.width, record.size.height));
    out("\"handlers\":" + to_text(describe.handlers(record)) + ",\n");
    out(output_text(record.output) + ",\n");
    out("\"vblank_writes\":" + to_text(describe.writes(record, vblank_line, overwritten)) + ",\n");
    out("\"palettes\":" + to_text(describe.palettes(vram, record.population.palettes)) + ",\n");
    out("\"sprites\":" + to_text(describe.objects(vram, Device::sprite, record.population.sprites)) + ",\n");
    out("\"lines\":[");
    PlaneTexts planes(record.population.planes);
    for (int line = 0; line < record.lines_drawn; ++line) {
        redraw.enter(line);
        out(line == 0 ? "\n" : ",\n");
        out(fmt::format(R"({{"line":{},"screen":{},"planes":{},"writes":{}}})", line,
                        to_text(describe.object(vram, Device::screen, 0)), planes.all(describe, vram),
                        to_text(describe.writes(record, line, overwritten))));
    }
    out("\n]}\n");
}

void write_pixel_trace(History& history, int frame, Point pixel, const TextSink& out) {
    const FrameRecord& record = history.record(frame);
    const auto [width, height] = record.size;
    if (!Rect{0, 0, width, height}.contains(pixel)) {
        throw Error(fmt::format("the pixel {},{} is off the screen, which runs from 0,0 to {},{}", pixel.x, pixel.y,
                                width - 1, height - 1));
    }
    Redraw redraw(history, record);
    redraw.enter(pixel.y);
    const Origins origins(record, pixel.y);
    const std::vector<PixelLayer> layers = pixel_layers(redraw.ppu(), origins, pixel);

    Json json{{"version", trace_version},
              {"frame", frame},
              {"x", pixel.x},
              {"y", pixel.y},
              {"color", color_text(layers.front().fragment.result)}};
    const Describer describe(history, frame);
    for (const PixelLayer& layer : layers) json["layers"].push_back(describe.layer(layer));
    out(to_text(json, 2) + "\n");
}

}  // namespace hblank::history
