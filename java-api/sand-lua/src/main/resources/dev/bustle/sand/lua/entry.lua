-- What Java calls. Only plain data goes either way.
local entry = {}

-- Each path through a mod is a trace of its own, and each of its returns counts as unrolling.
jit.opt.start("maxtrace=8000", "maxside=1000", "maxmcode=8192", "sizemcode=256", "loopunroll=200")

-- Returns the fault in a text's syntax, if it has one.
function entry.check(text)
  return (select(2, require("mods").compile(text)))
end

function entry.read(text, ids)
  local particles, fault = require("mods").load(text, ids, ids)
  for _, particle in ipairs(particles or {}) do particle.update = particle.update ~= nil end
  return { particles = particles, fault = fault }
end

function entry.attach(description)
  package.loaded.description = description
  for name, operation in pairs(require("rows")) do entry[name] = operation end
end

return entry
