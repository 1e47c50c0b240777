#pragma once

#include <doctest/doctest.h>

#include "export/export.hpp"
#include "support/command.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

/// A picture on a clear screen of its own size, as `render` opens one. `prepare` adds its effects.
inline Subject picture_subject(const Canvas& art, const std::function<void(Ppu&, Plane&)>& prepare = {}) {
    const Picture picture = art;
    const Image image{.size = art.size(),
                      .colors = {picture.pixels, picture.pixels + art.size().width * art.size().height}};
    const auto start = [image, prepare] {
        const auto ppu = std::make_shared<Ppu>(image.size);
        ppu->backdrop = transparent;
        Plane& plane = ppu->add_plane(ppu->add_bitmap(image));
        plane.set_edge(Edge::clear);
        if (prepare) prepare(*ppu, plane);
        return Run{ppu, [ppu](int frame, int line) {
                       while (std::pair(ppu->frame(), ppu->line()) < std::pair(frame, line)) ppu->draw_line();
                   }};
    };
    return {.start = start};
}

template <class E>
Subject bent(const Canvas& art, E effect) {
    return picture_subject(art, [effect](Ppu& ppu, Plane& plane) { ppu.add_effect(plane, effect); });
}

/// Code on a screen of 8x8, which calls `vblank` before each frame.
inline Subject code_subject(const std::function<void(Ppu&)>& vblank) {
    const auto start = [vblank] {
        const auto ppu = std::make_shared<Ppu>(Size{8, 8});
        return Run{ppu, [ppu, vblank](int frame, int line) {
                       while (std::pair(ppu->frame(), ppu->line()) < std::pair(frame, line)) {
                           if (ppu->line() == 0) vblank(*ppu);
                           ppu->draw_line();
                       }
                   }};
    };
    return {.start = start, .is_code = true};
}

inline Canvas frame_of(const Subject& subject, int frame) { return Canvas(Camera(subject.start).shoot(frame)); }

/// What the user is told besides the summary.
inline std::string notes_of(const Subject& subject, const ExportOptions& options) {
    std::string notes;
    export_frames(subject, options, {.note = [&](const std::string& text) { notes += text; }});
    return notes;
}

/// Runs a decoder that is not ours, whose last argument is to be a pattern for PNG files.
inline std::vector<Canvas> decode_with(Words command, const std::string& format_prefix = {}) {
    const TempFolder folder;
    command.push_back(format_prefix + folder / "%04d.png");
    const Outcome outcome = run(command);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    std::vector<Canvas> frames;
    for (const std::string& name : folder.names()) frames.push_back(read_png(folder / name));
    return frames;
}

}  // namespace hblank::test
