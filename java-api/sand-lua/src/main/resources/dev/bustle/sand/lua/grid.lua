-- The grid as Java has described it, in the forms that compiled code reads fastest.
local ffi = require("ffi")
local grid = require("description")

-- The compiler takes a pointer for a constant, but a pointer does not keep its memory alive.
grid.storage = {}
function grid.allocate(declaration, length)
  local memory = ffi.new(declaration .. "[?]", length)
  table.insert(grid.storage, memory)
  return memory + 0
end

for _, plane in ipairs({ "codes", "flags", "start", "chunks" }) do
  grid[plane] = ffi.cast("uint8_t *", grid[plane])
end

-- The running cell: its index, its row's, and that of its row of chunks.
grid.cell = grid.allocate(
  "struct { int32_t at, row, chunkRow, y, code, turn, stop, direction, key, freshKey, planeCount; }", 1)
grid.planes = grid.allocate("struct { uint8_t *bytes; int32_t property; }", grid.PROPERTIES)

-- By code. In freeIdOf a marked cell's code is 256 higher, and gives -1 as the wall's does.
grid.idOf, grid.freeIdOf = grid.allocate("int16_t", 256), grid.allocate("int16_t", 512)
grid.traitsOf, grid.codeOf = grid.allocate("uint8_t", 256), {}
ffi.fill(grid.idOf, 2 * 256, 0xFF)
ffi.fill(grid.freeIdOf, 2 * 512, 0xFF)
for id, material in ipairs(grid.materials) do
  local code = material.code
  grid.idOf[code], grid.freeIdOf[code], grid.traitsOf[code] = id, id, material.traits
  grid.codeOf[id] = code
end

return grid
