#include "export/formats/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/arithmetic.hpp"
#include "base/canvas.hpp"
#include "base/words.hpp"
#include "export/formats/png.hpp"
#include "hblank/error.hpp"

namespace hblank {

namespace {

constexpr std::int64_t band_pixel_limit = std::int64_t{1} << 27;

int rows_for(int count, int columns) { return (count + columns - 1) / columns; }

std::int64_t longest_side(Size cell, int count, int columns) {
    return std::max(std::int64_t{cell.width} * columns, std::int64_t{cell.height} * rows_for(count, columns));
}

int best_columns(Size cell, int count) {
    int best = 1;
    std::int64_t least = INT64_MAX;
    for (int columns = 1; columns <= std::min(count, sheet_side_limit); ++columns) {
        const std::int64_t cost = longest_side(cell, count, columns) * (count % columns == 0 ? 2 : 3);
        if (cost <= least) {
            least = cost;
            best = columns;
        }
    }
    return best;
}

/// For use between double quotes.
std::string json_text(const Path& name) {
    std::string text;
    for (const char c : name.string()) {
        if (c == '"' || c == '\\') text += '\\';
        text += static_cast<unsigned char>(c) < ' ' ? fmt::format("\\u{:04x}", int{c}) : std::string(1, c);
    }
    return text;
}

void describe(OutputFile& json, const Path& png, const SheetLayout& layout, const Timing& timing) {
    const std::string name = json_text(png.stem());
    const auto [width, height] = layout.cell;
    json.write("{\"frames\": [\n");
    for (int i = 0; i < timing.count; ++i) {
        json.write(fmt::format(R"( {{"filename": "{0} {1}", "frame": {{"x": {2}, "y": {3}, "w": {4}, "h": {5}}}, )"
                               R"("rotated": false, "trimmed": false, )"
                               R"("spriteSourceSize": {{"x": 0, "y": 0, "w": {4}, "h": {5}}}, )"
                               R"("sourceSize": {{"w": {4}, "h": {5}}}, "duration": {6}}}{7})",
                               name, i, i % layout.columns * width, i / layout.columns * height, width, height,
                               timing.duration(i, 1000), i + 1 < timing.count ? ",\n" : "\n"));
    }
    json.write(fmt::format(R"(], "meta": {{
 "app": "hblank", "version": "{}", "image": "{}", "format": "RGBA8888",
 "size": {{"w": {}, "h": {}}}, "scale": "1",
 "frameTags": [{{"name": "loop", "from": 0, "to": {}, "direction": "forward"}}]
}}}}
)",
                           HBLANK_VERSION, json_text(png.filename()), layout.size().width, layout.size().height,
                           timing.count - 1));
}

bool is_utf8(const Path& name) {
    try {
        return !name.u32string().empty();
    } catch (const std::exception&) {
        return false;
    }
}

/// Whatever an editor has done to its spacing.
bool is_our_sheet(const Path& json) {
    try {
        std::string text = read_file(json);
        std::erase_if(text, [](char c) { return white_space.find(c) != std::string_view::npos; });
        return text.find(R"("meta":{"app":"hblank")") != std::string::npos;
    } catch (const Error&) {
        return false;
    }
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

void check_sheet_json(const OutputFile& json) {
    if (!is_utf8(json.path().filename())) json.fail("JSON cannot hold a name that is not UTF-8");
    if (std::error_code missing; fs::exists(json.path(), missing) && !is_our_sheet(json.path())) {
        json.fail("hblank did not make the file that is there; give the sheet another name");
    }
}

Written write_sheet(OutputFile& png, OutputFile& json, const SheetLayout& layout, const Clip& clip) {
    draw_cells(png, layout, clip);
    describe(json, png.path(), layout, clip.timing);
    return {clip.timing.count, layout.cell, clip.timing.total(1000) / 1000.0};
}

}  // namespace hblank
