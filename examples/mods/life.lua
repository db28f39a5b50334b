-- Conway's Life. Every cell reads the grid as the tick began, so all change at once.

local function liveNeighbours(api)
  local live = 0
  for _, near in ipairs(api:get_neighbours()) do
    if api:getParticleType(near.x, near.y) == ParticleType.LIVE then live = live + 1 end
  end
  return live
end

addParticle("Live", { r = 240, g = 240, b = 220, a = 255 }, function(api)
  local live = liveNeighbours(api)
  if live < 2 or live > 3 then api:setNewParticleById(0, 0, ParticleType.EMPTY) end
end)

-- Empty is air. With an alpha of 0 it keeps its colour.
addParticle("Empty", { r = 0, g = 0, b = 0, a = 0 }, function(api)
  if liveNeighbours(api) == 3 then api:setNewParticleById(0, 0, ParticleType.LIVE) end
end)
