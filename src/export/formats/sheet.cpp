#include "export/formats/sheet.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>

#include "base/arithmetic.hpp"
#include "base/canvas.hpp"
#include "export/formats/png.hpp"
#include "hblank/error.hpp"

namespace hblank {

namespace {

using Json = nlohmann::ordered_json;

constexpr const char* app_name = "hblank";
constexpr std::int64_t band_pixel_limit = std::int64_t{1} << 27;

int rows_for(int count, int columns) { return (count + columns - 1) / columns; }

std::int64_t longest_side(Size cell, int count, int columns) {
    return std::max(std::int64_t{cell.width} * columns, std::int64_t{cell.height} * rows_for(count, columns));
}

int best_columns(Size cell, int count) {
    int best = 1;
    std::int64_t least = INT64_MAX;
    for (int columns = 1; columns <= count; ++columns) {
        const std::int64_t cost = longest_side(cell, count, columns) * (count % columns == 0 ? 2 : 3);
        if (cost <= least) {
            least = cost;
            best = columns;
        }
    }
    return best;
}

Json box(Size size, Point at = {}) { return {{"x", at.x}, {"y", at.y}, {"w", size.width}, {"h", size.height}}; }
Json extent(Size size) { return {{"w", size.width}, {"h", size.height}}; }

Json describe(const std::filesystem::path& path, const SheetLayout& layout, const Timing& timing) {
    const std::string name = path.stem().string();
    Json frames = Json::array();
    for (int i = 0; i < timing.count; ++i) {
        const Point at{i % layout.columns * layout.cell.width, i / layout.columns * layout.cell.height};
        frames.push_back({{"filename", name + " " + std::to_string(i)},
                          {"frame", box(layout.cell, at)},
                          {"rotated", false},
                          {"trimmed", false},
                          {"spriteSourceSize", box(layout.cell)},
                          {"sourceSize", extent(layout.cell)},
                          {"duration", timing.duration(i, 1000)}});
    }
    const Json tag = {{"name", "loop"}, {"from", 0}, {"to", timing.count - 1}, {"direction", "forward"}};
    return {{"frames", frames},
            {"meta",
             {{"app", app_name},
              {"version", HBLANK_VERSION},
              {"image", path.filename().string()},
              {"format", "RGBA8888"},
              {"size", extent(layout.size())},
              {"scale", "1"},
              {"frameTags", Json::array({tag})}}}};
}

/// The user names only the PNG, so a JSON file of that name may be a map or a sheet of their own.
bool is_someone_elses(const std::filesystem::path& json) {
    std::ifstream file(json, std::ios::binary);
    if (!file) return false;
    const Json earlier = Json::parse(file, nullptr, false);
    const Json::json_pointer app("/meta/app");
    return !earlier.contains(app) || earlier[app] != app_name;
}

void draw_cells(OutputFile& file, const SheetLayout& layout, const Clip& clip) {
    PngEncoder encoder(file, layout.size());
    for (int first = 0; first < clip.timing.count; first += layout.columns) {
        Canvas band(Size{layout.size().width, layout.cell.height});
        for (int i = first; i < std::min(first + layout.columns, clip.timing.count); ++i) {
            paste(clip.picture(i), band.rows(), {(i - first) * layout.cell.width, 0});
        }
        encoder.add_rows(band);
    }
}

}  // namespace

SheetLayout::SheetLayout(Size cell_size, int count, int wanted_columns)
    : cell(cell_size),
      columns(wanted_columns > 0 ? std::min(wanted_columns, count) : best_columns(cell_size, count)),
      rows(rows_for(count, columns)) {
    const std::string cells = std::to_string(count) + " cells of " + to_text(cell) + ", " + std::to_string(columns) +
                              " to a row, make a sheet too large: ";
    const std::string advice = "; use fewer frames, a lower --fps or other columns";
    if (longest_side(cell, count, columns) > sheet_side_limit) {
        throw Error(cells + "the limit is " + std::to_string(sheet_side_limit) + " pixels a side" + advice);
    }
    if (std::int64_t{size().width} * cell.height > band_pixel_limit) {
        throw Error(cells + "the limit is " + std::to_string(band_pixel_limit) + " pixels in a row of cells" + advice);
    }
}

std::filesystem::path sheet_json_path(std::filesystem::path sheet) { return sheet.replace_extension(".json"); }

void write_sheet(const std::filesystem::path& path, const SheetLayout& layout, const Clip& clip) {
    OutputFile png(path);
    OutputFile json(sheet_json_path(path));
    if (is_someone_elses(json.path()))
        json.fail("hblank did not make the file that is there; give the sheet another name");

    draw_cells(png, layout, clip);
    json.write(describe(path, layout, clip.timing).dump(1, ' ', false, Json::error_handler_t::replace) + "\n");
    // Both are known to be whole before either takes its place.
    png.close();
    json.close();
    png.commit();
    json.commit();
}

}  // namespace hblank
