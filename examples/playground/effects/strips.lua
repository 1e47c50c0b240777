-- Strips: blocks of lines swing against their neighbours.
add_plane("strips/sky.png")
local pagoda = add_plane("strips/pagoda.png")

local thickness = tunable("thickness", 8, 1, 60, "Lines")
local swing = tunable("swing", 8, 0, 40, "Pixels each way")
local lag = tunable("lag", 0.47, 0, 1, "Turns from strip to strip")

-- From -1 up to 1 and back, once a turn.
local function zigzag(turns)
  return 1 - 4 * math.abs(turns % 1 - 0.5)
end

function on_hblank(line)
  local strip = line // thickness
  pagoda.scroll_x = swing * zigzag(frame() / 72 + strip * lag)
end
