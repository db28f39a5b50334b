-- Runs the scripted cells of a band of rows. All that a fault changes is local to its row, so the
-- result does not depend on which machine ran which rows.
local ffi, grid, api = require("ffi"), require("grid"), require("api")
local meter, journal, dice, mods = require("meter"), require("journal"), require("dice"), require("mods")
local cell, codes, flags, DONE = grid.cell, grid.codes, grid.flags, grid.DONE
local gauge, undo, seed = meter.gauge, journal.undo, dice.seed
local min, tobit, band, rshift = math.min, bit.tobit, bit.band, bit.rshift

-- A row starts with a full tank, and each call tops it up.
local TANK, FUEL_PER_CALL = 500000, 5000

local rows = {}
local queue, scripted = grid.allocate("int32_t", grid.width + 1), grid.allocate("uint8_t", 256)

-- By code: the function that now runs, the one that was loaded, and its mod's number.
local updates, loaded, owners = {}, {}, {}
for code = 0, 255 do updates[code] = false end

function rows.enable(mod, enabled)
  for code, owner in pairs(owners) do
    if owner == mod then updates[code], scripted[code] = enabled and loaded[code], enabled and 1 or 0 end
  end
end

-- Loads a mod, given the code of each constant whose material it still owns. Returns any fault.
function rows.add(mod, text, known, owned)
  local particles, fault = mods.load(text, known, grid.ids)
  for _, particle in ipairs(particles or {}) do
    local code = owned[particle.constant]
    if code and particle.update then loaded[code], owners[code] = particle.update, mod end
  end
  return fault
end

-- Takes the address of each property's plane, or 0 if it has none.
function rows.usePlanes(addresses)
  cell.planeCount = 0
  for index, address in ipairs(addresses) do
    if address ~= 0 then
      local plane = grid.planes[cell.planeCount]
      plane.bytes, plane.property = ffi.cast("uint8_t *", address), index - 1
      cell.planeCount = cell.planeCount + 1
    end
  end
end

-- Lists the scripted cells with no mark. A branch here would be mispredicted at every other cell.
local function enqueue(first, last)
  local size = 0
  for at = first, last do
    queue[size] = at
    size = tobit(size + band(scripted[codes[at]], rshift(band(flags[at], DONE) - 1, 31)))
  end
  return size
end

-- Compiled code that leaves the main path comes back to the head of this loop, and would convert
-- and check a for loop's bounds each time. So its state is in integers of the C struct.
local function sweep(tick)
  while cell.turn ~= cell.stop do
    local at = queue[cell.turn]
    local code = codes[at]
    local update = updates[code]
    cell.turn = tobit(cell.turn + cell.direction)
    if flags[at] < DONE and update then
      cell.at, cell.code = at, code
      gauge.fuel = min(tobit(gauge.fuel + FUEL_PER_CALL), TANK)
      seed(cell.key + at)
      update(api, tick)
      undo()
    end
  end
end

local function runRow(left, right, y, tick, faults)
  cell.y, cell.row = y, grid.origin + y * grid.stride
  cell.chunkRow = bit.rshift(y, grid.CHUNK_SHIFT) * grid.chunkStride
  local size = enqueue(cell.row + left, cell.row + right - 1)
  cell.turn, cell.stop, cell.direction = 0, size, 1
  if dice.hash(tobit(cell.key - y - 1)) < 0 then cell.turn, cell.stop, cell.direction = size - 1, -1, -1 end
  local earlier = #faults
  while true do
    meter.refill(TANK)
    local succeeded, fault = xpcall(sweep, mods.describe, tick)
    if succeeded then break end
    undo()
    fault.mod, fault.y = owners[cell.code], y
    table.insert(faults, fault)
    rows.enable(fault.mod, false)
  end
  for index = earlier + 1, #faults do rows.enable(faults[index].mod, true) end
end

-- Returns a list of faults, or nil.
function rows.run(left, right, top, bottom, key, freshKey, tick)
  local faults = {}
  cell.key, cell.freshKey = key, freshKey
  for y = top, bottom - 1, grid.ROW_GROUPS do runRow(left, right, y, tick, faults) end
  return faults[1] and faults or nil
end

return rows
