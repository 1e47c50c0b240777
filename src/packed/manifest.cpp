#include "packed/manifest.hpp"

#include <array>

#include "assets/document.hpp"
#include "effects/parameter_text.hpp"

namespace hblank {
namespace {

constexpr std::array<std::string_view, 3> edge_names{"wrap", "clamp", "clear"};

// clang-format off
Parameters fields_of(Size& size) { return {{"width", &size.width}, {"height", &size.height}}; }
Parameters fields_of(Position& position) { return {{"x", &position.x}, {"y", &position.y}}; }
Parameters fields_of(Edge& edge) { return {{"value", Choice(edge, edge_names)}}; }
Parameters fields_of(Color& color) { return {{"value", &color}}; }
// clang-format on

/// Names each part once, for a Writer or a Reader.
template <class Visitor>
void visit_parts(Manifest& manifest, const Visitor& visitor) {
    SourceOptions& options = manifest.options;
    WindowOptions& window = manifest.window;
    visitor.text("title", window.title);
    visitor.text("icon", window.icon);
    visitor.text("source", options.source);
    visitor.text("tag", options.tag);
    visitor.fields({{"art", &manifest.is_art},
                    {"no_parallax", &options.no_parallax},
                    {"scale", &window.scale},
                    {"fit", &window.fit},
                    {"fullscreen", &window.fullscreen},
                    {"crt", &window.crt},
                    {"famicom_pixels", &window.famicom_pixels}});
    const auto named = [](const Visitor& item, std::string& name) { item.text("name", name); };
    visitor.list("folder", manifest.folders, named);
    visitor.list("layer", options.layers, named);
    visitor.list("effect", options.effects, named);
    visitor.list("hide", options.hidden, named);
    visitor.list("set", options.settings, [](const Visitor& item, Setting& setting) {
        item.text("name", setting.name);
        item.text("value", setting.value);
    });
    visitor.optional("size", options.size);
    visitor.optional("scroll", options.scroll);
    visitor.optional("edge", options.edge);
    visitor.optional("backdrop", options.backdrop);
}

struct Writer {
    mutable pugi::xml_node node;

    void text(const char* name, const std::string& text) const { node.append_attribute(name) = text.c_str(); }
    void fields(const Parameters& fields) const {
        for (const Parameter& field : fields) text(field.name.c_str(), parameter_text(field));
    }
    template <class Item, class Visit>
    void list(const char* tag, std::vector<Item>& items, const Visit& visit) const {
        for (Item& item : items) visit(Writer{node.append_child(tag)}, item);
    }
    template <class Value>
    void optional(const char* tag, std::optional<Value>& value) const {
        if (value) Writer{node.append_child(tag)}.fields(fields_of(*value));
    }
};

struct Reader {
    assets::Node node;

    void text(const char* name, std::string& text) const { text = node.text(name); }
    void fields(const Parameters& fields) const {
        for (const Parameter& field : fields)
            node.attempt([&] { set_parameter(field, node.text(field.name.c_str())); });
    }
    template <class Item, class Visit>
    void list(const char* tag, std::vector<Item>& items, const Visit& visit) const {
        for (const assets::Node& child : node.children(tag)) visit(Reader{child}, items.emplace_back());
    }
    template <class Value>
    void optional(const char* tag, std::optional<Value>& value) const {
        if (node.child(tag)) Reader{node.child(tag)}.fields(fields_of(value.emplace()));
    }
};

}  // namespace

std::string manifest_text(const Manifest& manifest) {
    pugi::xml_document document;
    const Writer writer{document.append_child("hblank-game")};
    writer.text("version", std::to_string(Manifest::version));
    Manifest parts = manifest;
    visit_parts(parts, writer);
    return assets::xml_text(writer.node);
}

Manifest read_manifest(const std::string& file, const WindowOptions& window) {
    const assets::Document document(file);
    const assets::Node root = document.root();
    if (const int version = root.count("version"); version != Manifest::version) {
        root.fail("it is of version " + std::to_string(version) + ", and this program plays version " +
                  std::to_string(Manifest::version));
    }
    root.required_child("folder");
    Manifest manifest{.window = window};
    visit_parts(manifest, Reader{root});
    return manifest;
}

}  // namespace hblank
