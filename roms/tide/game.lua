-- What outlasts the scenes, and what they all use.
local game = {demo = true, lives = 3, pearls = 0, time = 0} -- Times are in frames.
game.BAR = 208 -- The first line of the status bar.

local font = load_font("tide/font.png", {cell = {8, 10}, proportional = true})
local after_fade

function game.clock(frames)
  return frames and ("%d:%02d.%d"):format(frames // 3600, frames // 60 % 60, frames // 6 % 10) or "-:--.-"
end

function game.add_words()
  local words = add_text{font = font, edge = "outline", in_pixels = true}
  words:plane().depth = 3000
  return words
end

--- Calls a function, with these arguments, once the screen has faded to black. It then fades in again.
function game.fade(...) after_fade = after_fade or {...} end

function game.start()
  game.demo, game.lives, game.pearls, game.time = not pad():touched(), 3, 0, 0
  go_to("stage", 1)
end

function on_vblank()
  if game.demo and pad():touched() then game.fade(game.start) end
  screen_brightness = clamp(screen_brightness + (after_fade and -1 or 1) / 16, 0, 1)
  if after_fade and screen_brightness == 0 then
    after_fade[1](table.unpack(after_fade, 2))
    after_fade = nil
  end
end

return game
