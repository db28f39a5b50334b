-- A seed falls and takes root. Its shoot climbs, forks and ends in a flower, and fire burns it all.

local function isBurning(api)
  local near = api:get_neighbours()[math.random(8)]
  return api:check_neighbour_multi(near.x, near.y, { ParticleType.FIRE, ParticleType.LAVA })
end

local function burn(api)
  if isBurning(api) then api:setNewParticleById(0, 0, ParticleType.FIRE) end
end

addParticle("Seed", { r = 170, g = 120, b = 60, a = 255 }, function(api)
  if api:check_neighbour_multi(0, -1, { ParticleType.EMPTY, ParticleType.WATER }) then
    api:swap(0, -1)
  elseif api:check_neighbour_multi(0, -1, { ParticleType.SAND, ParticleType.ROCK }) then
    api:setNewParticleById(0, 0, ParticleType.SHOOT)
  end
end)

addParticle("Shoot", { r = 170, g = 240, b = 110, a = 255 }, function(api, tick)
  if tick % 4 ~= 0 then return end
  local room = { ParticleType.EMPTY, ParticleType.WATER }
  local lean = math.random(-1, 1)
  -- Looking two cells ahead keeps a shoot clear of its neighbours.
  if math.random(30) == 1 or not api:check_neighbour_multi(lean, 1, room)
      or not api:check_neighbour_multi(2 * lean, 2, room) then
    api:setNewParticleById(0, 0, ParticleType.FLOWER)
    return
  end
  api:setNewParticleById(0, 0, ParticleType.STEM)
  api:setNewParticleById(lean, 1, ParticleType.SHOOT)
  if lean ~= 0 and math.random(12) == 1 and api:check_neighbour_multi(-lean, 1, room) then
    api:setNewParticleById(-lean, 1, ParticleType.SHOOT)
  end
end)

addParticle("Stem", { r = 50, g = 150, b = 70, a = 255 }, burn)
addParticle("Flower", { r = 255, g = 120, b = 190, a = 255 }, burn)
