---@type vim.lsp.Config
return {
  cmd = { "mazec", "lsp" },
  filetypes = { "maze" },
}
