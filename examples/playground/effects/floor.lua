-- "Mode 7": a flat map, with a scale for each line.
local sky = add_plane("floor/sky.png")
local ground = add_plane("floor/islands.png")
local altitude = tunable("altitude", 90, 20, 240)
local lens = tunable("lens", 160, 60, 400)
sky.edge_y, ground.lines, ground.pivot_x = "clamp", {88, 239}, 128

function on_hblank(line)
  local heading = 0.6 + frame() * 0.003  -- We fly in a circle.
  local sin, cos = math.sin(heading), math.cos(heading)
  sky.scroll_x = heading * 160
  if line < 88 then return end

  local step = altitude / (line - 76)  -- Map pixels to a pixel.
  ground.scroll_x = 600 - 400 * cos + step * lens * sin
  ground.scroll_y = 840 - 400 * sin - step * lens * cos
  ground.matrix_xx, ground.matrix_yx = step * cos, step * sin
  ground.matrix_yy = 0
  ground.opacity = math.sqrt((line - 87) / 48)  -- Fog.
end
