#include "demo.hpp"

namespace hblank::test {
namespace {

struct LineRecorder : Observer {
    explicit LineRecorder(const Plane& watched) : plane(watched) {}
    void on_line(int line) override { lines.push_back({plane, plane.row_at(line), plane.palette().colors()}); }

    const Plane& plane;
    std::vector<DrawnLine> lines;
};

}  // namespace

Demo::Demo(const std::string& name, const std::vector<Setting>& settings)
    : Console(built_in_rom(name), {.settings = settings}) {}

Canvas Demo::picture_at(int frame) {
    seek(frame);
    step_frame();
    return Canvas(rom().picture());
}

std::vector<DrawnLine> Demo::lines_at(int frame, std::string_view plane) {
    seek(frame);
    LineRecorder recorder(rom().find_plane(plane));
    rom().set_observer(&recorder);
    step_frame();
    rom().set_observer(nullptr);
    return recorder.lines;
}

Picture lines_of(Picture picture, Lines lines) {
    return crop(picture, {0, lines.first, picture.size.width, lines.last - lines.first + 1});
}

}  // namespace hblank::test
