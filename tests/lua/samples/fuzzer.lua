-- Uses every function and field of the API at random. Most values are of the right type, and many are extreme.
local api, random = require "api", math.random
local function pick(list) return list[random(#list)] end

local types, usable = {}, {}
local spared = {description = true, require = true, add_blend_table = true, scenes = true}
for _, member in ipairs(api) do
  if member.kind == "type" then
    types[member.name] = member.type
  elseif not spared[member.name] then
    for _ = 1, member.kind == "function" and 3 or 1 do usable[#usable + 1] = member end
  end
end

local objects, everything = {}, {screen}
local function remember(value, depth)
  if type(value) == "userdata" then
    local class = getmetatable(value)
    objects[class] = objects[class] or {}
    table.insert(objects[class], value)
    if #objects[class] > 6 then table.remove(objects[class], random(3)) end
    table.insert(everything, value)
  elseif type(value) == "table" and not depth then
    for i = 1, 3 do remember(value[i], 1) end
  end
end

local extremes = {0 / 0, 1 / 0, -1 / 0, 1e300, -1e300, 1e-300, 0x7fffffff, -0x80000000, 1 << 32, math.mininteger, -1, 256, 65536}
local words = {"tiles.png", "tiles.png", "room.tmx", "room.tmx", "ground", "things", "start", "coin", "spike", "scroll_x", "tint",
  "tile", "backdrop", "one", "two", "run", "a", "", "\0", "\xff\n", "../fuzzer.lua", "tile*.png", ("é"):rep(300), "#ff8000"}
local act

local function any()
  return pick{pick(extremes), pick(words), pick(everything), {}, {pick(everything)}, act, true, _G}
end

-- Splits at a sign that is in no brackets.
local function parts(text, sign)
  local list, start = {}, 1
  local masked = text
  for _, pair in ipairs{"%b()", "%b{}", "%b[]"} do masked = masked:gsub(pair, function(inner) return ("_"):rep(#inner) end) end
  for at in (masked .. sign):gmatch("()" .. sign) do list[#list + 1], start = text:sub(start, at - 1), at + #sign end
  return list
end

local function make(wanted)
  if random(25) == 1 then return random(2) == 1 and any() or nil end
  wanted = pick(parts(wanted, "|")):gsub("%?$", "")
  if types[wanted] then return make(types[wanted]) end
  if wanted == "integer" or wanted == "number" or wanted == "any" then
    return random(10) == 1 and pick(extremes) or random(0, pick{1, 3, 9}) + (wanted == "number" and random() or 0)
  end
  if wanted == "string" then return pick(words) end
  if wanted == "boolean" then return random(2) == 1 end
  if wanted:find('^"') then return wanted:sub(2, -2) end
  if wanted:find("^fun") then return function(_, registers) remember(registers) act() end end
  local made = {}
  if wanted:find("%[%]$") then
    for i = 1, random(0, 4) do made[i] = make((wanted:sub(1, -3):gsub("^%((.*)%)$", "%1"))) end
  elseif wanted:find("^[{%[]") then
    for place, field in ipairs(parts(wanted:sub(2, -2), ", ")) do
      local name, optional, its = field:match("^([%w_]+)(%??): (.*)")
      if optional ~= "?" or random(2) == 1 then made[name or place] = make(its or field) end
    end
  elseif wanted ~= "table" then
    return pick(objects[wanted] or everything)
  end
  return made
end

local worked, failed = 0, 0
local function use(member)
  local class = member.owner:find("Effect$") and "Effect" or member.owner
  local owner = class == "" and _G or pick(objects[class] or everything)
  if member.kind == "field" then
    local key = member.name == "[integer]" and make("integer") or member.name
    if random(2) == 1 and owner ~= _G then owner[key] = make(member.type) end
    return owner[key]
  end
  local arguments, count = {owner}, class == "" and 0 or 1
  for _, argument in ipairs(parts(member.type:match("%b()"):sub(2, -2), ", ")) do
    local optional, its = argument:match("(%??): (.*)")
    if not its or optional == "?" and random(2) == 1 then break end
    count = count + 1
    arguments[count] = make(its)
  end
  return owner[member.name](table.unpack(arguments, 1, count))
end

function act()
  local succeeded, result = pcall(use, pick(usable))
  if succeeded then worked = worked + 1 remember(result) else failed = failed + 1 end
  description = ("%d calls worked, %d failed, then %d"):format(worked, failed, random(1000))
end

local function start()
  local art = animate(load_tileset("tiles.png", 8), {{"run", {0, 1}}})
  local level = add_level "room.tmx"
  for _, object in ipairs{screen, art, level, add_sprite(art), add_plane "tiles.png", level:terrain "ground", level.layers,
    level:objects "coin", add_text(), add_pool(art, 2), load_font("tiles.png", {cell = 8, characters = "ab"})} do
    remember(object)
  end
  function on_vblank()
    for _ = 1, 60 do act() end
    if random(4) == 1 then pick{go_to, push}(pick{"one", "two"}) end
  end
  on_hblank = act
  for _ = 1, 200 do act() end
end

scenes.one, scenes.two = start, act
start()
