-- A spotlight. A window has only a left and a right edge,
-- so each line sets them to those of a circle.
local room = load_bitmap("iris/tomb.png")
local dark, dim, lit = add_plane(room), add_plane(room), add_plane(room)
local radius = tunable("radius", 64, 8, 160)
local halo = tunable("halo", 14, 0, 60)
dark.tint, dim.tint = 0x282c90, 0x9880a8

local function circle(plane, r, line)
  local x = width() * (0.5 + 0.3 * math.sin(frame() / 57 - 0.7))
  local y = height() * (0.5 + 0.25 * math.sin(frame() / 38 - 1))
  local half = math.sqrt(math.max(r ^ 2 - (line - y) ^ 2, 0))
  plane.windows_0_left, plane.windows_0_right = x - half, x + half
end

function on_hblank(line)
  circle(dim, radius + halo, line)
  circle(lit, radius, line)
end
