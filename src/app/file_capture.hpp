#pragma once

#include <functional>
#include <optional>
#include <string>

#include "export/gif/gif_recorder.hpp"
#include "player/capture.hpp"

namespace hblank {

/// Screenshots and GIFs at the PPU's own size, in the working folder. No file is ever replaced.
class FileCapture : public Capture {
public:
    std::string screenshot(Picture picture, const std::string& name) override;
    bool recording() const override { return gif_.has_value(); }
    std::string start_gif(Picture picture, const std::string& name) override;
    std::string add_frame(Picture picture) override;
    std::string finish_gif() override;

private:
    std::string or_abandon_gif(const std::function<std::string()>& work);

    std::optional<GifRecorder> gif_;
    std::string gif_name_;
};

}  // namespace hblank
