-- Copper bars are not art: each line has its own backdrop.
local logo = add_plane("copper/logo.png")
local city = add_plane("copper/near.png")
local radius = tunable("radius", 66, 0, 120)
local thickness = tunable("thickness", 7, 1, 30)
local hues = {0xf83860, 0xf88828, 0xf8d838, 0x48d868, 0x28c8e8}
logo:set_edge("clear")
logo.scroll_x, logo.scroll_y = -16, -66
city.edge_y, city.scroll_y = "clear", -144

function on_hblank(line)
  city.scroll_x = frame() / 2
  backdrop = mix(0x080618, 0xc84878, (line / 220) ^ 3)
  for i, hue in ipairs(hues) do
    local middle = 92 + radius * math.sin(frame() * 0.035 + i * 0.5)
    local light = 1 - math.abs(line - middle) / thickness
    if light > 0 then
      backdrop = mix(mix(0x180830, hue, light * 1.6), white, light ^ 4)
    end
  end
end
