#include "export/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "base/files.hpp"
#include "export/files/numbered_names.hpp"
#include "export/formats/png.hpp"
#include "export/formats/sheet.hpp"
#include "export/formats/video.hpp"
#include "export/formats/webp.hpp"
#include "export/frames/loop.hpp"
#include "export/frames/margin.hpp"
#include "export/frames/pace.hpp"
#include "export/gif/gif.hpp"
#include "export/gif/gif_encoder.hpp"
#include "hblank/error.hpp"

namespace hblank {

namespace {

/// The largest texture that Unity and Godot take.
constexpr int engine_texture_side = 16384;
constexpr int unity_default_side = 2048;

const VideoFormat* find_video(std::string_view extension) {
    const auto found = std::ranges::find(video_formats(), extension, &VideoFormat::extension);
    return found == video_formats().end() ? nullptr : &*found;
}

/// The steps come in the order of their cost, and the limits are checked after each with all that is known by then.
class Export {
public:
    Export(const Subject& subject, const ExportOptions& options, const ExportListener& listener)
        : is_code_(subject.is_code), options_(options), listener_(listener), camera_(subject.start) {}

    std::string write() {
        OutputFile file(is_numbered() ? numbered_name(0) : options_.path, inputs_);
        std::optional<OutputFile> json;
        if (options_.sheet_columns) check_sheet_json(json.emplace(sheet_json_path(options_.path), inputs_));

        const Clip clip = choose_clip();
        if (json) return write_as_sheet(file, *json, clip);
        if (is_numbered()) return write_numbered(clip);
        if (extension_ != ".png") return write_animation(file, clip);
        PngEncoder(file, clip.size).add_rows(clip.picture(0));
        file.commit();
        return {};
    }

private:
    bool is_numbered() const {
        const bool several = options_.frames && options_.frames->count() > 1;
        return extension_ == ".png" && !options_.sheet_columns && (names_.asked_for() || several);
    }

    Path numbered_name(int picture) const { return names_[options_.frames.value_or(FrameRange{}).first + picture]; }

    /// Refuses so many pictures of that size, if the format cannot hold them.
    void check_format(Size size, int count) const {
        if (options_.sheet_columns) sheet_layout(size, count);
        if (extension_ == ".webp") check_webp(size, count);
        if (const VideoFormat* video = find_video(extension_)) check_video(*video, size);
    }

    void check_limits(int count) const {
        failing_in(cannot_write_, [&] { check_format(framing_.picture_size(screen_), count); });
    }

    SheetLayout sheet_layout(Size cell, int count) const { return {cell, count, std::max(*options_.sheet_columns, 0)}; }

    Clip choose_clip() {
        // Code often sets the size of its screen in its first frames, and those cost little.
        const int early = std::min(options_.frames.value_or(FrameRange{}).first, frames_per_second);
        // With --line, the rest of that frame must not run.
        screen_ = is_code_ && !options_.last_line ? camera_.shoot(early).size : camera_.ppu().screen_size();
        framing_.margin_is_drawn = !is_code_ && fits_a_whole_plane(camera_.ppu()) && !is_painted_over(camera_.ppu());
        check_limits(1);
        const Timing timing = choose_timing(choose_frames());
        choose_margin(timing);
        check_limits(timing.count);

        camera_.set_framing(framing_);
        const Size size = is_code_ ? camera_.shoot(timing.frames.first).size : framing_.picture_size(screen_);
        failing_in(cannot_write_, [&] { check_format(size, timing.count); });
        return {size, timing, [this, size, timing](int picture) { return take(picture, timing, size); }};
    }

    FrameRange choose_frames() {
        if (options_.frames) return *options_.frames;
        if (extension_ == ".png" && !options_.sheet_columns && !is_numbered()) return {};

        return choose_loop(camera_, is_code_, listener_).frames;
    }

    Timing choose_timing(FrameRange frames) {
        const int rate = options_.rate.value_or(frames_per_second);
        const bool is_gif = extension_ == ".gif";
        const Timing even = is_gif ? gif_timing(frames, rate) : Timing(frames, rate);
        check_limits(even.count);
        const PaceHints hints{.is_loop = !options_.frames,
                              .is_code = is_code_,
                              .fastest_gif = is_gif && rate >= gif_top_rate,
                              .may_join = !options_.last_line};
        const Timing timing = suit_to_motion(even, hints, draw_);
        if (options_.rate && timing.rate < rate) {
            listener_.note(fmt::format("browsers slow down a GIF of over {0} frames a second: using {0}", timing.rate));
        }
        if (timing.steady && timing.count == frames.count()) {
            listener_.note(fmt::format("all {} frames are kept, so at {} a second they play more slowly than in truth",
                                       timing.count, timing.rate));
        }
        return timing;
    }

    void choose_margin(const Timing& timing) {
        const int wanted = options_.margin.value_or(options_.sheet_columns ? ExportOptions::automatic : 0);
        if (wanted != ExportOptions::automatic || !framing_.margin_is_drawn) return;
        const std::optional<int> margin = needed_margin(camera_.ppu(), timing, [&](int so_far) {
            framing_.margin = so_far;
            check_limits(timing.count);
        });
        framing_.margin = margin.value_or(0);
        if (margin) return;
        listener_.note(
            fmt::format("the picture moves more than {} pixels, so it gets no margin and is cut off", margin_limit));
    }

    Picture take(int picture, const Timing& timing, Size size) {
        listener_.progress(picture, timing.count);
        const Picture taken = camera_.shoot(timing.frame(picture));
        if (taken.size == size || is_numbered()) return taken;
        throw Error(
            fmt::format("{}: the screen changes size, so frame {} is {} and frame {} is {}; choose --frames of "
                        "one size, or write numbered PNGs",
                        cannot_write_, timing.frames.first, to_text(size), timing.frame(picture), to_text(taken.size)));
    }

    std::string summary(const Written& written, int rate, std::string_view unit = "frame") const {
        const int margin = framing_.margin * framing_.look.scale;
        const bool has_that_rate = std::abs(written.seconds * rate - written.count) < 1;
        return fmt::format("{} {}{} of {}{}, {:.6g} s{}", written.count, unit, written.count == 1 ? "" : "s",
                           written.size == Size{} ? "several sizes" : to_text(written.size),
                           margin > 0 ? fmt::format(" (with a margin of {})", margin) : "",
                           std::round(written.seconds * 1000) / 1000,
                           has_that_rate ? fmt::format(" at {} a second", rate) : "");
    }

    std::string write_as_sheet(OutputFile& png, OutputFile& json, const Clip& clip) const {
        const SheetLayout layout = sheet_layout(clip.size, clip.timing.count);
        const int side = std::max(layout.size().width, layout.size().height);
        if (side > engine_texture_side) {
            listener_.note(fmt::format("the sheet is {}, and Unity and Godot take {} a side at most; try a lower --fps",
                                       to_text(layout.size()), engine_texture_side));
        } else if (side > unity_default_side) {
            listener_.note(fmt::format("the sheet is {}, and Unity shrinks it to {} unless you raise its Max Size",
                                       to_text(layout.size()), unity_default_side));
        }
        const Written written = write_sheet(png, json, layout, clip);
        // Both are known to be whole before either takes its place.
        png.close();
        json.close();
        png.commit();
        json.commit();
        return fmt::format("{} and {}: {}, {} across and {} down", png.path().string(), json.path().filename().string(),
                           summary(written, clip.timing.rate, "cell"), layout.columns, layout.rows);
    }

    std::string write_numbered(const Clip& clip) const {
        const int count = clip.timing.count;
        Written written{count, clip.size, static_cast<double>(count) / clip.timing.rate};
        OutputSeries files(count, [this](int i) { return numbered_name(i); }, inputs_);
        for (int i = 0; i < count; ++i) {
            const Picture picture = clip.picture(i);
            if (picture.size != clip.size) written.size = {};
            files.add([&](OutputFile& file) { PngEncoder(file, picture.size).add_rows(picture); });
        }
        files.commit();
        if (std::error_code missing; fs::exists(numbered_name(count), missing)) {
            listener_.note(numbered_name(count).string() + " is not part of this export, and was left as it is");
        }
        return fmt::format("{} to {}: {}", numbered_name(0).string(), numbered_name(count - 1).string(),
                           summary(written, clip.timing.rate));
    }

    std::string write_animation(OutputFile& file, const Clip& clip) const {
        const VideoFormat* video = find_video(extension_);
        const auto write_image = extension_ == ".gif" ? write_gif : write_webp;
        const Written written = video != nullptr ? write_video(file, *video, clip) : write_image(file, clip);
        file.commit();
        if (written.colors_were_fitted) {
            listener_.note("a GIF frame holds 256 colours, so the nearest were used; .webp keeps them all");
        }
        return fmt::format("{}: {}", file.path().string(), summary(written, clip.timing.rate));
    }

    const bool is_code_;
    const ExportOptions& options_;
    const ExportListener& listener_;
    const std::string extension_ = extension_of(options_.path);
    const std::string cannot_write_ = "cannot write " + options_.path.string();
    const NumberedNames names_{options_.path};
    Camera camera_;
    const InputFiles inputs_ = [this] { return camera_.inputs(); };
    const std::function<Picture(int frame)> draw_ = [this](int frame) { return camera_.shoot(frame); };
    Size screen_;
    Framing framing_{options_.last_line, std::max(options_.margin.value_or(0), 0), false, options_.look};
};

}  // namespace

ChosenLoop choose_loop(Camera& camera, bool is_code, const ExportListener& listener) {
    ChosenLoop chosen;
    Loop loop = common_loop(periods_of(camera.ppu()));
    if (is_code) loop = watch_for_loop(loop.frames.first, [&](int frame) { return camera.shoot(frame); });
    const std::optional<LoopFit> fit = loop.seamless || is_code ? std::nullopt : fit_to_loop(camera.ppu());
    const bool has_fit = fit && !fit->changes.empty();
    if (has_fit && fit->is_near()) {
        listener.note(fmt::format("the speeds given would not loop, so the nearest that do are used: {}", fit->text()));
        chosen.change = [](Ppu& ppu) { fit_to_loop(ppu).value_or(LoopFit{}).apply(); };
        camera.prepare(chosen.change);
        loop = common_loop(periods_of(camera.ppu()));
    }
    if (!loop.seamless) {
        listener.note(
            fmt::format("the motion has no short period, so the loop will jump: using frames {}..{} "
                        "({:.3g} s); choose others with --frames{}",
                        loop.frames.first, loop.frames.last, loop.frames.seconds(),
                        has_fit ? ". The nearest that loops is " + fit->text() : ""));
    } else if (loop.frames.count() == 1) {
        listener.note("nothing moves, so there is one frame; --effect wave would move it");
    }
    chosen.frames = loop.frames;
    return chosen;
}

void check_export_options(const ExportOptions& options) {
    const std::string extension = extension_of(options.path);
    if (extension != ".png" && extension != ".gif" && extension != ".webp" && find_video(extension) == nullptr) {
        std::string known = ".png, .gif, .webp";
        for (const VideoFormat& format : video_formats()) known += fmt::format(", {}", format.extension);
        throw Error(
            fmt::format("{}: the extension chooses the format, and must be one of {}", options.path.string(), known));
    }
    if (options.sheet_columns && extension != ".png") {
        throw Error(options.path.string() + ": --sheet writes a .png");
    }
}

std::string export_frames(const Subject& subject, const ExportOptions& options, const ExportListener& listener) {
    check_export_options(options);
    return Export(subject, options, listener).write();
}

}  // namespace hblank
