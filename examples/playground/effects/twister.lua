-- A twister. Its picture holds one-line slices of a column
-- at 128 angles, and each line shows the one for its angle.
add_plane("twister/hall.png")
local column = add_plane("twister/column.png")
add_plane("twister/mounts.png")
local twist = tunable("twist", 110, -400, 400)
local sway = tunable("sway", 7, 0, 30)
column.edge_x = "clear"
column.lines = {24, 187}

function on_hblank(line)
  local along = math.pi * (line - 24) / 163
  local time = frame() * 0.05
  local angle = frame() + twist * math.sin(time + along * 0.7) * along / 2
  column:show_row(line % 32 * 128 + math.floor(angle) % 128)
  local lean = math.sin(along) * math.sin(time + along * 2)
  column.scroll_x = -92 + sway * lean
end
