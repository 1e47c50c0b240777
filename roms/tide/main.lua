-- A platformer in which the water rises. This file has the scenes round the game, and stage.lua the game itself.
description = "A platformer in Lua, in which the water rises"

local game, Cat, add_bar, add_sea = require "game", require "cat", require "bar", require "sea"

--- The lighthouse under one of the levels' skies. Gives a function that puts the water on a line.
local function add_shore(sky, color)
  local planes = {add_plane(sky), add_plane("tide/title.png")}
  Cat.add_sprite():move_to(36, 156)
  play_music("tide/lullaby.ogg", {fade = 30})
  return add_sea(planes, color)
end

local function pressed() return pad():pressed("a") or pad():pressed("start") end

scenes.stage = require "stage"

function scenes.title()
  local show_sea = add_shore("tide/harbour_sky.png", 0xa080d8)
  local logo, words = add_sprite("tide/logo.png"), game.add_words()
  if saved("best") then words:print(64, 100, "BEST " .. game.clock(saved("best"))) end
  add_bar("< > RUN    Z JUMP    ENTER PAUSE")

  function on_vblank()
    show_sea(172 + 5 * math.cos(frame() / 60), 0)
    logo:move_to(20, 14 + 2 * math.sin(frame() / 30))
    words:print(73, 84, "PRESS Z", frame() % 60 < 40 and "yellow" or "plain")
    if pressed() or game.demo and frame() == 150 then game.fade(game.start) end
  end
end

function scenes.pause()
  add_sprite("tide/board.png"):move_to(0, 48)
  game.add_words():print_centered(62, "PAUSE")
  play_sound("tide/pause.ogg")
  function on_vblank() if pad():pressed("start") then pop() end end
  function on_hblank(line) screen_brightness = line >= 48 and line < 80 and 1 or 0.6 end
end

function scenes.ending()
  local won = game.lives > 0
  local show_sea = add_shore("tide/light_sky.png", 0x6090d0)
  local words = game.add_words()
  words:print_centered(14, won and "HOME AND DRY!" or "THE TIDE WINS", "yellow")
  if won and not game.demo and game.time < saved("best", math.huge) then
    save("best", game.time)
    words:print_centered(28, "YOUR BEST TIME!")
  end
  add_bar()(game.pearls)

  function on_vblank()
    show_sea(won and 172 or math.max(172 - frame() / 3, 124), 0)
    if pressed() or frame() == 300 then game.fade(go_to, "title") end
  end
end

go_to("title")
