-- A wave: each line slides by a sine of its own number.
local sea = add_plane("sea.png")
sea.edge_y = "clamp"

local sway = tunable("sway", 6, 0, 40, "Pixels sideways")
local heave = tunable("heave", 3, 0, 40, "Pixels up and down")
local length = tunable("length", 80, 8, 240, "Lines a wave")
local interlace = tunable("interlace", false)

function on_hblank(line)
  local angle = 2 * math.pi * line / length + frame() * 0.06
  local side = interlace.value and line % 2 == 1 and -1 or 1
  sea.scroll_x = side * sway * math.sin(angle)
  sea.scroll_y = heave * math.cos(angle)
end
