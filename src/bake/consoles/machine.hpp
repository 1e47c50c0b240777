#pragma once

#include <array>
#include <string>
#include <vector>

#include "bake/take.hpp"

// A take in the terms that all consoles share, held against one console's limits.
namespace hblank::bake {

/// For a console that has windows.
inline constexpr std::string_view windowed_console_registers =
    "scroll_x scroll_y visible lines_first lines_last edge_x edge_y backdrop window_logic window_color "
    "windows_0_left windows_0_right windows_0_lines_first windows_0_lines_last windows_0_invert "
    "windows_1_left windows_1_right windows_1_lines_first windows_1_lines_last windows_1_invert";

struct Machine {
    Size screen;
    std::vector<std::string> planes;  ///< Their names, from the front.
    int plane_side = 0;               ///< The largest, in pixels.
    int plane_area = 0;
    int colors = 0;
    int windows = 0;
    int (*pack)(Color color) = nullptr;
};

/// What one of the machine's registers or colours is to hold.
struct Port {
    std::string name;
    int address = 0;  ///< As the machine counts them.
    int bytes = 2;
    Series values;
    Address origin;  ///< What a refusal names.
    /// It lies straight after the port before it, so one transfer can write both.
    bool follows = false;
    bool is_color = false;
};

/// Colours that take turns in one transfer a line.
struct ColorLane {
    Series slot, color;
    Address origin;
};

class Fitting {
public:
    /// Adds the planes, their size, the colours and the windows to the report.
    Fitting(const Take& take, const Machine& machine, Result& result);

    struct Layer {
        const PlaneTake* plane = nullptr;
        Series x, y;                            ///< Whole pixels, with hblank's sign.
        std::array<int, 2> windows = {-1, -1};  ///< The machine's, for each of the plane's that is in use.
    };

    struct SharedWindow {
        const WindowSeries* edges = nullptr;
        Address origin;
    };

    /// From the front, and no more than the machine has.
    const std::vector<Layer>& layers() const { return layers_; }
    const std::vector<SharedWindow>& windows() const { return windows_; }
    /// The colours that are set, in order. An address is a place in colour memory, where 0 is the backdrop.
    const std::vector<Port>& colors() const { return colors_; }

    /// A line has four regions: bit 0 of a region's number says that it is in the machine's first window, and bit 1 in
    /// the second. These give a bit for each region where the layer shows, and for each that has any pixels.
    int shows_in(const Layer& layer, int at) const;
    int regions_at(int at) const;
    /// For each layer that is ever hidden, where and by what. They have no reason yet.
    std::vector<Refusal> gaps() const;

    /// As few as there are colours that change on one line, which goes in the report. If that is over `most`, none.
    std::vector<ColorLane> color_lanes(int most);
    /// The colours to set in VBLANK, beside those lanes.
    std::vector<Port> colors_beside(const std::vector<ColorLane>& lanes) const;

    /// Says which plane and palette went where.
    const std::string& legend() const { return legend_; }

private:
    int fit_scroll(const PlaneTake& plane, bool across, int most, Series& scroll);
    void fit_windows(Layer& layer);
    void check_window_colors(std::size_t layer);
    void fit_colors();
    void fit_palette(const PlaneTake& plane, int first_slot);

    const Take& take_;
    const Machine& machine_;
    Result& result_;
    std::vector<Layer> layers_;
    std::vector<SharedWindow> windows_;
    std::vector<Port> colors_;
    std::string legend_;
};

/// Five bits each of blue, green and red, from the top.
inline int bgr555(Color color) { return (color.b >> 3 << 10) | (color.g >> 3 << 5) | (color.r >> 3); }

}  // namespace hblank::bake
