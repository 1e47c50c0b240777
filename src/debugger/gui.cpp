#include "debugger/gui.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <utility>

#include "base/canvas.hpp"
#include "base/look/stopped_frame.hpp"
#include "debugger/imgui_backend.hpp"
#include "debugger/theme.hpp"
#include "platform/paths.hpp"

namespace hblank::debugger {
namespace {

/// A large window gets both more room and larger text: half of its growth goes to each.
float scale_for(Size window) {
    const float growth = std::min(static_cast<float>(window.width) / least_window.width,
                                  static_cast<float>(window.height) / least_window.height);
    return std::max(1.0F, std::floor((1 + growth) * 2) / 4);
}

/// Kanji need more pixels than letters do, and the font leaves room for them in its line.
constexpr float japanese_zoom = 1.25F;

/// The prefix's own font of that name, or else the system's. Empty if there is neither.
std::string find_font(const char* name, const char* of_system) {
    for (const auto& font : {platform::prefix() / "share/hblank/fonts" / name, std::filesystem::path(of_system)}) {
        if (std::error_code missing; font.is_absolute() && is_regular_file(font, missing)) return font.string();
    }
    return {};
}

void load_font(float size) {
    // Latin, Greek, Cyrillic, punctuation and arrows.
    static constexpr ImWchar ranges[] = {0x20, 0x17f, 0x370, 0x4ff, 0x2010, 0x2027, 0x2190, 0x2193, 0};
    ImFontConfig config;
    config.SizePixels = size;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F;
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    if (const std::string font = find_font("debugger.ttf", HBLANK_DEBUGGER_FONT); !font.empty()) {
        fonts.AddFontFromFileTTF(font.c_str(), size, &config, ranges);
    } else {
        config.SizePixels = std::round(size / font_size) * 13;  // ImGui's own font is drawn for 13 pixels.
        fonts.AddFontDefault(&config);
    }
    if (const std::string font = find_font("japanese.ttf", HBLANK_DEBUGGER_JAPANESE_FONT); !font.empty()) {
        config.MergeMode = true;
        fonts.AddFontFromFileTTF(font.c_str(), size * japanese_zoom, &config, fonts.GetGlyphRangesJapanese());
    }
}

}  // namespace

Gui::Gui(SDL_Window& window, SDL_Renderer& renderer) : window_(window), renderer_(renderer) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    imgui_backend::start(window, renderer);
}

Gui::~Gui() {
    SDL_StopTextInput();
    imgui_backend::stop();
    ImGui::DestroyContext();
}

void Gui::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYUP) return key_ups_.push_back(event);
    ImGui_ImplSDL2_ProcessEvent(&event);
    const auto place = [](const auto& mouse) {
        return ImVec2(static_cast<float>(mouse.x), static_cast<float>(mouse.y));
    };
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) escaped_ = wants_keys_;
    if (event.type == SDL_MOUSEMOTION) pointer_ = place(event.motion);
    if (event.type == SDL_MOUSEBUTTONDOWN) pressed_at_ = pointer_ = place(event.button);
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) pointer_ = {-FLT_MAX, -FLT_MAX};
}

void Gui::set_scale(float scale, float density) {
    if (scale == scale_ && density == density_) return;
    scale_ = scale;
    density_ = density;
    imgui_backend::forget_font();
    load_font(std::round(font_size * scale) * density);
    ImGui::GetIO().FontGlobalScale = 1 / density;
    ImGui::GetStyle() = theme(scale);
}

void Gui::begin() {
    Size window;
    Size output;
    SDL_GetWindowSize(&window_, &window.width, &window.height);
    SDL_GetRendererOutputSize(&renderer_, &output.width, &output.height);
    set_scale(scale_for(window),
              std::max(1.0F, static_cast<float>(output.width) / static_cast<float>(std::max(window.width, 1))));
    imgui_backend::new_frame(std::exchange(pressed_at_, std::nullopt).value_or(pointer_));
    ImGui::GetIO().DisplayFramebufferScale = {1, 1};  // The renderer's own scale does that.
    ImGui::NewFrame();
    // That closes any menu.
    if (std::exchange(escaped_, false) && !ImGui::GetIO().WantTextInput) ImGui::SetWindowFocus(nullptr);
}

void Gui::end() {
    wants_keys_ = ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    // Only then, since an input method would swallow the keys.
    if (const bool typing = ImGui::GetIO().WantTextInput; typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
        typing ? SDL_StartTextInput() : SDL_StopTextInput();
    }
    ImGui::Render();
    for (const SDL_Event& event : std::exchange(key_ups_, {})) ImGui_ImplSDL2_ProcessEvent(&event);
    SDL_SetRenderDrawColor(&renderer_, 0, 0, 0, 255);
    SDL_RenderClear(&renderer_);
    SDL_RenderSetScale(&renderer_, density_, density_);
    imgui_backend::render(renderer_);
    SDL_RenderSetScale(&renderer_, 1, 1);
}

void Gui::name_item(const std::string& name) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    const auto whole = [](float length) { return static_cast<int>(length); };
    items_[name] = {whole(corner.x), whole(corner.y), whole(size.x), whole(size.y)};
}

std::optional<Rect> Gui::find_item(const std::string& name) const {
    return items_.contains(name) ? std::optional(items_.at(name)) : std::nullopt;
}

ImTextureID Gui::upload(const std::string& name, Picture picture) {
    Canvas opaque(picture);
    put_over_checkerboard(opaque.rows());
    uploaded_[name] = textures_.try_emplace(name, renderer_, SDL_BLENDMODE_NONE).first->second.upload(opaque);
    return texture(name);
}

ImTextureID Gui::texture(const std::string& name) const { return reinterpret_cast<ImTextureID>(uploaded_.at(name)); }

}  // namespace hblank::debugger
