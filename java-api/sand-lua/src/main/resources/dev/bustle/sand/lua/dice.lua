-- Random numbers, hashed from the seed, the tick, the cell and how many it has drawn.
local ffi = require("ffi")
local tobit, band, bxor, rshift = bit.tobit, bit.band, bit.bxor, bit.rshift
local floor, type = math.floor, type

local dice = { storage = ffi.new("int32_t[1]") }
local stream = dice.storage + 0

-- The same as the engine's Dice.hash.
local function hash(value)
  local h = tobit(bxor(value, rshift(value, 16)) * 0x7FEB352DLL)
  h = tobit(bxor(h, rshift(h, 15)) * 0x846CA68BLL)
  return bxor(h, rshift(h, 16))
end
dice.hash = hash

function dice.seed(value)
  stream[0] = tobit(value)
end

-- Returns 31 bits.
local function draw()
  stream[0] = tobit(stream[0] + 0x61C88647)
  return rshift(hash(stream[0]), 1)
end

function dice.random(low, high)
  if low == nil then return draw() * 2 ^ -31 end
  if high == nil then low, high = 1, low end
  if type(low) ~= "number" or type(high) ~= "number" then
    error("math.random takes numbers, as in math.random(-1, 1).", 0)
  end
  local span = high - low + 1
  -- The same result in integers, for which a mod's next branch need not wait so long.
  if span == band(span, 0xFFFFF) then return tobit(rshift(1LL * span * draw(), 31)) + low end
  return floor(draw() * 2 ^ -31 * span) + low
end

return dice
