#include "setup/source_options.hpp"

#include "base/files.hpp"

namespace hblank {

std::vector<std::string> SourceOptions::sources() const {
    std::vector<std::string> all = layers;
    all.insert(all.begin(), source);
    return all;
}

RomContext SourceOptions::context() const {
    RomContext made{
        .settings = settings, .screen = size, .parallax = !no_parallax, .saved = saved, .saved_as = saved_as};
    made.place_of = [all = *this](const Setting& setting) {
        return all.place_of("set", setting.name + "=" + setting.value);
    };
    return made;
}

std::string SourceOptions::place_of(const std::string& option, const std::string& value) const {
    const auto found = places.find(option + " " + value);
    return found != places.end() ? found->second : "--" + option;
}

std::string SourceOptions::full_place_of(const std::string& option, const std::string& value) const {
    return (places.contains(option + " " + value) ? "" : source + ": ") + place_of(option, value);
}

Look look_of(const SourceOptions& options) {
    // Scanlines and the mask need three pixels to show well.
    const int usual_scale = options.crt ? 3 : 1;
    return {options.scale > 0 ? options.scale : usual_scale, options.crt, options.famicom_pixels};
}

void failing_at_source(const SourceOptions& options, const std::string& source, const std::function<void()>& work) {
    const auto place = options.places.find("source " + source);
    place == options.places.end() ? work() : failing_in(place->second, work);
}

}  // namespace hblank
