-- The status bar: one write on its first line splits the screen, and holds to the end of the frame.
local game = require "game"

--- Adds the bar, with `message` in place of the numbers if there is one. Gives a function that prints them.
return function(message)
  local bar, words = add_plane(message and "tide/board.png" or "tide/bar.png"), game.add_words()
  bar.visible, bar.depth = false, 2500
  add_handler("status bar", function()
    show_sprites, screen_tint, bar.visible = false, white, true
    bar:show_row(0)
  end, {game.BAR, game.BAR})

  local y = game.BAR + 14
  words:print_centered(y, message or "")
  return function(pearls)
    words:clear()
    words:print(28, y, game.lives)
    words:print_number(68, y, pearls, 2)
    words:print(words:print(98, y, "TIME ", "cyan"), y, game.clock(game.time))
    words:print(words:print(178, y, "BEST ", "yellow"), y, game.clock(saved("best")))
  end
end
