#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "hblank/scene.hpp"

namespace hblank {

/// A scene that is being made, for its base class's constructor.
struct SceneBirth {
    Rom* rom = nullptr;  ///< Null once a scene has taken it.
    const SceneType* type = nullptr;
};

/// A ROM's scenes, from the back, and the change that it has asked for.
class SceneStack {
public:
    SceneStack(Rom& rom, const std::vector<SceneType>* module_types) : rom_(rom), module_types_(module_types) {}

    void add_type(SceneType type);
    /// Null if no scene has that name and takes those arguments.
    const SceneType* type_of(const SceneCall& call) const;

    void go_to(const std::vector<SceneCall>& calls);
    void push(const SceneCall& call);
    void pop();

    /// Makes the change that was asked for, if any. A scene that fails to start leaves nothing behind.
    void change();
    /// Runs the ROM's on_vblank(), and then that of the scene in front.
    void run_vblank();
    /// For the end of the run, while the rest of the ROM is still there. What they added is left to the PPU.
    void end_all() { destroy_from(1); }

    const std::vector<SceneCall>& calls() const { return calls_; }
    /// The frame at which they last changed.
    int changed_at() const { return changed_at_; }

    /// These hear that a scene has been made, while what is added is still that scene's.
    std::vector<std::function<void()>> on_started;

private:
    struct Entry {
        std::unique_ptr<Scene> scene;
        bool has_run = false;
    };
    struct Change {
        std::size_t kept = 0;
        std::vector<SceneCall> calls;
        bool is_go_to = false;
    };

    void ask_for(Change change);
    /// Each takes this scene, counted from 1, and those over it.
    void destroy_from(int first);
    void end_from(int first);
    void start(const SceneCall& call);
    /// Runs game code, for that scene.
    void run_as(int scene, const std::function<void()>& code);

    Rom& rom_;
    const std::vector<SceneType>* module_types_;
    std::vector<SceneType> own_types_;
    std::vector<Entry> entries_;
    std::vector<SceneCall> calls_;
    std::optional<Change> next_;
    int changed_at_ = 0;
};

}  // namespace hblank
