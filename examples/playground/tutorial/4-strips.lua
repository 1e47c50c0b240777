-- Strips. The classic bends are ready-made as effects,
-- for planes and for sprites.
local sea = add_plane("starter/sea.png")
local boat = add_sprite("starter/boat.png")

local strips = add_effect(sea, "strips", {
  count = 30, amplitude = 12, duration = 0.3, delay = 0.3,
})
strips.lines = {0, 135}  -- The sky alone.
strips.start = -590      -- Every strip is under way.

boat:move_to(48, 150)
add_effect(boat, "wave", {amplitude = 2, step = 20})
add_caption("STRIPS", "[↑↓] amplitude")

-- Click the picture, and it has the arrow keys.
function on_vblank()
  strips.amplitude = strips.amplitude - pad():y() * 0.5
end
