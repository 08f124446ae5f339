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
