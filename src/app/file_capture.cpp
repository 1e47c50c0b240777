#include "app/file_capture.hpp"

#include "base/files.hpp"
#include "export/formats/png.hpp"

namespace hblank {

std::string FileCapture::screenshot(Picture picture, const std::string& name) {
    try {
        const Path file = unused_name(Path(name).stem().string(), ".png");
        write_png(file, picture);
        return "Saved " + file.string();
    } catch (const std::exception& error) {
        return error.what();
    }
}

std::string FileCapture::start_gif(Picture picture, const std::string& name) {
    return or_abandon_gif([&] {
        gif_name_ = unused_name(Path(name).stem().string(), ".gif").string();
        gif_.emplace(gif_name_, picture.size).add(picture);
        return "Recording " + gif_name_ + "; F9 stops";
    });
}

std::string FileCapture::add_frame(Picture picture) {
    if (!gif_) return {};
    if (picture.size != gif_->size()) return finish_gif();
    return or_abandon_gif([&] {
        gif_->add(picture);
        return std::string();
    });
}

std::string FileCapture::finish_gif() {
    return or_abandon_gif([&] {
        gif_->finish();
        gif_.reset();
        return "Saved " + gif_name_;
    });
}

std::string FileCapture::or_abandon_gif(const std::function<std::string()>& work) {
    try {
        return work();
    } catch (const std::exception& error) {
        gif_.reset();
        return error.what();
    }
}

}  // namespace hblank
