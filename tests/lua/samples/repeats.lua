-- Sums up all that could differ between runs or systems, and shows the sums as colours.
local function sum(values)
  local hash = 0
  for _, value in ipairs(values) do
    local text = math.type(value) == "float" and value == value and string.pack("<d", value) or tostring(value)
    for at = 1, #text do hash = (hash * 31 + text:byte(at)) % 0xfffffd end
  end
  return hash
end

-- These are fixed by IEEE 754 and by Lua 5.4.
local fixed = {}
for i = 1, 2000 do
  local x, y = math.random() * 2 - 1, math.random(1000) / 7
  for _, value in ipairs{math.sin(x * y), math.cos(y * 1e5), math.tan(y), math.asin(x), math.acos(x), math.atan(x, y),
    math.exp(x * y), math.log(y), math.log(y, 10), y ^ x, y % x, math.sqrt(y), tonumber(tostring(x)), x .. "",
    ("%g %.3f %e %5.1f %s %q %a %A"):format(x, y, x * y, 0 / 0, 0 / 0, x, y, x)} do
    fixed[#fixed + 1] = value
  end
end

-- These may change with hblank's version too.
local others, weak, set = {}, setmetatable({}, {__mode = "v"}), {}
for i = 1, 100000 do
  weak[i % 1000] = {("x"):rep(i % 1500)}
  if i % 1000 == 0 then set[{}], set["k" .. i] = i, i end
  if i % 333 == 0 then others[#others + 1] = ("%s %p %s"):format(weak[500], weak[1], collectgarbage("count")) end
end
for key, value in pairs(set) do others[#others + 1] = tostring(key) .. value end

local sums = {sum(fixed), sum(others)}
description = table.concat(sums, " ")
function on_hblank(line) backdrop = sums[line % 2 + 1] end
