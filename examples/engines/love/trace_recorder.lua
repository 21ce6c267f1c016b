-- Records a trace in the game's save folder.
--
--   local record = require("trace_recorder")("run.csv", { "left", "right", "space", "x", "up", "down" })
--
-- The keys are yours for left, right, jump, dash, up and down. After each tick, call record(x, y) with the
-- middle of the collider's bottom edge.
return function(path, keys)
  local file, tick = assert(love.filesystem.newFile(path, "w")), 0
  file:setBuffer("line")
  file:write("tick,left,right,jump,dash,up,down,x,y\n")
  return function(x, y)
    tick = tick + 1
    local row = { tick }
    for index, key in ipairs(keys) do
      row[index + 1] = love.keyboard.isDown(key) and 1 or 0
    end
    file:write(("%s,%.4f,%.4f\n"):format(table.concat(row, ","), x, y))
  end
end
