-- The cat is a box on the map, which runs and jumps.
local speed = tunable("speed", 1.6, 1, 3, "The cat's, in pixels a frame")
local jump = tunable("jump", 4.8, 3, 8, "The cat's speed as it leaves the ground")

local Cat = {}

function Cat.add_sprite()
  local sprite = add_sprite(animate(load_tileset("tide/cat.png", 32), {
    {"stand", {0, 1}, 400}, {"run", {2, 3, 4, 5}, 80}, {"rise", {6}}, {"fall", {7}}, {"hurt", {8}}}))
  sprite.pivot_x, sprite.pivot_y = 16, 31
  sprite:play("stand")
  return sprite
end

function Cat.new(box)
  box.dx, box.dy, box.airborne, box.sprite = 0, 0, 0, Cat.add_sprite()
  return setmetatable(box, {__index = Cat})
end

function Cat:feet() return self.x + self.width / 2, self.y + self.height end

function Cat:move(controls, ground)
  self.dx = self.dx + (controls:x() * speed - self.dx) / 4
  -- A jump is still allowed just after running off an edge, and it is higher while the button is held.
  if controls:pressed("a") and self.airborne < 6 then
    self.dy, self.airborne = -jump, 6
    play_sound("tide/jump.ogg")
  end
  self.dy = math.min(self.dy + (self.dy < 0 and not controls:held("a") and 0.6 or 0.22), 5)
  local hit = ground:move(self, self.dx, self.dy)
  if hit.floor or hit.ceiling then self.dy = 0 end
  self.airborne = hit.floor and 0 or self.airborne + 1

  if controls:x() ~= 0 then self.sprite.flip_x = controls:x() < 0 end
  self.sprite:play(not hit.floor and (self.dy < 0 and "rise" or "fall") or controls:x() ~= 0 and "run" or "stand")
end

--- Falls through the floors, and slowly through the water.
function Cat:sink(water)
  self.dy = math.min(self.dy + 0.2, self.y > water - 8 and 0.5 or 5)
  self.y = self.y + self.dy
end

return Cat
