-- The limits on a mod's work. They count steps and never time, so a mod stops at the same place on
-- every machine.
local ffi = require("ffi")
local select = select

local MAX_DEPTH, MAX_VALUES, MAX_STRING = 100, 100, 1000

local meter = { MAX_VALUES = MAX_VALUES, MAX_STRING = MAX_STRING }

-- A pointer is a constant to the compiler, which a table's fields are not.
meter.storage = ffi.new("struct { int32_t fuel, depth; bool halted; }[1]")
local gauge = meter.storage + 0
meter.gauge = gauge

-- Raises an error that the mod cannot catch.
local function halt(problem)
  gauge.halted = true
  error(problem, 0)
end

local function spend(steps)
  gauge.fuel = gauge.fuel - steps
  if gauge.fuel < 0 then
    halt("it ran out of fuel. Look for a loop that never ends, or do less at once.")
  end
end

local function count(...)
  if select("#", ...) > MAX_VALUES then
    halt("over " .. MAX_VALUES .. " values are passed at once. Put them in a table.")
  end
  spend(select("#", ...))
end

local function enter(steps)
  gauge.depth = gauge.depth + 1
  if gauge.depth > MAX_DEPTH then
    halt("calls go over " .. MAX_DEPTH .. " deep. Look for a function that calls itself.")
  end
  spend(steps)
end

local function leave(...)
  if select("#", ...) > 1 then count(...) end
  gauge.depth = gauge.depth - 1
  return ...
end

-- Library code calls a mod's values through this, since they may lead back into the library.
function meter.call(callee, ...)
  enter(10)
  count(...)
  return leave(callee(...))
end

-- Pays for a string of this many bytes.
function meter.allot(bytes)
  if bytes > MAX_STRING then
    halt("a string would have over " .. MAX_STRING .. " bytes. Keep the data in a table.")
  end
  spend(20 + math.floor(bytes / 4))
end

function meter.refill(fuel)
  gauge.fuel, gauge.depth, gauge.halted = fuel, 0, false
end

function meter.expect(value, kind, position, name)
  if type(value) ~= kind then
    local problem = "bad argument #%d to '%s' (%s expected, got %s)"
    error(string.format(problem, position, name, kind, type(value)), 0)
  end
  return value
end

meter.halt, meter.spend, meter.count, meter.enter, meter.leave = halt, spend, count, enter, leave
return meter
