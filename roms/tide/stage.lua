-- One level: climb to the bell before the water gets you.
local game, Cat, autopilot = require "game", require "cat", require "autopilot"
local add_bar, add_sea, find_things = require "bar", require "sea", require "things"

local maps = {"tide/cove.tmx", "tide/harbour.tmx", "tide/light.tmx"}
local tide = tunable("tide", 1, 0, 4, "How fast the water rises")
local LEAD = 44 -- The water hurries when the cat stands further above it than this.
local EYE = 124 -- The line on which the camera keeps the cat's floor.

return function(number)
  local level = add_level(maps[number])
  local ground, size = level:terrain("ground", {platforms = {"ledge"}}), level:size()
  local cat, things = Cat.new(level:object("start"):box()), find_things(level)
  local steer = autopilot(level:object("route"), cat, ground, things)
  local sparks = add_pool(animate(load_tileset("tide/sparks.png", 32), {
    {"burst", {0, 1, 2, 3}, 60, loops = false}, {"splash", {4, 5, 6, 7}, 110, loops = false}}))
  local show_sea, show_status, words = add_sea(level:planes(), level.properties.water), add_bar(), game.add_words()
  play_music("tide/jig.ogg", {fade = 30})

  -- Places are the map's, so y grows downwards.
  local floor = cat.y + cat.height -- Where the cat last stood.
  local water, slack = floor + 36, 0 -- The surface, and the frames for which pearls will hold it back.
  local camera_x, camera_y = 0, floor - EYE
  local pearls = game.pearls -- They are kept only by reaching the bell.
  local outcome, ended_at -- "bell", "hurt" or "splash", and its frame.

  local function spark(name, x, y) sparks:spawn(0, 0, {x = x, y = y - 16}).sprite:play(name) end

  local function finish(how)
    outcome, ended_at = how, frame()
    play_sound("tide/" .. how .. ".ogg")
    if how == "bell" then
      game.pearls = pearls
    else
      game.lives, cat.dy = game.lives - 1, how == "hurt" and -3 or 0
      cat.sprite:play("hurt")
    end
  end

  --- Gives whether the thing is gone.
  local function meet(thing)
    local object = thing.object
    if object.type == "bell" then
      return finish("bell")
    elseif object.type == "pearl" then
      pearls, slack = pearls + 1, slack + 60
      play_sound("tide/pearl.ogg")
    elseif cat.dy > 0 and cat.y + cat.height < object.y then
      cat.dy = -3.6
      play_sound("tide/stomp.ogg")
    else
      return finish("hurt")
    end
    spark("burst", object.x, object.y + 4)
    object.sprite.visible = false
    return true
  end

  local function play()
    local controls = game.demo and steer() or pad()
    if controls:pressed("start") then push("pause") end
    watch("steer", controls:x())
    watch("leap", controls:held("a"))
    game.time = game.time + 1

    for index = #things, 1, -1 do
      if touches(cat.sprite, things[index].object.sprite) and meet(things[index]) then table.remove(things, index) end
      if outcome then return end
    end
    cat:move(controls, ground)
    cat.x = clamp(cat.x, 0, size.width - cat.width)
    if cat.airborne == 0 then floor = cat.y + cat.height end

    slack = math.max(slack - 1, 0)
    local rise = slack > 0 and 0 or level.properties.rise / 60
    water = water - tide * (rise + math.max(water - floor - LEAD, 0) / 16)
    if cat.y + 4 > water then
      spark("splash", cat.x + cat.width / 2, water)
      finish("splash")
    end
  end

  local function leave()
    if outcome == "bell" then cat:move(new_pad(), ground) else cat:sink(water) end
    if frame() ~= ended_at + 70 then return end
    local next_number = outcome == "bell" and number + 1 or number
    if game.lives == 0 or not maps[next_number] then return game.fade(go_to, "ending") end
    game.fade(go_to, "stage", next_number)
  end

  local function show()
    local x, y = cat:feet()
    camera_x = clamp(camera_x + (x - width() / 2 - camera_x) / 6, 0, size.width - width())
    camera_y = clamp(camera_y + (floor - EYE - camera_y) / 20, 0, size.height - game.BAR)
    local left, top = camera_x // 1, camera_y // 1
    level:scroll_to(left, top)
    cat.sprite:move_to(x - camera_x, y - top)
    sparks:keep(function(it)
      it.sprite:move_to(it.x - left, it.y - top)
      return not it.sprite:finished()
    end)
    show_sea(water - top, left)
    show_status(pearls)
    words:clear()
    words:print_centered(24, outcome == "bell" and "SAFE!" or frame() < 120 and level.properties.title or "", "yellow")
    if game.demo and frame() % 60 < 40 then words:print_centered(6, "PRESS Z TO PLAY") end
    watch("above water", water - y)
    watch("lives", game.lives)
    watch("pearls", pearls)
  end

  show() -- Collisions go by where the sprites are on the screen.
  function on_vblank()
    if outcome then leave() else play() end
    for _, thing in ipairs(things) do
      if thing.move then thing:move(ground) end
    end
    show()
  end
end
