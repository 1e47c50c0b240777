#include "history/inspect/survey.hpp"

#include <algorithm>
#include <map>

#include "hblank/sampler.hpp"

namespace hblank::history {
namespace {

LinePath span_of(const Plane& plane, int line, int width) {
    LinePath span{line, {}};
    for (int i = 0; i <= LinePath::segments; ++i)
        span.points[i] = plane_position(plane, (width - 1) * i / LinePath::segments, line);
    return span;
}

}  // namespace

Survey survey_frame(History& history, const FrameRecord& record, const SurveyRequest& request) {
    const auto [width, height] = record.size;
    Survey survey{record.number, record.lines_drawn, {.size = record.size}, {}, {}};
    survey.picture.colors.reserve(static_cast<std::size_t>(width) * height);
    survey.curves.resize(request.plotted.size());

    Redraw redraw(history, record);
    const Ppu& ppu = redraw.ppu();
    for (int line = 0; line < record.lines_drawn; ++line) {
        redraw.enter(line);
        for (std::size_t i = 0; i < request.plotted.size(); ++i) {
            const Address& address = request.plotted[i];
            if (record.population.has(address.device, address.object)) survey.curves[i].push_back(ppu.peek(address));
        }
        if (request.plane < record.population.planes) {
            const Plane& plane = ppu.planes()[request.plane];
            if (is_on_line(plane, line)) survey.spans.push_back(span_of(plane, line, width));
        }
        redraw.hide(request.hidden);
        const auto row = redraw.draw();
        survey.picture.colors.insert(survey.picture.colors.end(), row.begin(), row.end());
    }
    survey.picture.colors.resize(static_cast<std::size_t>(width) * height, transparent);
    return survey;
}

std::vector<Address> busiest_addresses(const FrameRecord& record, std::size_t count) {
    struct Tally {
        Address address;
        std::int64_t last = 0;
        int score = 0;
    };
    std::map<std::uint64_t, Tally> tallies;
    for (const Event& event : record.events_of(0, INT_MAX)) {
        const auto& [address, before, after, builds_on] = event.write;
        if (is_memory(address.device)) continue;
        Tally& tally = tallies.try_emplace(address_key(address), Tally{address, before}).first->second;
        // A plane's register tells more than one of the many entries that a fade rewrites.
        if (tally.last != after) tally.score += address.device == Device::plane ? 32 : 1;
        tally.last = after;
    }
    std::vector<Tally> ranked;
    ranked.reserve(tallies.size());
    for (const auto& [key, tally] : tallies) ranked.push_back(tally);
    std::ranges::sort(ranked, {},
                      [](const Tally& tally) { return std::pair(-tally.score, address_key(tally.address)); });

    std::vector<Address> busiest(std::min(count, ranked.size()));
    for (std::size_t i = 0; i < busiest.size(); ++i) busiest[i] = ranked[i].address;
    return busiest;
}

}  // namespace hblank::history
