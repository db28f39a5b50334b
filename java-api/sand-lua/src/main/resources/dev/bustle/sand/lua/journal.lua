-- Keeps a mod from remembering anything. Every write comes through here, and one to a table that
-- outlasts the call is undone when the call ends.
local meter = require("meter")
local spend, halt = meter.spend, meter.halt

local MAX_MEGABYTES = 8

local journal = {}
local lasting, entries, length = setmetatable({}, { __mode = "k" }), {}, 0

function journal.refuseWeakness()
  halt("__mode would make the result depend on the garbage collector. Remove it.")
end

function journal.store(target, key, value)
  spend(10)
  if key == "__mode" then journal.refuseWeakness() end
  local old = rawget(target, key)
  rawset(target, key, value)
  if lasting[target] then
    entries[length + 1], entries[length + 2], entries[length + 3] = target, key, old
    length = length + 3
  end
end

local function unwind()
  for last = length, 3, -3 do rawset(entries[last - 2], entries[last - 1], entries[last]) end
  length = 0
end

function journal.undo()
  if length > 0 then unwind() end
end

-- For a table that outlasts calls, or may, where no seal would find it.
function journal.protect(target)
  lasting[target] = true
  return target
end

function journal.isProtected(target)
  return lasting[target] == true
end

local function visitParts(value, visit)
  if type(value) == "table" then
    lasting[value] = true
    visit(debug.getmetatable(value))
    for key, item in next, value do
      visit(key)
      visit(item)
    end
  elseif debug.getinfo(value, "S").source == "=mod" then
    for upvalue = 1, debug.getinfo(value, "u").nups do
      visit((select(2, debug.getupvalue(value, upvalue))))
    end
  end
end

-- Protects all that a mod has made while loading. Its size is reckoned and not measured, so that
-- the limit is the same everywhere.
function journal.seal(root)
  local seen, waiting, bytes = {}, {}, 0
  local function visit(value)
    local kind = type(value)
    bytes = bytes + 16
    if (kind == "table" or kind == "function" or kind == "string") and not seen[value] then
      seen[value] = true
      bytes = bytes + (kind == "string" and #value + 24 or 64)
      if kind ~= "string" then waiting[#waiting + 1] = value end
    end
  end
  visit(root)
  while #waiting > 0 do visitParts(table.remove(waiting), visit) end
  entries, length = {}, 0
  if bytes > MAX_MEGABYTES * 2 ^ 20 then
    halt("the mod keeps over " .. MAX_MEGABYTES .. " MB of data. Use smaller tables.")
  end
end

return journal
