#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "debugger/panels/panels.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

using Curve = std::span<const std::int64_t>;

/// One register against line number.
struct Plot {
    const Ui& ui;
    const LineRuler& ruler;
    Address address;
    Curve now;
    Curve before;
    ImVec2 low;  ///< The corners of its box.
    ImVec2 high;

    RegisterType type() const { return value_type(ui.names(), address); }
    int end_of(Curve curve) const { return std::min(ruler.end, static_cast<int>(curve.size())); }
};

void object_menu(const Ui& ui, Device device, int id, std::size_t column) {
    ImGui::PushID(id);
    if (ImGui::BeginMenu(object_name(ui.names(), device, id).c_str())) {
        for (Address at{device, id, 0}; at.index < std::ssize(registers(device)); ++at.index) {
            if (ImGui::MenuItem(field_name(ui.names(), at).c_str())) ui.session.plot(at, column);
        }
        ImGui::EndMenu();
    }
    ImGui::PopID();
}

void choice_menu(const Ui& ui, std::size_t column) {
    if (!ImGui::BeginPopup("choose")) return;
    label("Written in this frame", ink::dim);
    for (const Address& address : busiest_addresses(ui.record(), 10)) {
        if (ImGui::MenuItem(address_name(ui.names(), address).c_str())) ui.session.plot(address, column);
    }
    ImGui::Separator();
    const Population& population = ui.record().population;
    object_menu(ui, Device::screen, 0, column);
    for (int id = 0; id < population.planes; ++id) object_menu(ui, Device::plane, id, column);
    if (const auto sprite = ui.choices().sprite; sprite && *sprite < population.sprites)
        object_menu(ui, Device::sprite, *sprite, column);
    ImGui::Separator();
    if (ImGui::MenuItem("Pick the busiest for me")) ui.session.plot_automatically();
    ImGui::EndPopup();
}

void draw_title(const Plot& plot, std::size_t column) {
    const Vram& names = plot.ui.names();
    const ImVec2 corner = moved(plot.low, 0, -picture_header_height());
    const float width = plot.high.x - plot.low.x;
    ImGui::SetCursorScreenPos(corner);
    if (ImGui::Button("##title", {width, picture_header_height() - px(3)})) ImGui::OpenPopup("choose");
    plot.ui.gui.name_item("plot " + std::to_string(column));
    tip(address_name(names, plot.address) +
        "\nClick to plot another register. Grey is the frame before; orange is off the scale.");
    choice_menu(plot.ui, column);

    const auto line = [&](const std::string& text, float row, ImU32 color) {
        ImGui::GetWindowDrawList()->AddText(moved(corner, px(5), px(2) + row * ImGui::GetTextLineHeight()), color,
                                            shortened(text, width - px(8)).c_str());
    };
    const std::string field = field_name(names, plot.address);
    line(object_name(names, plot.address.device, plot.address.object), 0, ink::dim);
    line(registers(plot.address.device).empty() ? "entry " + field : field, 1, ink::text);
}

/// The frame before is a narrow band at the left.
void draw_colors(const Plot& plot) {
    const auto band = [&](Curve curve, float left, float right) {
        for (int line = plot.ruler.first; line < plot.end_of(curve); ++line) {
            ImGui::GetWindowDrawList()->AddRectFilled({left, plot.ruler.top_of(line)},
                                                      {right, plot.ruler.top_of(line + 1)},
                                                      ink_of(value_color(curve[line])));
        }
    };
    band(plot.before, plot.low.x, plot.low.x + px(14));
    band(plot.now, plot.low.x + px(16), plot.high.x);
}

void tag(ImVec2 corner, const std::string& text, ImU32 color) {
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    ImGui::GetWindowDrawList()->AddRectFilled(moved(corner, -2, 0), moved(corner, size.x + 2, size.y),
                                              faded(ink::well, 215));
    ImGui::GetWindowDrawList()->AddText(corner, color, text.c_str());
}

/// The least and the most in sight, leaving out far jumps, such as to a status bar, that would flatten the rest.
std::optional<std::pair<double, double>> plotted_range(const Plot& plot, Curve whole_frame) {
    std::vector<double> numbers;
    for (const Curve curve : {whole_frame, plot.before}) {
        for (int line = plot.ruler.first; line < plot.end_of(curve); ++line)
            numbers.push_back(value_number(plot.type(), curve[line]));
    }
    std::ranges::sort(numbers);
    if (numbers.empty()) return std::nullopt;
    const double low = numbers[numbers.size() / 6];
    const double high = numbers[numbers.size() - 1 - numbers.size() / 6];
    const double reach = low == high ? INFINITY : 12 * (high - low);
    return std::pair(*std::ranges::lower_bound(numbers, low - reach),
                     *(std::ranges::upper_bound(numbers, high + reach) - 1));
}

void draw_numbers(const Plot& plot, Curve whole_frame) {
    const RegisterType type = plot.type();
    const auto range = plotted_range(plot, whole_frame);
    if (!range) return;
    const double least = range->first;
    const double most = range->second;
    const auto x_of = [&](double number) {
        const double share = least == most ? 0.5 : std::clamp((number - least) / (most - least), 0.0, 1.0);
        return std::round(plot.low.x + px(5) + static_cast<float>(share) * (plot.high.x - plot.low.x - px(11)));
    };
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (least < 0 && most > 0) draw.AddRectFilled({x_of(0), plot.low.y}, {x_of(0) + 1, plot.high.y}, ink::control);

    // A value holds for a whole line, so the curve is steps: a bar down each line, and a thin one across to the next.
    const auto steps = [&](Curve curve, ImU32 color, ImU32 off_scale_color, float thickness) {
        for (int line = plot.ruler.first; line < plot.end_of(curve); ++line) {
            const double number = value_number(type, curve[line]);
            const float x = x_of(number);
            const float above = x_of(value_number(type, curve[std::max(line - 1, plot.ruler.first)]));
            const float top = std::floor(plot.ruler.top_of(line));
            const float bottom = std::max(top + 1, std::floor(plot.ruler.top_of(line + 1)));
            draw.AddRectFilled({std::min(x, above), top}, {std::max(x, above) + 1, top + 1}, faded(color, 170));
            draw.AddRectFilled({x, top}, {x + thickness, bottom},
                               number < least || number > most ? off_scale_color : color);
        }
    };
    steps(plot.before, faded(ink::dim, 200), ink::faint, px(1));
    steps(plot.now, ink::handler, ink::waiting, px(2));

    if (least == most || (type != RegisterType::fixed && type != RegisterType::whole)) return;
    const auto text = [](double number) {
        return std::abs(number) < 10 ? fmt::format("{:.2g}", number) : fmt::format("{:.0f}", number);
    };
    tag(moved(plot.low, 2, 0), text(least), ink::dim);
    tag({plot.high.x - ImGui::CalcTextSize(text(most).c_str()).x - 2, plot.low.y}, text(most), ink::dim);
}

void draw_selected_value(const Plot& plot) {
    const int line = plot.ui.line();
    const float y = std::floor(plot.ruler.top_of(std::min(line + 1, static_cast<int>(plot.now.size()))));
    ImGui::GetWindowDrawList()->AddRectFilled({plot.low.x, y}, {plot.high.x, y + 1}, faded(ink::beam, 150));
    if (line >= std::ssize(plot.now)) return;
    const std::string text = value_text(plot.ui.names(), plot.address, plot.now[line]);
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    const float top = y + size.y + 2 > plot.high.y ? y - size.y - plot.ruler.zoom - 1 : y + 2;
    tag({std::floor((plot.low.x + plot.high.x - size.x) / 2), top}, text, ink::beam);
}

void point_at(const Plot& plot) {
    ImGui::SetCursorScreenPos(plot.low);
    ImGui::InvisibleButton("plot", {plot.high.x - plot.low.x, plot.high.y - plot.low.y});
    const int line = plot.ruler.line_at(ImGui::GetIO().MousePos.y);
    if (ImGui::IsItemActive()) plot.ui.select_line(line);
    const auto text = [&](Curve curve) {
        return line < std::ssize(curve) ? value_text(plot.ui.names(), plot.address, curve[line]) : "not drawn";
    };
    if (ImGui::IsItemHovered())
        tip(fmt::format("Line {}: {}\nThe frame before: {}", line, text(plot.now), text(plot.before)));
}

}  // namespace

void plots_panel(const Ui& ui, const LineRuler& ruler, ImVec2 corner, ImVec2 size) {
    const auto room_for = static_cast<std::size_t>(std::clamp(size.x / px(100), 1.0F, 4.0F));
    ui.session.set_plot_count(room_for);
    const std::vector<Address>& plotted = ui.session.plotted();
    const Inspection& inspection = ui.inspection();
    const float width = std::floor(size.x / to_float(static_cast<int>(std::max<std::size_t>(plotted.size(), 1))));
    ImDrawList& draw = *ImGui::GetWindowDrawList();

    for (std::size_t column = 0; column < plotted.size(); ++column) {
        const Curve whole = inspection.frame().curves[column];
        const Curve now = whole.first(std::min<std::size_t>(whole.size(), inspection.lines_shown()));
        const Curve before = inspection.frame_before().lines > 0 ? inspection.frame_before().curves[column] : Curve{};
        const float left = width * to_float(static_cast<int>(column));
        const Plot plot{ui,
                        ruler,
                        plotted[column],
                        now,
                        before,
                        moved(corner, left + px(5), picture_header_height()),
                        moved(corner, left + width, size.y)};
        ImGui::PushID(static_cast<int>(column));
        draw_title(plot, column);
        point_at(plot);
        ImGui::PopID();

        draw.PushClipRect(plot.low, plot.high, true);
        draw.AddRectFilled(plot.low, plot.high, ink::well);
        if (plot.type() == RegisterType::color) {
            draw_colors(plot);
        } else {
            draw_numbers(plot, whole);
        }
        draw_selected_value(plot);
        draw.PopClipRect();
    }
}

}  // namespace hblank::debugger
