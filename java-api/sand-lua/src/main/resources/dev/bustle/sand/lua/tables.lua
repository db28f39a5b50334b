-- The table library, pairs and next: metered, journalled, and in an order that never varies.
local meter, store = require("meter"), require("journal").store
local operators = require("operators")
local spend, expect, call, length = meter.spend, meter.expect, meter.call, operators.length

local library = {}
local tables = { library = library }

local RANKS = { number = 1, string = 2, boolean = 3 }

local function precedes(a, b)
  if type(a) ~= type(b) then return RANKS[type(a)] < RANKS[type(b)] end
  if type(a) == "boolean" then return b and not a end
  return a < b
end

-- It pays before it complains, so that the fuel left does not depend on where a key is stored.
local function keysOf(target)
  local keys, size, ordered, sortable = {}, 0, true, true
  for key in next, target do
    spend(20)
    size = size + 1
    keys[size] = key
    ordered, sortable = ordered and key == size, sortable and RANKS[type(key)]
  end
  if not sortable then
    error("keys that are tables or functions have no order. Keep them in a list too.", 0)
  end
  if not ordered then table.sort(keys, precedes) end
  return keys
end

local function step(walk)
  local key, value
  repeat
    store(walk, "at", expect(rawget(walk, "at"), "number", 1, "next") + 1)
    key = rawget(rawget(walk, "keys"), rawget(walk, "at"))
    value = rawget(rawget(walk, "target"), key)
  until key == nil or value ~= nil
  return key, value
end

function tables.pairs(target)
  spend(20)
  return step, { target = expect(target, "table", 1, "pairs"), keys = keysOf(target), at = 0 }, nil
end

function tables.next(target, previous)
  for _, key in ipairs(keysOf(expect(target, "table", 1, "next"))) do
    if previous == nil or precedes(previous, key) then return key, rawget(target, key) end
  end
  return nil
end

local function whole(value, default, position, name)
  if value == nil then return default end
  value = math.floor(expect(tonumber(value) or value, "number", position, name))
  if not (math.abs(value) < 2 ^ 31) then error("a position is out of range in " .. name, 0) end
  return value
end
tables.whole = whole

function library.unpack(list, first, last)
  expect(list, "table", 1, "unpack")
  first, last = whole(first, 1, 2, "unpack"), whole(last, length(list), 3, "unpack")
  spend(20)
  return call(unpack, list, first, math.min(last, first + meter.MAX_VALUES))
end

function library.getn(list)
  return length(expect(list, "table", 1, "getn"))
end

function library.maxn(list)
  local highest = 0
  for key in next, expect(list, "table", 1, "maxn") do
    spend(5)
    if type(key) == "number" and key > highest then highest = key end
  end
  return highest
end

function library.insert(list, ...)
  local free = length(expect(list, "table", 1, "insert")) + 1
  if select("#", ...) == 1 then return store(list, free, (...)) end
  if select("#", ...) ~= 2 then error("wrong number of arguments to 'insert'", 0) end
  local position, value = ...
  position = whole(position, free, 2, "insert")
  for index = free, position + 1, -1 do store(list, index, rawget(list, index - 1)) end
  store(list, position, value)
end

function library.remove(list, position)
  local last = length(expect(list, "table", 1, "remove"))
  position = whole(position, last, 2, "remove")
  if position < 1 or position > last then return end
  local removed = rawget(list, position)
  for index = position, last - 1 do store(list, index, rawget(list, index + 1)) end
  store(list, last, nil)
  return removed
end

function library.concat(list, separator, first, last)
  expect(list, "table", 1, "concat")
  first, last = whole(first, 1, 3, "concat"), whole(last, length(list), 4, "concat")
  local joined = ""
  for index = first, last do
    if index > first then joined = operators.concat(joined, separator or "") end
    joined = operators.concat(joined, rawget(list, index))
  end
  return joined
end

local function less(a, b)
  return a < b
end

-- A merge sort, which ends even if the order contradicts itself.
local function sorted(list, first, last, before)
  if first >= last then return { rawget(list, first) } end
  local middle = math.floor((first + last) / 2)
  local left, right = sorted(list, first, middle, before), sorted(list, middle + 1, last, before)
  local merged, l, r = {}, 1, 1
  for index = 1, last - first + 1 do
    if l > middle - first + 1 or (r <= last - middle and call(before, right[r], left[l])) then
      merged[index], r = right[r], r + 1
    else
      merged[index], l = left[l], l + 1
    end
  end
  return merged
end

function library.sort(list, before)
  local size = length(expect(list, "table", 1, "sort"))
  local result = sorted(list, 1, size, before or less)
  for index = 1, size do store(list, index, result[index]) end
end

return tables
