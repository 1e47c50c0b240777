-- A split screen: two views of one Tiled map, and a bar
-- between them. Each split is a write on one line.
local town = add_level("split/town.tmx", {edge = "wrap"})
local bar = add_plane("split/bar.png")
local split = tunable("split", 104, 72, 136, "The bar's line")

function on_hblank(line)
  local top = math.floor(split.value)
  if line == 0 then
    bar.visible = false
    town:scroll_to(frame(), town:size().height - top)
  elseif line == top then
    bar.visible = true
    bar.scroll_y = -line
  elseif line == top + 32 then
    bar.visible = false
    town:scroll_to(400 - frame(), town:size().height - height())
  end
end
