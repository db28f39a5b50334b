-- Sand, water, gas, and lava that turns water to gas. They replace the default pack's four.

-- Tries straight up or down, then both diagonals. The cell moves at most once.
local function slide(api, y, through)
  local side = math.random(0, 1) * 2 - 1
  if api:check_neighbour_multi(0, y, through) then
    api:swap(0, y)
  elseif api:check_neighbour_multi(side, y, through) then
    api:swap(side, y)
  elseif api:check_neighbour_multi(-side, y, through) then
    api:swap(-side, y)
  else
    return false
  end
  return true
end

addParticle("Sand", { r = 226, g = 190, b = 116, a = 255 }, function(api)
  slide(api, -1, { ParticleType.EMPTY, ParticleType.WATER })
end)

addParticle("Water", { r = 43, g = 127, b = 219, a = 255 }, function(api)
  if slide(api, -1, { ParticleType.EMPTY }) then return end
  local side = math.random(0, 1) * 2 - 1
  if api:isEmpty(side, 0) then
    api:swap(side, 0)
  elseif api:isEmpty(-side, 0) then
    api:swap(-side, 0)
  end
end)

addParticle("Gas", { r = 127, g = 168, b = 137, a = 255 }, function(api)
  slide(api, 1, { ParticleType.EMPTY, ParticleType.WATER })
end)

addParticle("Lava", { r = 255, g = 74, b = 14, a = 255 }, function(api)
  for _, near in ipairs(api:get_neighbours()) do
    if api:check_neighbour_multi(near.x, near.y, { ParticleType.WATER }) then
      api:setNewParticleById(near.x, near.y, ParticleType.GAS)
    end
  end
  slide(api, -1, { ParticleType.EMPTY, ParticleType.WATER })
end)
