-- Plays a trace's buttons in place of the keyboard. The last row's stay held.
--
--   local press_next = require("trace_player")("win.csv", { "left", "right", "space", "x", "up", "down" })
--
-- The keys are yours for left, right, jump, dash, up and down. Call press_next() before each tick.
-- It gives false once the trace is over.
return function(path, keys)
  local next_line, held = love.filesystem.read(path):gmatch("[^\r\n]+"), {}
  next_line()
  love.keyboard.isDown = function(...)
    for _, key in ipairs({ ... }) do
      if held[key] then return true end
    end
    return false
  end
  return function()
    local line = next_line()
    if not line then return false end
    local next_value = line:gmatch(",([^,]*)")
    for _, key in ipairs(keys) do
      local was_held = held[key] or false
      held[key] = next_value() == "1"
      if held[key] ~= was_held then love.handlers[was_held and "keyreleased" or "keypressed"](key, key, false) end
    end
    return true
  end
end
