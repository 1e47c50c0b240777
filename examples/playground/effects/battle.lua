-- A battle's backdrop: two patterns, added and bent apart.
local diamonds = add_plane("battle/diamonds.png")
local scales = add_plane("battle/scales.png")
local monster = add_sprite("battle/monster.png")
local size = tunable("size", 14, 0, 48)
local axis = tunable("axis", "x", {"x", "y"})
scales.blend = "add"

function on_vblank()
  diamonds:palette():cycle(1, 12, frame() // 6)
  scales:palette():cycle(1, 12, -frame() // 8)
  monster:move_to(68, 62 + 3 * math.sin(frame() / 16))
end

function on_hblank(line)
  local offset = size * math.sin(line * 0.055 + frame() * 0.05)
  diamonds["scroll_" .. axis.value] = offset
  scales["scroll_" .. axis.value] = -offset
end
