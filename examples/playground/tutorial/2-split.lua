-- A split. The screen is drawn one line at a time.
local sea = add_plane("starter/sea.png")

-- This runs just before each line. What it writes holds
-- for the rest of the frame, and is then undone.
function on_hblank(line)
  if line == 136 then
    sea.scroll_x = frame()
  end
end

-- Try another line. Or pause, and step line by line.
