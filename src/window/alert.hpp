#pragma once

#include <string>

namespace hblank {

/// Shows a message until the user closes it. With no display it does nothing. No other window may be open.
void show_alert(const std::string& title, const std::string& message);

}  // namespace hblank
