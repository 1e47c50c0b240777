#pragma once

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>

// The calls of Dear ImGui's SDL back ends whose names differ between its versions.
namespace hblank::debug::imgui_backend {

inline void start(SDL_Window& window, SDL_Renderer& renderer) {
    ImGui_ImplSDL2_InitForSDLRenderer(&window);
    ImGui_ImplSDLRenderer_Init(&renderer);
}

inline void stop() {
    ImGui_ImplSDLRenderer_Shutdown();
    ImGui_ImplSDL2_Shutdown();
}

inline void new_frame() {
    ImGui_ImplSDLRenderer_NewFrame();
    ImGui_ImplSDL2_NewFrame();
}

inline void forget_font() { ImGui_ImplSDLRenderer_DestroyDeviceObjects(); }
inline void render(SDL_Renderer& /*renderer*/) { ImGui_ImplSDLRenderer_RenderDrawData(ImGui::GetDrawData()); }

}  // namespace hblank::debug::imgui_backend
