#include "app/stepper.hpp"

#include <fmt/format.h>

namespace hblank {

namespace {

class ScrollReader : public Observer {
public:
    explicit ScrollReader(Ppu& ppu) : ppu_(ppu) { ppu_.set_observer(this); }
    ~ScrollReader() override { ppu_.set_observer(nullptr); }

    void on_line(int line) override {
        scrolls_.clear();
        for (const Plane& plane : ppu_.planes()) {
            const PlaneRegisters& registers = plane;
            if (registers.visible && registers.lines.contains(line))
                scrolls_.push_back({&plane, plane.scroll_x, plane.scroll_y});
        }
    }

    std::string text() const {
        constexpr std::size_t most_rows = 8;
        std::string rows = fmt::format("{:<12} {:>9} {:>9}\n", "plane", "scroll_x", "scroll_y");
        for (std::size_t at = 0; at < scrolls_.size(); ++at) {
            if (at == most_rows) return rows + fmt::format("and {} more planes\n", scrolls_.size() - at);
            const Scroll& scroll = scrolls_[at];
            rows += fmt::format("{:<12.12} {:9.2f} {:9.2f}\n", scroll.plane->name, scroll.x, scroll.y);
        }
        return rows;
    }

private:
    struct Scroll {
        const Plane* plane;
        double x;
        double y;
    };

    Ppu& ppu_;
    std::vector<Scroll> scrolls_;
};

}  // namespace

std::string last_drawn(const Ppu& ppu) {
    if (ppu.line() > 0) return fmt::format("frame {}, line {}", ppu.frame(), ppu.line() - 1);
    return ppu.frame() > 0 ? fmt::format("frame {}, line {}", ppu.frame() - 1, ppu.height() - 1) : "the start";
}

std::string step_and_read_scrolls(Ppu& ppu, const std::function<void()>& step) {
    ScrollReader reader(ppu);
    step();
    return reader.text();
}

}  // namespace hblank
