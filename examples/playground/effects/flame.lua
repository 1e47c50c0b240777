-- Fire from a still picture, whose colours cool line by line.
add_effect(add_plane("flame/castle.png"), "haze", {amplitude = 2})
local fire = add_plane("flame/heat.png")
add_plane("flame/knight.png")
local reach = tunable("reach", 136, 10, 230, "Lines")
local wind = tunable("wind", -14, -80, 80, "Pixels")
local palette = fire:palette()
local colors = {0x8c1c2c, 0xd43820, 0xf87020, 0xffa830, 0xfff0a0}

function on_hblank(line)
  local up = math.max(232 - line, 0) / reach  -- 1 at the tips.
  fire.visible = up < 1
  if up >= 1 then return end
  fire.scroll_y = frame() * 1.7
  fire.scroll_x = -up * (wind * up + 6 * math.sin((line + frame()) / 10))
  for index = 0, 31 do
    local heat = math.floor(index / 3.2 + 2 - 11 * up ^ 0.8)
    palette[index] = colors[math.min(heat, 5)] or transparent
  end
end
