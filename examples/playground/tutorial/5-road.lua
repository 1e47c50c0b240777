-- A road, from a still picture of a straight one.
local horizon = 136
add_plane("starter/sea.png")
local road = add_plane("road/road.png")
local palette = road:palette()
road.lines = {horizon, 239}
road.edge_x = "clamp"

add_handler("road", function(line)
  local below = line - horizon
  local z = 104 / (below + 1)  -- How far away this line is.
  local bend = 90 * math.sin(frame() * 0.02)
  road:show_row(below)
  road.scroll_x = 384 - bend * (1 - 1 / z) ^ 3

  -- Colours 8 to 14 are the dark twins of 1 to 7.
  local dark = math.floor(z * 3 + frame() * 0.2) % 2 * 7
  for i = 1, 7 do palette[i] = palette:original(i + dark) end
end, {horizon, 239})
