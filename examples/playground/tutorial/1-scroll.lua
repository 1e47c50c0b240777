-- One scroll write. A plane is a layer of the picture,
-- and its registers are plain fields.
local sea = add_plane("starter/sea.png")

-- This runs once a frame, and what it writes stays.
function on_vblank()
  sea.scroll_x = sea.scroll_x + 1
end

-- Try scroll_y, or another number.
