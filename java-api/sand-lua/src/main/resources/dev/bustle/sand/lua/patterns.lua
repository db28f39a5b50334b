-- Matches Lua's patterns, paying for each step. Lua's own matcher can backtrack for years, so it is
-- only asked whether one character is in one class.
local meter = require("meter")
local spend = meter.spend
local sub, find = string.sub, string.find

local MAX_CAPTURES, OPEN, POSITION = 32, -1, -2

-- Returns the position after the class that starts at p.
local function classEnd(pattern, p)
  local first = sub(pattern, p, p)
  if first == "%" and p == #pattern then error("malformed pattern (ends with '%')", 0) end
  if first ~= "[" then return p + (first == "%" and 2 or 1) end
  p = p + (sub(pattern, p + 1, p + 1) == "^" and 2 or 1)
  repeat
    spend(2)
    if p > #pattern then error("malformed pattern (missing ']')", 0) end
    p = p + (sub(pattern, p, p) == "%" and 2 or 1)
  until sub(pattern, p, p) == "]"
  return p + 1
end

local function isIn(character, class)
  spend(10 + #class)
  if character == "" then return false end
  if #class == 1 then return class == "." or class == character end
  return find(character, class) ~= nil
end

-- Each of these takes a search, a position s in its subject and p in its pattern. It returns the
-- position after the match, or nil.
local match

local function deeper(search, s, p)
  meter.enter(10)
  return meter.leave((match(search, s, p)))
end

local function openCapture(search, s, p, size)
  local level = search.level + 1
  if level > MAX_CAPTURES then error("too many captures", 0) end
  search.level, search.starts[level], search.sizes[level] = level, s, size
  local finish = deeper(search, s, p)
  if not finish then search.level = level - 1 end
  return finish
end

local function closeCapture(search, s, p)
  local level = search.level
  while level > 0 and search.sizes[level] ~= OPEN do level = level - 1 end
  if level == 0 then error("invalid pattern capture", 0) end
  search.sizes[level] = s - search.starts[level]
  local finish = deeper(search, s, p)
  if not finish then search.sizes[level] = OPEN end
  return finish
end

local function balance(search, s, p)
  local subject, pattern = search.subject, search.pattern
  local open, close, depth = sub(pattern, p, p), sub(pattern, p + 1, p + 1), 1
  if close == "" then error("unbalanced pattern", 0) end
  if sub(subject, s, s) ~= open then return nil end
  for at = s + 1, #subject do
    spend(5)
    local character = sub(subject, at, at)
    depth = depth + (character == close and -1 or character == open and 1 or 0)
    if depth == 0 then return match(search, at + 1, p + 2) end
  end
  return nil
end

local function frontier(search, s, p)
  if sub(search.pattern, p, p) ~= "[" then error("missing '[' after '%f' in pattern", 0) end
  local after = classEnd(search.pattern, p)
  local class, padded = sub(search.pattern, p, after - 1), search.padded
  if isIn(sub(padded, s, s), class) or not isIn(sub(padded, s + 1, s + 1), class) then return nil end
  return match(search, s, after)
end

local function captured(search, level)
  local start, size = search.starts[level], search.sizes[level]
  if level < 1 or level > search.level or size == OPEN then error("invalid capture index", 0) end
  if size == POSITION then return start end
  meter.allot(size)
  return sub(search.subject, start, start + size - 1)
end

local function repetition(search, s, p)
  local subject, after = search.subject, classEnd(search.pattern, p)
  local class, suffix = sub(search.pattern, p, after - 1), sub(search.pattern, after, after)
  if suffix == "-" then
    while true do
      local finish = deeper(search, s, after + 1)
      if finish or not isIn(sub(subject, s, s), class) then return finish end
      s = s + 1
    end
  elseif suffix == "*" or suffix == "+" or suffix == "?" then
    local last, limit = s, suffix == "?" and s + 1 or math.huge
    while last < limit and isIn(sub(subject, last, last), class) do last = last + 1 end
    for at = last, suffix == "+" and s + 1 or s, -1 do
      local finish = deeper(search, at, after + 1)
      if finish then return finish end
    end
  elseif isIn(sub(subject, s, s), class) then
    return match(search, s + 1, after)
  end
  return nil
end

function match(search, s, p)
  spend(10)
  local first, pair = sub(search.pattern, p, p), sub(search.pattern, p, p + 1)
  if first == "" then return s end
  if pair == "$" then return s > #search.subject and s or nil end
  if pair == "()" then return openCapture(search, s, p + 2, POSITION) end
  if first == "(" then return openCapture(search, s, p + 1, OPEN) end
  if first == ")" then return closeCapture(search, s, p + 1) end
  if pair == "%b" then return balance(search, s, p + 2) end
  if pair == "%f" then return frontier(search, s, p + 2) end
  if not find(pair, "^%%%d") then return repetition(search, s, p) end
  local earlier = captured(search, tonumber(sub(pair, 2)))
  if type(earlier) ~= "string" or sub(search.subject, s, s + #earlier - 1) ~= earlier then
    return nil
  end
  return match(search, s + #earlier, p + 2)
end

-- Returns the first and last position of the first match from a position on, and its captures.
return function(subject, pattern, from)
  meter.allot(#subject)
  local anchored = sub(pattern, 1, 1) == "^"
  local search = { subject = subject, pattern = pattern, starts = {}, sizes = {}, level = 0 }
  search.padded = "\0" .. subject .. "\0"
  for start = from, anchored and from or #subject + 1 do
    local finish = match(search, start, anchored and 2 or 1)
    if finish then
      local captures = {}
      for level = 1, search.level do captures[level] = captured(search, level) end
      return start, finish - 1, captures
    end
  end
  return nil
end
