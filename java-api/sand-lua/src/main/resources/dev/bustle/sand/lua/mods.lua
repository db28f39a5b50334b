-- Runs a mod's file, and says where a mod has failed.
local meter, journal, operators = require("meter"), require("journal"), require("operators")
local newGlobals, dice = require("globals"), require("dice")

local LOADING_FUEL, MAX_MATERIALS = 2000000, 255

local mods = {}

local function currentLine()
  for level = 2, math.huge do
    local frame = debug.getinfo(level, "Sl")
    if not frame then return 0 end
    if frame.source == "=mod" then return frame.currentline end
  end
end

-- The handler for xpcall.
function mods.describe(thrown)
  local isText = type(thrown) == "string" or type(thrown) == "number"
  local problem = isText and tostring(thrown) or "it threw a " .. type(thrown) .. " value"
  return { line = currentLine(), problem = (string.gsub(problem, "^%a+:%d+: ", "")) }
end

-- Returns a text's function, or nil and the fault. Bytecode is never accepted.
function mods.compile(text)
  local chunk, message = load(text, "=mod", "t")
  if chunk then return chunk end
  if string.byte(text) == 27 then
    return nil, { line = 1, problem = "this is bytecode, or not text. Give the mod's Lua source." }
  end
  local line, problem = string.match(message, "^mod:(%d+): (.*)")
  return nil, { line = tonumber(line) or 0, problem = problem or message }
end

local function channel(colour, name, default)
  local value = colour[name]
  if value == nil then value = default end
  if type(value) ~= "number" or value ~= value then
    error("the colour has no number " .. name .. ". Write { r = 255, g = 160, b = 0, a = 255 }.", 0)
  end
  return math.floor(math.max(0, math.min(value, 255)))
end

local function particle(name, colour, update)
  if type(name) ~= "string" or type(colour) ~= "table" or (update and type(update) ~= "function") then
    error("addParticle takes a name, a colour such as { r = 255, g = 160, b = 0, a = 255 }, "
      .. "and optionally a function(api).", 0)
  end
  return {
    name = name, line = currentLine(), update = update or nil,
    constant = string.gsub(string.upper(name), " ", "_"),
    r = channel(colour, "r"), g = channel(colour, "g"), b = channel(colour, "b"),
    a = channel(colour, "a", 255),
  }
end

-- Returns a mod's particles, or nil and the fault. While loading, it sees the constants that were
-- known when it was first read, and its own. After that it sees all those in ids.
function mods.load(text, known, ids)
  local chunk, fault = mods.compile(text)
  if not chunk then return nil, fault end
  local globals, types, particles, places = newGlobals(), {}, {}, {}
  local highest, loading = 0, true
  for constant, id in pairs(ids) do
    highest = math.max(highest, id)
    if known[constant] then types[constant] = id end
  end
  globals.ParticleType = types

  function globals.addParticle(name, colour, update)
    if not loading then meter.halt("addParticle works only while loading. Move it to the top level.") end
    local added = meter.call(particle, name, colour, update)
    local place = places[added.constant] or #particles + 1
    if place > MAX_MATERIALS then meter.halt("there are over 255 materials. Remove some.") end
    meter.spend(1000)
    added.id = ids[added.constant] or particles[place] and particles[place].id or highest + 1
    highest = math.max(highest, added.id)
    places[added.constant], particles[place] = place, added
    rawset(types, added.constant, added.id)
  end

  meter.refill(LOADING_FUEL)
  dice.seed(0)
  local succeeded, failure = xpcall(function()
    -- The order is that of Helper.java.
    setfenv(chunk, globals)(globals, meter.spend, meter.enter, meter.leave, meter.count,
      operators.assign, operators.length, operators.concat, operators.power)()
    for constant, id in pairs(ids) do rawset(types, constant, id) end
    journal.seal({ globals, types, particles })
  end, mods.describe)
  loading = false
  if succeeded then return particles end
  return nil, failure
end

return mods
