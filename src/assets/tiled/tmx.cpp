#include "assets/tiled/tmx.hpp"

#include "assets/text.hpp"

namespace hblank::assets {
namespace {

using Element = pugi::xml_node;

void set(Element element, const char* name, const char* value) { element.append_attribute(name).set_value(value); }

/// Makes the items of an array children of its owner, with the tag `tag`, and gives them.
std::vector<Element> lift(Element owner, const char* array, const char* tag) {
    const Element list = owner.child(array);
    std::vector<Element> items;
    for (Element item : list.children()) {
        if (item.type() != pugi::node_element) continue;
        // Before Tiled 1.2, tiles were keyed by their ids.
        if (std::string_view(item.name()) != json_item) set(item, "id", item.name());
        item.set_name(tag);
        items.push_back(item);
    }
    for (const Element item : items) owner.append_move(item);
    return items;
}

/// The members of an object, or the items of a list, become the properties in `list`.
void convert_members(Element source, Element list) {
    std::vector<Element> members(source.begin(), source.end());
    for (const pugi::xml_attribute scalar : source.attributes()) {
        const Element property = list.append_child("property");
        set(property, "name", scalar.name());
        set(property, "value", scalar.value());
    }
    for (Element member : members) {
        const bool item = std::string_view(member.name()) == json_item;
        Element property = item ? list.append_move(member) : list.append_child("property");
        if (item) {
            property.set_name(property.attribute("name").empty() ? "item" : "property");
        } else {
            set(property, "name", member.name());
        }
        if (const Element value = item ? property.child("value") : member) {
            convert_members(value, property.append_child("properties"));
        }
    }
}

void convert_properties(Element owner) {
    Element source = owner.child("properties");
    if (!source) return;
    source.set_name("converted");
    const Element list = owner.append_child("properties");
    convert_members(source, list);
    for (const pugi::xml_attribute type : owner.child("propertytypes").attributes()) {  // Before Tiled 1.2.
        set(list.find_child_by_attribute("name", type.name()), "type", type.value());
    }
}

void convert_image(Element owner) {
    if (owner.attribute("image").empty()) return;
    const Element image = owner.append_child("image");
    set(image, "source", owner.attribute("image").value());
    set(image, "trans", owner.attribute("transparentcolor").value());
}

void convert_object(Element object) {
    convert_properties(object);
    for (const char* shape : {"ellipse", "capsule", "point"}) {
        if (object.attribute(shape).as_bool()) object.append_child(shape);
    }
    for (const Element line : {object.child("polygon"), object.child("polyline")}) {
        std::string points;
        for (const Element point : line.children()) {
            points.append(point.attribute("x").value()).append(",").append(point.attribute("y").value()).append(" ");
        }
        set(line, "points", points.c_str());
    }
    const Element text = object.child("text");
    text.text().set(text.attribute("text").value());
}

void convert_objects(Element layer) {
    for (const Element object : lift(layer, "objects", "object")) convert_object(object);
}

void convert_cells(Element layer) {
    const auto move_contents = [](Element from, Element to) {
        if (!from.attribute("data").empty()) to.text().set(from.attribute("data").value());
        if (from != to.parent()) to.append_move(from.child("data").first_child());
    };
    const std::vector<Element> chunks = lift(layer, "chunks", "chunk");
    if (layer.attribute("data").empty() && !layer.child("data") && !layer.child("chunks")) return;
    Element data = layer.child("data").empty() ? layer.append_child("data") : layer.child("data");
    set(data, "encoding", layer.attribute("encoding").as_string("csv"));
    set(data, "compression", layer.attribute("compression").value());
    move_contents(layer, data);
    for (const Element chunk : chunks) move_contents(chunk, data.append_move(chunk));
}

void convert_layers(const Node& owner) {
    for (Element layer : lift(owner.element(), "layers", "layer")) {
        const Node node(owner.document(), layer);
        static const std::vector<std::string> types{"tilelayer", "objectgroup", "imagelayer", "group"};
        if (const std::size_t type = node.choice("type", types); type > 0) layer.set_name(types[type].c_str());
        layer.remove_attribute("type");
        convert_properties(layer);
        convert_cells(layer);
        convert_objects(layer);
        convert_image(layer);
        convert_layers(node);
    }
}

void convert_tileset(Element tileset) {
    convert_image(tileset);
    for (Element tile : lift(tileset, "tiles", "tile")) {
        convert_image(tile);
        convert_properties(tile);
        convert_objects(tile.child("objectgroup"));
        for (Element frame : tile.child("animation").children()) frame.set_name("frame");
    }
    for (Element properties : lift(tileset, "tileproperties", "properties")) {  // Before Tiled 1.2.
        Element tile = tileset.append_child("tile");
        set(tile, "id", properties.last_attribute().value());
        properties.remove_attribute(properties.last_attribute());
        tile.append_move(properties);
        convert_properties(tile);
    }
}

/// Files from before Tiled 1.0 do not say what they are.
std::string json_kind(const Node& root) {
    if (root.has("type")) return root.text("type");
    if (root.child("layers")) return "map";
    if (root.child("frames")) return "sprite sheet";
    return root.has("tilewidth") ? "tileset" : "";
}

}  // namespace

Node tmx_root(const Document& document, const std::string& kind) {
    const Node root = document.root();
    const std::string found = document.is_json() ? json_kind(root) : std::string(root.tag());
    if (found != kind) root.fail("it is not a Tiled " + kind + (found.empty() ? "" : " but a " + in_quotes(found)));
    if (!document.is_json()) return root;

    Element element = root.element();
    element.set_name(kind.c_str());
    if (kind == "tileset") convert_tileset(element);
    if (kind == "template") convert_object(element.child("object"));
    if (kind == "map") {
        convert_properties(element);
        for (const Element tileset : lift(element, "tilesets", "tileset")) convert_tileset(tileset);
        convert_layers(root);
    }
    return root;
}

std::vector<Node> project_classes(const Document& document) {
    std::vector<Node> classes;
    for (const Node& type : document.root().child("propertyTypes").children()) {
        if (type.text("type") != "class") continue;
        convert_members(type.child("members").element(), type.element().append_child("properties"));
        classes.push_back(type);
    }
    return classes;
}

Node References::follow(const Node& from, const char* attribute, const std::string& kind) {
    const std::string path = from.path(attribute);
    const Document*& spelt = by_spelling_[{path, kind}];
    if (spelt != nullptr) return spelt->root();

    const std::string file = files_->note(path);
    if (file == files_->note(from.document().path())) from.fail("the file refers to itself");
    std::unique_ptr<Document>& document = documents_[{file, kind}];
    if (!document) {
        document = std::make_unique<Document>(path, from);
        tmx_root(*document, kind);
    }
    spelt = document.get();
    return spelt->root();
}

}  // namespace hblank::assets
