#pragma once

#include <string>
#include <string_view>
#include <vector>

// Users' text, made fit for the places that it goes to.
namespace hblank::pack {

/// An Error unless it is one line of UTF-8, with something to see in it.
void check_title(const std::string& title);

/// As near to the title as every system allows for a program and its folder.
std::string program_name(const std::string& title);

/// An Error names one that a zip cannot hold, or that could not be unpacked on Windows if the game is for that.
void check_names(const std::vector<std::string>& names, bool for_windows);

/// Puts in the values of {{title}} and {{files}}. What it puts in is not read again.
std::string filled_page(std::string_view page, const std::string& title, const std::string& files);

}  // namespace hblank::pack
