#include "console/scene_stack.hpp"

#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "console/activity.hpp"
#include "ppu/scoped_value.hpp"

namespace hblank {
namespace {

SceneBirth& scene_birth() {
    SceneBirth* birth = current_activity().scene;
    if (birth == nullptr || birth->rom == nullptr) throw Error("only go_to() and push() can make a scene");
    return *birth;
}

}  // namespace

Scene::Scene() : GameCode(*scene_birth().rom, *scene_birth().rom), number_(own_rom_->adding_scene()) {
    const SceneType& type = *std::exchange(scene_birth(), {}).type;
    if (type.has_hblank) add_handler(type.name + ".on_hblank", [this](int at) { on_hblank(at); }, {}, type.defined_at);
}

void SceneStack::add_type(SceneType type) {
    if (!type.make) throw Error("the scene '" + type.name + "' has no function to make it");
    if (std::ranges::count(own_types_, type.name, &SceneType::name) > 0) {
        throw Error("two scenes are named '" + type.name + "'");
    }
    own_types_.push_back(std::move(type));
}

const SceneType* SceneStack::type_of(const SceneCall& call) const {
    for (const std::vector<SceneType>* types : {&own_types_, module_types_}) {
        if (types == nullptr) continue;
        for (const SceneType& type : *types) {
            if (type.name == call.name && (type.accepts == nullptr || type.accepts(call))) return &type;
        }
    }
    return nullptr;
}

void SceneStack::go_to(const std::vector<SceneCall>& calls) { ask_for({0, calls, true}); }

void SceneStack::push(const SceneCall& call) { ask_for({calls_.size(), {call}}); }

void SceneStack::pop() {
    if (calls_.empty()) throw Error("there is no scene to pop");
    ask_for({calls_.size() - 1, {}});
}

void SceneStack::ask_for(Change change) {
    if (!rom_.on_console_) throw Error("scenes need a Console to run their ROM");
    if (change.kept + change.calls.size() > limits::scenes) {
        throw Error("too many scenes lie over each other: the limit is " + std::to_string(limits::scenes) +
                    ". Leave one with pop() or go_to()");
    }
    for (const SceneCall& call : change.calls) {
        const std::string text = call.text();
        if (text.size() > limits::scene_call || text.find_first_of("\r\n") != std::string::npos) {
            throw Error("a scene's name and arguments must fit one line of " + std::to_string(limits::scene_call) +
                        " bytes. Keep anything longer in the ROM");
        }
        if (type_of(call) == nullptr) throw Error(no_such("scene", call.name, own_types_));
    }
    if (change.is_go_to || !next_ || !next_->is_go_to) next_ = std::move(change);
}

void SceneStack::change() {
    if (!next_) return;
    const Change change = *next_;
    end_from(static_cast<int>(change.kept) + 1);
    // What a scene asks for as it ends counts for nothing.
    next_.reset();
    changed_at_ = rom_.frame();
    for (const SceneCall& call : change.calls) start(call);
}

void SceneStack::start(const SceneCall& call) {
    // A copy, since the scene may add types.
    const SceneType type = *type_of(call);
    SceneBirth birth{&rom_, &type};
    Activity activity = current_activity();
    activity.scene = &birth;
    const During making(activity);

    calls_.push_back(call);
    entries_.emplace_back();
    rom_.scene_clocks_.push_back(0);
    const int number = static_cast<int>(entries_.size());
    try {
        run_as(number, [&] { entries_.back().scene = type.make(call); });
        if (!entries_.back().scene) throw Error("its type made no scene");
        for (const std::function<void()>& work : on_started) run_as(number, work);
    } catch (...) {
        const std::string cause = thrown_message();
        end_from(number);
        next_.reset();
        throw Error("the scene " + call.text() + " could not start: " + cause);
    }
}

void SceneStack::destroy_from(int first) {
    while (first <= std::ssize(entries_)) {
        run_as(static_cast<int>(entries_.size()), [this] { entries_.back().scene.reset(); });
        entries_.pop_back();
        calls_.pop_back();
        rom_.scene_clocks_.pop_back();
    }
}

void SceneStack::end_from(int first) {
    if (first > std::ssize(entries_)) return;
    destroy_from(first);
    rom_.forget_scenes(first);
}

void SceneStack::run_vblank() {
    if (!entries_.empty() && std::exchange(entries_.back().has_run, true)) ++rom_.scene_clocks_.back();
    run_as(0, [this] { rom_.on_vblank(); });
    if (!entries_.empty()) run_as(static_cast<int>(entries_.size()), [this] { entries_.back().scene->on_vblank(); });
}

void SceneStack::run_as(int scene, const std::function<void()>& code) {
    const ScopedValue in_game_code(rom_.in_game_code_, true);
    const ScopedValue adding(rom_.adding_scene_, scene);
    code();
}

}  // namespace hblank
