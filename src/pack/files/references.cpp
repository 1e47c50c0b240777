#include "pack/files/references.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "assets/fonts/bmfont.hpp"
#include "assets/fonts/bmfont_file.hpp"
#include "assets/sheet.hpp"
#include "assets/tiled/project.hpp"
#include "base/words.hpp"

namespace hblank::pack {
namespace {

bool has_extension(const std::string& name, std::string_view extensions) {
    const std::size_t dot = name.rfind('.');
    return dot != std::string::npos && std::ranges::count(split(extensions), lower_case(name.substr(dot + 1))) > 0;
}

bool is_sound(const std::string& name) { return has_extension(name, "wav ogg oga mp3"); }

bool is_document(const std::string& name) {
    return has_extension(name, "tmx tmj tsx tsj tx tj xml json tiled-project");
}

/// On any system.
bool is_whole_path(std::string_view text) {
    return text.starts_with('/') || (text.size() > 2 && text[1] == ':' && (text[2] == '/' || text[2] == '\\'));
}

bool is_file(const Path& path) {
    std::error_code missing;
    return fs::is_regular_file(path, missing);
}

template <class Visit>
void for_each_value(pugi::xml_node root, const Visit& visit) {
    const auto visit_element = [&](pugi::xml_node element) {
        for (const pugi::xml_attribute value : element.attributes()) visit(element, value);
        return false;
    };
    visit_element(root);
    root.find_node(visit_element);
}

class ReferenceReader {
public:
    explicit ReferenceReader(const assets::Document& document)
        : file_(document.path()),
          root_(document.root()),
          is_tiled_(root_.has("tilewidth") || root_.tag() == "template" || root_.text("type") == "template" ||
                    extension_of(file_) == ".tiled-project") {
        if (assets::is_sheet(document)) contents_.kind = Contents::Kind::sheet;
        if (is_tiled_ && (root_.tag() == "map" || root_.child("layers"))) contents_.kind = Contents::Kind::map;
    }

    Contents read() {
        for_each_value(root_.element(), [&](pugi::xml_node element, pugi::xml_attribute value) {
            if (*value.value() != '\0') read_value(element, value.name(), value.value());
        });
        if (contents_.kind == Contents::Kind::map) add_projects();
        if (contents_.kind == Contents::Kind::sheet && root_.child("meta").text("image").empty()) add_sheet_picture("");
        return std::move(contents_);
    }

private:
    void read_value(pugi::xml_node element, std::string_view name, const std::string& text) {
        using enum Reference::Kind;
        if (contents_.kind == Contents::Kind::sheet) {
            if (name == "image") add_sheet_picture(text);
            if (std::string_view(element.parent().name()) == "related_multi_packs") add(art, text);
        } else if (is_tiled_ && name == "value" && std::string_view(element.attribute("type").value()) == "file") {
            add(property, text);
        } else if (!is_tiled_ || is_for_the_game(element, name)) {
            add_text(text);
        } else if (name == "source" || name == "image" || name == "template") {
            add(art, text);
        } else if (is_whole_path(text)) {
            // A note of the editor's, such as where the map was last exported to.
            contents_.references.push_back({mention, text, {}});
        }
    }

    /// The value of a property, or the name or class of an object.
    static bool is_for_the_game(pugi::xml_node element, std::string_view name) {
        const auto is = [](pugi::xml_node node, std::string_view tag) { return node.name() == tag; };
        if (is(element, "object") || is(element.parent(), "objects")) {
            return name == "name" || name == "type" || name == "class";
        }
        // In JSON, the members of a class are the values of an element "value".
        if (is(element, "value") || is(element.parent(), "value") || is(element, "properties")) return true;
        return name == "value" && !is(element.parent(), "folders");
    }

    void add_text(const std::string& text) {
        if (parse_real(text)) return;
        contents_.words.push_back(text);
        if (is_data_file(text)) add(Reference::Kind::mention, text);
    }

    void add(Reference::Kind kind, const std::string& written) {
        if (written.find("://") != std::string::npos) return;
        contents_.references.push_back({kind, written, assets::beside(file_, written)});
    }

    /// It may be beside the sheet instead of where that says, or named after the sheet.
    void add_sheet_picture(const std::string& written) {
        const Path named = assets::with_slashes(written.empty() ? assets::stem_of(file_) + ".png" : written);
        add(written.empty() ? Reference::Kind::mention : Reference::Kind::art, named.string());
        Reference& reference = contents_.references.back();
        reference.written = written;
        for (const std::string& name : {named.filename().string(), assets::stem_of(file_) + extension_of(named)}) {
            const Path other = assets::beside(file_, name);
            if (!is_file(reference.target) && is_file(other)) reference.target = other;
        }
    }

    void add_projects() {
        assets::FileLog log;
        const assets::Project project(file_, "", log);
        // The log has followed any links, and the pack needs the way from the map.
        for (const Path found : log.paths()) {
            Path folder = Path(file_).parent_path();
            while (!is_file(folder / found.filename()) && folder.has_relative_path()) folder = folder.parent_path();
            contents_.references.push_back({Reference::Kind::mention, "", folder / found.filename()});
        }
    }

    std::string file_;
    assets::Node root_;
    bool is_tiled_;
    Contents contents_;
};

bool is_font(const Path& file) {
    return has_extension(file.string(), "fnt xml txt bin font") && assets::is_bmfont(file.string());
}

Contents contents_of_font(const std::string& file) {
    Contents contents{Contents::Kind::font};
    assets::read_font_lines(file, [&](const assets::FontLine& line) {
        const std::string page = line.tag == "page" ? line.text("file") : "";
        if (!page.empty())
            contents.references.push_back({Reference::Kind::art, page, assets::font_page_path(file, page)});
    });
    return contents;
}

/// Each line of a text file, and each word.
Contents contents_of_text(const Path& file) {
    const std::string bytes = read_file(file, 16 * megabyte);
    Contents contents;
    for (const std::string_view separators : {"\r\n,;=\"'", "\r\n,;=\"' \t:|()[]{}"}) {
        for (const std::string_view word : split(utf8_text(bytes), separators)) {
            if (!parse_real(trimmed(word))) contents.words.emplace_back(trimmed(word));
        }
    }
    return contents;
}

std::string changed_json(std::string_view text, const std::map<std::string, std::string>& changes) {
    std::string changed;
    for (std::size_t open = 0; (open = text.find('"')) != std::string_view::npos;) {
        std::size_t close = open + 1;
        while (text[close] != '"') close += text[close] == '\\' ? 2 : 1;
        const std::string quoted(text.substr(open, close + 1 - open));
        pugi::xml_document tree;
        assets::parse_json("{\"is\":" + quoted + "}", tree);
        const auto change = changes.find(tree.document_element().attribute("is").value());
        changed.append(text.substr(0, open)).append(change != changes.end() ? json_string(change->second) : quoted);
        text.remove_prefix(close + 1);
    }
    return changed.append(text);
}

}  // namespace

bool is_data_file(const std::string& name) {
    return file_kind(name) == FileKind::picture || is_document(name) || is_sound(name) ||
           has_extension(name, "pal gpl act hex fnt txt csv dat bin");
}

Contents contents_of(const Path& file) {
    if (extension_of(file) == ".lua") return {};  // Only its strings count: see phrases_in_lua().
    if (file_kind(file.string()) == FileKind::picture) return {Contents::Kind::picture};
    if (is_font(file)) return contents_of_font(file.string());
    if (is_sound(file.string())) return {Contents::Kind::sound};
    std::unique_ptr<assets::Document> document;
    try {
        if (is_document(file.string())) document = std::make_unique<assets::Document>(file.string());
    } catch (const Error&) {
        if (has_extension(file.string(), "tmx tmj tsx tsj tx tj")) throw;
    }
    if (document) return ReferenceReader(*document).read();
    try {
        return contents_of_text(file);
    } catch (const Error&) {
        return {};
    }
}

std::string with_values_changed(const Path& file, const std::map<std::string, std::string>& changes) {
    if (is_font(file)) return assets::with_pages_renamed(file.string(), changes);
    const assets::Document document(file.string());
    if (document.is_json()) return changed_json(read_file(file), changes);
    for_each_value(document.root().element(), [&](pugi::xml_node /*element*/, pugi::xml_attribute value) {
        if (const auto change = changes.find(value.value()); change != changes.end()) value = change->second.c_str();
    });
    return assets::xml_text(document.root().element());
}

std::string json_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        const bool plain = static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\' && c != '<';
        quoted += plain ? std::string(1, c) : fmt::format("\\u{:04x}", int{c});
    }
    return quoted + '"';
}

}  // namespace hblank::pack
