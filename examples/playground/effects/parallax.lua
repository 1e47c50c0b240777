-- Depth from one flat picture: nearer bands scroll faster.
local valley = add_plane("depth/valley.png")
local train = add_sprite(load_tileset("depth/train.png", {176, 60}))
local depth = tunable("depth", 1, 0, 1, "0 is one flat piece")
train:move_to(24, 116)

-- The first line of each band, and its speed.
local bands = {[0] = 0.3, [30] = 0.12, [46] = 0.04,
               [106] = 0.15, [176] = 1, [212] = 1.7}
-- On the lake, every line is a band.
for line = 138, 175 do bands[line] = 0.15 + (line - 138) / 53 end

function on_vblank() train.tile = frame() // 2 % 8 end

function on_hblank(line)
  local speed = bands[line]
  if not speed then return end
  valley.scroll_x = 2 * frame() * (1 + (speed - 1) * depth)
end
