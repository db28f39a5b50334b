-- The string library, metered.
local meter, journal, search = require("meter"), require("journal"), require("patterns")
local operators, whole = require("operators"), require("tables").whole
local allot, call, concat = meter.allot, meter.call, operators.concat
local sub, find, gsub = string.sub, string.find, string.gsub

local library = { len = string.len }
local strings = { library = library }

-- Lua would show the address of a table or a function.
function strings.tostring(value)
  local handler = operators.metamethod(value, "__tostring")
  if handler then return (call(handler, value)) end
  allot(0)
  if type(value) == "table" or type(value) == "function" then return type(value) end
  return tostring(value)
end

local function text(value, position, name)
  if type(value) == "number" then return tostring(value) end
  return meter.expect(value, "string", position, name)
end

local function paid(result)
  allot(#result)
  return result
end

function library.char(...) return paid(string.char(...)) end
function library.lower(subject) return paid(string.lower(subject)) end
function library.upper(subject) return paid(string.upper(subject)) end
function library.reverse(subject) return paid(string.reverse(subject)) end

function library.sub(subject, first, last)
  return paid(sub(subject, whole(first, 1, 2, "sub"), whole(last, -1, 3, "sub")))
end

function library.byte(subject, first, last)
  first = whole(first, 1, 2, "byte")
  return call(string.byte, subject, first, whole(last, first, 3, "byte"))
end

function library.rep(subject, times, separator)
  subject, separator = text(subject, 1, "rep"), text(separator or "", 3, "rep")
  times = meter.expect(tonumber(times) or times, "number", 2, "rep")
  if not (times >= 1) or #subject + #separator == 0 then return "" end
  allot(#subject + (#subject + #separator) * (math.floor(times) - 1))
  return string.rep(subject, math.floor(times), separator)
end

function library.format(template, ...)
  template = text(template, 1, "format")
  meter.spend(#template + 20 * select("#", ...))
  if find(gsub(template, "%%%%", ""), "%%[^%a%%]*p") then
    error("%p would show an address, which differs from run to run. Use %s.", 0)
  end
  local values = { ... }
  for index = 1, select("#", ...) do
    if type(values[index]) ~= "number" then
      values[index] = text(strings.tostring(values[index]), index + 1, "format")
    end
  end
  return paid(string.format(template, unpack(values, 1, select("#", ...))))
end

local function start(subject, from, name)
  from = whole(from, 1, 3, name)
  return math.min(math.max(from < 0 and #subject + from + 1 or from, 1), #subject + 1)
end

local function results(subject, first, last, captures)
  if not first then return nil end
  if #captures == 0 then return library.sub(subject, first, last) end
  return unpack(captures)
end

function library.find(subject, pattern, from, plain)
  subject, pattern = text(subject, 1, "find"), text(pattern, 2, "find")
  from = start(subject, from, "find")
  meter.spend(#pattern)
  if plain or not find(pattern, "[%^%$%*%+%?%.%(%[%%%-]") then
    meter.spend(20 + math.floor(#subject * #pattern / 16))
    return find(subject, pattern, from, true)
  end
  local first, last, captures = search(subject, pattern, from)
  if not first then return nil end
  return first, last, unpack(captures)
end

function library.match(subject, pattern, from)
  subject = text(subject, 1, "match")
  return results(subject, search(subject, text(pattern, 2, "match"), start(subject, from, "match")))
end

function library.gmatch(subject, pattern)
  subject, pattern = text(subject, 1, "gmatch"), gsub(text(pattern, 2, "gmatch"), "^%^", "%%^")
  allot(#pattern)
  local cursor = journal.protect({ from = 1 })
  return function()
    local first, last, captures = search(subject, pattern, cursor.from)
    if first then journal.store(cursor, "from", math.max(first, last) + 1) end
    return results(subject, first, last, captures)
  end
end

local function replacement(with, matched, captures)
  if #captures == 0 then captures = { matched } end
  if type(with) == "function" then return call(with, unpack(captures)) or matched end
  if type(with) == "table" then return rawget(with, captures[1]) or matched end
  meter.spend(5 * #text(with, 3, "gsub"))
  return (gsub(with, "%%(.)", function(escaped)
    if not find(escaped, "%d") then return escaped end
    local value = escaped == "0" and matched or captures[tonumber(escaped)]
    return paid(tostring(value or error("invalid capture index", 0)))
  end))
end

function library.gsub(subject, pattern, with, limit)
  subject, pattern = text(subject, 1, "gsub"), text(pattern, 2, "gsub")
  limit = whole(limit, math.huge, 4, "gsub")
  if sub(pattern, 1, 1) == "^" then limit = math.min(limit, 1) end
  local result, copied, from, replaced = "", 0, 1, 0
  while replaced < limit do
    local first, last, captures = search(subject, pattern, from)
    if not first then break end
    result = concat(result, sub(subject, copied + 1, first - 1))
    result = concat(result, replacement(with, sub(subject, first, last), captures))
    copied, from, replaced = last, math.max(first, last) + 1, replaced + 1
  end
  return concat(result, sub(subject, copied + 1)), replaced
end

return strings
