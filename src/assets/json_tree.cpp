#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "assets/document.hpp"

namespace hblank::assets {
namespace {

/// pugixml reports a lack of memory by a false result.
template <class Result>
Result allocated(Result result) {
    if (!result) throw std::bad_alloc();
    return result;
}

class TreeWriter final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonOffsets offsets;

    TreeWriter(std::istream& input, pugi::xml_document& tree) : input_(&input), open_{{tree, true, {}}} {}

    bool null() override { return !open_.back().array || scalar("null"); }
    bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return number(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return number(std::to_string(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return number(fmt::to_string(value)); }
    bool string(string_t& value) override { return scalar(value.c_str()); }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*count*/) override { return open(false); }
    bool start_array(std::size_t /*count*/) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        key_ = name;
        return true;
    }

    bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find("] ") + 2);
        throw Error("the JSON is not valid: " + std::string(cause.substr(0, cause.find("; last read"))));
    }

private:
    struct Open {
        pugi::xml_node element;
        bool array = false;
        std::string numbers;
    };

    pugi::xml_node add_child() {
        return allocated(open_.back().element.append_child(open_.back().array ? json_item : key_.c_str()));
    }

    bool scalar(const char* value) {
        pugi::xml_attribute attribute = open_.back().array ? add_child().append_attribute("value")
                                                           : open_.back().element.append_attribute(key_.c_str());
        return allocated(attribute.set_value(value));
    }

    bool number(const std::string& value) {
        if (!open_.back().array) return scalar(value.c_str());
        open_.back().numbers.append(value).push_back(',');
        return true;
    }

    bool open(bool array) {
        if (open_.size() > limit::json_nesting) {
            throw Error("the JSON is nested more than " + std::to_string(limit::json_nesting) + " deep");
        }
        open_.push_back({add_child(), array, {}});
        offsets.emplace(open_.back().element.internal_object(), input_->tellg());
        return true;
    }

    bool close() {
        Open& last = open_.back();
        if (!last.numbers.empty()) allocated(last.element.text().set(last.numbers.c_str()));
        open_.pop_back();
        return true;
    }

    std::istream* input_;
    std::vector<Open> open_;
    std::string key_;
};

}  // namespace

JsonOffsets parse_json(std::string_view text, pugi::xml_document& tree) {
    std::istringstream input{std::string(text)};
    TreeWriter writer(input, tree);
    nlohmann::json::sax_parse(input, &writer);
    return std::move(writer.offsets);
}

}  // namespace hblank::assets
