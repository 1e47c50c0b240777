-- A still picture, made into a lake. Change any number!
local picture = add_plane("underwater/lake.png")
local level = tunable("level", 0.56, 0.3, 1)
local ripple = tunable("ripple", 5, 0, 30)
picture.edge_x = "clamp"

-- This runs just before each line of the screen is drawn.
function on_hblank(line)
  local shore = level * height()
  local depth = line - shore
  if depth < 0 then return end

  -- Below the shore, show the rows above it, and sway them.
  local wave = math.sin(9 * math.sqrt(depth) - frame() * 0.1)
  picture:show_row(math.abs(shore - depth * 1.2))
  picture.scroll_x = ripple * wave * (0.2 + depth / 90)
  picture.tint = 0xa8c0ff
end
