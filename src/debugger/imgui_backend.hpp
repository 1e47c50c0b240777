#pragma once

#include <SDL.h>
#include <imgui.h>

// All that differs between Dear ImGui 1.86 and the versions from 1.90 on.
#if IMGUI_VERSION_NUM < 19000
#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>
#define HBLANK_IMGUI_RENDERER(name) ImGui_ImplSDLRenderer_##name
#else
#include <imgui_impl_sdl2.h>
#include <imgui_impl_sdlrenderer2.h>
#define HBLANK_IMGUI_RENDERER(name) ImGui_ImplSDLRenderer2_##name
#endif

namespace hblank::debugger::imgui_backend {

inline void start(SDL_Window& window, SDL_Renderer& renderer) {
#if IMGUI_VERSION_NUM < 19000
    ImGui_ImplSDL2_InitForSDLRenderer(&window);
#else
    ImGui_ImplSDL2_InitForSDLRenderer(&window, &renderer);
#endif
    HBLANK_IMGUI_RENDERER(Init)(&renderer);
}

inline void stop() {
    HBLANK_IMGUI_RENDERER(Shutdown)();
    ImGui_ImplSDL2_Shutdown();
}

/// `pointer` is from the events. The old back end polls it instead, which misplaces a quick click.
inline void new_frame([[maybe_unused]] ImVec2 pointer) {
    HBLANK_IMGUI_RENDERER(NewFrame)();
    ImGui_ImplSDL2_NewFrame();
#if IMGUI_VERSION_NUM < 19000
    ImGui::GetIO().MousePos = pointer;
#endif
}

/// From 1.92 on, Dear ImGui replaces the font's texture by itself.
inline void forget_font() {
#if IMGUI_VERSION_NUM < 19200
    HBLANK_IMGUI_RENDERER(DestroyDeviceObjects)();
#endif
}

inline void render([[maybe_unused]] SDL_Renderer& renderer) {
#if IMGUI_VERSION_NUM < 19070
    HBLANK_IMGUI_RENDERER(RenderDrawData)(ImGui::GetDrawData());
#else
    HBLANK_IMGUI_RENDERER(RenderDrawData)(ImGui::GetDrawData(), &renderer);
#endif
}

inline bool enter_pressed() {
#if IMGUI_VERSION_NUM < 19000
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter));
#else
    return ImGui::IsKeyPressed(ImGuiKey_Enter);
#endif
}

}  // namespace hblank::debugger::imgui_backend

#undef HBLANK_IMGUI_RENDERER
