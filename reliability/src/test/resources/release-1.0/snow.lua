local wet = { ParticleType.WATER, ParticleType.STEAM }
local names = { first = "Snow", second = ("slush"):upper() }

local function melts(api)
  for _, near in ipairs(api:get_neighbours()) do
    if api:check_neighbour_multi(near.x, near.y, wet) then return true end
  end
  return false
end

addParticle(names.first, { r = 240, g = 245, b = 255, a = 255 }, function(api, tick)
  local side = math.random(-1, 1)
  if melts(api) and tick % 2 == 0 then
    api:setNewParticleById(0, 0, ParticleType.SLUSH)
  elseif api:isEmpty(side, -1) then
    api:swap(side, -1)
  end
end)

addParticle(string.format("%s", names.second), { r = 2 ^ 7, g = bit.bor(128, 16), b = #"slush", a = 255 })
