-- Strips: blocks of lines swing against their neighbours.
local storm = add_plane("strips/storm.png")
add_sprite("strips/mask.png"):move_to(40, 32)
storm.scroll_y = 40

local thickness = tunable("thickness", 8, 1, 60, "Lines")
local swing = tunable("swing", 12, 0, 40, "Pixels each way")
local lag = tunable("lag", 0.25, 0, 1, "Turns from strip to strip")

-- From -1 up to 1 and back, once a turn.
local function zigzag(turns)
  return 1 - 4 * math.abs(turns % 1 - 0.5)
end

function on_hblank(line)
  local strip = line // thickness
  storm.scroll_x = 32 + swing * zigzag(frame() / 72 + strip * lag)
end
