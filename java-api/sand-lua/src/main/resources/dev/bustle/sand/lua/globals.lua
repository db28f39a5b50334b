-- Makes a mod's globals. It can reach nothing that is not listed here.
local meter, journal, strict = require("meter"), require("journal"), require("strict")
local tables, strings = require("tables"), require("strings")
local dice = require("dice")
local gauge, expect = meter.gauge, meter.expect

local function pick(source, names)
  local picked = {}
  for name in string.gmatch(names, "%S+") do picked[name] = source[name] end
  return picked
end

local function copy(source)
  local copied = {}
  for name, value in pairs(source) do copied[name] = value end
  return copied
end

local function nothing() end
local function zero() return 0 end

-- What a platform's own library would round in its own way comes from Java.
local maths = pick(math, "abs ceil floor fmod modf frexp ldexp max min sqrt deg rad pi huge")
for name, operation in pairs(strict) do
  maths[name] = function(x, y)
    meter.spend(100)
    y = (name == "atan2" or name == "pow") and expect(tonumber(y) or y, "number", 2, name) or 0
    return operation(expect(tonumber(x) or x, "number", 1, name), y)
  end
end
local naturalLog = maths.log
function maths.log(x, base) return base and naturalLog(x) / naturalLog(base) or naturalLog(x) end
maths.random, maths.randomseed = dice.random, nothing

local base = pick(_G, "assert error ipairs rawequal rawget select tonumber type _VERSION")
base.pairs, base.next, base.unpack = tables.pairs, tables.next, tables.library.unpack
base.tostring, base.print = strings.tostring, nothing

local function caught(depth, succeeded, ...)
  if not succeeded then
    if gauge.halted then error((...), 0) end
    gauge.depth = depth
    meter.spend(1000)
  end
  return succeeded, ...
end

function base.pcall(...)
  return caught(gauge.depth, pcall(meter.call, ...))
end

local function handled(handler, succeeded, ...)
  if succeeded then return true, ... end
  return false, meter.call(handler, ...)
end

function base.xpcall(body, handler, ...)
  return handled(handler, base.pcall(body, ...))
end

function base.rawset(target, key, value)
  journal.store(expect(target, "table", 1, "rawset"), key, value)
  return target
end

function base.getmetatable(value)
  return type(value) == "table" and getmetatable(value) or nil
end

function base.setmetatable(target, metatable)
  if journal.isProtected(expect(target, "table", 1, "setmetatable")) then
    meter.halt("a table that outlasts the call cannot change its metatable. Set it while loading.")
  end
  if type(metatable) == "table" and rawget(metatable, "__mode") ~= nil then
    journal.refuseWeakness()
  end
  return setmetatable(target, metatable)
end

-- From here on ("text"):rep(n) is metered too, so the runtime calls string functions by name.
getmetatable("").__index = strings.library

return function()
  local globals = copy(base)
  globals._G = globals
  globals.math, globals.string, globals.table = copy(maths), copy(strings.library), copy(tables.library)
  globals.bit = pick(bit, "tobit bnot band bor bxor lshift rshift arshift rol ror bswap")
  -- Many mods start with math.randomseed(os.time()).
  globals.os = { time = zero, clock = zero }
  return globals
end
