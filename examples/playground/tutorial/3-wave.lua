-- A wave. Write on every line, and every line has a
-- scroll of its own.
local sea = add_plane("starter/sea.png")

-- A tunable is a number with a slider.
local size = tunable("size", 8, 0, 40)

function on_hblank(line)
  sea.scroll_x = size * math.sin((line + frame()) * 0.12)
end

-- Open the debugger: it plots scroll_x beside the lines.
