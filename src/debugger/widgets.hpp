#pragma once

#include <imgui.h>

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/canvas.hpp"
#include "debugger/theme.hpp"
#include "history/inspect/inspection.hpp"
#include "history/record/history.hpp"

// Small parts that several panels use. Text is shown as it is: never as a format, nor cut at ImGui's "##".
namespace hblank::debugger {

using namespace history;

struct Ui;

/// A length in the least window, at the present scale.
float px(float length);
ImU32 ink_of(Color color);
ImU32 ink_of(Cause cause);
Picture picture_of(const Image& rgba);
/// The lines drawn so far, over the dimmed frame before.
Canvas stopped_picture(const Inspection& inspection, Rect area);

inline ImVec2 moved(ImVec2 point, float x, float y) { return {point.x + x, point.y + y}; }
inline float to_float(int number) { return static_cast<float>(number); }

void label(std::string_view text, ImU32 color = ink::text);
/// The same, after the last item on its line.
void then_label(std::string_view text, ImU32 color = ink::text);
void paragraph(std::string_view text, ImU32 color = ink::dim);
/// For the last item.
void tip(std::string_view text);
/// Cut off, with dots, to fit.
std::string shortened(std::string text, float width);
void swatch(Color color);

/// Fills the window, and gives the size of what is to be drawn. A window that is too small scrolls over it.
ImVec2 begin_layout();
void end_layout();
void box(const char* id, ImVec2 size, const std::function<void()>& content, ImU32 ground = ink::panel,
         ImGuiWindowFlags flags = 0);
void banner(const char* id, const std::string& text, ImU32 color);

/// A button that shows its key.
bool key_button(std::string_view text, std::string_view key, ImGuiDir arrow = ImGuiDir_None, float least_width = 0);
/// Of up to 255 bytes. True when Enter ends it.
bool text_field(const char* hint, std::string& text);
/// A check box no taller than a line of text.
bool small_check(const char* id, bool& value);

struct Column {
    const char* title;
    float width;  ///< As for px(); if negative, a share of what is left.
};
/// A table that fills the panel and scrolls under its titles. If true, end it with ImGui::EndTable().
bool begin_table(const char* id, std::initializer_list<Column> columns);
/// Starts a row, in its first cell, and returns whether it was clicked.
bool begin_row(int id, bool selected = false);
void cell(std::string_view text, ImU32 color = ink::text);

/// With a swatch if it is a colour.
void value_label(const Vram& live, const Address& address, std::int64_t value, ImU32 color = ink::text);
/// Who set it: "split, line 208", and then any effect.
void origin_label(const Ui& ui, const Origin& origin);

}  // namespace hblank::debugger
