#include "export/export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/arithmetic.hpp"
#include "base/files.hpp"
#include "base/words.hpp"
#include "export/files/numbered_names.hpp"
#include "export/formats/png.hpp"
#include "export/formats/sheet.hpp"
#include "export/formats/video.hpp"
#include "export/formats/webp.hpp"
#include "export/frames/loop.hpp"
#include "export/frames/margin.hpp"
#include "export/gif/gif.hpp"
#include "hblank/error.hpp"

namespace hblank {

namespace {

namespace fs = std::filesystem;

/// The largest texture that Unity and Godot take.
constexpr int engine_texture_side = 16384;

const VideoFormat* find_video(std::string_view extension) {
    const auto found = std::ranges::find(video_formats(), extension, &VideoFormat::extension);
    return found == video_formats().end() ? nullptr : &*found;
}

class Export {
public:
    Export(const Subject& subject, const ExportOptions& options, const ExportListener& listener)
        : subject_(subject),
          options_(options),
          listener_(listener),
          camera_(subject.start),
          inputs_(subject.inputs()) {}

    std::string write() {
        protect_inputs(options_.path);
        const Timing timing = choose_timing();
        choose_framing(timing);
        const Clip clip{camera_.size(), timing, [&](int picture) {
                            listener_.progress(picture, timing.count);
                            return camera_.shoot(timing.frame(picture));
                        }};
        if (options_.sheet_columns) return write_as_sheet(clip);
        if (extension_ == ".png") return write_as_png(clip);
        write_as_animation(clip);
        return fmt::format("{}: {}", options_.path.string(), summary(clip));
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw Error("cannot write " + options_.path.string() + ": " + cause);
    }

    void protect_inputs(const fs::path& output) const {
        std::error_code missing;
        if (!fs::exists(output, missing)) return;
        for (const std::string& input : inputs_) {
            if (fs::equivalent(input, output, missing)) fail("that would replace the input " + input);
        }
    }

    FrameRange choose_frames() {
        if (options_.frames) return *options_.frames;
        if (extension_ == ".png" && !options_.sheet_columns && !names_.asked_for()) return {};

        Loop loop = common_loop(periods_of(camera_.ppu()));
        if (subject_.is_code) loop = watch_for_loop(loop.frames.first, [&](int frame) { return camera_.shoot(frame); });
        if (!loop.seamless) {
            listener_.note(
                fmt::format("the motion has no short period, so the loop will jump: using frames {}..{} "
                            "({:.3g} s); choose others with --frames",
                            loop.frames.first, loop.frames.last, seconds(loop.frames)));
        } else if (loop.frames.count() == 1) {
            listener_.note("nothing moves, so there is one frame; --effect wave would move it");
        }
        return loop.frames;
    }

    Timing choose_timing() {
        const FrameRange frames = choose_frames();
        const int rate = options_.rate.value_or(frames_per_second);
        if (extension_ != ".gif") return {frames, rate};
        const Timing timing = gif_timing(frames, rate);
        if (options_.rate && timing.rate != rate) {
            listener_.note(fmt::format("browsers slow down a GIF of over {0} frames a second: using {0}", timing.rate));
        }
        return timing;
    }

    int measure_margin(const Timing& timing) {
        if (const std::optional<int> margin = needed_margin(camera_.ppu(), timing)) return *margin;
        listener_.note(
            fmt::format("the picture moves more than {} pixels, so it gets no margin and is cut off", margin_limit));
        return 0;
    }

    void choose_framing(const Timing& timing) {
        if (options_.last_line >= camera_.screen().height) {
            throw Error(fmt::format("--line {}: the screen's lines are 0..{}", *options_.last_line,
                                    camera_.screen().height - 1));
        }
        int margin = options_.margin.value_or(options_.sheet_columns ? ExportOptions::automatic : 0);
        const bool drawn = !subject_.is_code && fits_a_whole_plane(camera_.ppu()) && !is_painted_over(camera_.ppu());
        if (margin == ExportOptions::automatic) margin = drawn ? measure_margin(timing) : 0;
        const int room = (limits::screen_side - std::max(camera_.screen().width, camera_.screen().height)) / 2;
        if (drawn && margin > room) {
            fail(fmt::format("with a margin of {} a side would be over the limit of {}; give --pad {} or less", margin,
                             limits::screen_side, room));
        }
        camera_.set_framing({options_.last_line, margin, drawn, options_.look});
        margin_ = margin * options_.look.scale;

        const Size size = camera_.size();
        if (std::max(size.width, size.height) > export_side_limit) {
            fail(fmt::format("its frames would be {}, and the limit is {} a side", to_text(size), export_side_limit));
        }
    }

    static double seconds(FrameRange frames) { return static_cast<double>(frames.count()) / frames_per_second; }

    std::string summary(const Clip& clip, std::string_view unit = "frame") const {
        const Timing& timing = clip.timing;
        const std::string margin = margin_ > 0 ? fmt::format(" (with a margin of {})", margin_) : "";
        return fmt::format("{} {}{} of {}{}, {:.4g} s at {} a second", timing.count, unit, timing.count == 1 ? "" : "s",
                           to_text(clip.size), margin, seconds(timing.frames), timing.rate);
    }

    std::string write_as_sheet(const Clip& clip) const {
        const fs::path json = sheet_json_path(options_.path);
        protect_inputs(json);
        const SheetLayout layout(clip.size, clip.timing.count, std::max(*options_.sheet_columns, 0));
        if (std::max(layout.size().width, layout.size().height) > engine_texture_side) {
            listener_.note(fmt::format("the sheet is {}, and Unity and Godot take {} a side at most; try a lower --fps",
                                       to_text(layout.size()), engine_texture_side));
        }
        write_sheet(options_.path, layout, clip);
        return fmt::format("{} and {}: {}, {} across and {} down", options_.path.string(), json.filename().string(),
                           summary(clip, "cell"), layout.columns, layout.rows);
    }

    std::string write_as_png(const Clip& clip) const {
        if (clip.timing.frames.count() == 1 && !names_.asked_for()) {
            write_png(options_.path, clip.picture(0));
            return {};
        }
        const int first = options_.frames ? options_.frames->first : 0;
        const int count = clip.timing.count;
        for (int i = 0; i < count; ++i) protect_inputs(names_[first + i]);
        OutputSeries files([&](int i) { return names_[first + i]; });
        for (int i = 0; i < count; ++i) {
            files.add([&](OutputFile& file) { PngEncoder(file, clip.size).add_rows(clip.picture(i)); });
        }
        files.commit();
        if (std::error_code missing; fs::exists(names_[first + count], missing)) {
            listener_.note(names_[first + count].string() + " is not part of this export, and was left as it is");
        }
        return fmt::format("{} to {}: {}", names_[first].string(), names_[first + count - 1].string(), summary(clip));
    }

    void write_as_animation(const Clip& clip) const {
        if (extension_ == ".webp") {
            write_webp(options_.path, clip);
        } else if (extension_ != ".gif") {
            write_video(options_.path, *find_video(extension_), clip);
        } else if (!write_gif(options_.path, clip)) {
            listener_.note("a GIF frame holds 256 colours, so the nearest were used; .webp keeps them all");
        }
    }

    const Subject& subject_;
    const ExportOptions& options_;
    const ExportListener& listener_;
    const std::string extension_ = extension_of(options_.path);
    const NumberedNames names_{options_.path};
    Camera camera_;
    const std::vector<std::string> inputs_;
    int margin_ = 0;  ///< In the file's pixels.
};

}  // namespace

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
