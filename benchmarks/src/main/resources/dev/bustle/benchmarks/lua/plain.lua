-- The baseline's three materials, written as a modder would. Unlike the baseline, sand and water
-- draw a random side in every call.

addParticle("Sand", { r = 226, g = 190, b = 116 }, function(api)
  local side = math.random(0, 1) * 2 - 1
  local lighter = { ParticleType.EMPTY, ParticleType.WATER, ParticleType.GAS }
  if api:check_neighbour_multi(0, -1, lighter) then
    api:swap(0, -1)
  elseif api:check_neighbour_multi(side, -1, lighter) then
    api:swap(side, -1)
  elseif api:check_neighbour_multi(-side, -1, lighter) then
    api:swap(-side, -1)
  end
end)

addParticle("Water", { r = 43, g = 127, b = 219 }, function(api)
  local side = math.random(0, 1) * 2 - 1
  local lighter = { ParticleType.EMPTY, ParticleType.GAS }
  if api:check_neighbour_multi(0, -1, lighter) then
    api:swap(0, -1)
  elseif api:check_neighbour_multi(side, -1, lighter) then
    api:swap(side, -1)
  elseif api:check_neighbour_multi(-side, -1, lighter) then
    api:swap(-side, -1)
  elseif api:check_neighbour_multi(side, 0, lighter) then
    api:swap(side, 0)
  elseif api:check_neighbour_multi(-side, 0, lighter) then
    api:swap(-side, 0)
  end
end)

local DRIFTS = { { x = 0, y = 1 }, { x = 0, y = 1 }, { x = -1, y = 0 }, { x = 1, y = 0 } }

addParticle("Gas", { r = 127, g = 168, b = 137 }, function(api)
  local drift = DRIFTS[math.random(4)]
  if api:isEmpty(drift.x, drift.y) then api:swap(drift.x, drift.y) end
end)
