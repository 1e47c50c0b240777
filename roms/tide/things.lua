-- The tile objects of a map's `things` layer: pearls, crabs, gulls and the bell.
local moves = {}

function moves.crab(crab, ground) -- It turns at a wall or an edge.
  local object = crab.object
  local claw = {x = object.x + 10 * crab.way, y = object.y - 8, width = 1, height = 8}
  if ground:overlaps(claw) or not ground:move(claw, 0, 1).floor then crab.way = -crab.way end
  object.x = object.x + 0.4 * crab.way
end

function moves.gull(gull) -- It flies a figure of eight.
  local object, turn = gull.object, frame() / 50
  object.x, object.y = gull.home_x + 40 * math.sin(turn), gull.home_y + 10 * math.sin(2 * turn)
  object.sprite.flip_x = math.cos(turn) < 0
end

--- Gives a list of them. Each has its `object`, and an enemy has `move` too.
return function(level)
  local things = {}
  for index, object in ipairs(level:layer("things").objects) do
    things[index] = {object = object, move = moves[object.type], way = -1, home_x = object.x, home_y = object.y}
  end
  return things
end
