-- A tunnel from a flat wall. The middle lines are furthest
-- away, so they take in more of the wall, and are dimmer.
local wall = add_plane("tunnel/wall.png")
local radius = tunable("radius", 105, 60, 600)
local dark = tunable("dark", 0.7, 0, 1)
wall.pivot_x = width() / 2

function on_hblank(line)
  local angle = math.atan(line - height() / 2, radius.value)
  local distance = math.cos(angle) ^ 2  -- 1 in the middle.
  wall.scroll_x = frame()
  wall.scale_x = 0.7 / distance
  wall:show_row(frame() + angle * radius / 0.7)
  wall.tint = mix(white, 0x201040, dark * distance ^ 2)
end
