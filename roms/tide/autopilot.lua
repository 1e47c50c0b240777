-- Follows a map's `route`, a line whose points lie on floors. Gives a function that gives each frame's pad.
return function(route, cat, ground, things)
  local controls, points, next_point = new_pad(), route.points, 1

  local function is_in_danger(x, y, way)
    for _, thing in ipairs(things) do
      local ahead = (thing.object.x - x) * way
      if thing.move and math.abs(thing.object.y - y) < 20 and ahead > 0 and ahead < 36 then return true end
    end
    return not ground:move({x = x + 4 * way, y = cat.y, width = 1, height = cat.height}, 0, 1).floor
  end

  return function()
    local x, y = cat:feet()
    local across, up = route.x + points[next_point].x - x, y - route.y - points[next_point].y
    local way = math.abs(across) < 5 and 0 or across < 0 and -1 or 1
    if way == 0 and up <= 0 and up > -4 then next_point = math.min(next_point + 1, #points) end

    local held = {way < 0 and "left" or way > 0 and "right" or nil}
    local jumps = cat.airborne == 0 and (up > 0 and math.abs(across) < 44 or is_in_danger(x, y, way))
    if jumps or cat.dy < 0 then table.insert(held, "a") end
    controls:advance(held)
    return controls
  end
end
