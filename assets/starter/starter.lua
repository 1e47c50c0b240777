-- Save this file or its pictures while it runs, and the window follows. F1 opens the debugger.
local horizon = 136

local sea = add_plane("sea.png")
local boat = add_sprite("boat.png")
local ripple = tunable("ripple", 6, 0, 20, "How far the nearest water sways, in pixels")

boat.x = 48

-- Once a frame: the arrow keys steer.
function on_vblank()
  boat.x = boat.x + pad():x()
  boat.y = 150 + 2 * math.sin(frame() * 0.05)
end

-- Before each line is drawn: the water sways, and more so as it comes nearer.
function on_hblank(line)
  if line < horizon then return end
  local nearness = (line - horizon) / (height() - horizon)
  sea.scroll_x = ripple * nearness * math.sin(40 * math.sqrt(nearness) - frame() * 0.08)
end
