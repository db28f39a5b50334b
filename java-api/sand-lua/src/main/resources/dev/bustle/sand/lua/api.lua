-- The object that a particle's function is given. Only this file and rows.lua touch the grid's
-- memory. The planes have a wall wider than the reach, so a checked offset is always inside them.
local meter, journal = require("meter"), require("journal")
local dice, grid = require("dice"), require("grid")
local tobit, band, bor, lshift, rshift = bit.tobit, bit.band, bit.bor, bit.lshift, bit.rshift
local type, rawget, rawequal = type, rawget, rawequal
local spend, halt = meter.spend, meter.halt

local REACH = 2
local DONE, MARKS, OUTSIDE, ACTED = grid.DONE, grid.MARKS, grid.OUTSIDE, grid.ACTED
local cell, codes, flags, start, chunks = grid.cell, grid.codes, grid.flags, grid.start, grid.chunks
local idOf, traitsOf, planes, stride, air = grid.idOf, grid.traitsOf, grid.planes, grid.stride, grid.air

local freeIdOf, CHUNK_SHIFT = grid.freeIdOf, grid.CHUNK_SHIFT

-- Few mods read these fields, so they are worked out on demand.
local function field(_, name)
  if name == "currentX" then return cell.at - cell.row end
  if name == "currentY" then return cell.y end
  if name == "currentType" then return idOf[cell.code] end
  return nil
end

local api = journal.protect(setmetatable({}, { __index = field, __metatable = false }))

local function checkNumbers(self, x, y)
  if not rawequal(self, api) then error("call it with a colon, as in api:swap(0, -1).", 0) end
  if type(x) ~= "number" or type(y) ~= "number" then
    error("x and y must be numbers, but are " .. type(x) .. " and " .. type(y) .. ".", 0)
  end
end

local function place(self, x, y)
  checkNumbers(self, x, y)
  local dx, dy = tobit(x), tobit(y)
  if dx ~= x or dy ~= y or dx < -REACH or dx > REACH or dy < -REACH or dy > REACH then
    halt("(" .. x .. ", " .. y .. ") is out of reach. Give whole numbers from -2 to 2.")
  end
  return cell.at + dx - dy * stride
end

local function acted()
  chunks[cell.chunkRow + rshift(cell.at - cell.row, CHUNK_SHIFT)] = ACTED
end

function api:getParticleType(x, y)
  return idOf[start[place(self, x, y)]]
end

-- A cell with no mark is still as the tick began.
function api:isEmpty(x, y)
  local at = place(self, x, y)
  return codes[at] == air and flags[at] < DONE
end

function api:isParticleWritten(x, y)
  return flags[place(self, x, y)] >= DONE
end

local function isListed(id, ids, index)
  while rawget(ids, index) ~= nil do
    spend(5)
    if rawget(ids, index) == id then return true end
    index = index + 1
  end
  return false
end

-- Without a loop for short lists, the compiler need never allocate one that is written in place.
function api:check_neighbour_multi(x, y, ids)
  local at = place(self, x, y)
  if type(ids) ~= "table" then
    error("the types must be a list, such as { ParticleType.EMPTY, ParticleType.WATER }.", 0)
  end
  local id = freeIdOf[bor(lshift(band(flags[at], DONE), 2), codes[at])]
  local first, second, third = rawget(ids, 1), rawget(ids, 2), rawget(ids, 3)
  if id == first or id == second or id == third then return id > 0 end
  return rawget(ids, 4) ~= nil and id > 0 and isListed(id, ids, 4)
end

local function carry(here, there)
  for index = 0, cell.planeCount - 1 do
    local plane = planes[index].bytes
    plane[here], plane[there] = plane[there], plane[here]
  end
end

function api:swap(x, y)
  local here, there = cell.at, place(self, x, y)
  if codes[there] == OUTSIDE then return end
  codes[here], codes[there] = codes[there], codes[here]
  flags[here], flags[there] = bor(flags[there], MARKS), bor(flags[here], MARKS)
  if cell.planeCount > 0 then carry(here, there) end
  acted()
end

-- The same as the engine's Cells.fresh.
local function refresh(at)
  local fade = math.floor(dice.hash(tobit(cell.freshKey + at)) % 2 ^ 32 * (grid.FULL + 1) / 2 ^ 32)
  for index = 0, cell.planeCount - 1 do
    local property = planes[index].property
    planes[index].bytes[at] = property == grid.OPACITY and grid.FULL or property == grid.FADE and fade or 0
  end
end

function api:setNewParticleById(x, y, id)
  local at, code = place(self, x, y), grid.codeOf[id]
  if code == nil then
    local shown = type(id) == "number" and id or id == nil and "nil" or "a " .. type(id)
    error(shown .. " is not a particle's id. Check the name after ParticleType, in capitals.", 0)
  end
  if codes[at] == OUTSIDE then return end
  codes[at], flags[at] = code, bor(traitsOf[code], MARKS)
  if cell.planeCount > 0 then refresh(at) end
  acted()
end

function api:isInside(x, y)
  checkNumbers(self, x, y)
  x, y = cell.at - cell.row + x, cell.y - y
  return x >= 0 and x <= grid.width - 1 and y >= 0 and y <= grid.height - 1
end

function api.getWidth() return grid.width end
function api.getHeight() return grid.height end

local neighbours = journal.protect({})
for x = -1, 1 do
  for y = -1, 1 do
    if x ~= 0 or y ~= 0 then table.insert(neighbours, journal.protect({ x = x, y = y })) end
  end
end

function api.get_neighbours() return neighbours end

function api.get_randomized_neighbours()
  spend(50)
  local shuffled = { false, false, false, false, false, false, false, false }
  for index = 1, 8 do
    local other = dice.random(index)
    shuffled[index] = shuffled[other]
    shuffled[other] = rawget(neighbours, index)
  end
  return shuffled
end

api.get, api.check_neighbour_multiple = api.getParticleType, api.check_neighbour_multi
return api
