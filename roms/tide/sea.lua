-- The water: a half-clear picture in front of everything, and a handler that ripples and tints all below its surface.
local game = require "game"
local ripple = tunable("ripple", 2, 0, 8, "How far the water bends what is in it, in pixels")

--- Puts water in front of some planes. Gives a function that puts its surface on a line of the screen.
return function(planes, color)
  local surface = game.BAR
  local water = add_plane("tide/water.png")
  water.edge_y, water.depth, water.tint = "clear", 2000, mix(white, color, 0.6)
  water.columns = add_column_offsets(2, 128)

  local function bend(depth) return ripple * math.min(1, depth / 12) * math.sin(depth / 3.5 - frame() / 10) end

  add_handler("sea", function(line)
    local depth = line - surface
    if depth < 1 then return end
    local step = bend(depth) - bend(depth - 1) -- The last line's write still holds.
    for _, plane in ipairs(planes) do plane.scroll_x = plane.scroll_x + step end
    screen_tint = mix(white, color, math.min(depth / 6, 0.3 + depth / 90))
  end, {0, game.BAR - 1})

  return function(line, camera_x)
    surface = math.floor(line)
    water.scroll_x, water.scroll_y = camera_x + frame() / 4, 2 - surface
    for column = 0, 127 do
      local x = camera_x + 2 * column
      water.columns:set(column, 1.4 * math.sin(x / 11 + frame() / 14) + 0.9 * math.sin(x / 23 - frame() / 25) - 2)
    end
  end
end
