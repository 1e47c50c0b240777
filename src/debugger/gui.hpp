#pragma once

#include <SDL.h>
#include <imgui.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "window/texture.hpp"

namespace hblank::debugger {

/// The least window that the layout is made for.
inline constexpr Size least_window{1280, 720};

/// Dear ImGui on an SDL renderer, with the debugger's font and colours, at a size that suits the window.
class Gui {
public:
    Gui(SDL_Window& window, SDL_Renderer& renderer);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void handle(const SDL_Event& event);
    /// Whether a text field or a menu has the keyboard.
    bool wants_keys() const { return wants_keys_; }

    void begin();
    void end();

    /// The texture of that name, now holding the picture over a checkerboard.
    ImTextureID upload(const std::string& name, Picture picture);
    /// As last uploaded.
    ImTextureID texture(const std::string& name) const;

    /// Gives the last item a name, by which a program can find where it was last drawn.
    void name_item(const std::string& name);
    std::optional<Rect> find_item(const std::string& name) const;

private:
    void set_scale(float scale, float density);

    SDL_Window& window_;
    SDL_Renderer& renderer_;
    float scale_ = 0;
    float density_ = 0;  ///< Pixels to a unit of the window.
    bool wants_keys_ = false;
    bool escaped_ = false;
    std::vector<SDL_Event> key_ups_;  ///< Held back for one picture, or Dear ImGui 1.86 would miss a quick tap.
    ImVec2 pointer_{-FLT_MAX, -FLT_MAX};
    std::optional<ImVec2> pressed_at_;  ///< Since the last picture.
    std::map<std::string, Rect> items_;
    std::map<std::string, Texture> textures_;
    std::map<std::string, SDL_Texture*> uploaded_;
};

}  // namespace hblank::debugger
