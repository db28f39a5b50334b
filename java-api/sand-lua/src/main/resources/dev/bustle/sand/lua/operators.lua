-- What the rewriter puts in the place of =, #, .. and ^.
local meter, journal, strict = require("meter"), require("journal"), require("strict")
local spend, call, store = meter.spend, meter.call, journal.store
local rawget, type, floor = rawget, type, math.floor

local operators = {}

local function metamethod(value, name)
  local metatable = type(value) == "table" and debug.getmetatable(value)
  return metatable and rawget(metatable, name) or nil
end
operators.metamethod = metamethod

function operators.assign(target, key, value)
  if type(target) ~= "table" then error("attempt to index a " .. type(target) .. " value", 0) end
  local handler = metamethod(target, "__newindex")
  if handler == nil or rawget(target, key) ~= nil then
    store(target, key, value)
  elseif type(handler) == "function" then
    call(handler, target, key, value)
  else
    call(operators.assign, handler, key, value)
  end
end

-- Where a table has holes, Lua's own answer depends on how it once grew. This one does not.
function operators.length(value)
  if type(value) ~= "table" then return #value end
  local low, high = 0, 1
  while high < 2 ^ 24 and rawget(value, high) ~= nil do
    spend(2)
    low, high = high, high * 2
  end
  while high - low > 1 do
    local middle = floor((low + high) / 2)
    if rawget(value, middle) == nil then high = middle else low = middle end
  end
  return low
end

local function isText(value)
  return type(value) == "string" or type(value) == "number"
end

function operators.concat(left, right)
  if isText(left) and isText(right) then
    local joined = left .. right
    meter.allot(#joined)
    return joined
  end
  local handler = metamethod(left, "__concat") or metamethod(right, "__concat")
  if handler then return (call(handler, left, right)) end
  if isText(left) then left = right end
  error("attempt to concatenate a " .. type(left) .. " value", 0)
end

function operators.power(base, exponent)
  local x, y = tonumber(base), tonumber(exponent)
  if not (x and y) then return base ^ exponent end
  if y == 2 then return x * x end
  spend(100)
  return strict.pow(x, y)
end

return operators
