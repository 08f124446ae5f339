-- With `mazec` on the PATH, from the top of the repository:
--   nvim --clean --cmd 'set rtp^=editors/neovim' -l editors/neovim/test/headless.lua

local function await(description, condition)
  assert(vim.wait(60000, condition, 20), "never happened: " .. description)
  io.stdout:write("ok: " .. description .. "\n")
end

local function lines()
  return vim.api.nvim_buf_get_lines(0, 0, -1, true)
end

local file = vim.fn.tempname() .. ".maze"
vim.fn.writefile({ "GRID{", "S.#G", "}" }, file)
vim.cmd.edit(file)

await("the file type and the syntax are set", function()
  return vim.bo.filetype == "maze" and vim.fn.synIDattr(vim.fn.synID(1, 1, 1), "name") == "mazeKeyword"
end)

await("a diagnostic points at the wall", function()
  local diagnostic = vim.diagnostic.get(0)[1]
  return diagnostic ~= nil and diagnostic.code == "no-route" and diagnostic.lnum == 1 and diagnostic.col == 2
end)

vim.api.nvim_win_set_cursor(0, { 2, 2 })
vim.lsp.buf.code_action({ apply = true })
await("the quick fix opens it, and the diagnostic goes", function()
  return lines()[2] == "S..G" and #vim.diagnostic.get(0) == 0
end)

vim.lsp.buf.format({ timeout_ms = 60000 })
await("the file is formatted", function()
  return vim.deep_equal(lines(), { "grid {", "  S..G", "}" })
end)

vim.api.nvim_buf_set_lines(0, -1, -1, true, { "rules { cost to.value }" })
await("a rule and its terms are highlighted", function()
  local function group(column)
    return vim.fn.synIDattr(vim.fn.synID(4, column, 1), "name")
  end
  return group(9) == "mazeRule" and group(14) == "mazeTerm" and group(17) == "mazeTerm"
end)

local folder = vim.fn.tempname()
vim.fn.mkdir(folder)
vim.fn.writefile({ "rules { cost 1 }" }, folder .. "/shared.maze")
vim.fn.writefile({
  'use "shared.maze"',
  "legend { m = floor mud }",
  "grid {",
  "SmG",
  ".m.",
  "}",
  "rules { counter wet = 0; set wet = 1 when to is mud; forbid wet > 1 }",
  "style { wall = navy }",
}, folder .. "/level.maze")
vim.cmd("edit! " .. folder .. "/level.maze")
local level = vim.api.nvim_get_current_buf()

await("named floor off the route has its own colour", function()
  return vim.iter(vim.lsp.semantic_tokens.get_at_pos(level, 4, 1) or {}):any(function(token)
    return token.type == "terrain"
  end)
end)

vim.api.nvim_win_set_cursor(0, { 5, 1 })
vim.lsp.buf.definition()
await("a cell leads to its legend entry", function()
  return vim.deep_equal(vim.api.nvim_win_get_cursor(0), { 2, 9 })
end)

local uses = {}
vim.lsp.buf.references(nil, {
  on_list = function(list)
    uses = list.items
  end,
})
await("a symbol's uses are listed", function()
  return #uses == 3
end)

vim.lsp.buf.rename("~")
await("a symbol is renamed", function()
  return lines()[2] == "legend { ~ = floor mud }" and lines()[4] == "S~G" and lines()[5] == ".~."
end)

vim.api.nvim_win_set_cursor(0, { 7, 30 })
vim.lsp.buf.rename("damp")
await("a counter is renamed", function()
  return lines()[7] == "rules { counter damp = 0; set damp = 1 when to is mud; forbid damp > 1 }"
end)

local function ask(method)
  local params = vim.lsp.util.make_position_params(0, "utf-16")
  local _, reply = next(vim.lsp.buf_request_sync(level, "textDocument/" .. method, params, 60000) or {})
  return reply and reply.result or {}
end

vim.api.nvim_win_set_cursor(0, { 5, 1 })
await("a grid completes its symbols, a cell has a hover, and a colour has a swatch", function()
  return ask("completion")[1].label == "~"
    and ask("hover").contents.value:find("`mud`", 1, true) ~= nil
    and ask("documentColor")[1].range.start.line == 7
end)

vim.api.nvim_win_set_cursor(0, { 1, 7 })
vim.lsp.buf.definition()
await("a `use` leads to its file", function()
  return vim.fs.basename(vim.api.nvim_buf_get_name(0)) == "shared.maze" and #vim.lsp.get_clients({ bufnr = 0 }) > 0
end)

vim.api.nvim_buf_set_lines(0, 0, -1, true, { "rules { forbid move is right }" })
vim.cmd("silent write")
await("a shared rule that blocks the level is reported there, and points back", function()
  local fault = vim.diagnostic.get(level)[1]
  return fault ~= nil and fault.lnum == 2 and fault.user_data.lsp.relatedInformation[1].location.uri:find("shared.maze$") ~= nil
end)
